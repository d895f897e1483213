// Many submissions against every case of a corpus.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "corpus/corpus.hpp"
#include "judge/submissions.hpp"
#include "judge/trial.hpp"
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
  /// The first failure, with the name of its case.
  std::optional<Trial> failure = {};
  std::string failed_case = {};
  std::string compiler_errors = {};

  [[nodiscard]] std::size_t passed() const {
    return std::ranges::count(marks, mark_of(Verdict::accepted));
  }
  /// Out of 100.
  [[nodiscard]] double score() const {
    return 100 * static_cast<double>(passed()) / static_cast<double>(marks.size());
  }
  /// Each verdict that some case has, such as "AC, WA, TLE".
  [[nodiscard]] std::string verdicts_text() const;
  [[nodiscard]] bool breaks_expectation() const {
    return expectation != nullptr && (verdict == "INVALID" || !expectation->is_met_by(marks));
  }
};

/// After so many time-outs in a row, the rest of that size is not run; after so many, nor is any
/// larger size.
inline constexpr int timeouts_to_skip_size = 3;
inline constexpr int timeouts_to_skip_larger = 6;

struct GradingOptions {
  /// Real places that are no submissions, although they lie among them.
  std::vector<std::filesystem::path> skipped = {};
  bool skips_after_timeouts = true;
  /// Called while compiling, and then from 0 again while running.
  std::function<void(std::uint64_t done, std::uint64_t total)> progress = {};
  std::size_t most_per_run = 1;
};

/// In the order of the submissions. The grades do not depend on the number of jobs. Throws Error if
/// a board is unreadable or unsolvable, or a toolchain is missing, before any solver is run.
[[nodiscard]] std::vector<Grade> grade_all(const TestSet& tests, Store& submissions,
                                           Builder& builder, ProcessPool& pool,
                                           const GradingOptions& options);

}  // namespace fillsquare
