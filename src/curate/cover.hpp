// Set cover, for choosing few cases that between them fail many solvers.
#pragma once

#include <cstddef>
#include <vector>

namespace fillsquare {

/// The indices, ascending, of few `sets` whose union is that of all. Not always the fewest, which
/// is NP-hard; but none can be left out. Earlier sets are preferred, and the result is repeatable.
[[nodiscard]] std::vector<std::size_t> small_cover(
    const std::vector<std::vector<std::size_t>>& sets);

}  // namespace fillsquare
