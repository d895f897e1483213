// The solver of `verify`: Gaussian elimination on the full N² × N² touch matrix, then a count of
// every solution. It shares no logic with the chase, not even the touch rule, so that a bug in
// either shows as a disagreement.
#pragma once

#include <optional>

#include "fillsquare/solve.hpp"

namespace fillsquare {

/// Gives what `solve` gives, except that of tied minima it chooses the lexicographically smallest.
/// O(N²·(N² + 2^k) / 64) for nullity k, after O(N⁶ / 64) once per shape. Safe to call from any
/// thread.
[[nodiscard]] std::optional<Solution> solve_by_elimination(const Board& board);

}  // namespace fillsquare
