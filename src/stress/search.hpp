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
  /// The search ends after `count` cases or after `seconds`, whichever comes first. Runs of one
  /// board that are under way at that moment still count.
  std::optional<std::uint64_t> count = {};
  std::optional<double> seconds = {};
  std::size_t most_per_run = 1;
  /// Whether the search goes on past `seconds` until every size has had a case.
  bool tries_every_size = false;
  /// The number of threads that generate boards.
  int threads = 1;
};

struct SearchResult {
  std::uint64_t passed = 0;
  /// The cases that passed, and the one that failed.
  std::map<Shape, std::uint64_t> cases_by_size = {};
  /// The largest number of boards in a run that passed.
  std::size_t longest_run = 0;
  /// Whether there was no board left to try.
  bool exhausted = false;
  /// The first failure in the order of the cases, which does not depend on the number of jobs.
  std::optional<Trial> failure = {};
  std::string family = {};
  /// The slowest of the passed runs that had one board, and the number of its case, from 1.
  std::optional<Trial> slowest = {};
  std::uint64_t slowest_number = 0;
};

/// After each run that passes, calls `progress` with the number of cases passed so far.
[[nodiscard]] SearchResult search_for_failure(Solver& solver, const SearchPlan& plan,
                                              const std::function<void(std::uint64_t)>& progress);

}  // namespace fillsquare
