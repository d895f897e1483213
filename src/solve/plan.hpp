// What the chase needs for one shape, computed once.
//
// Once the first row is chosen every later row is forced, and the pattern is a solution exactly
// when the residue, the row that falls off the board, is zero. The residue is an affine function of
// the first row whose linear part depends on the shape alone; the plan holds its inverse and
// kernel.
#pragma once

#include <cstdint>
#include <vector>

#include "fillsquare/grid.hpp"

namespace fillsquare {

struct Plan {
  Shape shape;
  /// The inverse of the residue's linear part. Chase from an empty first row, and XOR
  /// `correction[c]` for each bit c of the residue: the result is a first row that leaves no
  /// residue, if any does.
  std::array<Row, max_size> correction{};
  /// A basis of the quiet patterns. In the first row, only basis pattern j touches column `columns
  /// - nullity + j`, and it touches no column after that.
  std::vector<Pattern> quiet;
  /// The region of each cell, in reading order. Bit j of a region says that basis pattern j covers
  /// the cell.
  std::vector<std::uint32_t> region;
  /// The values that occur in `region`, ascending.
  std::vector<std::uint32_t> distinct_regions;

  [[nodiscard]] int nullity() const { return static_cast<int>(quiet.size()); }
  /// The number of solutions of a solvable board: one per quiet pattern, the empty one included.
  [[nodiscard]] std::uint32_t choices() const { return 1U << quiet.size(); }

  /// The XOR of the basis patterns that the bits of `choice` select.
  [[nodiscard]] Pattern quiet_pattern(std::uint32_t choice) const;
};

/// The plan of a shape, which is made on first use. Throws as `require_size` does.
[[nodiscard]] const Plan& plan_for(Shape shape);

/// How many touches a unique minimum can have at some shape.
struct TouchLimits {
  /// About the number of touches that a random board needs.
  int typical = 0;
  /// The search finds boards for every number of touches up to this.
  int reached = 0;
  /// A proven upper bound. It is unknown whether any board lies between `reached` and this.
  int at_most = 0;
};

[[nodiscard]] TouchLimits touch_limits(Shape shape);

/// The fewest touches that a unique minimum with a margin of 2 can have, at a singular size. That
/// is one less than half of the lightest quiet pattern.
[[nodiscard]] int lightest_near_tie(Shape shape);

}  // namespace fillsquare
