// Exact solving, for every shape up to 32x32. Safe to call from any thread.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "fillsquare/grid.hpp"

namespace fillsquare {

/// The cheapest way to light a board.
struct Solution {
  Pattern pattern;
  /// Extra touches that the runner-up needs: 0 for a tie, empty if there is no other solution.
  std::optional<int> margin;

  /// Whether no other solution is as short.
  [[nodiscard]] bool unique() const { return margin != 0; }

  friend bool operator==(const Solution&, const Solution&) = default;
};

/// Finds a minimum, or nothing if no pattern lights `board`. O(N² + k·2^k) for nullity k.
[[nodiscard]] std::optional<Solution> solve(const Board& board);

/// What `solve` gives for each board, computed with vector instructions. Sizes may be mixed.
[[nodiscard]] std::vector<std::optional<Solution>> solve_all(std::span<const Board> boards);

/// A quiet pattern (touches that change nothing) which covers an odd number of dark cells. No touch
/// changes that parity, so it proves `board` unsolvable. Empty if the board is solvable. O(k·N).
[[nodiscard]] std::optional<Pattern> unsolvability_proof(const Board& board);

/// A solvable board of this shape has 2^nullity solutions. Throws as `require_size` does.
[[nodiscard]] int nullity(Shape shape);

}  // namespace fillsquare
