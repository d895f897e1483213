// The boards among which a suite of format 1 or 2 picks, and what each is worth.
#pragma once

#include <cstdint>
#include <vector>

#include "generate/format2/traits.hpp"
#include "generate/layout.hpp"

namespace fillsquare::format2 {

enum class StoredSuite { contest, strong };

/// A board with a unique minimum.
struct Candidate : Pick {
  /// For each of the suite's solvers, whether it fails this board.
  std::vector<bool> catches;
  /// Each catch counts as a trait too.
  Traits traits;
};

/// The distinct candidates of one size, none of which is the example or an included board. For the
/// strong suite there are at least `share`, if so many boards exist.
[[nodiscard]] std::vector<Candidate> draw_candidates(StoredSuite suite, const Recipe& recipe,
                                                     Shape shape, int share,
                                                     const RunOptions& options);

}  // namespace fillsquare::format2
