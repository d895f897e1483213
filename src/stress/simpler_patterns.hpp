// The simpler patterns that shrinking tries in place of a failing one.
#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "puzzle/rule.hpp"
#include "solve/answers.hpp"

namespace fillsquare {

/// Splits the touches, in reading order, into stretches of `run` touches. Element i of the result
/// is `pattern` without stretch i.
[[nodiscard]] std::vector<Pattern> without_runs(const Pattern& pattern, int run);

/// The distinct patterns of a smaller `size` that remain when rows and columns are cut from the rim
/// or from the middle. The patterns that keep the most touches come first. They need not be minima.
[[nodiscard]] std::vector<Pattern> cropped(const Pattern& pattern, Shape size);

/// Every pattern of a size, by ascending number of touches.
class LightestFirst {
 public:
  explicit LightestFirst(Shape size) : size_(size) {}

  /// Returns nothing after the last pattern.
  [[nodiscard]] std::optional<Pattern> next();

 private:
  Shape size_;
  /// The next pattern's cells in reading order.
  std::vector<int> cells_;
};

/// A board, seen as the cells that shrinking can remove. They are the touches of its minimum or,
/// for an unsolvable board, its dark cells.
class BoardCells {
 public:
  BoardCells(const Dialect& dialect, const Board& board)
      : BoardCells(board, minimum_in(dialect, board)) {}
  BoardCells(const Board& board, const std::optional<Solution>& minimum)
      : cells(minimum ? minimum->pattern : recast<Pattern>(~board)),
        solvable_(minimum.has_value()),
        darkens_(minimum && board_solved_by(cells) != board) {}

  /// The board that results if `cells` is replaced by `others`.
  [[nodiscard]] Board board_of(const Pattern& others) const {
    if (!solvable_) return ~recast<Board>(others);
    return darkens_ ? ~board_solved_by(others) : board_solved_by(others);
  }

  /// A board with a lower rank is simpler.
  [[nodiscard]] auto rank() const { return std::tuple(cells.shape(), !solvable_, cells.count()); }

  Pattern cells;

 private:
  bool solvable_;
  /// Whether the minimum makes the board all dark, which some dialects accept.
  bool darkens_;
};

}  // namespace fillsquare
