// How each family makes its candidates. A candidate need not be valid, since each is solved and
// filtered afterwards. A function that takes `touches` aims at a minimum of that many, if given.
//
// Stored recipes depend on every random draw in this folder, on their order, and on the work that
// is counted. So the odds and the limits here may not be tuned again.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "fillsquare/solve.hpp"
#include "solve/solutions.hpp"
#include "support/random.hpp"

namespace fillsquare {

/// The state of drawing candidates at one shape.
struct Draw {
  Shape shape;
  Random random;
  /// Effort spent so far, in units of roughly a microsecond. Searches give up by this count and
  /// never by the clock, so that their results are the same on every machine.
  std::uint64_t work = 0;
};

/// A grid in which each cell is set with even odds.
template <class Cells>
[[nodiscard]] Cells any_grid(Draw& draw) {
  Cells grid(draw.shape);
  for (int r = 0; r < draw.shape.rows; ++r) grid.set_row(r, static_cast<Row>(draw.random.next()));
  return grid;
}

/// Chooses `count` of the cells of `among` uniformly, or all of them if there are no more.
[[nodiscard]] Pattern some_cells(const Pattern& among, int count, Random& random);

/// The work of solving one board in a batch.
[[nodiscard]] std::uint64_t batch_work(Shape shape);

/// The work of solving one board alone.
[[nodiscard]] std::uint64_t single_work(Shape shape);

/// A uniform solvable board or, if `touches` is given, a board that probably needs that many.
[[nodiscard]] std::optional<Board> any_candidate(Draw& draw, std::optional<int> touches);

/// A board that is likely to have a margin of 2. The size must be singular.
[[nodiscard]] std::optional<Board> near_tie_candidate(Draw& draw, std::optional<int> touches);

/// Whether a reflection or a half turn leaves the board as it is.
[[nodiscard]] bool is_symmetric(const Board& board);
[[nodiscard]] std::optional<Board> symmetric_candidate(Draw& draw, std::optional<int> touches);

/// Frames, discs, stripes and the like, alone or laid over one another.
[[nodiscard]] std::optional<Board> drawn_candidate(Draw& draw, std::optional<int> touches);

/// The lit board, the dark board, and the boards whose answer is every cell, one corner, or one
/// full line at a border.
[[nodiscard]] std::vector<Board> fixed_edge_boards(Shape shape);

/// A board with lit or dark lines, with a single lit or dark cell, or with a symmetric border
/// around an asymmetric middle.
[[nodiscard]] std::optional<Board> edge_board_candidate(Draw& draw, std::optional<int> touches);

/// An `edge_board_candidate`, or a board whose answer has full or empty lines at the borders or in
/// the middle.
[[nodiscard]] std::optional<Board> edge_candidate(Draw& draw, std::optional<int> touches);

/// A board whose answer has full or empty lines. Where the size allows, touches are added for as
/// long as the minimum stays unique, so several other solutions come within two touches of it.
[[nodiscard]] std::optional<Board> crowded_edge_candidate(Draw& draw, std::optional<int> touches);

/// A symmetric board with one cell or one line changed.
[[nodiscard]] std::optional<Board> nearly_symmetric_candidate(Draw& draw,
                                                              std::optional<int> touches);

/// A board whose answer has special borders: each is empty or full, almost so, or such that the
/// chase from that side leaves a full residue.
[[nodiscard]] std::optional<Board> bordered_candidate(Draw& draw, std::optional<int> touches);

/// A board that is lit but for a few cells, or some of one border.
[[nodiscard]] std::optional<Board> nearly_lit_candidate(Draw& draw, std::optional<int> touches);

/// A board whose first or last solution, in one of the orders of search, has at least 128 touches
/// and so overflows a signed byte. The size must be singular, and 14 or more.
[[nodiscard]] std::optional<Board> heavy_rival_candidate(Draw& draw, std::optional<int> touches);

/// A board with a unique minimum for which `fails` holds, if a short search finds one.
[[nodiscard]] std::optional<Board> trap_for(const std::function<bool(const Solutions&)>& fails,
                                            Draw& draw, std::optional<int> touches);

/// A board that fails a random one of `format2::trap_solvers`, if a short search finds one.
[[nodiscard]] std::optional<Board> trap_candidate(Draw& draw, std::optional<int> touches);

/// A pattern of `touches` touches (at most N²) that is the unique minimum of its board, found by
/// moving touches about in a random one. Empty if one attempt of bounded work found none.
[[nodiscard]] std::optional<Pattern> search_unique_minimum(int touches, Draw& draw);

}  // namespace fillsquare
