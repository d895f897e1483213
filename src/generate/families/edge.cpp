// Candidates at the edges of loops, masks and special cases.
#include <algorithm>

#include "fillsquare/solve.hpp"
#include "generate/families/candidates.hpp"
#include "puzzle/rule.hpp"
#include "solve/chase.hpp"
#include "solve/plan.hpp"

namespace fillsquare {
namespace {

/// A partly drawn grid. `open` has the cells that are still undecided, and `set` the decided cells
/// that are set.
template <class Cells>
struct Sketch {
  Cells set;
  Cells open;

  explicit Sketch(Shape shape) : set(shape), open(~Cells(shape)) {}

  [[nodiscard]] int last_line(bool is_row) const {
    return (is_row ? set.rows() : set.columns()) - 1;
  }

  /// Decides what is still open of a row or a column.
  void draw_line(bool is_row, int index, bool full) {
    for (int i = 0; i <= last_line(!is_row); ++i) {
      const int r = is_row ? index : i;
      const int c = is_row ? i : index;
      if (open.at(r, c)) set.set(r, c, full);
      open.set(r, c, false);
    }
  }
};

/// Draws one to three lines, each full or empty. A line is one of the four borders, or a row or two
/// in the middle.
template <class Cells>
Sketch<Cells> sketch_lines(Draw& draw) {
  const int rows = draw.shape.rows;
  Sketch<Cells> sketch(draw.shape);
  for (int left = draw.random.between(1, 3); left > 0; --left) {
    const int place = draw.random.below(5);
    const bool full = draw.random.coin();
    if (place < 4 || rows < 3) {
      sketch.draw_line(place % 2 == 0, place < 2 ? 0 : sketch.last_line(place % 2 == 0), full);
      continue;
    }
    const int middle = draw.random.between(1, rows - 2);
    sketch.draw_line(true, middle, full);
    if (draw.random.coin() && middle + 2 < rows) sketch.draw_line(true, middle + 1, full);
  }
  return sketch;
}

Board filled_in(const Sketch<Board>& sketch, Draw& draw) {
  auto board = any_grid<Board>(draw);
  for (int r = 0; r < board.rows(); ++r) {
    board.set_row(r, sketch.set.row(r) | (board.row(r) & sketch.open.row(r)));
  }
  return board;
}

Board with_one_odd_cell(Draw& draw) {
  Board board = draw.random.coin() ? Board(draw.shape) : ~Board(draw.shape);
  const int cell = draw.random.below(draw.shape.cells());
  board.flip(cell / board.columns(), cell % board.columns());
  return board;
}

/// A board that looks symmetric to a solver that only tests the first and the last row.
Board with_symmetric_border(Draw& draw) {
  auto board = any_grid<Board>(draw);
  const Row half = board.row(0) & full_row((board.columns() + 1) / 2);
  for (const int r : {0, board.rows() - 1})
    board.set_row(r, half | reversed(half, board.columns()));
  return board;
}

bool is_unique_minimum(const Pattern& pattern, Draw& draw) {
  draw.work += single_work(draw.shape);
  const std::vector<std::int16_t> touches = touches_by_choice(pattern);
  return std::none_of(touches.begin() + 1, touches.end(),
                      [&](int rival) { return rival <= touches[0]; });
}

}  // namespace

std::vector<Board> fixed_edge_boards(Shape shape) {
  std::vector<Board> boards = {~Board(shape), Board(shape), board_solved_by(~Pattern(shape))};
  for (const int r : {0, shape.rows - 1}) {
    for (const int c : {0, shape.columns - 1}) {
      Pattern corner(shape);
      corner.set(r, c);
      boards.push_back(board_solved_by(corner));
    }
  }
  for (const bool is_row : {true, false}) {
    for (const int index : {0, (is_row ? shape.rows : shape.columns) - 1}) {
      Sketch<Pattern> line(shape);
      line.draw_line(is_row, index, true);
      boards.push_back(board_solved_by(line.set));
    }
  }
  return boards;
}

std::optional<Board> edge_board_candidate(Draw& draw, std::optional<int> /*touches*/) {
  const int kind = draw.random.below(8);
  const Sketch<Board> sketch = sketch_lines<Board>(draw);
  // At a singular size only one board in 2^nullity is solvable, and in the contest that is as few
  // as one in 256.
  for (int tries = 0; tries < 256; ++tries, ++draw.work) {
    const Board board = kind == 0   ? with_one_odd_cell(draw)
                        : kind == 1 ? with_symmetric_border(draw)
                                    : filled_in(sketch, draw);
    if (base_solution(board)) return board;
  }
  return std::nullopt;
}

std::optional<Board> edge_candidate(Draw& draw, std::optional<int> touches) {
  if (!touches && draw.random.below(4) == 0) return edge_board_candidate(draw, touches);
  const Sketch<Pattern> sketch = sketch_lines<Pattern>(draw);
  // At a singular size, a pattern with more than the typical number of touches is seldom its
  // board's minimum.
  const int most = nullity(draw.shape) > 0 ? touch_limits(draw.shape).typical : draw.shape.cells();
  const int aim = touches ? *touches : draw.random.between(most / 4, most);
  const int more = std::max(aim - sketch.set.count(), 0);
  return board_solved_by(sketch.set ^ some_cells(sketch.open, more, draw.random));
}

std::optional<Board> crowded_edge_candidate(Draw& draw, std::optional<int> touches) {
  const Shape shape = draw.shape;
  // Each cell below costs a count of all solutions, which is too slow above nullity 10.
  if (touches || nullity(shape) == 0 || nullity(shape) > 10) return edge_candidate(draw, touches);
  const Sketch<Pattern> sketch = sketch_lines<Pattern>(draw);
  Pattern pattern = sketch.set;
  if (!is_unique_minimum(pattern, draw)) return std::nullopt;
  std::vector<int> cells;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (sketch.open.at(cell / shape.columns, cell % shape.columns)) cells.push_back(cell);
  }
  draw.random.shuffle(cells);
  for (const int cell : cells) {
    pattern.flip(cell / shape.columns, cell % shape.columns);
    if (!is_unique_minimum(pattern, draw)) pattern.flip(cell / shape.columns, cell % shape.columns);
  }
  return board_solved_by(pattern);
}

}  // namespace fillsquare
