// Candidates that just miss a special case, or just pass a limit. Only suites draw them.
#include "generate/families/candidates.hpp"
#include "puzzle/rule.hpp"
#include "solve/chase.hpp"
#include "solve/plan.hpp"

namespace fillsquare {
namespace {

/// `board` with some cells of row `r` flipped: one, or any that keep it solvable.
std::optional<Board> with_row_changed(const Board& board, int r, Draw& draw) {
  // At a singular size only one board in 2^nullity is solvable, so it takes many tries.
  for (int tries = 0; tries < 64; ++tries, ++draw.work) {
    const bool one_cell = tries == 0 && draw.random.coin();
    const Row cells = one_cell ? Row{1} << draw.random.below(board.columns())
                               : static_cast<Row>(draw.random.next());
    Board changed = board;
    changed.set_row(r, board.row(r) ^ cells);
    if (changed != board && base_solution(changed)) return changed;
  }
  return std::nullopt;
}

/// A first row that is empty, full, one cell off either, random, or such that the chase from an
/// empty first row leaves a full residue.
Row border_line(Shape shape, Draw& draw) {
  const int size = shape.columns;
  const int kind = draw.random.below(6);
  if (kind == 0) {
    Row row = 0;
    for (const Row correction : plan_for(shape).correction) row ^= correction;
    return row;
  }
  const Row plain = draw.random.coin() ? full_row(size) : 0;
  if (kind == 1) return plain;
  if (kind == 2) return static_cast<Row>(draw.random.next());
  return plain ^ Row { 1 } << (kind == 3 ? 0 : kind == 4 ? size - 1 : draw.random.below(size));
}

template <class Cells>
Cells in_any_position(const Cells& cells, Draw& draw) {
  const std::size_t way = draw.random.below(all_symmetries.size() + 1);
  const Cells turned = way < all_symmetries.size() ? image(all_symmetries[way], cells) : cells;
  return turned.shape() == cells.shape() ? turned : cells;
}

}  // namespace

std::optional<Board> nearly_symmetric_candidate(Draw& draw, std::optional<int> touches) {
  const std::optional<Board> board = symmetric_candidate(draw, touches);
  if (!board) return std::nullopt;
  const int place = draw.random.below(4);
  const int r = place < 2    ? 0
                : place == 2 ? std::max(board->rows() / 2 - 1, 0)
                             : draw.random.below(board->rows());
  const std::optional<Board> changed = with_row_changed(*board, r, draw);
  return changed ? std::optional(in_any_position(*changed, draw)) : std::nullopt;
}

std::optional<Board> bordered_candidate(Draw& draw, std::optional<int> /*touches*/) {
  const Shape shape = draw.shape;
  // At a singular size, a crowded middle would leave some other solution the minimum.
  const int most = nullity(shape) > 0 ? touch_limits(shape).typical : shape.cells();
  Pattern pattern = some_cells(~Pattern(shape), draw.random.between(most / 4, most), draw.random);
  for (int side = 0; side < 4; ++side) {
    pattern.set_row(0, border_line(pattern.shape(), draw));
    pattern = image(Symmetry::quarter_turn, pattern);
  }
  draw.work += 1 + shape.cells() / 32;
  return board_solved_by(in_any_position(pattern, draw));
}

std::optional<Board> nearly_lit_candidate(Draw& draw, std::optional<int> /*touches*/) {
  if (draw.random.coin()) {
    const Pattern dark = some_cells(~Pattern(draw.shape), draw.random.between(1, 5), draw.random);
    return grid_where<Board>(draw.shape, [&](int r, int c) { return !dark.at(r, c); });
  }
  const std::optional<Board> board = with_row_changed(~Board(draw.shape), 0, draw);
  return board ? std::optional(in_any_position(*board, draw)) : std::nullopt;
}

std::optional<Board> heavy_rival_candidate(Draw& draw, std::optional<int> /*touches*/) {
  const Shape shape = draw.shape;
  // At size 14, emptying the four free cells below still leaves 128 of 132 touches.
  Pattern heavy = some_cells(
      ~Pattern(shape), draw.random.between(132, std::max(shape.cells() * 4 / 5, 132)), draw.random);
  // The last cells of the first row number the solutions.
  const Row others = full_row(shape.columns - nullity(shape));
  heavy.set_row(0, draw.random.coin() ? heavy.row(0) & others : heavy.row(0) | ~others);
  return board_solved_by(in_any_position(heavy, draw));
}

}  // namespace fillsquare
