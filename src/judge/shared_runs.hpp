// Runs that we fill with many boards. Each board still gets a verdict of its own, and none is
// blamed for a limit that only their number made the solver pass.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "judge/trial.hpp"
#include "validate/test_set.hpp"

namespace fillsquare {

/// Calls `take` with trials that cover the boards of `trial` in order. If that has no fault, it is
/// the only one; otherwise the boards are run again in parts. A part with a fault covers only its
/// last board, which caused that, alone or after the others. False once `take` is.
bool attribute_faults(Solver& solver, Trial& trial, const TakeTrial& take);

/// How many boards such a trial covers.
[[nodiscard]] inline std::size_t covered_boards(const Trial& trial) {
  return trial.fault ? 1 : trial.input.size();
}

using NextBoard = std::function<std::optional<Board>()>;

/// Tries an open-ended supply of boards, and calls `take` likewise. The runs grow to `most_per_run`
/// boards, or until they take a good part of a limit.
void try_boards(Solver& solver, const NextBoard& next, std::size_t most_per_run,
                const TakeTrial& take);

/// The cases that make one run.
struct CaseRun {
  std::vector<std::size_t> cases = {};
  /// Whether each case is one board of `input`. Otherwise there is one, and that is its file.
  bool shared = false;
  Input input = {};
};

/// The run that starts with the first case from `next` on, which it moves past it. Empty at the
/// end. Throws as `TestSet::input` does.
[[nodiscard]] std::optional<CaseRun> next_run(const TestSet& tests, std::size_t& next,
                                              std::size_t most_per_run);

/// Calls `take` once for each case of `run`, with the judgement on that case and its share of the
/// CPU time. False once `take` is.
bool judge_cases(Solver& solver, const CaseRun& run, Trial& trial,
                 const std::function<bool(std::size_t index, const Trial&)>& take);

}  // namespace fillsquare
