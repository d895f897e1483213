// New cases in place of those that a leaked seed gives away.
#pragma once

#include <cstdint>
#include <optional>

#include "corpus/write_corpus.hpp"
#include "round/round.hpp"

namespace fillsquare {

/// The recipe's part of new tests for a round, at these `sizes`. If the old `recipe` has a family,
/// so do they. Otherwise they are a suite, which has `count` cases once it is strengthened. No
/// board is among `avoided`, so the cases are fewer if the sizes run out of boards.
[[nodiscard]] Contents redrawn_contents(const Round& round, const Sizes& sizes,
                                        const std::optional<Recipe>& recipe, std::size_t count,
                                        const BoardSet& avoided, std::uint64_t seed,
                                        const RunOptions& options);

}  // namespace fillsquare
