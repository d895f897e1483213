// Which boards share a test, and which tests make a group.
#pragma once

#include <span>
#include <vector>

#include "export/problem.hpp"

namespace fillsquare::packages {

/// The cases of each test, by index. Boards share a test only if they are in the same subtasks. In
/// a test, large ones come before small and heavy before light, so that state left over from a
/// board shows in the next.
[[nodiscard]] std::vector<std::vector<std::size_t>> deal(std::span<const Case> cases,
                                                         std::span<const Subtask> subtasks,
                                                         std::size_t boards_per_test);

[[nodiscard]] std::vector<Group> group_tests(std::span<const Test> tests,
                                             std::span<const Subtask> subtasks);

}  // namespace fillsquare::packages
