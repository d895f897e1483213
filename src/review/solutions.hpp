// How the jury's solutions fare on a problem, against what is expected of them.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/grade.hpp"
#include "problem/problem.hpp"
#include "review/jury_solutions.hpp"

namespace fillsquare {

/// The rule of Kattis and the ICPC: the limit is at least twice the time of an accepted solution,
/// and a solution that is meant to be too slow takes 1.5 times the limit.
inline constexpr double accepted_margin = 2;
inline constexpr double slow_margin = 1.5;

/// The limit that follows from the time of the slowest accepted solution, in whole seconds.
[[nodiscard]] inline int derived_limit(double slowest) {
  return std::max(1, static_cast<int>(std::ceil(accepted_margin * slowest)));
}

struct SolutionsRequest {
  JurySolutions solutions = {};
  /// How solutions are sandboxed. The limits come from the problem, and not from here.
  Confinement confinement = {};
  /// Its threads are the number of jobs.
  RunOptions run = {};
  /// Whether a measured time limit must also fit the solutions that are wrong but not too slow.
  bool times_wrong_solutions = false;
};

struct GradedSolution {
  /// Its first marks are the samples', and a failed case has the name of its test.
  Grade grade;
  /// The solution's source, with just the files that a package ships.
  Source source;
  /// Whether this is our own accepted solution, which is run too where its time matters.
  bool is_ours = false;
};

struct SolutionFault {
  enum class Kind {
    /// It passes every test, although it should not.
    passes,
    /// It fails in another way than its folder says.
    fails,
    /// It gets its verdict, but other points than round.toml says.
    points,
    /// It is so near the time limit that another machine may give another verdict.
    near_limit,
  };

  Kind kind;
  /// Its index among the solutions.
  std::size_t solution;
  /// One printable line.
  std::string text;
};

struct SolutionsReview {
  std::vector<GradedSolution> solutions = {};
  /// A line on how each of the setter's languages was built.
  std::set<std::string> languages = {};
  std::vector<SolutionFault> faults = {};
  /// The time limit that they ran under, which may have been measured.
  double time_limit = 0;
  /// If one is near the limit: a limit that all are clear of, where the times leave room for one.
  std::optional<double> clear_limit = {};

  /// Whether each gets its verdict and its points, however near the limit it is.
  [[nodiscard]] bool meets_expectations() const;
};

/// Builds and runs the solutions. `settings` say what they must earn, and whether they set the time
/// limit. Throws Error if a toolchain is missing.
[[nodiscard]] SolutionsReview review_solutions(const Problem& problem, const Settings& settings,
                                               const SolutionsRequest& request);

/// The time limit that follows from the accepted solutions of a round whose limit is "auto". Throws
/// Error if one of them fails.
[[nodiscard]] double measure_time_limit(const Round& round, SolutionsRequest request);

}  // namespace fillsquare
