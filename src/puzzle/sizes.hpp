// Lists of shapes, as people type them.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "fillsquare/grid.hpp"

template <>
struct fmt::formatter<fillsquare::Shape> : formatter<std::string> {
  auto format(fillsquare::Shape shape, format_context& context) const {
    return formatter<std::string>::format(fillsquare::to_string(shape), context);
  }
};

namespace fillsquare {

/// A list of shapes, ascending and without repeats.
using Sizes = std::vector<Shape>;

/// Sorts `shapes` and drops repeats.
[[nodiscard]] Sizes sorted_sizes(Sizes shapes);

/// Reads a list such as "4,5,9..11" or "1..15x1..15". Throws BadInput, which says what to write
/// instead.
[[nodiscard]] Sizes parse_sizes(std::string_view text);

/// Writes `sizes` briefly, in the form that `parse_sizes` reads.
[[nodiscard]] std::string sizes_text(const Sizes& sizes);

/// `sizes` for a message, such as "size 8" or "sizes 4,5".
[[nodiscard]] std::string sizes_phrase(const Sizes& sizes);

[[nodiscard]] inline bool has_size(const Sizes& sizes, Shape shape) {
  return std::ranges::binary_search(sizes, shape);
}

[[nodiscard]] inline bool are_squares(const Sizes& sizes) {
  return std::ranges::all_of(sizes, &Shape::is_square);
}

[[nodiscard]] Sizes common_sizes(const Sizes& one, const Sizes& other);

[[nodiscard]] inline Sizes joined_sizes(Sizes one, const Sizes& other) {
  one.insert(one.end(), other.begin(), other.end());
  return sorted_sizes(one);
}

/// The sizes that are in `one` but not in `other`.
[[nodiscard]] Sizes sizes_without(const Sizes& one, const Sizes& other);

/// Two shapes: the fewest rows by the fewest columns among `sizes`, and the most by the most.
/// `sizes` must not be empty.
[[nodiscard]] std::pair<Shape, Shape> bounds_of(const Sizes& sizes);

/// Every shape within the bounds of `sizes`. If `sizes` has only squares, so has the result.
[[nodiscard]] Sizes range_of(const Sizes& sizes);

}  // namespace fillsquare
