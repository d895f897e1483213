// Many submissions against every case of a corpus.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "corpus/corpus.hpp"
#include "judge/submissions.hpp"
#include "judge/trial.hpp"
#include "validate/subtasks.hpp"
#include "validate/test_set.hpp"

namespace fillsquare {

struct Grade {
  /// Raw bytes.
  std::string name;
  const Expectation* expectation = nullptr;
  /// That of the first failure, or AC; CE if it does not compile; INVALID if it is not understood.
  std::string verdict = "AC";
  /// One printable line; empty for AC.
  std::string reason = {};
  /// The mark of each case.
  std::string marks = {};
  /// Of the cases that were run.
  double cpu_seconds = 0;
  /// That of the slowest case in each subtask or, without any, in the set.
  std::vector<double> slowest_seconds = {};
  bool needed_shorter_runs = false;
  /// It has no parts unless there are subtasks.
  SubtaskScore subtasks = {};
  /// The first failure, with the name of its case.
  std::optional<Trial> failure = {};
  std::string failed_case = {};
  std::string compiler_errors = {};

  [[nodiscard]] std::size_t passed() const {
    return std::ranges::count(marks, mark_of(Verdict::accepted));
  }
  /// The points of the subtasks or, without any, the share of cases out of 100.
  [[nodiscard]] double score() const {
    if (!subtasks.parts.empty()) return subtasks.points;
    return 100 * static_cast<double>(passed()) / static_cast<double>(marks.size());
  }
  /// Each verdict that some case has, such as "AC, WA, TLE".
  [[nodiscard]] std::string verdicts_text() const;
  [[nodiscard]] bool breaks_expectation() const {
    if (expectation == nullptr) return false;
    const bool lacks_points = expectation->verdict == "partial" && score() == 0;
    return verdict == "INVALID" || lacks_points || !expectation->is_met_by(marks);
  }
};

/// After so many time-outs in a row, the rest of that size is not run; after so many, nor is any
/// larger size. A case that could still earn a subtask is always run.
inline constexpr int timeouts_to_skip_size = 3;
inline constexpr int timeouts_to_skip_larger = 6;

struct GradingOptions {
  bool skips_after_timeouts = true;
  /// Called while compiling, and then from 0 again while running.
  std::function<void(std::uint64_t done, std::uint64_t total)> progress = {};
  std::size_t most_per_run = 1;
  std::vector<Subtask> subtasks = {};
  /// A time limit below that of the programs, which then show how far past it they get.
  std::optional<double> time_limit = {};
};

/// Visits each submission.
using Submissions = std::function<void(const std::function<void(Submission&)>& visit)>;

/// In the order of the submissions. The grades do not depend on the number of jobs. Throws Error if
/// a board is unreadable or unsolvable, or a toolchain is missing, before any solver is run.
[[nodiscard]] std::vector<Grade> grade_all(const TestSet& tests, const Submissions& submissions,
                                           Builder& builder, ProcessPool& pool,
                                           const GradingOptions& options);

}  // namespace fillsquare
