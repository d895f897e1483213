// Trying fresh cases on a solver until one fails.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "fillsquare/recipe.hpp"
#include "judge/trial.hpp"

namespace fillsquare {

struct SearchPlan {
  std::uint64_t seed = 0;
  Sizes sizes;
  Shard shard = {};
  /// The search ends with whichever comes first. Runs of one board that are under way then still
  /// count.
  std::optional<std::uint64_t> count = {};
  std::optional<double> seconds = {};
  std::size_t most_per_run = 1;
  /// Whether `seconds` ends it only once every size has had a case.
  bool tries_every_size = false;
  /// Those that make boards.
  int threads = 1;
};

struct SearchResult {
  std::uint64_t passed = 0;
  /// Those, and the one that failed.
  std::map<Shape, std::uint64_t> cases_by_size = {};
  /// The most boards of a run that passed.
  std::size_t longest_run = 0;
  /// Whether there was no board left to try.
  bool exhausted = false;
  /// The first failure in the order of the cases, which does not depend on the number of jobs.
  std::optional<Trial> failure = {};
  std::string family = {};
  /// Of the runs of one board that passed, the one that took the most CPU time, and its number
  /// from 1.
  std::optional<Trial> slowest = {};
  std::uint64_t slowest_number = 0;
};

/// Calls `progress` with the number of cases passed, after each.
[[nodiscard]] SearchResult search_for_failure(Solver& solver, const SearchPlan& plan,
                                              const std::function<void(std::uint64_t)>& progress);

}  // namespace fillsquare
