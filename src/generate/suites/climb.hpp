// Hill climbing from one board to a better one.
#pragma once

#include <span>

#include "generate/suites/scoreboard.hpp"

namespace fillsquare {

/// A board of the same size and kind as `start` whose features have about as much of `worths`, or
/// more. `effort` is in units of about a microsecond.
[[nodiscard]] Board climb(const Dialect& dialect, const Board& start, std::span<const Worth> worths,
                          std::uint64_t effort, Random random);

}  // namespace fillsquare
