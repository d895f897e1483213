// Candidates that just miss a special case, or just pass a limit. Only suites draw them.
#pragma once

#include <optional>

#include "generate/families/candidates.hpp"

namespace fillsquare::format2 {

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

}  // namespace fillsquare::format2
