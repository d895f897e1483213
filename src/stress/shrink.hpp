// Shrinking a failure to the simplest input that fails in the same way.
#pragma once

#include <exception>
#include <functional>

#include "judge/trial.hpp"

namespace fillsquare {

struct ShrinkPlan {
  std::uint64_t seed = 0;
  /// The sizes that may be used, ascending.
  Sizes sizes;
  /// The cases that it took to find the failure. A rare one is looked for longer in each size.
  std::uint64_t rarity = 1;
  /// No run starts after this, except the repeats of the result.
  double seconds = 20;
  /// Long searches for a single board put this many in a run.
  std::size_t most_per_run = 1;
};

struct Finding {
  /// Each of its boards has just one right answer.
  Trial trial;
  /// Whether the search for other boards came to its end.
  bool searched = false;
  /// Whether it is known that no single touch, and no board, can be removed.
  bool minimal = false;
  /// The input was run alone `reruns` more times. It failed in the same way on `repeats` of them.
  int reruns = 0;
  int repeats = 0;

  /// What ended the shrinking, if it was trouble of ours or of the machine.
  std::exception_ptr error = {};

  [[nodiscard]] bool flaky() const { return repeats < reruns; }
};

/// Prefers fewer boards, then smaller sizes, then fewer touches; or for an unsolvable board, fewer
/// dark cells. Unless time runs out, the result depends only on the arguments and the solver's
/// verdicts. If the solver throws, returns the best so far. `progress` is called with that after
/// each run.
[[nodiscard]] Finding shrink(Solver& solver, Trial failure, const ShrinkPlan& plan,
                             const std::function<void(const Finding&)>& progress = {});

}  // namespace fillsquare
