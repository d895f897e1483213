#include "puzzle/rule.hpp"

#include <fmt/format.h>

namespace fillsquare {

void detail::throw_size_error(Shape shape) {
  throw Error(fmt::format("size {} is not between 1 and {}", shape, max_size));
}

Board touched(const Board& board, const Pattern& pattern) {
  const Shape shape = board.shape();
  if (pattern.shape() != shape) {
    throw Error(fmt::format("a pattern of size {} does not fit a board of size {}", pattern.shape(),
                            shape));
  }
  Board result(shape);
  const Row full = full_row(shape.columns);
  Row above = 0;
  for (int r = 0; r < shape.rows; ++r) {
    const Row below = r + 1 < shape.rows ? pattern.row(r + 1) : 0;
    result.set_row(r, board.row(r) ^ above ^ spread(pattern.row(r), full) ^ below);
    above = pattern.row(r);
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
