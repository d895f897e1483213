// The submissions of a class, as a course site hands them over.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "grade/sources.hpp"
#include "judge/grading.hpp"

namespace fillsquare {

inline constexpr std::size_t max_submission_zip_bytes = 64 << 20;

/// It has programs, or files that may be outputs, or both; or else `problem` says why not.
struct Submission {
  Student student;
  const Expectation* expectation = nullptr;
  std::vector<Source> programs = {};
  /// Whether the rules named its programs.
  bool is_named = false;
  /// For outputs. A zip is opened anew, so that those of a class are not all in memory at once.
  std::function<std::shared_ptr<Store>()> open_store = {};
  /// Whether the name of a file says that it is an output.
  bool has_outputs = false;
  /// Printable, such as "is empty".
  std::string problem = {};
};

/// A file or a folder in a store.
struct Entry {
  /// Empty for all of the store.
  std::string path;
  bool is_folder;
  /// What it is called within its submission; empty for a folder that is the submission.
  std::string name;
};

/// What lies in the folder `prefix` in natural order, but for what tools leave there.
[[nodiscard]] std::vector<Entry> entries_of(Store& store, const std::string& prefix,
                                            const SourceRules& rules);

[[nodiscard]] bool has_zip_name(const std::filesystem::path& path);

/// The one that `entries` make up.
[[nodiscard]] Submission read_submission(const std::shared_ptr<Store>& store,
                                         std::span<const Entry> entries, const SourceRules& rules);

/// Whether it is a folder, a zip or a source.
[[nodiscard]] bool may_be_work(const Entry& entry, const SourceRules& rules);

/// An entry of a class as a submission of its own, under its name.
[[nodiscard]] Submission read_entry(const std::shared_ptr<Store>& store, Entry entry,
                                    const SourceRules& rules);

struct Class {
  std::vector<Submission> submissions = {};
  /// The course site whose download it is; empty for none.
  std::string_view site = {};
  /// The folder that holds the submissions; empty, or with a final slash.
  std::string folder = {};
  /// What lies in or beside that folder and is nobody's.
  std::vector<std::string> left_out = {};
  /// Whether `folder` may as well be one student's, which only `settle` can tell. If its names
  /// or what lies beside it speak for that, `otherwise` has the submissions as they then are.
  bool is_unsure = false;
  /// How many solvers, or folders of outputs, speak for a class.
  std::ptrdiff_t fewest_solvers = 2;
  std::vector<Submission> otherwise = {};
};

/// The students of a site's download, in natural order. Empty if `entries` are none. Throws
/// BadInput if the site's list of students is damaged.
[[nodiscard]] std::optional<Class> read_download(const std::shared_ptr<Store>& store,
                                                 std::span<const Entry> entries,
                                                 const SourceRules& rules);

/// By the rule of docs/grade.md, or else each entry of `folder` as it is. The entries of a folder
/// that names an expected verdict are submissions too.
[[nodiscard]] Class read_class(const std::shared_ptr<Store>& store, const SourceRules& rules,
                               const std::optional<std::string>& folder = {});

/// The same, unless all of `store` is one program of several files.
[[nodiscard]] Class read_class_or_program(const std::shared_ptr<Store>& store,
                                          const SourceRules& rules);

/// The program of a submission that is to be judged.
struct Selection {
  /// Null if there is none, and then `problem` says why.
  const Source* source = nullptr;
  Build build = {};
  std::string problem = {};
  /// Whether one of the programs was tried, and printed an answer to the sample, right or not.
  bool has_solver = false;
  /// Whether the problem is that it has several programs, any of which may be meant.
  bool is_ambiguous = false;
};

/// Builds the programs of submissions, and tells a solver from the others by the sample.
struct Selector {
  Builder& builder;
  ProcessPool& pool;
  const Dialect& dialect;
  Builder::Progress progress = {};

  /// One for each, which points into it. A program that is alone in its submission is tried only
  /// with `tries_all`.
  [[nodiscard]] std::vector<Selection> select(std::span<const Submission> submissions,
                                              bool tries_all = false) const;

  /// Decides whether an unsure folder is the class or a student. False if it may be either.
  [[nodiscard]] bool settle(Class& found) const;
};

}  // namespace fillsquare
