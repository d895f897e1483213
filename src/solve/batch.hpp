// The vector path: many boards of one shape, one board per lane.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "fillsquare/solve.hpp"

namespace fillsquare {

/// The boards in a batch. This is a multiple of every vector's lanes, and a lane's number fits a
/// byte.
inline constexpr int batch_lanes = 256;

/// Grids side by side, so that one vector load takes the same row of many.
///
///                  lane 0     lane 1     lane 2    ...
///     low[0]     | grid 0   | grid 1   | grid 2   |      columns 0..15 of row 0
///     low[1]     | grid 0   | grid 1   | grid 2   |      columns 0..15 of row 1
///     high[0]    | grid 0   | grid 1   | grid 2   |      columns 16..31, unused up to 16 columns
struct alignas(64) LaneGrids {
  using Plane = std::array<std::array<std::uint16_t, batch_lanes>, max_size>;
  Plane low;
  Plane high;

  [[nodiscard]] Row row(Shape shape, int r, int lane) const {
    return shape.columns > 16 ? low[r][lane] | Row{high[r][lane]} << 16 : low[r][lane];
  }

  template <class Cells>
  [[nodiscard]] Cells get(Shape shape, int lane) const {
    Cells grid(shape);
    for (int r = 0; r < shape.rows; ++r) grid.set_row(r, row(shape, r, lane));
    return grid;
  }

  template <class Kind>
  void put(int lane, const Grid<Kind>& grid) {
    for (int r = 0; r < grid.rows(); ++r) {
      low[r][lane] = static_cast<std::uint16_t>(grid.row(r));
      if (grid.columns() > 16) high[r][lane] = static_cast<std::uint16_t>(grid.row(r) >> 16);
    }
  }
};

/// Boards of one shape with their results. It takes about 66 KiB, so keep it on the heap. The lanes
/// from `count` on are scratch space.
struct Batch {
  using Numbers = std::array<std::int16_t, batch_lanes>;
  static constexpr std::int16_t no_runner_up = -1;

  LaneGrids boards{};
  LaneGrids patterns{};
  /// Not zero for an unsolvable board, whose other results mean nothing.
  Numbers unsolvable{};
  Numbers touches{};
  Numbers margin{};
  /// The low and the high 16 bits of each minimum's choice. Only the vector paths use these.
  Numbers choice_low{};
  Numbers choice_high{};
  Shape shape;
  int count = 0;

  [[nodiscard]] bool has_unique_minimum(int lane) const {
    return unsolvable[lane] == 0 && margin[lane] != 0;
  }
  [[nodiscard]] std::optional<Solution> solution(int lane) const;
};

/// This thread's own batch. Any call that solves boards may overwrite it.
[[nodiscard]] Batch& scratch_batch();

/// One way of solving a batch. Every path gives exactly what `solve` gives.
struct VectorPath {
  std::string_view name;
  void (*solve)(Batch& batch);
};

/// The builds of batch_kernel.cpp that this CPU can run, best first. Absent from a portable build.
[[nodiscard]] std::vector<VectorPath> highway_paths();

/// The paths that this CPU can run, best first. The last is "scalar", which runs anywhere.
[[nodiscard]] std::span<const VectorPath> vector_paths();

/// The best path, or the one that FILLSQUARE_SIMD names. Throws Error if there is no such path.
[[nodiscard]] const VectorPath& active_path();

}  // namespace fillsquare
