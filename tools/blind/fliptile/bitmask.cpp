// Tries every first row as a bit mask and chases the black tiles down a whole row at a time.
#include <algorithm>
#include <cstdint>

#include "common.hpp"

namespace {

constexpr Mistake mistakes[] = {
    {"low-bit-left", "Keeps the leftmost tile in bit 0, so ties are settled from the right."},
    {"print-mirrored", "Packs rows from the high bit but prints them from the low bit."},
    {"byte-rows", "Stores each board row in an unsigned char."},
    {"last-tie", "Replaces the best plan on an equal count."},
    {"first-found", "Stops at the first plan that clears the board."},
    {"best-not-lowered", "Saves a plan without lowering the best count."},
    {"skip-empty-mask", "Starts the masks at 1."},
    {"skip-full-mask", "Stops just before the mask of all ones."},
    {"half-the-masks", "Loops to 1 << (N - 1)."},
    {"masks-by-rows", "Loops to 1 << M."},
    {"masks-to-square", "Loops to N * N rather than to 2 to the power N."},
    {"short-mask-limit", "Holds 1 << N in a signed 16-bit integer."},
    {"shift-spills", "Does not trim the left shift to the width of the board."},
    {"check-spills", "Trims the left shift in the chase but not in the last row's test."},
    {"trim-by-rows", "Builds the width mask from M."},
    {"trim-fourteen-bits", "Also trims rows with the constant 0x3fff, one bit too few."},
    {"or-neighbours", "Joins the two shifted masks with OR."},
    {"check-forgets-above", "Leaves the flips of the row above out of the last row's test."},
    {"check-low-bit", "Tests the last row with rest & full != 0, which looks at one bit."},
    {"count-skips-first-row", "Counts only the flips that the chase makes."},
    {"count-skips-last-row", "Leaves the last row out of the count."},
    {"count-assigned", "Assigns each row's count to the total instead of adding it."},
    {"count-mask-values", "Adds up the masks rather than their set bits."},
    {"count-low-byte", "Counts bits with one look-up in a table of 256 entries."},
    {"count-m-bits", "Counts only the low M bits of each row."},
    {"count-loop-above-one", "Counts bits while the mask exceeds 1, missing its highest bit."},
    {"count-signed-char", "Holds the count in a signed char."},
    {"best-starts-at-area", "Starts the best count at M * N and demands a smaller one."},
    {"best-starts-at-99", "Uses 99 for infinity."},
    {"zero-means-unset", "Takes a best count of 0 to mean that no plan is saved."},
    {"zero-mask-impossible", "Takes a best mask of 0 to mean IMPOSSIBLE."},
    {"short-no-mask", "Marks the absence of a best mask with 0x7fff, which is a real mask."},
};
Switch<mistakes> makes;

Grid mirrored(Grid grid) {
  for (auto& row : grid.at) std::reverse(row.begin(), row.begin() + grid.columns);
  return grid;
}

int width_mask(int rows, int columns) {
  const int full = (1 << columns) - 1;
  if (makes("shift-spills")) return 0xffff;
  if (makes("trim-by-rows")) return (1 << rows) - 1;
  if (makes("trim-fourteen-bits")) return full & 0x3fff;
  return full;
}

int mask_limit(int rows, int columns) {
  const int limit = 1 << columns;
  if (makes("skip-full-mask")) return limit - 1;
  if (makes("half-the-masks")) return limit / 2;
  if (makes("masks-by-rows")) return std::min(limit, 1 << rows);
  if (makes("masks-to-square")) return std::min(limit, columns * columns);
  if (makes("short-mask-limit")) return static_cast<std::int16_t>(limit);
  return limit;
}

int toggled_by(int flips) {
  if (makes("or-neighbours")) return flips ^ (flips << 1 | flips >> 1);
  return flips ^ flips << 1 ^ flips >> 1;
}

// Fills in the rows below flips[0] and tells whether they clear the board.
bool complete(const Masks& board, int rows, int full, Masks& flips) {
  int above = 0;
  for (int r = 0; r + 1 < rows; ++r) {
    flips[r + 1] = (board[r] ^ toggled_by(flips[r]) ^ above) & full;
    above = flips[r];
  }
  if (makes("check-forgets-above")) above = 0;
  const int rest = board[rows - 1] ^ toggled_by(flips[rows - 1]) ^ above;
  if (makes("check-spills")) return rest == 0;
  if (makes("check-low-bit")) return (rest & 1) == 0;
  return (rest & full) == 0;
}

int count_row(int flips, int rows) {
  if (makes("count-mask-values")) return flips;
  if (makes("count-low-byte")) return ones(flips & 0xff);
  if (makes("count-m-bits")) return ones(flips & ((1 << rows) - 1));
  const int stop = makes("count-loop-above-one") ? 1 : 0;
  int count = 0;
  for (; flips > stop; flips >>= 1) count += flips & 1;
  return count;
}

int count_plan(const Masks& flips, int rows) {
  const int begin = makes("count-skips-first-row") ? 1 : 0;
  const int end = makes("count-skips-last-row") ? rows - 1 : rows;
  int total = 0;
  for (int r = begin; r < end; ++r) {
    if (makes("count-assigned")) total = 0;
    total += count_row(flips[r], rows);
  }
  if (makes("count-signed-char") && total > INT8_MAX) total -= 256;
  return total;
}

void solve() {
  const Grid grid = read_board();
  const int rows = grid.rows;
  const int columns = grid.columns;
  Masks board = pack(makes("low-bit-left") ? mirrored(grid) : grid);
  if (makes("byte-rows")) {
    for (int& row : board) row &= 0xff;
  }

  int best = infinity;
  if (makes("best-starts-at-area")) best = rows * columns;
  if (makes("best-starts-at-99")) best = 99;
  int no_mask = -1;
  if (makes("zero-mask-impossible")) no_mask = 0;
  if (makes("short-no-mask")) no_mask = 0x7fff;
  Masks answer{no_mask};

  const int full = width_mask(rows, columns);
  const int limit = mask_limit(rows, columns);
  for (int first = makes("skip-empty-mask") ? 1 : 0; first < limit; ++first) {
    Masks flips{first};
    if (!complete(board, rows, full, flips)) continue;
    const int count = count_plan(flips, rows);
    if (count < best || (makes("last-tie") && count == best) ||
        (makes("zero-means-unset") && best == 0)) {
      if (!makes("best-not-lowered")) best = count;
      answer = flips;
    }
    if (makes("first-found")) break;
  }

  Grid plan = unpack(answer, rows, columns);
  if (makes("low-bit-left") || makes("print-mirrored")) plan = mirrored(plan);
  print_answer(answer[0] != no_mask, plan);
}

}  // namespace

int main(int argc, char** argv) { return makes.run(argc, argv, solve); }
