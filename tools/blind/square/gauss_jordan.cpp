// Writes one equation per cell, reduces the system over GF(2) with bitsets, and tries every
// assignment of the free variables.
#include <bitset>

#include "common.hpp"

namespace {

using namespace blind;

MISTAKE(neighbours_wrap_rows, "Side neighbours are tested by flat index and wrap between rows.");
MISTAKE(cell_zero_not_neighbour, "A neighbour counts only if its flat index is above zero.");
MISTAKE(target_is_lit_cells, "The right-hand side is 1 for lit cells instead of dark ones.");
MISTAKE(bitset_of_225, "Equations hold 225 bits, so size 15 loses its right-hand side.");
MISTAKE(bitset_of_128, "Equations hold 128 bits, and higher bits are lost.");
MISTAKE(target_in_column_224, "The right-hand side shares column 224 with the last of 225 cells.");
MISTAKE(no_pivot_search, "A zero on the diagonal makes a variable free, with no search below.");
MISTAKE(swap_leaves_target, "Swapping two equations leaves their right-hand sides in place.");
MISTAKE(clears_only_below, "Pivots are cleared only below, yet the answer is read off directly.");
MISTAKE(clearing_skips_row_zero, "The loop that clears a column starts at equation 1.");
MISTAKE(singular_is_unsolvable, "A system of less than full rank is reported as unsolvable.");
MISTAKE(free_all_zero, "Free variables are set to zero and nothing else is tried.");
MISTAKE(free_all_one, "Free variables are set to one and nothing else is tried.");
MISTAKE(assignments_from_one, "With free variables, the all-zero assignment is skipped.");
MISTAKE(assignments_skip_last, "With free variables, the all-one assignment is skipped.");
MISTAKE(twice_k_assignments, "For k free variables, k << 1 assignments are tried, not 1 << k.");
MISTAKE(assignment_count_in_byte, "The number of assignments is held in one byte.");
MISTAKE(four_free_at_most, "The list of free variables has room for four.");
MISTAKE(first_free_missed, "The list of free variables starts one past the rank.");
MISTAKE(mask_bit_by_column, "A free variable takes the mask bit of its column modulo 32.");
MISTAKE(free_bit_equals_one, "A free variable is set only if mask & (1 << i) equals 1.");
MISTAKE(values_not_cleared, "Free variables stay set from earlier assignments.");
MISTAKE(parity_as_any, "A pivot variable flips if any free term is set, not an odd number.");
MISTAKE(counts_only_pivots, "Touches on free variables are not counted.");
MISTAKE(free_not_printed, "Only pivot variables are copied into the answer.");
MISTAKE(best_starts_at_rank, "The best count starts at the rank and must be beaten strictly.");

using Bits = std::bitset<256>;

struct System {
  int cells = 0;
  int target = 0;  // The column of the right-hand side.
  std::vector<Bits> equations;
  std::vector<int> pivots;  // The pivot column of each leading equation.
  std::vector<int> free;
};

System build(const Board& board) {
  const int n = board.n;
  System system;
  system.cells = n * n;
  system.target = target_in_column_224 ? 224 : system.cells;
  const int lowest = cell_zero_not_neighbour ? 1 : 0;
  for (int cell = 0; cell < system.cells; ++cell) {
    const int c = cell % n;
    Bits equation;
    const auto link = [&](int other) {
      if (other >= lowest && other < system.cells) equation.set(other);
    };
    equation.set(cell);
    link(cell - n);
    link(cell + n);
    if (c > 0 || neighbours_wrap_rows) link(cell - 1);
    if (c < n - 1 || neighbours_wrap_rows) link(cell + 1);
    const bool dark = has_bit(board.dark[cell / n], c);
    equation[system.target] = target_is_lit_cells ? !dark : dark;
    if (bitset_of_225) equation &= ~Bits() >> (256 - 225);
    if (bitset_of_128) equation &= ~Bits() >> (256 - 128);
    system.equations.push_back(equation);
  }
  return system;
}

void reduce(System& system) {
  std::vector<Bits>& equations = system.equations;
  for (int column = 0; column < system.cells; ++column) {
    const int rank = static_cast<int>(system.pivots.size());
    const int end = no_pivot_search ? rank + 1 : system.cells;
    int pivot = rank;
    while (pivot < end && !equations[pivot][column]) ++pivot;
    if (pivot == end) {
      system.free.push_back(column);
      continue;
    }
    std::swap(equations[rank], equations[pivot]);
    if (swap_leaves_target && equations[rank][system.target] != equations[pivot][system.target]) {
      equations[rank].flip(system.target);
      equations[pivot].flip(system.target);
    }
    int begin = clearing_skips_row_zero ? 1 : 0;
    if (clears_only_below) begin = rank;
    for (int row = begin; row < system.cells; ++row) {
      if (row != rank && equations[row][column]) equations[row] ^= equations[rank];
    }
    system.pivots.push_back(column);
  }
}

void assign_free(const System& system, unsigned mask, Bits& values) {
  for (std::size_t i = 0; i < system.free.size(); ++i) {
    const int column = system.free[i];
    bool value = has_bit(mask, mask_bit_by_column ? column % 32 : static_cast<int>(i));
    if (free_bit_equals_one) value = (mask & 1U << i) == 1;
    if (value || !values_not_cleared) values[column] = value;
  }
}

Bits pivot_values(const System& system, const Bits& free_values) {
  Bits values;
  for (std::size_t row = 0; row < system.pivots.size(); ++row) {
    const Bits& equation = system.equations[row];
    const std::size_t terms = (equation & free_values).count();
    const bool flip = parity_as_any ? terms > 0 : terms % 2 == 1;
    values[system.pivots[row]] = equation[system.target] != flip;
  }
  return values;
}

// Tries the assignments of the free variables and returns the solution with the fewest touches.
Bits smallest_solution(const System& system) {
  const int k = static_cast<int>(system.free.size());
  unsigned begin = 0;
  unsigned end = 1U << k;
  if (k > 0) {
    if (free_all_zero) end = 1;
    if (free_all_one) begin = end - 1;
    if (assignments_from_one) begin = 1;
    if (assignments_skip_last) --end;
    if (twice_k_assignments) end = k << 1;
    if (assignment_count_in_byte) end &= 0xFF;
  }
  Bits best;
  std::size_t best_count = best_starts_at_rank ? system.pivots.size() : infinity;
  Bits free_values;
  for (unsigned mask = begin; mask < end; ++mask) {
    assign_free(system, mask, free_values);
    const Bits bound = pivot_values(system, free_values);
    const std::size_t count = bound.count() + (counts_only_pivots ? 0 : free_values.count());
    if (count < best_count) {
      best_count = count;
      best = free_not_printed ? bound : bound | free_values;
    }
  }
  return best;
}

void solve() {
  const Board board = read_board();
  System system = build(board);
  reduce(system);
  if (singular_is_unsolvable && !system.free.empty()) {
    std::puts("-1");
    return;
  }
  // A true system has at most 8 free variables. The cap keeps a damaged one quick.
  const std::size_t room = four_free_at_most ? 4 : 10;
  if (system.free.size() > room) system.free.resize(room);
  if (first_free_missed && !system.free.empty()) system.free.erase(system.free.begin());
  const Bits best = smallest_solution(system);
  print_cells(board.n, [&](int r, int c) { return best[r * board.n + c]; });
}

}  // namespace

int main(int argc, char** argv) { return blind::run(argc, argv, solve); }
