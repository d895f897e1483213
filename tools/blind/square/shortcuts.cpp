// Answers easy boards directly, tries every set of touches on sizes 3 and 4, and otherwise chases
// first rows, using symmetry and the sizes known to have one solution to finish early.
#include <optional>

#include "common.hpp"

namespace {

using namespace blind;

MISTAKE(lit_board_prints_nothing, "A board that is already lit gets no output.");
MISTAKE(lit_board_echoed, "A board that is already lit is printed back as it is.");
MISTAKE(lit_test_skips_last_row, "The test for a lit board leaves out the last row.");
MISTAKE(lit_test_skips_last_column, "The test for a lit board leaves out the last column.");
MISTAKE(uniform_board_is_solved, "A board whose cells are all alike is taken as solved.");
MISTAKE(dark_count_in_byte,
        "Dark cells are counted in a signed char, and none or fewer is solved.");
MISTAKE(single_touch_by_count, "One touch is accepted if it covers dark cells only, of at most 5.");
MISTAKE(single_touch_covers_dark, "One touch is accepted if it covers every dark cell.");
MISTAKE(one_dark_cell_touched, "A lone dark cell is answered by touching it.");
MISTAKE(brute_force_of_nine_cells, "The brute force for sizes 3 and 4 always covers nine cells.");
MISTAKE(brute_force_signed_short, "The brute force stops at the largest signed short.");
MISTAKE(brute_force_depth_five, "The brute force tries at most five touches.");
MISTAKE(brute_force_depth_eight, "The brute force tries at most eight touches.");
MISTAKE(brute_force_least_mask, "The brute force compares masks rather than their bit counts.");
MISTAKE(several_list_omits_5, "The list of sizes with several solutions lacks 5.");
MISTAKE(several_list_omits_11, "The list of sizes with several solutions lacks 11.");
MISTAKE(several_only_odd_sizes,
        "Above size 4, only odd sizes are thought to have several solutions.");
MISTAKE(several_only_4_mod_5, "Only sizes 4, 9 and 14 are thought to have several solutions.");
MISTAKE(large_sizes_take_first, "Above size 10 the first solution is taken, to save time.");
MISTAKE(stops_after_16_solutions, "No board is thought to have more than 16 solutions.");
MISTAKE(quarter_is_good_enough, "A solution that touches at most a quarter of the cells is taken.");
MISTAKE(twice_n_is_good_enough, "A solution with at most 2n touches is taken at once.");
MISTAKE(mirror_test_first_row, "A symmetric first row is taken for a symmetric board.");
MISTAKE(mirror_test_skips_middle, "The symmetry test leaves out the innermost pair of columns.");
MISTAKE(mirror_test_wrong_axis, "A board symmetric top to bottom gets only symmetric first rows.");
MISTAKE(half_turn_taken_for_mirror,
        "A board unchanged by a half turn gets only symmetric first rows.");
MISTAKE(mirror_drops_centre, "On a symmetric board of odd size the top centre is never touched.");
MISTAKE(mirrored_rows_always_skipped,
        "A first row is skipped on any board if its mirror came first.");

unsigned mirrored(unsigned row, int n) {
  unsigned result = 0;
  for (int c = 0; c < n; ++c) result |= (row >> c & 1) << (n - 1 - c);
  return result;
}

// The cells that one touch toggles.
Rows cross(int n, int r, int c) {
  Rows cells{};
  cells[r] = spread(1U << c, n);
  if (r > 0) cells[r - 1] = 1U << c;
  if (r + 1 < n) cells[r + 1] = 1U << c;
  return cells;
}

int count_shared(const Rows& a, const Rows& b) {
  int count = 0;
  for (int r = 0; r < max_size; ++r) count += std::popcount(a[r] & b[r]);
  return count;
}

bool already_lit(const Board& board) {
  const int n = board.n;
  Rows dark = board.dark;
  if (lit_test_skips_last_row) dark[n - 1] = 0;
  if (lit_test_skips_last_column) {
    for (unsigned& row : dark) row &= low_bits(n - 1);
  }
  const int count = count_cells(dark);
  if (dark_count_in_byte) return static_cast<std::int8_t>(count) <= 0;
  return count == 0 || (uniform_board_is_solved && count == n * n);
}

std::optional<Rows> single_touch(const Board& board) {
  const int n = board.n;
  const int dark = count_cells(board.dark);
  if (dark > 5) return std::nullopt;
  if (one_dark_cell_touched && dark == 1) return board.dark;
  for (int cell = 0; cell < n * n; ++cell) {
    const Rows toggled = cross(n, cell / n, cell % n);
    const int shared = count_shared(toggled, board.dark);
    if (shared != dark && !single_touch_by_count) continue;
    if (shared != count_cells(toggled) && !single_touch_covers_dark) continue;
    Rows touches{};
    touches[cell / n] = 1U << cell % n;
    return touches;
  }
  return std::nullopt;
}

// Packs a board of size 3 or 4 into one word.
unsigned pack(const Rows& rows, int n) {
  unsigned word = 0;
  for (int r = 0; r < n; ++r) word |= rows[r] << r * n;
  return word;
}

Rows brute_force(const Board& board) {
  const int n = board.n;
  std::array<unsigned, 16> crosses{};
  for (int cell = 0; cell < n * n; ++cell) crosses[cell] = pack(cross(n, cell / n, cell % n), n);
  unsigned end = 1U << (brute_force_of_nine_cells ? 9 : n * n);
  if (brute_force_signed_short) end = std::min(end, 1U << 15);
  int best_count = infinity;
  if (brute_force_depth_five) best_count = 6;
  if (brute_force_depth_eight) best_count = 9;

  const unsigned dark = pack(board.dark, n);
  std::vector<unsigned> effect(end);
  unsigned best = 0;
  for (unsigned mask = 0; mask < end; ++mask) {
    if (mask != 0) effect[mask] = effect[mask & (mask - 1)] ^ crosses[std::countr_zero(mask)];
    if (effect[mask] != dark) continue;
    const int count = brute_force_least_mask ? static_cast<int>(mask) : std::popcount(mask);
    if (count < best_count) {
      best_count = count;
      best = mask;
    }
  }
  Rows touches{};
  for (int r = 0; r < n; ++r) touches[r] = best >> r * n & low_bits(n);
  return touches;
}

bool has_several_solutions(int n) {
  if (several_list_omits_5) return n == 4 || n == 9 || n == 11 || n == 14;
  if (several_list_omits_11) return n == 4 || n == 5 || n == 9 || n == 14;
  if (several_only_odd_sizes) return n % 2 == 1;
  if (several_only_4_mod_5) return n % 5 == 4;
  if (large_sizes_take_first) return n <= 10;
  return n == 4 || n == 5 || n == 9 || n == 11 || n == 14;
}

// The minimum is unique, so a board that is symmetric left to right has a symmetric answer.
bool is_symmetric(const Board& board) {
  const int n = board.n;
  const unsigned compared = low_bits(mirror_test_skips_middle ? n / 2 - 1 : n / 2);
  for (int r = 0; r < (mirror_test_first_row ? 1 : n); ++r) {
    unsigned image = mirrored(board.dark[r], n);
    if (mirror_test_wrong_axis) image = board.dark[n - 1 - r];
    if (half_turn_taken_for_mirror) image = mirrored(board.dark[n - 1 - r], n);
    if (((image ^ board.dark[r]) & compared) != 0) return false;
  }
  return true;
}

Rows search_first_rows(const Board& board) {
  const int n = board.n;
  const bool symmetric = is_symmetric(board);
  Rows best{};
  int best_count = infinity;
  int solutions = 0;
  for (unsigned first = 0; first < 1U << n; ++first) {
    if (symmetric && mirrored(first, n) != first) continue;
    if (symmetric && mirror_drops_centre && n % 2 == 1 && has_bit(first, n / 2)) continue;
    if (mirrored_rows_always_skipped && mirrored(first, n) < first) continue;
    const Rows touches = chase(board, first);
    if (touches[n] != 0) continue;
    const int count = count_cells(touches);
    if (count < best_count) {
      best_count = count;
      best = touches;
    }
    if (!has_several_solutions(n)) break;
    if (stops_after_16_solutions && ++solutions == 16) break;
    if (quarter_is_good_enough && count <= n * n / 4) break;
    if (twice_n_is_good_enough && count <= 2 * n) break;
  }
  return best;
}

void solve() {
  const Board board = read_board();
  const int n = board.n;
  if (n == 0) return;
  if (already_lit(board)) {
    if (lit_board_prints_nothing) return;
    for (int r = 0; r < n; ++r) {
      std::printf("%.*s\n", n, lit_board_echoed ? "***************" : "...............");
    }
    return;
  }
  std::optional<Rows> answer = single_touch(board);
  if (!answer) answer = n <= 4 ? brute_force(board) : search_first_rows(board);
  print_rows(n, *answer);
}

}  // namespace

int main(int argc, char** argv) { return blind::run(argc, argv, solve); }
