// All that can be wrong with a statement, whichever judge it goes to.
#pragma once

#include <vector>

#include "statement/statement.hpp"

namespace fillsquare {

/// The faults of `statement` in a round whose statements should name `sizes`, in the order of
/// their lines.
[[nodiscard]] std::vector<StatementFault> check_statement(const Statement& statement,
                                                          const Round& round, const Sizes& sizes);

[[nodiscard]] std::vector<StatementFault> check_explanation(const Explanation& explanation,
                                                            const Dialect& dialect);

}  // namespace fillsquare
