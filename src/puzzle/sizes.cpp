#include "puzzle/sizes.hpp"

#include <fmt/ranges.h>

#include <ostream>

#include "support/words.hpp"

namespace fillsquare {
namespace {

Sizes shapes_between(Shape least, Shape most, bool only_squares = false) {
  Sizes all;
  for (int rows = least.rows; rows <= most.rows; ++rows) {
    for (int columns = least.columns; columns <= most.columns; ++columns) {
      if (!only_squares || rows == columns) all.emplace_back(rows, columns);
    }
  }
  return sorted_sizes(all);
}

/// Grows a block, a range of rows by a range of columns, around `start` for as long as `sizes` has
/// all its shapes. Removes the block from `sizes`, and returns its text, such as "1..15x2..4".
std::string take_block(Sizes& sizes, Shape start) {
  Shape least = start;
  Shape most = start;
  const auto fits = [&] { return std::ranges::includes(sizes, shapes_between(least, most)); };
  for (const auto& [side, step] :
       {std::pair(&least.columns, -1), {&most.columns, 1}, {&least.rows, -1}, {&most.rows, 1}}) {
    while (fits()) *side += step;
    *side -= step;
  }
  Sizes block = shapes_between(least, most);
  // A block with only one rectangle reads better as that rectangle and a list of squares.
  if (block.size() - std::ranges::count_if(block, &Shape::is_square) == 1)
    block = {least = most = start};
  sizes = sizes_without(sizes, block);
  return touches_text({least.rows, most.rows}) + "x" + touches_text({least.columns, most.columns});
}

}  // namespace

std::string to_string(Shape shape) {
  return shape.is_square() ? std::to_string(shape.rows)
                           : fmt::format("{}x{}", shape.rows, shape.columns);
}

std::ostream& operator<<(std::ostream& out, Shape shape) { return out << to_string(shape); }

Sizes sorted_sizes(Sizes shapes) {
  std::ranges::sort(shapes);
  shapes.erase(std::ranges::unique(shapes).begin(), shapes.end());
  return shapes;
}

Sizes parse_sizes(std::string_view text) {
  const auto side = [](std::string_view range) {
    return parse_range(range, {1, max_size}, "9, 3..15, 4,5,9..11, 5x6 or 1..15x1..15");
  };
  Sizes all;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view part = text.substr(start, text.find(',', start) - start);
    const std::size_t times = part.find_first_of("xX");
    const TouchRange rows = side(part.substr(0, times));
    const TouchRange columns = times == part.npos ? rows : side(part.substr(times + 1));
    std::ranges::copy(
        shapes_between({rows.least, columns.least}, {rows.most, columns.most}, times == part.npos),
        std::back_inserter(all));
    start += part.size() + 1;
  }
  return sorted_sizes(all);
}

std::string sizes_text(const Sizes& sizes) {
  Sizes left = sizes;
  std::vector<std::string> parts;
  while (!are_squares(left))
    parts.push_back(take_block(left, *std::ranges::find_if_not(left, &Shape::is_square)));
  for (std::size_t first = 0, place = 0; first < left.size();) {
    std::size_t last = first;
    while (last + 1 < left.size() && left[last + 1].rows == left[last].rows + 1) ++last;
    if (last == first + 1) last = first;
    parts.insert(parts.begin() + place++, touches_text({left[first].rows, left[last].rows}));
    first = last + 1;
  }
  return fmt::to_string(fmt::join(parts, ","));
}

std::string sizes_phrase(const Sizes& sizes) {
  return (sizes.size() == 1 ? "size " : "sizes ") + sizes_text(sizes);
}

Sizes common_sizes(const Sizes& one, const Sizes& other) {
  return sizes_without(one, sizes_without(one, other));
}

Sizes sizes_without(const Sizes& one, const Sizes& other) {
  Sizes rest;
  std::ranges::set_difference(one, other, std::back_inserter(rest));
  return rest;
}

std::pair<Shape, Shape> bounds_of(const Sizes& sizes) {
  const auto [low, high] = std::ranges::minmax(sizes, {}, &Shape::rows);
  const auto [narrow, wide] = std::ranges::minmax(sizes, {}, &Shape::columns);
  return {{low.rows, narrow.columns}, {high.rows, wide.columns}};
}

Sizes range_of(const Sizes& sizes) {
  if (sizes.empty()) return {};
  const auto [least, most] = bounds_of(sizes);
  return shapes_between(least, most, are_squares(sizes));
}

}  // namespace fillsquare
