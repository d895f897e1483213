// The tests of a round: which boards share an input. What is judged here is what is exported.
#pragma once

#include <functional>

#include "round/round.hpp"

namespace fillsquare {

/// One run of a solver.
struct Test {
  /// The index of the case of each board or, for a file that is kept as it is, of its one case.
  std::vector<std::size_t> cases;
  Input input;
};

/// Tests that are made when they are asked for, as there may be millions.
struct Tests {
  const Rules& rules;
  /// One more than the highest index of a case.
  std::size_t cases;
  std::size_t count;
  /// The boards of a test; empty if its case is left out. Throws as `Round::input` does.
  std::function<Test(std::size_t number)> at;
  /// These three take the index of a case.
  std::function<std::string(std::size_t)> name;
  std::function<SubtaskSet(std::size_t)> subtasks_of;
  std::function<bool(std::size_t)> has = [](std::size_t) { return true; };
};

/// `round` must outlive them.
[[nodiscard]] Tests tests_of(const Round& round);

/// For each test, the indices of its boards in `boards`. Boards share a test only if they are in
/// the same subtasks. In a test, large ones come before small and heavy before light, so that state
/// left over from a board shows in the next.
[[nodiscard]] std::vector<std::vector<std::size_t>> pack_tests(std::span<const Board> boards,
                                                               const Rules& rules);

}  // namespace fillsquare
