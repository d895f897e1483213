// A statement can say which rules its text describes, in a comment such as
//
//     <!-- written for sizes 3..15, dialect 5a1f, 20 boards to a test -->
//
// so that it is not shipped after the round has changed under it. One that takes its bounds from
// the round depends on less:
//
//     <!-- written for squares, dialect 5a1f -->
#pragma once

#include <string>
#include <vector>

#include "statement/statement.hpp"

namespace fillsquare {

/// The comment for a statement of `round` that names `sizes`.
[[nodiscard]] std::string written_for(const Round& round, const Sizes& sizes);

/// The comment for a statement of `round` that has markers in place of its bounds.
[[nodiscard]] std::string written_for_any_sizes(const Round& round, const Sizes& sizes);

/// `tex` without that comment, which TeX would print if the setter put no % before it.
[[nodiscard]] std::string without_written_for(std::string_view tex);

/// A fault for each such comment of `statement` that names other rules.
[[nodiscard]] std::vector<StatementFault> outdated_comments(const Statement& statement,
                                                            const Round& round, const Sizes& sizes);

}  // namespace fillsquare
