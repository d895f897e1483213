// The set cover problem, solved well enough.
#pragma once

#include <cstddef>
#include <vector>

namespace fillsquare {

/// The indices, ascending, of few `sets` whose union is that of all. They are not always the
/// fewest, which is NP-hard to find, but none can be left out. Earlier sets are preferred, and the
/// result is repeatable.
[[nodiscard]] std::vector<std::size_t> small_cover(
    const std::vector<std::vector<std::size_t>>& sets);

}  // namespace fillsquare
