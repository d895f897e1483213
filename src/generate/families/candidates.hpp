// How each family makes its candidates. One need not be valid: every candidate is solved and
// filtered afterwards. Released recipes depend on each draw here, and on their order.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "fillsquare/grid.hpp"
#include "solve/solutions.hpp"
#include "support/random.hpp"

namespace fillsquare {

struct Draw {
  Shape shape;
  Random random;
  /// Effort spent so far, in units of roughly a microsecond. Searches give up by this count and
  /// never by the clock, so that their results are the same on every machine.
  std::uint64_t work = 0;
};

/// Every cell set or clear with even odds.
template <class Cells>
[[nodiscard]] Cells any_grid(Draw& draw) {
  Cells grid(draw.shape);
  for (int r = 0; r < draw.shape.rows; ++r) grid.set_row(r, static_cast<Row>(draw.random.next()));
  return grid;
}

/// `count` of the cells of `among`, uniformly; all of them if there are no more.
[[nodiscard]] Pattern some_cells(const Pattern& among, int count, Random& random);

/// The work of solving one board in a batch.
[[nodiscard]] std::uint64_t batch_work(Shape shape);

/// The work of solving one board alone.
[[nodiscard]] std::uint64_t single_work(Shape shape);

/// Uniform over the solvable boards, or with the touches aimed at.
[[nodiscard]] std::optional<Board> any_candidate(Draw& draw, std::optional<int> touches);

/// For sizes with more than one solution.
[[nodiscard]] std::optional<Board> near_tie_candidate(Draw& draw, std::optional<int> touches);

/// Whether a reflection or a half turn leaves the board as it is.
[[nodiscard]] bool is_symmetric(const Board& board);
[[nodiscard]] std::optional<Board> symmetric_candidate(Draw& draw, std::optional<int> touches);

/// Frames, discs, stripes and the like, alone or laid over one another.
[[nodiscard]] std::optional<Board> drawn_candidate(Draw& draw, std::optional<int> touches);

/// Already lit, all dark, every cell touched, one touch in each corner, and single full lines.
[[nodiscard]] std::vector<Board> fixed_edge_boards(Shape shape);

/// Lit or dark lines, a single lit or dark cell, or a symmetric border around an asymmetric middle.
[[nodiscard]] std::optional<Board> edge_board_candidate(Draw& draw, std::optional<int> touches);

/// One of those, or an answer with full or empty lines at the borders or in the middle.
[[nodiscard]] std::optional<Board> edge_candidate(Draw& draw, std::optional<int> touches);

/// An answer with full or empty lines that is, where the size allows, as crowded as a unique
/// minimum can be: so several other solutions come within two touches of it.
[[nodiscard]] std::optional<Board> crowded_edge_candidate(Draw& draw, std::optional<int> touches);

/// A board with a unique minimum for which `fails` holds, if a short search finds one.
[[nodiscard]] std::optional<Board> trap_for(const std::function<bool(const Solutions&)>& fails,
                                            Draw& draw, std::optional<int> touches);

/// A board that fails a random one of `format2::trap_solvers`, if a short search finds one.
[[nodiscard]] std::optional<Board> trap_candidate(Draw& draw, std::optional<int> touches);

/// A pattern of `touches` touches (at most N²) that is the unique minimum of its board, found by
/// moving touches about in a random one. Empty if one attempt of bounded work found none.
[[nodiscard]] std::optional<Pattern> search_unique_minimum(int touches, Draw& draw);

}  // namespace fillsquare
