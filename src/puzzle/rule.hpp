// The touch rule for one row, and operations on whole grids.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>

#include "fillsquare/grid.hpp"
#include "puzzle/sizes.hpp"
#include "support/random.hpp"

namespace fillsquare {

/// What the touches in a row toggle within that row. `full` is the row of all cells.
[[nodiscard]] constexpr Row spread(Row touches, Row full) {
  return touches ^ (touches << 1 & full) ^ touches >> 1;
}

/// The grid whose cell (r, c) is `is_set(r, c)`, asked in reading order.
template <class Cells, class IsSet>
[[nodiscard]] Cells grid_where(Shape shape, IsSet is_set) {
  Cells grid(shape);
  for (int r = 0; r < shape.rows; ++r) {
    Row row = 0;
    for (int c = 0; c < shape.columns; ++c) row |= Row{is_set(r, c) ? 1U : 0U} << c;
    grid.set_row(r, row);
  }
  return grid;
}

/// `grid` with every cell flipped.
template <class Kind>
[[nodiscard]] Grid<Kind> operator~(Grid<Kind> grid) {
  for (int r = 0; r < grid.rows(); ++r) grid.set_row(r, ~grid.row(r));
  return grid;
}

/// The cells that are set in just one of two grids of one size.
template <class Kind>
[[nodiscard]] Grid<Kind> operator^(Grid<Kind> grid, const Grid<Kind>& other) {
  for (int r = 0; r < grid.rows(); ++r) grid.set_row(r, grid.row(r) ^ other.row(r));
  return grid;
}

template <class Kind>
[[nodiscard]] Grid<Kind> transposed(const Grid<Kind>& grid) {
  return grid_where<Grid<Kind>>({grid.columns(), grid.rows()},
                                [&](int r, int c) { return grid.at(c, r); });
}

/// `row`, which has `size` cells, read from right to left.
[[nodiscard]] constexpr Row reversed(Row row, int size) {
  row = (row & 0x55555555) << 1 | (row >> 1 & 0x55555555);
  row = (row & 0x33333333) << 2 | (row >> 2 & 0x33333333);
  row = (row & 0x0F0F0F0F) << 4 | (row >> 4 & 0x0F0F0F0F);
  return __builtin_bswap32(row) >> (max_size - size);
}

/// `grid` with left and right exchanged.
template <class Kind>
[[nodiscard]] Grid<Kind> mirrored(Grid<Kind> grid) {
  for (int r = 0; r < grid.rows(); ++r) grid.set_row(r, reversed(grid.row(r), grid.columns()));
  return grid;
}

/// `grid` with top and bottom exchanged.
template <class Kind>
[[nodiscard]] Grid<Kind> upside_down(const Grid<Kind>& grid) {
  Grid<Kind> result(grid.shape());
  for (int r = 0; r < grid.rows(); ++r) result.set_row(r, grid.row(grid.rows() - 1 - r));
  return result;
}

/// A distinct number for each shape. Random keys are derived from it, so stored recipes depend on
/// its values: for a square it must stay the side.
[[nodiscard]] constexpr int key_of(Shape shape) {
  return shape.is_square() ? shape.rows : shape.rows * max_size + shape.columns;
}

/// Every `key_of` is below this.
inline constexpr int shape_keys = max_size * max_size + max_size;

/// A hash of the shape and the cells. Two grids of one shape with up to 64 cells never share it.
template <class Kind>
[[nodiscard]] std::uint64_t fingerprint(const Grid<Kind>& grid) {
  const int rows_per_word = 64 / grid.columns();
  std::uint64_t hash = mix(golden_gamma * key_of(grid.shape()));
  for (int r = 0; r < grid.rows();) {
    std::uint64_t word = 0;
    for (int i = 0; i < rows_per_word && r < grid.rows(); ++i, ++r)
      word = word << grid.columns() | grid.row(r);
    hash = mix(hash ^ word);
  }
  return hash;
}

/// The cells of `grid` as another kind of grid, such as a Board's as a Pattern.
template <class To, class Kind>
[[nodiscard]] To recast(const Grid<Kind>& grid) {
  To cells(grid.shape());
  for (int r = 0; r < grid.rows(); ++r) cells.set_row(r, grid.row(r));
  return cells;
}

/// The row and the column of the first set cell in reading order, of which there must be one.
template <class Kind>
[[nodiscard]] std::pair<int, int> first_cell(const Grid<Kind>& grid) {
  int r = 0;
  while (grid.row(r) == 0) ++r;
  return {r, std::countr_zero(grid.row(r))};
}

/// The example of the puzzle's statement.
[[nodiscard]] Board example_board();

/// A board like that example, at any size. Its three touches are the unique minimum on every
/// square, since no quiet pattern there has fewer than eight cells.
[[nodiscard]] Board example_board(Shape size);

enum class Symmetry { mirror, flip, diagonal, other_diagonal, half_turn, quarter_turn };

inline constexpr std::array all_symmetries = {Symmetry::mirror,    Symmetry::flip,
                                              Symmetry::diagonal,  Symmetry::other_diagonal,
                                              Symmetry::half_turn, Symmetry::quarter_turn};

/// `grid` reflected or turned by `symmetry`.
template <class Kind>
[[nodiscard]] Grid<Kind> image(Symmetry symmetry, const Grid<Kind>& grid) {
  switch (symmetry) {
    case Symmetry::mirror:
      return mirrored(grid);
    case Symmetry::flip:
      return upside_down(grid);
    case Symmetry::diagonal:
      return transposed(grid);
    case Symmetry::other_diagonal:
      return transposed(mirrored(upside_down(grid)));
    case Symmetry::half_turn:
      return mirrored(upside_down(grid));
    case Symmetry::quarter_turn:
      break;
  }
  return mirrored(transposed(grid));
}

/// The cells in which `grid` differs from its image, so none if it has the symmetry. If the image
/// has another shape, all cells count as different.
template <class Kind>
[[nodiscard]] Grid<Kind> asymmetry(Symmetry symmetry, const Grid<Kind>& grid) {
  const Grid<Kind> other = image(symmetry, grid);
  return other.shape() == grid.shape() ? grid ^ other : ~Grid<Kind>(grid.shape());
}

/// `Make(shape)`, computed on first use and kept. Safe from any thread. Throws as `require_size`
/// does.
template <auto Make>
[[nodiscard]] const auto& once_per_shape(Shape shape) {
  struct Slot {
    /// `call_once` alone would do, but costs a call into the C library each time.
    std::atomic<bool> is_ready;
    std::once_flag once;
    std::optional<decltype(Make(shape))> value;
  };
  static std::array<Slot, shape_keys> slots;
  require_size(shape);
  Slot& slot = slots[key_of(shape)];
  if (!slot.is_ready) {
    std::call_once(slot.once, [&] { slot.value = Make(shape); });
    slot.is_ready = true;
  }
  return *slot.value;
}

}  // namespace fillsquare
