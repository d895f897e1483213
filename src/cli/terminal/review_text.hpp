// The parts of a review as lines of text.
#pragma once

#include <string>
#include <vector>

#include "review/review.hpp"

namespace fillsquare::cli {

/// A table of the boards by size.
[[nodiscard]] std::vector<std::string> size_table(const Round& round, const Audit& audit);

/// The strength of the whole and of each subtask. `in_full` lists each wrong solver that passes.
[[nodiscard]] std::vector<std::string> strength_lines(const Round& round, const Audit& audit,
                                                      bool in_full);

/// A line for each solution, and one on a limit that was measured.
[[nodiscard]] std::vector<std::string> solution_lines(const Settings& settings,
                                                      const SolutionsReview& review);

[[nodiscard]] std::string measured_limit_line(const Settings& settings, double limit);

/// "lamps is ready." or "lamps is not ready."
[[nodiscard]] std::string readiness_line(const Round& round, const Review& review);

}  // namespace fillsquare::cli
