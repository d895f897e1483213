// The setter's solutions, each in the folder of the verdict that it should get.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "grade/submissions.hpp"

namespace fillsquare {

struct JurySolutions {
  /// The sources of `all` point into its languages.
  std::shared_ptr<const SourceRules> reading = {};
  /// Each has a program and an expectation.
  std::vector<Submission> all = {};
  /// The printable paths of files that compilers and editors have left among them.
  std::vector<std::string> passed_over = {};
  /// The real places that they were read from.
  std::vector<std::filesystem::path> places = {};
};

/// Throws Error if an entry may be meant as a solution, but is in no verdict's folder or in no
/// language that can be run.
[[nodiscard]] JurySolutions read_jury_solutions(const std::shared_ptr<Store>& store,
                                                std::shared_ptr<const SourceRules> reading);

/// What to tell someone whose solutions are laid out otherwise.
inline constexpr std::string_view solutions_layout =
    "put each source in a folder such as accepted, partially_accepted, wrong_answer or "
    "time_limit_exceeded";

}  // namespace fillsquare
