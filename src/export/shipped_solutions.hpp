// The solutions that go into a package: the setter's, and ours.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "review/solutions.hpp"

namespace fillsquare::packages {

/// A program that ships with the verdict it must get.
struct ShippedSolution {
  /// Its `choices` has just one entry: the other files with which it compiled.
  Source source;
  /// What the setter expects of it; null for one of ours.
  const Expectation* expectation = nullptr;
  /// The mark of each test, as far as it is known.
  std::string marks = {};
  /// The verdict of its first failure on a judge, or AC.
  Verdict verdict = Verdict::accepted;
  int points = 0;
  /// The time of its slowest test, if it was run.
  double seconds = 0;

  [[nodiscard]] bool is_expected(Expected kind) const {
    return expectation != nullptr && expectation->kind == kind;
  }
  /// Whether it fails, and only with these verdicts.
  [[nodiscard]] bool fails_only_by(std::initializer_list<Verdict> verdicts) const;
};

/// The setter's solutions that compile, our accepted one, and each wrong one of ours that the tests
/// catch. One of ours is left out if the setter has a copy.
[[nodiscard]] std::vector<ShippedSolution> shipped_solutions(const Problem& problem,
                                                             const SolutionsReview& review);

}  // namespace fillsquare::packages
