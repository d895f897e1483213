#include "round/subtasks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace fillsquare {

Subtask parse_subtask(std::string_view text) {
  constexpr std::uint64_t max_points = 1'000'000;
  const std::size_t colon = text.find(':');
  if (colon == text.npos) throw BadInput("write SIZES:POINTS, such as 3..10:30");
  // To Hydro and DMOJ, a subtask of 0 points means something else.
  const auto points = parse_decimal(text.substr(colon + 1));
  if (!points || *points < 1 || *points > max_points) {
    throw BadInput(fmt::format("the points must be a whole number from 1 to {}", max_points));
  }
  return {parse_sizes(text.substr(0, colon)), static_cast<int>(*points)};
}

SubtaskSet subtasks_holding(std::span<const Subtask> subtasks, std::span<const Board> boards) {
  SubtaskSet holding;
  for (std::size_t i = 0; i < subtasks.size(); ++i) {
    holding[i] = std::ranges::all_of(
        boards, [&](const Board& board) { return has_size(subtasks[i].sizes, board.shape()); });
  }
  return holding;
}

std::string subtask_name(std::span<const Subtask> subtasks, std::size_t index) {
  return fmt::format("subtask {} ({})", index + 1, sizes_phrase(subtasks[index].sizes));
}

int total_points(std::span<const Subtask> subtasks) {
  int total = 0;
  for (const Subtask& subtask : subtasks) total += subtask.points;
  return total;
}

Sizes sizes_of(std::span<const Subtask> subtasks) {
  std::set<Shape> sizes;
  for (const Subtask& subtask : subtasks) sizes.insert(subtask.sizes.begin(), subtask.sizes.end());
  return {sizes.begin(), sizes.end()};
}

}  // namespace fillsquare
