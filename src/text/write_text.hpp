// The exact text of grids, written eight cells at a time into a caller's buffer.
#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <string_view>

#include "fillsquare/grid.hpp"

namespace fillsquare {

/// The bytes needed for the text of any grid of this shape, with line ends of up to two bytes. The
/// last 40 are for the size line, and for what `write_rows` may overwrite past the end of its text.
[[nodiscard]] constexpr std::size_t text_capacity(Shape shape) {
  return shape.rows * (shape.columns + 2) + 40;
}

/// For each value of eight cells, a mask of eight bytes that are 0xFF where the cell is set.
inline constexpr auto eight_cells = [] {
  std::array<std::array<char, 8>, 256> table{};
  for (int bits = 0; bits < 256; ++bits) {
    for (int c = 0; c < 8; ++c) table[bits][c] = (bits >> c & 1) != 0 ? '\xFF' : '\0';
  }
  return std::bit_cast<std::array<std::uint64_t, 256>>(table);
}();

inline char* write_bytes(char* out, std::string_view bytes) {
  std::memcpy(out, bytes.data(), bytes.size());
  return out + bytes.size();
}

/// `write_rows` for rows of up to 8 * `Bytes` cells.
template <int Bytes, class RowAt>
[[gnu::always_inline]] inline char* write_rows_of(char* out, Shape shape, RowAt row_at,
                                                  std::string_view line_end, std::uint8_t set,
                                                  std::uint8_t clear) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  for (int r = 0; r < shape.rows; ++r) {
    const Row row = row_at(r);
    for (int i = 0; i < Bytes; ++i) {
      const std::uint64_t cells =
          clear * each_byte ^ (eight_cells[row >> 8 * i & 0xFF] & (set ^ clear) * each_byte);
      std::memcpy(out + 8 * i, &cells, 8);
    }
    out = write_bytes(out + shape.columns, line_end);
  }
  return out;
}

/// Writes the rows that `row_at(r)` gives, each followed by `line_end`, and returns their end.
template <class RowAt>
[[gnu::always_inline]] inline char* write_rows(char* out, Shape shape, RowAt row_at,
                                               std::string_view line_end, char set,
                                               char clear = '.') {
  if (shape.columns <= 8) return write_rows_of<1>(out, shape, row_at, line_end, set, clear);
  if (shape.columns <= 16) return write_rows_of<2>(out, shape, row_at, line_end, set, clear);
  return write_rows_of<4>(out, shape, row_at, line_end, set, clear);
}

template <class RowAt>
char* write_board(char* out, Shape shape, RowAt row_at, std::string_view line_end = "\n") {
  const auto write_side = [&](int side) {
    if (side >= 10) *out++ = static_cast<char>('0' + side / 10);
    *out++ = static_cast<char>('0' + side % 10);
  };
  write_side(shape.rows);
  if (!shape.is_square()) {
    *out++ = ' ';
    write_side(shape.columns);
  }
  return write_rows(write_bytes(out, line_end), shape, row_at, line_end, '*');
}

template <class RowAt>
char* write_pattern(char* out, Shape shape, RowAt row_at, std::string_view line_end = "\n") {
  return write_rows(out, shape, row_at, line_end, 'X');
}

}  // namespace fillsquare
