// The sample that we choose for a problem.
#pragma once

#include "problem/problem.hpp"

namespace fillsquare {

/// A small input that is easy to follow and gives no case away. It has two boards where tests have
/// many. Empty if the cases have every board that is allowed.
[[nodiscard]] Input choose_sample(const Problem& problem);

}  // namespace fillsquare
