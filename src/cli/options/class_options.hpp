// The options of `grade` that say who is in the class.
#pragma once

#include <optional>
#include <vector>

#include "cli/options/command.hpp"
#include "grade/gradebook.hpp"

namespace fillsquare::cli {

/// SUBMISSIONS, --site, --class and --gradebook.
[[nodiscard]] Options class_options();

struct ChosenClass {
  std::vector<Submission> submissions = {};
  std::optional<Gradebook> gradebook = {};
  /// The real places of the downloads and the gradebook.
  std::vector<std::filesystem::path> places = {};
};

/// Reads every download, and says on stderr how. Throws Error if one can be read in two ways, or if
/// the class does not fit the gradebook. `rules` must outlive the result.
[[nodiscard]] ChosenClass chosen_class(const Arguments& arguments, const SourceRules& rules);

}  // namespace fillsquare::cli
