// What shrinking takes away from a board, and which of two boards is simpler.
#pragma once

#include <optional>
#include <tuple>

#include "puzzle/rule.hpp"
#include "validate/attempt.hpp"

namespace fillsquare {

/// A board as the cells that shrinking removes: the touches of its minimum, or else its dark cells.
class BoardCells {
 public:
  BoardCells(const Dialect& dialect, const Board& board)
      : BoardCells(board, minimum_in(dialect, board)) {}
  BoardCells(const Board& board, const std::optional<Solution>& minimum)
      : cells(minimum ? minimum->pattern : recast<Pattern>(~board)),
        solvable_(minimum.has_value()),
        darkens_(minimum && board_solved_by(cells) != board) {}

  /// The board that is to `others` as this one is to its cells.
  [[nodiscard]] Board board_of(const Pattern& others) const {
    if (!solvable_) return ~recast<Board>(others);
    return darkens_ ? ~board_solved_by(others) : board_solved_by(others);
  }

  /// Lower is simpler.
  [[nodiscard]] auto rank() const { return std::tuple(cells.size(), !solvable_, cells.count()); }

  Pattern cells;

 private:
  template <class To, class From>
  static To recast(const From& grid) {
    return grid_where<To>(grid.size(), [&](int r, int c) { return grid.at(r, c); });
  }

  bool solvable_;
  bool darkens_;
};

}  // namespace fillsquare
