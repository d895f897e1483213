#include "puzzle/rule.hpp"

#include <fmt/format.h>

namespace fillsquare {

Board touched(const Board& board, const Pattern& pattern) {
  const Shape shape = board.shape();
  if (pattern.shape() != shape) {
    throw Error(fmt::format("a pattern of size {} does not fit a board of size {}", pattern.shape(),
                            shape));
  }
  Board result(shape);
  for (int r = 0; r < shape.rows; ++r) {
    const Row above = r > 0 ? pattern.row(r - 1) : 0;
    const Row below = r + 1 < shape.rows ? pattern.row(r + 1) : 0;
    result.set_row(r,
                   board.row(r) ^ above ^ spread(pattern.row(r), full_row(shape.columns)) ^ below);
  }
  return result;
}

Board board_solved_by(const Pattern& pattern) { return touched(~Board(pattern.shape()), pattern); }

Board example_board() {
  Board board(3);
  board.set(1, 0);
  return board;
}

Board example_board(Shape size) {
  Pattern answer(size);
  answer.set(0, 0);
  answer.set(size.rows / 2, size.columns - 1);
  answer.set(size.rows - 1, 0);
  return board_solved_by(answer);
}

}  // namespace fillsquare
