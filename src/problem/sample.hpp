// The samples that we choose for a problem.
#pragma once

#include "problem/problem.hpp"

namespace fillsquare {

/// A small input that is easy to follow and gives no case away. It has two boards where tests have
/// many. Empty if the cases have every board that is allowed.
[[nodiscard]] Input choose_sample(const Problem& problem);

/// The samples of a new round: that of `choose_sample`, and then a board with several solutions,
/// which shows what "fewest" means. Where no size has several, the second is like the first. They
/// are fewer if the cases leave too few boards.
[[nodiscard]] std::vector<Input> choose_first_samples(const Problem& problem);

}  // namespace fillsquare
