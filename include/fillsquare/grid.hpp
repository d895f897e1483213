// Boards, touch patterns, and the rule that joins them.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <iosfwd>
#include <string>

#include "fillsquare/error.hpp"

namespace fillsquare {

inline constexpr int max_size = 32;

/// Rows by columns. A single number stands for a square.
struct Shape {
  int rows;
  int columns;

  constexpr Shape(int side = 1) : rows(side), columns(side) {}
  constexpr Shape(int height, int width) : rows(height), columns(width) {}

  [[nodiscard]] constexpr int cells() const { return rows * columns; }
  [[nodiscard]] constexpr bool is_square() const { return rows == columns; }

  friend constexpr bool operator==(Shape, Shape) = default;
  /// Shapes are ordered by their number of cells, and then by their rows.
  friend constexpr std::strong_ordering operator<=>(Shape a, Shape b) {
    return a.cells() != b.cells() ? a.cells() <=> b.cells() : a.rows <=> b.rows;
  }
};

/// Writes a square as its side, "9", and a rectangle as "5x6".
[[nodiscard]] std::string to_string(Shape shape);
std::ostream& operator<<(std::ostream& out, Shape shape);

namespace detail {
[[noreturn]] void throw_size_error(Shape shape);
}

/// Throws Error unless each side is from 1 to 32.
inline void require_size(Shape shape) {
  if (shape.rows < 1 || shape.rows > max_size || shape.columns < 1 || shape.columns > max_size)
    detail::throw_size_error(shape);
}

/// One row of a grid. Bit c is column c, counted from the left.
using Row = std::uint32_t;

/// The row of `size` set cells, for 0 <= size <= 32.
[[nodiscard]] constexpr Row full_row(int size) {
  return static_cast<Row>((std::uint64_t{1} << size) - 1);
}

/// The number of set cells in `row`. On a processor that may lack the instruction, `std::popcount`
/// is a call into the compiler's library, while this is inlined and vectorised.
[[nodiscard]] constexpr int cells_in(Row row) {
  row -= row >> 1 & 0x55555555;
  row = (row & 0x33333333) + (row >> 2 & 0x33333333);
  row = (row + (row >> 4)) & 0x0F0F0F0F;
  row += row >> 8;
  return static_cast<int>((row + (row >> 16)) & 0xFF);
}

/// A rectangle of cells, each set or clear. Rows and columns count from 0 and must lie within it.
template <class Kind>
class Grid {
 public:
  /// Makes a grid whose cells are all clear. Throws Error unless each side is from 1 to 32.
  explicit Grid(Shape shape) : shape_(shape) { require_size(shape); }
  explicit Grid(int height, int width) : Grid(Shape(height, width)) {}

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] int rows() const { return shape_.rows; }
  [[nodiscard]] int columns() const { return shape_.columns; }
  /// The length of a side, if the grid is a square.
  [[nodiscard]] int size() const { return shape_.rows; }
  [[nodiscard]] Row row(int r) const { return rows_[index(r)]; }
  [[nodiscard]] bool at(int r, int c) const { return (row(r) >> c & 1U) != 0; }

  /// The number of set cells.
  [[nodiscard]] int count() const {
    int cells = 0;
    // Rows beyond the last are clear, and four rows fill a vector.
    for (int r = 0; r < (rows() + 3) / 4 * 4; ++r) cells += cells_in(row(r));
    return cells;
  }

  /// Bits beyond the last column are ignored.
  void set_row(int r, Row cells) { rows_[index(r)] = cells & full_row(columns()); }
  void flip(int r, int c) { set_row(r, row(r) ^ Row{1} << c); }
  void set(int r, int c, bool value = true) {
    if (at(r, c) != value) flip(r, c);
  }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  static std::size_t index(int r) { return static_cast<std::size_t>(r); }

  Shape shape_;
  std::array<Row, max_size> rows_{};
};

/// On a board, a set cell is lit.
using Board = Grid<struct Lights>;
/// In a pattern, a set cell is touched. A touch toggles that cell and its orthogonal neighbours.
using Pattern = Grid<struct Touches>;

/// `board` after the touches of `pattern`. Throws Error if their shapes differ. O(N).
[[nodiscard]] Board touched(const Board& board, const Pattern& pattern);

/// The one board that `pattern` lights completely. O(N).
[[nodiscard]] Board board_solved_by(const Pattern& pattern);

}  // namespace fillsquare
