// Whether a set is what the recipe in its manifest gives.
#pragma once

#include <optional>
#include <string>

#include "fillsquare/run_options.hpp"
#include "sets/test_set.hpp"

namespace fillsquare {

/// Returns nothing if the set's recipe gives exactly its boards under exactly their names, and
/// otherwise the first difference as a printable line. The set must have a recipe. This costs as
/// much as generating the set.
[[nodiscard]] std::optional<std::string> difference_from_recipe(const TestSet& set,
                                                                const RunOptions& options);

}  // namespace fillsquare
