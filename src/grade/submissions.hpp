// What one student has handed in.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "grade/entries.hpp"
#include "judge/grading.hpp"

namespace fillsquare {

enum class Site { none, moodle, canvas, blackboard, brightspace, gradescope };

/// How a course site knows a submission.
struct Origin {
  Site site = Site::none;
  /// What tells its student from the others, also in another download.
  std::string key = {};
  /// What the gradebook of another site may call its student: a login, an address or a name.
  std::string known_as = {};
  /// On Canvas, the id of one of its files; empty if it has none.
  std::string attachment = {};
};

/// It has programs, or files that may be outputs, or both; or else `problem` says why not.
struct Submission {
  Student student;
  const Expectation* expectation = nullptr;
  Origin origin = {};
  /// The students of the gradebook whom it counts for, of whom a group has several.
  std::vector<Student> members = {};

  /// The upload that each of its files came with, by the file's path.
  std::map<std::string, int> files = {};
  std::vector<Source> programs = {};
  /// Set if some files may be outputs. Archives are opened anew, so that those of a class are not
  /// all in memory at once.
  std::function<std::shared_ptr<Store>()> open_outputs = {};

  /// Printable, such as "is empty".
  std::string problem = {};
  /// Why an archive beside its other work cannot be opened; empty if all can.
  std::string unopened = {};
  /// What the student handed in that is not among `files`, each as a printable phrase.
  std::vector<std::string> passed_over = {};
};

/// The one that `entries` make up. `rules` must outlive it.
[[nodiscard]] Submission read_submission(const std::shared_ptr<Store>& store,
                                         std::span<const Entry> entries, const SourceRules& rules);

/// An entry of a class as a submission of its own, under its name.
[[nodiscard]] Submission read_entry(const std::shared_ptr<Store>& store, Entry entry,
                                    const SourceRules& rules);

}  // namespace fillsquare
