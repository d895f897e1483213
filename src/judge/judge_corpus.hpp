// A solver against every case of a corpus.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/trial.hpp"
#include "validate/test_set.hpp"

namespace fillsquare {

struct FailureCount {
  std::uint64_t failed = 0;
  std::uint64_t tried = 0;
};

/// The case that used the most of something; of several, the first.
struct Extreme {
  std::size_t index = 0;
  RunFigures figures;
};

struct Breakdown {
  std::uint64_t tried = 0;
  std::map<int, FailureCount> by_size;
  /// Without the cases that have no family.
  std::map<std::string, FailureCount> by_family;
  Extreme slowest;
  Extreme largest;
  /// The first few cases that failed, with at most one TLE, since each costs the whole limit.
  std::vector<std::size_t> first_failures;
};

/// Calls `receive` for each case in order, until that returns false. A board that is unreadable or
/// unsolvable is the jury's fault, and throws Error when its turn comes.
Breakdown judge_corpus(const TestSet& tests, Solver& solver, std::size_t most_per_run,
                       const std::function<bool(std::size_t index, const Trial&)>& receive);

/// One of `all.first_failures` that passes in a run of its own, with no other job beside it.
[[nodiscard]] std::optional<std::size_t> passing_alone(const TestSet& tests, Solver& solver,
                                                       const Breakdown& all);

}  // namespace fillsquare
