// Tries every first row as a bitmask and chases the dark cells down, a whole row at a time.
#include "common.hpp"

namespace {

using namespace blind;

MISTAKE(first_row_from_one, "The loop over first rows starts at 1.");
MISTAKE(skips_full_first_row, "The loop stops before the first row with every cell touched.");
MISTAKE(half_of_first_rows, "The loop runs to 1 << (n - 1).");
MISTAKE(n_squared_first_rows, "The loop runs to n * n instead of 2 to the n.");
MISTAKE(table_of_ten_thousand, "First rows come from a table with 10000 entries.");
MISTAKE(power_table_ends_at_14, "The table of powers of two has no entry for 15.");
MISTAKE(stops_at_first_solution, "The first solution found is printed.");
MISTAKE(best_count_not_updated, "The best count is never lowered, so the last solution wins.");
MISTAKE(keeps_most_touches, "The comparison is reversed and keeps the largest solution.");
MISTAKE(best_starts_at_area, "The best count starts at n * n and must be beaten strictly.");
MISTAKE(best_starts_at_100, "The best count starts at 100.");
MISTAKE(best_starts_at_200, "The best count starts at 200.");
MISTAKE(zero_count_means_unset, "A best count of zero is taken to mean no solution yet.");
MISTAKE(zero_mask_means_unset, "A best first row of zero is taken to mean no solution yet.");
MISTAKE(count_omits_first_row, "Touches in the first row are not counted.");
MISTAKE(count_omits_last_row, "Touches in the last row are not counted.");
MISTAKE(count_not_reset, "The touch count carries over from one first row to the next.");
MISTAKE(count_in_signed_char, "The touch count wraps in a signed char.");
MISTAKE(popcount_of_low_byte, "Bits are counted by a table that covers only the low byte.");
MISTAKE(popcount_stops_at_one, "The bit counting loop runs while the mask is above 1.");
MISTAKE(counts_rows_touched, "Each row with any touch adds one to the count.");
MISTAKE(best_lowered_before_check, "A chase that leaves dark cells still lowers the best count.");
MISTAKE(left_shift_unmasked, "Bits shifted past the edge stay in the rows during the chase.");
MISTAKE(leftover_unmasked, "The last row is tested without masking the bit past the edge.");
MISTAKE(leftover_in_byte, "What stays dark in the last row is held in one byte.");
MISTAKE(best_mask_in_byte, "The best first row is stored in one byte.");
MISTAKE(prints_mirrored, "Rows are read low bit first and printed high bit first.");
MISTAKE(turns_lights_off, "The program darkens every cell instead of lighting it.");

int count_bits(unsigned mask) {
  if (popcount_of_low_byte) return std::popcount(mask & 0xFF);
  if (counts_rows_touched) return mask != 0 ? 1 : 0;
  int count = 0;
  for (; mask > (popcount_stops_at_one ? 1U : 0U); mask >>= 1) count += mask & 1;
  return count;
}

Rows chase_rows(const Board& board, unsigned first) {
  const int n = board.n;
  Rows touches{first};
  unsigned above = 0;
  for (int r = 0; r < n; ++r) {
    const unsigned row = touches[r];
    unsigned next = board.dark[r] ^ above ^ row ^ row << 1 ^ row >> 1;
    if (r == n - 1 ? !leftover_unmasked : !left_shift_unmasked) next &= low_bits(n);
    touches[r + 1] = next;
    above = row;
  }
  if (leftover_in_byte) touches[n] &= 0xFF;
  return touches;
}

int count_touches(const Rows& touches, int n) {
  int count = 0;
  const int end = count_omits_last_row ? n - 1 : n;
  for (int r = count_omits_first_row ? 1 : 0; r < end; ++r) count += count_bits(touches[r]);
  return count_in_signed_char ? static_cast<std::int8_t>(count) : count;
}

unsigned first_row_limit(int n) {
  if (skips_full_first_row) return low_bits(n);
  if (half_of_first_rows) return (1U << n) / 2;
  if (n_squared_first_rows) return std::min(n * n, 1 << n);
  if (table_of_ten_thousand) return std::min(10000, 1 << n);
  if (power_table_ends_at_14 && n > 14) return 0;
  return 1U << n;
}

int initial_best(int n) {
  if (best_starts_at_area) return n * n;
  if (best_starts_at_100) return 100;
  if (best_starts_at_200) return 200;
  if (keeps_most_touches) return -1;
  return infinity;
}

void solve() {
  Board board = read_board();
  const int n = board.n;
  if (turns_lights_off) {
    for (int r = 0; r < n; ++r) board.dark[r] ^= low_bits(n);
  }
  int best = initial_best(n);
  unsigned best_first = 0;
  int count = 0;
  const unsigned limit = first_row_limit(n);
  for (unsigned first = first_row_from_one ? 1 : 0; first < limit; ++first) {
    const Rows touches = chase_rows(board, first);
    if (!count_not_reset) count = 0;
    if (touches[n] != 0 && !count_not_reset && !best_lowered_before_check) continue;
    count += count_touches(touches, n);
    bool better = keeps_most_touches ? count > best : count < best;
    if (zero_count_means_unset && best == 0) better = true;
    if (zero_mask_means_unset && best_first == 0) better = true;
    if (better && best_lowered_before_check) best = count;
    if (!better || touches[n] != 0) continue;
    if (!best_count_not_updated) best = count;
    best_first = best_mask_in_byte ? first & 0xFF : first;
    if (stops_at_first_solution) break;
  }
  const Rows answer = chase_rows(board, best_first);
  print_cells(n, [&](int r, int c) { return has_bit(answer[r], prints_mirrored ? n - 1 - c : c); });
}

}  // namespace

int main(int argc, char** argv) { return blind::run(argc, argv, solve); }
