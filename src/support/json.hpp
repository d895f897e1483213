// JSON whose keys keep their order.
#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

namespace fillsquare {

using Json = nlohmann::ordered_json;

/// Rounds a measured figure to six decimals, since further digits are only noise.
[[nodiscard]] inline double rounded(double value) { return std::round(value * 1e6) / 1e6; }

}  // namespace fillsquare
