// The names under which students get their pages of feedback.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "grade/submissions.hpp"

namespace fillsquare {

struct PageNames {
  /// The index of the submission whose page each file holds, by the file's path.
  std::map<std::string, std::size_t> files = {};
  /// The students whose pages the site will not take back, although it takes others.
  std::vector<std::string> not_returned = {};
};

/// A file for each submission, named after its student.
[[nodiscard]] PageNames plain_page_names(std::span<const Submission> submissions);

/// The names that Moodle and Canvas take back in a zip. `gradebook` is the site of the one that
/// was given, if any. With Moodle's, a page goes to each of the members. Any other page has its
/// plain name: a number in Moodle's download may be a group's, and under it the page would reach a
/// stranger.
[[nodiscard]] PageNames returned_page_names(std::span<const Submission> submissions,
                                            std::optional<Site> gradebook);

}  // namespace fillsquare
