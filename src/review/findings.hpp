// A review in words, for whoever shows it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "review/review.hpp"

namespace fillsquare {

/// "FILE:LINE: CAUSE". If `base` is given, the file is named by its path from there.
[[nodiscard]] std::string fault_line(const StatementFault& fault,
                                     const std::filesystem::path& base = {});
[[nodiscard]] std::string fault_line(const SampleFault& fault,
                                     const std::filesystem::path& base = {});

/// A line on the strength of each subtask that is weak or, without subtasks, of the whole if it is.
[[nodiscard]] std::vector<std::string> weaknesses(const Round& round, const Review& review);

/// A printable line for each reason that the round is not ready. The faults of the set are only
/// counted. `base` is as for `fault_line`.
[[nodiscard]] std::vector<std::string> reasons_not_ready(const Round& round, const Review& review,
                                                         const std::filesystem::path& base = {});

/// The time of a solution's slowest test, such as "0.02 s", or "over 1.5 s" if it was stopped.
[[nodiscard]] std::string time_words(double seconds, double limit, bool is_accepted);

/// What the round is: "ready", "not ready", or ready as far as it was checked.
[[nodiscard]] std::string_view readiness_words(const Review& review);

}  // namespace fillsquare
