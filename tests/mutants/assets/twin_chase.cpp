// The textbook twins, which try every first row and chase it down the board.
#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>

#include "twin.hpp"

namespace fillsquare::twin {
namespace {

bool is_palindrome(Row row, int columns) { return row == reversed(row, columns); }

/// Whether the program takes the board for its own mirror image.
bool seems_mirrored(const Program& program, const Board& board) {
  const auto has_palindromes = [&](int first, int end) {
    for (int r = first; r < end; ++r) {
      if (!is_palindrome(board.row(r), board.columns())) return false;
    }
    return true;
  };
  if (board.columns() < 6) return false;
  if (program.makes("flip-taken-for-mirror")) return board == upside_down(board);
  if (program.makes("diagonal-taken-for-mirror")) return board == transposed(board);
  if (program.makes("half-turn-taken-for-mirror")) return board == mirrored(upside_down(board));
  if (program.makes("mirror-test-first-row-only")) return has_palindromes(0, 1);
  if (program.makes("mirror-test-skips-first-row")) return has_palindromes(1, board.rows());
  if (program.makes("mirror-test-skips-last-row")) return has_palindromes(0, board.rows() - 1);
  return (program.makes("mirror-ignores-ties") ||
          (program.makes("mirror-skips-middle") && board.columns() % 2 == 1)) &&
         board == mirrored(board);
}

/// One past the last first row that the program's loop reaches.
Row end_of_first_rows(const Program& program, const Board& board) {
  const Row all = Row{1} << board.columns();
  if (program.makes("skips-full-first-row")) return all - 1;
  if (program.makes("half-of-the-first-rows")) return all / 2;
  if (program.makes("n-squared-first-rows"))
    return std::min<Row>(all, board.columns() * board.columns());
  if (program.makes("first-#-rows")) return std::min<Row>(all, program.number);
  if (program.makes("rows-below-short-max")) return std::min<Row>(all, INT16_MAX);
  if (program.makes("first-rows-by-height")) return std::min(all, Row{1} << board.rows());
  if (program.makes("lit-first-row-untouched") && board.row(0) == all - 1) return 1;
  return all;
}

/// Whether the program skips a first row within its loop. It is empty if it skips none.
std::function<bool(Row)> skipped_rows(const Program& program, const Board& board) {
  const int columns = board.columns();
  if (program.makes("skips-empty-first-row")) return [](Row row) { return row == 0; };
  if (program.makes("gray-rows-one-short"))
    return [last = full_row(columns)](Row row) { return row == (last ^ last >> 1); };
  if (program.makes("light-first-rows-only"))
    return [=](Row row) { return std::popcount(row) > columns / 2; };
  if (program.makes("skips-mirrored-rows"))
    return [=](Row row) { return reversed(row, columns) < row; };
  if (!seems_mirrored(program, board)) return {};
  const Row middle = program.makes("mirror-skips-middle") ? Row{1} << columns / 2 : 0;
  return [=](Row row) { return !is_palindrome(row, columns) || (row & middle) != 0; };
}

/// The cells that the program may touch.
Pattern touchable_cells(const Program& program, const Board& board) {
  const auto is_dark = [&](int r, int c) {
    return r >= 0 && r < board.rows() && c >= 0 && c < board.columns() && !board.at(r, c);
  };
  if (program.makes("touches-near-the-dark")) {
    return grid_where<Pattern>(board.shape(), [&](int r, int c) {
      return is_dark(r, c) || is_dark(r - 1, c) || is_dark(r + 1, c) || is_dark(r, c - 1) ||
             is_dark(r, c + 1);
    });
  }
  if (!program.makes("crops-to-the-dark") && !program.makes("crops-with-a-margin"))
    return ~Pattern(board.shape());
  const int margin = program.makes("crops-with-a-margin") ? 1 : 0;
  int top = 2 * max_size;
  int bottom = -max_size;
  for (int r = 0; r < board.rows(); ++r) {
    if (board.row(r) == full_row(board.columns())) continue;
    top = std::min(top, r);
    bottom = r;
  }
  return grid_where<Pattern>(board.shape(),
                             [&](int r, int) { return r >= top - margin && r <= bottom + margin; });
}

Row tested_cells(const Program& program, Shape shape) {
  const Row all = full_row(shape.columns);
  if (program.makes("left-corner-untested")) return all - 1;
  if (program.makes("right-corner-untested")) return all / 2;
  return program.makes("last-row-tested-by-height") ? all & full_row(shape.rows) : all;
}

class Chaser {
 public:
  Chaser(const Program& program, const Board& board)
      : program_(program),
        board_(board),
        dark_(~board),
        full_(full_row(board.columns())),
        shift_mask_(program.makes("unmasked-shift")   ? ~std::uint64_t{0}
                    : program.makes("mask-one-short") ? full_ / 2
                                                      : full_),
        wraps_(program.makes("rows-wrap-around")),
        tested_(tested_cells(program, board.shape())),
        touchable_(touchable_cells(program, board)),
        end_(end_of_first_rows(program, board)),
        skips_(skipped_rows(program, board)),
        keeper_(program, board) {}

