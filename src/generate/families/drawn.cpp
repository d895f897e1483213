// Candidates that look made by hand.
#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "generate/families/candidates.hpp"
#include "puzzle/rule.hpp"
#include "solve/chase.hpp"

namespace fillsquare {
namespace {

/// A figure is a band, or repeating bands, of some distance from a point.
enum class Distance { frames, diamonds, discs, cross, saltire, rows, columns, slant, chequers };
constexpr int distance_kinds = 9;

/// The distance of a cell from the point. `down` and `across` are in half cells, so that the point
/// can lie between cells.
int distance(Distance kind, int down, int across) {
  const int y = std::abs(down);
  const int x = std::abs(across);
  switch (kind) {
    case Distance::frames:
      return std::max(x, y) / 2;
    case Distance::diamonds:
      return (x + y) / 2;
    case Distance::discs: {
      int radius = std::max(x, y) / 2;
      while ((2 * radius + 1) * (2 * radius + 1) < x * x + y * y) ++radius;
      return radius;
    }
    case Distance::cross:
      return std::min(x, y) / 2;
    case Distance::saltire:
      return std::abs(x - y) / 2;
    case Distance::rows:
      return y / 2;
    case Distance::columns:
      return x / 2;
    case Distance::slant:
      return std::abs(down + across) / 2;
    case Distance::chequers:
      return (x / 4 + y / 4) % 2;
  }
  return 0;
}

template <class Cells>
Cells figure(Draw& draw, bool centred) {
  const auto [rows, columns] = draw.shape;
  const int size = std::max(rows, columns);
  Random& random = draw.random;
  const auto kind = static_cast<Distance>(random.below(distance_kinds));
  const int centre_row = centred ? rows - 1 : random.below(2 * rows - 1);
  const int centre_column = centred ? columns - 1 : random.below(2 * columns - 1);
  // One figure in three repeats. The others have a period longer than any distance, and so one
  // band.
  const int period = random.below(3) == 0 ? random.between(2, 4) : 4 * size;
  const int from = random.below(std::min(period, size / 2 + 1));
  const int width = random.between(1, std::min(period - 1, size / 3 + 1));
  draw.work += 1 + rows * columns / 128;
  return grid_where<Cells>(draw.shape, [&](int r, int c) {
    const int away = distance(kind, 2 * r - centre_row, 2 * c - centre_column);
    return (away + period - from) % period < width;
  });
}

template <class Cells>
Cells drawing(Draw& draw, bool centred) {
  Cells cells(draw.shape);
  for (int left = draw.random.between(1, 3); left > 0; --left) {
    cells = cells ^ figure<Cells>(draw, centred);
  }
  return cells;
}

std::optional<Board> drawn_board(Draw& draw, bool centred) {
  // Few pictures are solvable at a singular size. So one board in eight is made by touching the
  // cells of a picture, which is always solvable and shows the picture's outline.
  if (draw.random.below(8) == 0) return board_solved_by(drawing<Pattern>(draw, centred));
  const auto picture = drawing<Board>(draw, centred);
  const Board board = draw.random.coin() ? picture : ~picture;
  if (!base_solution(board)) return std::nullopt;
  return board;
}

enum class SymmetryGroup {
  mirror,
  flip,
  diagonal,
  other_diagonal,
  half_turn,
  both,
  quarter_turn,
  all
};
constexpr int symmetry_kinds = 8;

/// Sets a cell and all its images, and returns how many cells were newly set.
int set_orbit(Pattern& pattern, SymmetryGroup symmetry, int r, int c) {
  if (pattern.at(r, c)) return 0;
  pattern.set(r, c);
  const int far_r = pattern.rows() - 1 - r;
  const int far_c = pattern.columns() - 1 - c;
  const auto image = [&](int row, int column) { return set_orbit(pattern, symmetry, row, column); };
  switch (symmetry) {
    case SymmetryGroup::mirror:
      return 1 + image(r, far_c);
    case SymmetryGroup::flip:
      return 1 + image(far_r, c);
    case SymmetryGroup::diagonal:
      return 1 + image(c, r);
    case SymmetryGroup::other_diagonal:
      return 1 + image(far_c, far_r);
    case SymmetryGroup::half_turn:
      return 1 + image(far_r, far_c);
    case SymmetryGroup::both:
      return 1 + image(r, far_c) + image(far_r, c);
    case SymmetryGroup::quarter_turn:
      return 1 + image(c, far_r);
    case SymmetryGroup::all:
      return 1 + image(c, r) + image(r, far_c);
  }
  return 1;
}

}  // namespace

bool is_symmetric(const Board& board) {
  const Board flipped = upside_down(board);
  if (board == flipped) return true;
  const Board mirror = mirrored(board);
  if (board == mirror || mirror == flipped) return true;
  return board == transposed(board) || flipped == transposed(flipped);
}

// The touch rule has every symmetry of the square, so a symmetric pattern gives a symmetric board.
std::optional<Board> symmetric_candidate(Draw& draw, std::optional<int> touches) {
  if (!touches && draw.random.below(4) == 0) return drawn_board(draw, true);
  const Shape shape = draw.shape;
  constexpr std::array of_rectangles = {SymmetryGroup::mirror, SymmetryGroup::flip,
                                        SymmetryGroup::half_turn, SymmetryGroup::both};
  const int kind = draw.random.below(symmetry_kinds);
  const SymmetryGroup symmetry =
      shape.is_square() ? static_cast<SymmetryGroup>(kind) : of_rectangles[kind / 2];
  const int side = std::min(shape.rows, shape.columns);
  int left = touches ? *touches : draw.random.between(side, shape.cells() - side);
  std::vector<int> cells(shape.cells());
  std::iota(cells.begin(), cells.end(), 0);
  draw.random.shuffle(cells);
  draw.work += 1 + shape.cells() / 64;
  Pattern pattern(shape);
  for (auto cell = cells.begin(); cell != cells.end() && left > 0; ++cell) {
    Pattern more = pattern;
    const int added = set_orbit(more, symmetry, *cell / shape.columns, *cell % shape.columns);
    if (added > left) continue;
    left -= added;
    pattern = more;
  }
  return board_solved_by(pattern);
}

std::optional<Board> drawn_candidate(Draw& draw, std::optional<int> /*touches*/) {
  return drawn_board(draw, draw.random.coin());
}

}  // namespace fillsquare
