// Solves one equation for each tile over GF(2) and tries every value of the free variables.
#include <algorithm>
#include <bitset>

#include "common.hpp"

namespace {

constexpr Mistake mistakes[] = {
    {"number-by-m", "Numbers the tile at (r, c) as r * M + c."},
    {"sides-run-on", "Takes i - 1 and i + 1 for neighbours across the end of a row."},
    {"variable-zero-skipped", "Demands that a neighbour's number be above 0."},
    {"bitset-200", "Gives an equation room for 200 variables."},
    {"shift-wraps-at-32", "Sets a coefficient in the right word but with a 32-bit shift."},
    {"no-pivot-search", "Takes a variable for free when the current row lacks it."},
    {"pivot-misses-last-row", "Leaves the last equation out of the pivot search."},
    {"swap-leaves-constant", "Swaps the coefficients of two equations but not their constants."},
    {"xor-leaves-constant", "Adds the coefficients of two equations but not their constants."},
    {"eliminate-below-only", "Eliminates downwards only and reads the values as if fully reduced."},
    {"no-consistency-test", "Never looks for an equation that says 0 = 1."},
    {"test-first-spare", "Looks for 0 = 1 only in the first equation past the rank."},
    {"test-last-spare", "Looks for 0 = 1 only in the last equation."},
    {"test-skips-first-spare", "Looks for 0 = 1 from one past the rank."},
    {"test-xors-spares", "Adds the spare constants modulo 2 instead of testing each."},
    {"singular-impossible", "Prints IMPOSSIBLE whenever a variable is free."},
    {"free-all-zero", "Sets every free variable to 0."},
    {"free-at-most-four", "Enumerates no more than four free variables."},
    {"free-at-most-six", "Enumerates no more than six free variables."},
    {"free-twice-k", "Tries 2 * k assignments of k free variables."},
    {"free-skips-all-ones", "Misses the assignment that sets every free variable."},
    {"free-starts-at-one", "Starts the assignments at 1 when a variable is free."},
    {"free-bits-stay", "Sets free variables for an assignment and never clears them."},
    {"free-not-substituted", "Leaves the free variables out when it computes the others."},
    {"substitute-with-or", "Combines the free variables of an equation with OR."},
    {"count-pivots-only", "Leaves the free variables out of the count."},
    {"count-first-128", "Counts the flips in only two 64-bit words."},
    {"tie-keeps-first", "Trusts the order of the assignments to settle ties."},
    {"tie-keeps-last", "Lets a later assignment win a tie."},
    {"tie-bitset-string", "Settles ties by bitset::to_string, which starts at the last tile."},
    {"tie-low-word", "Settles ties by the value of the lowest 64-bit word."},
};
Switch<mistakes> makes;

constexpr int capacity = max_side * max_side;
using Bits = std::bitset<capacity>;

struct Equation {
  Bits terms;
  bool constant = false;
};
using System = std::vector<Equation>;

void add_term(Equation& equation, int variable) {
  if (makes("bitset-200") && variable >= 200) return;
  if (makes("shift-wraps-at-32")) variable = variable / 64 * 64 + variable % 32;
  equation.terms.set(variable);
}

int number(const Grid& board, int r, int c) {
  return r * (makes("number-by-m") ? board.rows : board.columns) + c;
}

System build(const Grid& board) {
  const int size = board.rows * board.columns;
  const int width = board.columns;
  const int lowest = makes("variable-zero-skipped") ? 1 : 0;
  System system(size);
  for (int r = 0; r < board.rows; ++r) {
    for (int c = 0; c < width; ++c) {
      Equation& equation = system[r * width + c];
      equation.constant = board.at[r][c] != 0;
      add_term(equation, number(board, r, c));
      const auto link = [&](int row, int column) {
        const int variable = number(board, row, column);
        if (variable >= lowest && variable < size) add_term(equation, variable);
      };
      if (c > 0 || makes("sides-run-on")) link(r, c - 1);
      if (c + 1 < width || makes("sides-run-on")) link(r, c + 1);
      if (r > 0) link(r - 1, c);
      if (r + 1 < board.rows) link(r + 1, c);
    }
  }
  return system;
}

struct Variables {
  std::vector<int> pivots;  // Equation i gives the value of pivots[i].
  std::vector<int> free;
};

Variables eliminate(System& system) {
  const int size = static_cast<int>(system.size());
  Variables variables;
  for (int variable = 0, rank = 0; variable < size; ++variable) {
    int end = size;
    if (makes("no-pivot-search")) end = rank + 1;
    if (makes("pivot-misses-last-row")) end = std::max(size - 1, rank + 1);
    int pivot = rank;
    while (pivot < end && !system[pivot].terms[variable]) ++pivot;
    if (pivot == end) {
      variables.free.push_back(variable);
      continue;
    }
    std::swap(system[rank].terms, system[pivot].terms);
    if (!makes("swap-leaves-constant")) std::swap(system[rank].constant, system[pivot].constant);
    for (int i = makes("eliminate-below-only") ? rank : 0; i < size; ++i) {
      if (i == rank || !system[i].terms[variable]) continue;
      system[i].terms ^= system[rank].terms;
      if (!makes("xor-leaves-constant")) system[i].constant ^= system[rank].constant;
    }
    variables.pivots.push_back(variable);
    ++rank;
  }
  return variables;
}

bool consistent(const System& system, int rank) {
  const int size = static_cast<int>(system.size());
  if (rank == size || makes("no-consistency-test")) return true;
  if (makes("singular-impossible")) return false;
  if (makes("test-first-spare")) return !system[rank].constant;
  if (makes("test-last-spare")) return !system.back().constant;
  int broken = 0;
  for (int i = makes("test-skips-first-spare") ? rank + 1 : rank; i < size; ++i) {
    broken += system[i].constant;
  }
  return (makes("test-xors-spares") ? broken % 2 : broken) == 0;
}

// No board has more than eight free variables; the cap bounds the work on a misbuilt system.
int enumerated(const Variables& variables) {
  int cap = 10;
  if (makes("free-all-zero")) cap = 0;
  if (makes("free-at-most-four")) cap = 4;
  if (makes("free-at-most-six")) cap = 6;
  return std::min(cap, static_cast<int>(variables.free.size()));
}

Bits substitute(const System& system, const Variables& variables, const Bits& free_values) {
  Bits plan = free_values;
  for (std::size_t i = 0; i < variables.pivots.size(); ++i) {
    const Bits active = system[i].terms & free_values;
    bool sum = active.count() % 2 == 1;
    if (makes("free-not-substituted")) sum = false;
    if (makes("substitute-with-or")) sum = active.any();
    plan[variables.pivots[i]] = system[i].constant != sum;
  }
  return plan;
}

int count_flips(const Bits& plan, const Bits& free_values) {
  if (makes("count-pivots-only")) return static_cast<int>((plan & ~free_values).count());
  if (makes("count-first-128")) return static_cast<int>((plan << (capacity - 128)).count());
  return static_cast<int>(plan.count());
}

bool wins_tie(const Bits& plan, const Bits& best) {
  if (makes("tie-keeps-first")) return false;
  if (makes("tie-keeps-last")) return true;
  if (makes("tie-bitset-string")) return plan.to_string() < best.to_string();
  if (makes("tie-low-word")) {
    const Bits word(~0ULL);
    return (plan & word).to_ullong() < (best & word).to_ullong();
  }
  for (int i = 0; i < capacity; ++i) {
    if (plan[i] != best[i]) return best[i];
  }
  return false;
}

void solve() {
  const Grid board = read_board();
  System system = build(board);
  const Variables variables = eliminate(system);
  if (!consistent(system, static_cast<int>(variables.pivots.size()))) {
    print_impossible();
    return;
  }

  const int free_count = enumerated(variables);
  const int begin = free_count > 0 && makes("free-starts-at-one") ? 1 : 0;
  int end = 1 << free_count;
  if (free_count > 0 && makes("free-twice-k")) end = 2 * free_count;
  if (free_count > 0 && makes("free-skips-all-ones")) --end;

  int best = infinity;
  Bits answer;
  Bits free_values;
  for (int assignment = begin; assignment < end; ++assignment) {
    if (!makes("free-bits-stay")) free_values.reset();
    for (int i = 0; i < free_count; ++i) {
      if ((assignment >> i & 1) != 0) free_values.set(variables.free[i]);
    }
    const Bits plan = substitute(system, variables, free_values);
    const int count = count_flips(plan, free_values);
    if (count < best || (count == best && wins_tie(plan, answer))) {
      best = count;
      answer = plan;
    }
  }

  Grid grid{board.rows, board.columns};
  for (int r = 0; r < grid.rows; ++r) {
    for (int c = 0; c < grid.columns; ++c) grid.at[r][c] = answer[r * grid.columns + c];
  }
  print_grid(grid);
}

}  // namespace

int main(int argc, char** argv) { return makes.run(argc, argv, solve); }
