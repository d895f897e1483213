// A shape's plan in the form that the vector kernel reads.
//
// Let count[r] be a solution's touches in region r. XORing the quiet pattern of a choice turns
// count[r] into size[r] - count[r] in the regions that it covers. So the new number of touches is
// the weight of that quiet pattern plus the Walsh-Hadamard transform of the counts. The sum is at
// most the number of cells, so for up to 254 it is exact in bytes even where a step on the way
// overflows.
#pragma once

#include <cstdint>
#include <vector>

#include "solve/plan.hpp"

namespace fillsquare {

/// Whether touches are counted in bytes, rather than in 16 bits.
[[nodiscard]] constexpr bool has_byte_counts(Shape shape) { return shape.cells() < 255; }

/// This is subtracted from counts in bytes, so that signed comparisons order them.
inline constexpr int byte_bias = 128;

/// The transform covers this many bits of a choice at a time, so that its table stays in cache.
inline constexpr int table_bits = 8;

/// Where the kernel finds a cell. The kernel splits each row into up to four parts, each with as
/// many bits as a count.
struct LaneCell {
  std::uint32_t part;
  /// The cell's bit in that part, repeated to fill 32 bits.
  std::uint32_t bit;
};

struct LaneRegion {
  /// Bit j says that basis pattern j covers the region.
  std::uint32_t covered_by;
  std::vector<LaneCell> cells;
};

struct LanePlan {
  const Plan* plan = nullptr;
  /// The regions that hold at least one cell.
  std::vector<LaneRegion> regions;
  /// For each choice, the touches of its quiet pattern, less `byte_bias` where counts are bytes.
  /// Each is repeated to fill 32 bits, since that width can be broadcast straight from memory.
  std::vector<std::uint32_t> weight;
  /// The first rows of the basis quiet patterns.
  std::array<Row, max_size> quiet_first_row{};
};

[[nodiscard]] const LanePlan& lane_plan_for(Shape shape);

}  // namespace fillsquare
