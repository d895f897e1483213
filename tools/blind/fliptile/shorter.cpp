// Transposes a wide board so that the chase starts from the shorter side, and compares tied plans
// in the board's own orientation.
#include <algorithm>
#include <cstdint>

#include "common.hpp"

namespace {

constexpr Mistake mistakes[] = {
    {"sides-only-swapped", "Swaps M and N without moving the tiles."},
    {"swap-square-part", "Transposes in place only the square that both shapes share."},
    {"swap-twice",
     "Transposes the plan in place over all pairs, which swaps its square part back."},
    {"never-turned-back", "Prints the plan of the transposed board."},
    {"square-not-turned-back", "Transposes when N >= M but turns back only when N > M."},
    {"back-with-swapped-sides", "Turns the plan back but prints it with the swapped sides."},
    {"rotated-not-transposed", "Rotates the board on the way in and transposes on the way out."},
    {"turns-tall-boards", "Transposes tall boards while taking the masks from the shorter side."},
    {"short-side-byte", "Assumes that the shorter side fits a mask of 8 bits."},
    {"short-side-fourteen", "Sizes the masks for a shorter side of at most 14."},
    {"tie-trusts-order", "Relies on the order of the masks, which follows the first column."},
    {"tie-before-turning", "Compares tied plans column by column on square and wide boards."},
    {"tie-greater", "Keeps the greater of two tied plans."},
    {"tie-any-smaller-cell", "Goes on past a greater cell and accepts any smaller one."},
    {"tie-no-greater-cell", "Accepts a tied plan only when none of its cells is greater."},
    {"tie-breaks-inner-loop", "Leaves only the inner loop at a difference, so later rows decide."},
    {"tie-first-cell", "Compares only the top left cell of tied plans."},
    {"tie-from-second-row", "Compares tied plans from the second row."},
    {"tie-from-second-column", "Compares tied plans from the second column."},
    {"tie-strcmp-raw", "Uses strcmp on cells of value 0 and 1, which stops at the first 0."},
    {"tie-memcmp-bytes", "Uses memcmp on N bytes of a row of int."},
    {"tie-row-sums", "Compares tied plans by the number of flips in each row."},
    {"tie-position-lists", "Compares the lists of flipped positions, so an early flip wins."},
    {"tie-key-32", "Packs a plan into an unsigned 32-bit key, losing its first cells."},
    {"tie-key-64", "Packs a plan into an unsigned 64-bit key, losing its first cells."},
    {"tie-key-decimal", "Reads the first row as a decimal number in a 32-bit int."},
    {"order-or-count", "Accepts a plan that has fewer flips or comes earlier."},
    {"order-and-count", "Accepts a plan only if it has no more flips and comes earlier."},
    {"tie-with-first-saved", "Refreshes the plan used for ties only on a smaller count."},
    {"tie-with-previous", "Compares a tied plan with the previous solution rather than the best."},
};
Switch<mistakes> makes;

Grid transposed(const Grid& grid) {
  Grid result{grid.columns, grid.rows};
  for (int r = 0; r < grid.rows; ++r) {
    for (int c = 0; c < grid.columns; ++c) result.at[c][r] = grid.at[r][c];
  }
  return result;
}

bool wants_turn(const Grid& board) {
  if (makes("turns-tall-boards")) return board.rows > board.columns;
  if (makes("square-not-turned-back")) return board.columns >= board.rows;
  return board.columns > board.rows;
}

Grid turn(const Grid& board) {
  Grid result = transposed(board);
  if (makes("sides-only-swapped")) result.at = board.at;
  if (makes("swap-square-part")) {
    for (int r = board.rows; r < result.rows; ++r) result.at[r] = board.at[r];
  }
  if (makes("rotated-not-transposed")) {
    std::reverse(result.at.begin(), result.at.begin() + result.rows);
  }
  return result;
}

Grid turn_back(const Grid& plan) {
  if (makes("square-not-turned-back") && plan.rows == plan.columns) return plan;
  Grid result = transposed(plan);
  if (makes("swap-twice")) {
    for (int r = 0; r < result.rows; ++r) {
      std::copy_n(plan.at[r].begin(), result.rows, result.at[r].begin());
    }
  }
  return result;
}

// The cells in reading order, starting from the given row and column.
std::vector<int> cells(const Grid& plan, int first_row = 0, int first_column = 0) {
  std::vector<int> result;
  for (int r = first_row; r < plan.rows; ++r) {
    for (int c = first_column; c < plan.columns; ++c) result.push_back(plan.at[r][c]);
  }
  return result;
}

bool has_smaller_cell(const Grid& a, const Grid& b) {
  for (int r = 0; r < a.rows; ++r) {
    for (int c = 0; c < a.columns; ++c) {
      if (a.at[r][c] < b.at[r][c]) return true;
    }
  }
  return false;
}

bool last_differing_row_is_less(const Grid& a, const Grid& b) {
  bool less = false;
  for (int r = 0; r < a.rows; ++r) {
    if (a.at[r] != b.at[r]) less = a.at[r] < b.at[r];
  }
  return less;
}

int leading_ones(const Grid& plan) {
  int length = 0;
  while (plan.at[0][length] != 0) ++length;
  return length;
}

// The cells whose low byte lies within the first N bytes of the plan.
std::vector<int> cells_in_n_bytes(const Grid& plan) {
  return {plan.at[0].begin(), plan.at[0].begin() + (plan.columns + 3) / 4};
}

Masks row_sums(const Grid& plan) {
  Masks sums = pack(plan);
  for (int& row : sums) row = ones(row);
  return sums;
}

std::vector<int> positions(const Grid& plan) {
  std::vector<int> result;
  int position = 0;
  for (const int cell : cells(plan)) {
    if (cell != 0) result.push_back(position);
    ++position;
  }
  return result;
}

template <typename Key>
Key binary_key(const Grid& plan) {
  Key key = 0;
  for (const int cell : cells(plan)) key = key * 2 + cell;
  return key;
}

std::int32_t decimal_key(const Grid& plan) {
  std::uint32_t key = 0;
  for (int c = 0; c < plan.columns; ++c) key = key * 10 + plan.at[0][c];
  return static_cast<std::int32_t>(key);
}

bool comes_before(const Grid& a, const Grid& b) {
  if (makes("tie-trusts-order")) return false;
  if (makes("tie-before-turning") && a.columns >= a.rows)
    return transposed(a).at < transposed(b).at;
  if (makes("tie-greater")) return b.at < a.at;
  if (makes("tie-any-smaller-cell")) return has_smaller_cell(a, b);
  if (makes("tie-no-greater-cell")) return !has_smaller_cell(b, a);
  if (makes("tie-breaks-inner-loop")) return last_differing_row_is_less(a, b);
  if (makes("tie-first-cell")) return a.at[0][0] < b.at[0][0];
  if (makes("tie-from-second-row")) return cells(a, 1) < cells(b, 1);
  if (makes("tie-from-second-column")) return cells(a, 0, 1) < cells(b, 0, 1);
  if (makes("tie-strcmp-raw")) return leading_ones(a) < leading_ones(b);
  if (makes("tie-memcmp-bytes")) return cells_in_n_bytes(a) < cells_in_n_bytes(b);
  if (makes("tie-row-sums")) return row_sums(a) < row_sums(b);
  if (makes("tie-position-lists")) return positions(a) < positions(b);
  if (makes("tie-key-32")) return binary_key<std::uint32_t>(a) < binary_key<std::uint32_t>(b);
  if (makes("tie-key-64")) return binary_key<std::uint64_t>(a) < binary_key<std::uint64_t>(b);
  if (makes("tie-key-decimal")) return decimal_key(a) < decimal_key(b);
  return a.at < b.at;
}

bool replaces(int count, const Grid& plan, int best, const Grid& rival) {
  if (best == infinity) return true;
  if (makes("order-or-count")) return count < best || comes_before(plan, rival);
  if (makes("order-and-count")) return count <= best && comes_before(plan, rival);
  return count < best || (count == best && comes_before(plan, rival));
}

int mask_bits(const Grid& board) {
  const int shorter = std::min(board.rows, board.columns);
  if (makes("short-side-byte")) return std::min(shorter, 8);
  if (makes("short-side-fourteen")) return std::min(shorter, 14);
  return shorter;
}

void solve() {
  const Grid input = read_board();
  const bool turned = wants_turn(input);
  const Grid board = turned ? turn(input) : input;
  const Masks tiles = pack(board);

  int best = infinity;
  Grid answer;
  Grid rival;  // The plan that a tied plan is compared with.
  const int limit = 1 << mask_bits(board);
  for (int first = 0; first < limit; ++first) {
    const Masks flips = chase(tiles, board.rows, board.columns, first);
    if (flips[board.rows] != 0) continue;
    const int count = ones(flips);
    Grid plan = unpack(flips, board.rows, board.columns);
    if (turned) plan = turn_back(plan);
    if (replaces(count, plan, best, rival)) {
      if (count < best || !makes("tie-with-first-saved")) rival = plan;
      best = count;
      answer = plan;
    }
    if (makes("tie-with-previous")) rival = plan;
  }

  if (turned && makes("never-turned-back")) answer = transposed(answer);
  if (turned && makes("back-with-swapped-sides")) std::swap(answer.rows, answer.columns);
  print_answer(best != infinity, answer);
}

}  // namespace

int main(int argc, char** argv) { return makes.run(argc, argv, solve); }
