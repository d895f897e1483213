// Subtasks: each holds the cases of some sizes, and scores all of its points or none.
#pragma once

#include <bitset>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "validate/test_set.hpp"

namespace fillsquare {

inline constexpr std::size_t max_subtasks = 99;

/// Bit N stands for size N.
using SizeSet = std::bitset<max_size + 1>;

[[nodiscard]] SizeSet size_set(std::span<const int> sizes);
[[nodiscard]] SizeSet size_set(const Input& input);

struct Subtask {
  /// Ascending.
  std::vector<int> sizes;
  int points = 0;

  /// Whether it has a case whose boards have these sizes.
  [[nodiscard]] bool holds(const SizeSet& used) const {
    return used.any() && (used & ~size_set(sizes)).none();
  }
};

/// "subtask 2 (sizes 3..10)" for `index` 1.
[[nodiscard]] std::string subtask_name(std::span<const Subtask> subtasks, std::size_t index);

[[nodiscard]] int total_points(std::span<const Subtask> subtasks);

/// The sizes in each case that `tests` has, in order; none for one that cannot be read. Empty if
/// there are no subtasks. Throws Error if a subtask has no case, or a case no subtask.
[[nodiscard]] std::vector<SizeSet> sizes_for_subtasks(std::span<const Subtask> subtasks,
                                                      const TestSet& tests);

struct SubtaskScore {
  struct Part {
    std::size_t cases = 0;
    std::size_t passed = 0;
    int points = 0;
  };
  /// One for each subtask.
  std::vector<Part> parts = {};
  int points = 0;
};

/// `sizes` has those of each case, and `passed` is asked with an index of it.
[[nodiscard]] SubtaskScore score_subtasks(std::span<const Subtask> subtasks,
                                          std::span<const SizeSet> sizes,
                                          const std::function<bool(std::size_t)>& passed);

}  // namespace fillsquare
