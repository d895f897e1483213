// The plain chase solver, one board at a time. The vector path must agree with it bit for bit.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "fillsquare/grid.hpp"

namespace fillsquare {

struct Chase {
  /// These touches light every row but perhaps the last.
  Pattern pattern;
  /// The cells of the last row that stay dark.
  Row residue;
};

/// Touches `first_row`, and then in each row the cells below those that are still dark. O(N).
[[nodiscard]] Chase chase(const Board& board, Row first_row);

/// The solution that leaves the last `nullity` cells of the first row untouched, which is the one
/// with the lowest first row. Empty if there is none. O(N).
[[nodiscard]] std::optional<Pattern> base_solution(const Board& board);

/// Element `choice` is the number of touches in `pattern ^ quiet_pattern(choice)`, counting only
/// those in `counted_cells`. The result reuses the memory of `storage`. O(N² + k·2^k).
[[nodiscard]] std::vector<std::int16_t> touches_by_choice(const Pattern& pattern,
                                                          const Pattern& counted_cells,
                                                          std::vector<std::int16_t> storage = {});
[[nodiscard]] std::vector<std::int16_t> touches_by_choice(const Pattern& pattern);

/// The lowest choice with fewer `touches` than `bound`, or else `touches.size()`.
[[nodiscard]] std::uint32_t first_below(std::span<const std::int16_t> touches, int bound);

/// The lowest choice with the fewest `touches`, which must not be empty.
[[nodiscard]] std::uint32_t first_minimum(std::span<const std::int16_t> touches);

}  // namespace fillsquare
