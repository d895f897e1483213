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
  /// The number of cases that it took to find the failure. A rare failure is looked for longer in
  /// each size.
  std::uint64_t rarity = 1;
  /// No run starts after this time, except the repeats that confirm the result.
  double seconds = 20;
  /// A long search for a single board puts up to this many boards in a run.
  std::size_t most_per_run = 1;
};

struct Finding {
  /// The failing run. Each of its boards has just one right answer.
  Trial trial;
  /// Whether the search for simpler boards finished in time.
  bool searched = false;
  /// Whether it is known that no single touch, and no board, can be removed.
  bool minimal = false;
  /// The input was run alone `reruns` more times. It failed in the same way on `repeats` of them.
  int reruns = 0;
  int repeats = 0;

  /// Set if an error of ours or of the machine ended the shrinking.
  std::exception_ptr error = {};

  [[nodiscard]] bool flaky() const { return repeats < reruns; }
};

/// Returns the simplest failure found. Simpler means fewer boards, then smaller sizes, then fewer
/// touches, or fewer dark cells for an unsolvable board. Unless time runs out, the result depends
/// only on the arguments and the solver's verdicts. If running the solver throws, the best failure
/// so far is returned. `progress` is called with the best failure after each run.
[[nodiscard]] Finding shrink(Solver& solver, Trial failure, const ShrinkPlan& plan,
                             const std::function<void(const Finding&)>& progress = {});

}  // namespace fillsquare
