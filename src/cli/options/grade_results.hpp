// The files that `grade` writes: the table, the gradebook with its marks, and the pages.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "cli/options/class_options.hpp"
#include "grade/page_names.hpp"
#include "support/destination.hpp"

namespace fillsquare::cli {

/// --csv, --marks, --column, --feedback and --force.
[[nodiscard]] Options result_options();

/// The real places of those files. Throws Error if the options do not fit each other.
[[nodiscard]] std::vector<std::filesystem::path> result_places(const Arguments& arguments);

class GradeResults {
 public:
  /// Throws Error if one of the files cannot be written, before any time is spent on grading.
  /// `inputs` are the real places that the job reads.
  GradeResults(const Arguments& arguments, const ChosenClass& students,
               std::vector<std::filesystem::path> inputs);

  void write(const Round& round, std::span<const Grade> grades, ProcessPool& pool,
             const RunOptions& options);

 private:
  [[nodiscard]] std::unique_ptr<Destination> destination_of(const std::string& option,
                                                            ResultKind kind) const;
  void write_marks(const Round& round, std::span<const Grade> grades);
  void write_pages(const Round& round, std::span<const Grade> grades, ProcessPool& pool);

  const Arguments& arguments_;
  const ChosenClass& students_;
  std::vector<std::filesystem::path> inputs_;
  const MarkColumn* column_ = nullptr;
  bool zips_pages_;
  std::unique_ptr<Destination> table_;
  std::unique_ptr<Destination> marks_;
  std::unique_ptr<Destination> pages_;
};

}  // namespace fillsquare::cli
