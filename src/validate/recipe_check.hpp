// Whether a set is what the recipe in its manifest gives.
#pragma once

#include <optional>
#include <string>

#include "fillsquare/run_options.hpp"
#include "sets/test_set.hpp"

namespace fillsquare {

/// Empty if `set.recipe()`, which it must have, gives just its boards under just their names.
/// Otherwise the first difference, as a printable line. Costs as much as generating them.
[[nodiscard]] std::optional<std::string> difference_from_recipe(const TestSet& set,
                                                                const RunOptions& options);

}  // namespace fillsquare
