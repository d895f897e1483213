// The boards among which a suite picks, and in which a witness is sought.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "generate/layout.hpp"
#include "mutants/instance.hpp"

namespace fillsquare {

/// Whether a board has so many solutions that scoring it takes milliseconds. Few such boards are
/// drawn, and none is climbed.
[[nodiscard]] inline bool is_costly(Shape shape) { return nullity(shape) > 10; }

/// Distinct boards of a shape that each have just one right answer: every edge that can be built
/// outright, boards near each kind of edge, and `plain` uniform ones if so many exist. The puzzle's
/// public example is never among them.
[[nodiscard]] std::vector<Pick> drawn_boards(const Dialect& dialect, Shape shape,
                                             std::uint64_t seed, int plain = 0);

/// Whether a suite may hold the board.
[[nodiscard]] bool is_eligible(const Instance& instance);

/// The family of a board in a suite. A kind that only some dialects have comes before `origin`.
[[nodiscard]] std::string_view family_of(const Instance& instance, std::string_view origin);

}  // namespace fillsquare
