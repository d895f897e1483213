// How many touches a unique minimum can have. Released recipes depend on these figures.
#pragma once

namespace fillsquare {

struct TouchLimits {
  /// About what a random board needs.
  int typical = 0;
  /// The search finds boards for every number of touches up to this.
  int reached = 0;
  /// A proven upper bound. Whether any lies between `reached` and this is unknown.
  int at_most = 0;
};

[[nodiscard]] TouchLimits touch_limits(int size);

/// The fewest touches of a unique minimum with a margin of 2, at a size with several solutions: one
/// short of half the lightest quiet pattern.
[[nodiscard]] int lightest_near_tie(int size);

}  // namespace fillsquare
