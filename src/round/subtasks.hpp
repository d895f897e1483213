// A subtask is a range of sizes with the points for passing all cases of those sizes.
#pragma once

#include <bitset>
#include <span>
#include <string>
#include <string_view>

#include "puzzle/sizes.hpp"

namespace fillsquare {

inline constexpr std::size_t max_subtasks = 99;

/// Bit i stands for subtask i.
using SubtaskSet = std::bitset<max_subtasks>;

struct Subtask {
  Sizes sizes;
  int points = 0;
};

/// Reads text such as "3..10:30". Throws BadInput with what to write instead.
[[nodiscard]] Subtask parse_subtask(std::string_view text);

/// The subtasks that allow the size of every one of `boards`.
[[nodiscard]] SubtaskSet subtasks_holding(std::span<const Subtask> subtasks,
                                          std::span<const Board> boards);

/// "subtask 2 (sizes 3..10)" for `index` 1.
[[nodiscard]] std::string subtask_name(std::span<const Subtask> subtasks, std::size_t index);

[[nodiscard]] int total_points(std::span<const Subtask> subtasks);

/// The sizes that some subtask allows.
[[nodiscard]] Sizes sizes_of(std::span<const Subtask> subtasks);

}  // namespace fillsquare