  Found by_loop() {
    for (Row first = 0; first < end_ && !keeper_.is_content; ++first) {
      if (!skips_ || !skips_(first)) chase_from(first);
    }
    return keeper_.best;
  }

  Found by_backtracking() {
    decide_first_row(0, board_.columns());
    return keeper_.best;
  }

 private:
  void chase_from(Row first) {
    std::array<std::uint64_t, max_size + 1> touches;
    touches[0] = first;
    std::uint64_t above = 0;
    for (int r = 0; r < board_.rows(); above = touches[r++]) {
      const std::uint64_t row = touches[r];
      touches[r + 1] = dark_.row(r) ^ above ^ row ^ (row << 1 & shift_mask_) ^ row >> 1;
      if (wraps_)
        touches[r + 1] ^= row >> (board_.columns() - 1) ^ (row & 1) << (board_.columns() - 1);
    }
    if ((touches[board_.rows()] & tested_) != 0) return;
    Pattern pattern(board_.shape());
    for (int r = 0; r < board_.rows(); ++r) {
      pattern.set_row(r, static_cast<Row>(touches[r]));
      if ((pattern.row(r) & ~touchable_.row(r)) != 0) return;
    }
    if (program_.makes("deepens-from-a-third") && pattern.count() < (dark_.count() + 2) / 3) return;
    if (program_.makes("deepens-from-a-quarter") && pattern.count() < (dark_.count() + 3) / 4)
      return;
    keeper_.offer(pattern);
  }

  /// Decides the cells of the first row that are `left`, leaving each before touching it.
  void decide_first_row(Row decided, int left) {
    if (keeper_.is_content) return;
    if (left > 0) {
      decide_first_row(2 * decided, left - 1);
      decide_first_row(2 * decided + 1, left - 1);
    } else if (decided < end_ && (!skips_ || !skips_(decided)) && !is_pruned(decided)) {
      chase_from(decided);
    }
  }

  /// Chases `first` row by row, and asks after each whether it can still beat the best.
  [[nodiscard]] bool is_pruned(Row first) const {
    if (!prunes_ || !keeper_.best) return false;
    Board state = board_;
    int so_far = 0;
    int best_so_far = 0;
    for (int r = 0; r + 1 < state.rows(); ++r) {
      const Row row = r == 0 ? first : state.row(r - 1) ^ full_;
      if (r > 0) state.set_row(r - 1, full_);
      state.set_row(r, state.row(r) ^ row ^ row << 1 ^ row >> 1);
      state.set_row(r + 1, state.row(r + 1) ^ row);
      so_far += std::popcount(row);
      best_so_far += std::popcount(keeper_.best->row(r));
      if (so_far + still_needed(state, r + 1) >= keeper_.fewest) return true;
      const bool is_half_way = r + 1 == state.rows() / 2;
      if ((r == 0 && program_.makes("prunes-heavier-first-rows") && so_far > best_so_far) ||
          (is_half_way && program_.makes("prunes-at-half-way") && so_far > best_so_far) ||
          (is_half_way && program_.makes("prunes-by-pace") && 4 * so_far > 3 * keeper_.fewest))
        return true;
    }
    return false;
  }

  [[nodiscard]] int still_needed(const Board& state, int rows_done) const {
    if (program_.makes("bound-of-rows-left")) return state.rows() - rows_done;
    if (program_.makes("bound-of-#-cells-a-touch"))
      return ((~state).count() + program_.number - 1) / program_.number;
    int dark_rows = 0;
    for (int r = rows_done; r < state.rows(); ++r) dark_rows += state.row(r) != full_ ? 1 : 0;
    return program_.makes("bound-of-dark-rows") ? dark_rows : 0;
  }

  const Program& program_;
  const Board board_;
  const Board dark_;
  const Row full_;
  const std::uint64_t shift_mask_;
  const bool wraps_;
  const bool prunes_ =
      program_.mistake.starts_with("bound-") || program_.mistake.starts_with("prunes-");
  const Row tested_;
  const Pattern touchable_;
  const Row end_;
  const std::function<bool(Row)> skips_;
  Keeper keeper_;
};

}  // namespace

Found chase(const Program& program, const Board& board) {
  Chaser chaser(program, program.turned(board));
  const Found found =
      program.approach == Approach::backtracking ? chaser.by_backtracking() : chaser.by_loop();
  return found ? Found(program.turned(*found)) : std::nullopt;
}

}  // namespace fillsquare::twin
