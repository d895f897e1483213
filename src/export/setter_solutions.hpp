// The setter's solutions, run on a package's own tests before it is written.
#pragma once

#include <vector>

#include "export/problem.hpp"
#include "judge/grading.hpp"

namespace fillsquare::packages {

/// How long an accepted solution may take while the limit is being measured.
inline constexpr double most_measured_seconds = 30;

struct SetterSolution {
  /// It has a source and an expectation.
  Submission submission;
  /// The first of its marks is the sample's. A failed case has the name of its test.
  Grade grade = {};

  [[nodiscard]] bool is_accepted() const { return submission.expectation->verdict == "AC"; }
  /// Not every judge runs the sample, so the tests alone must meet the expectation too.
  [[nodiscard]] bool breaks_expectation() const {
    return grade.breaks_expectation() || !submission.expectation->is_met_by(grade.marks.substr(1));
  }
};

/// Throws Error if there is none, or an entry is no source in the folder of a verdict.
[[nodiscard]] std::vector<SetterSolution> read_solutions(Store& store);

struct GradingRules {
  /// Its time limit is not used.
  Confinement confinement;
  RunOptions run;
  /// Whether the accepted solutions, with ours, set the problem's time limit.
  bool measures_limit = false;
};

/// Gives each its grade. Returns the time of our accepted solution, if it was measured.
std::optional<double> grade_solutions(Problem& problem, std::vector<SetterSolution>& solutions,
                                      const GradingRules& rules);

}  // namespace fillsquare::packages
