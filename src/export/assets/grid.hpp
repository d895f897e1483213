// Boards and touch patterns of "Fill the Square!", for sizes 1 to 32.
#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

namespace square {

/// Bit c is column c, counted from the left. A set cell is a lit LED, or a touch.
using Row = std::uint32_t;
using Grid = std::vector<Row>;

inline Row full_row(std::size_t size) { return static_cast<Row>((std::uint64_t{1} << size) - 1); }

inline int count_cells(const Grid& grid) {
  std::size_t cells = 0;
  for (const Row row : grid) cells += std::bitset<32>(row).count();
  return static_cast<int>(cells);
}

/// What the touches in a row toggle within that row.
inline Row spread(Row touches, std::size_t size) {
  return touches ^ (touches << 1 & full_row(size)) ^ touches >> 1;
}

/// The LEDs of row `r` that are dark after the touches of `pattern`.
inline Row dark_in_row(const Grid& board, const Grid& pattern, std::size_t r) {
  const std::size_t size = board.size();
  const Row neighbours = (r > 0 ? pattern[r - 1] : 0) ^ (r + 1 < size ? pattern[r + 1] : 0);
  return full_row(size) ^ board[r] ^ spread(pattern[r], size) ^ neighbours;
}

}  // namespace square
