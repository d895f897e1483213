// Which tests of a Polygon package are its samples.
#pragma once

#include <set>
#include <span>
#include <string>

#include "sets/store.hpp"

namespace fillsquare {

/// The paths in `store`, such as "a/tests/01", of the inputs that a problem.xml beside one of the
/// `test_folders` marks as samples.
[[nodiscard]] std::set<std::string> polygon_samples(const Store& store,
                                                    std::span<const std::string> test_folders);

}  // namespace fillsquare
