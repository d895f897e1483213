// Running programs on the tests of a round: one for `judge`, and many for `grade`.
#pragma once

#include <functional>
#include <span>

#include "judge/grade.hpp"

namespace fillsquare {

struct GradingOptions {
  /// Whether to skip a test once time-outs have lost every subtask that it belongs to.
  bool skips_lost_subtasks = false;
  std::function<void(std::uint64_t done, std::uint64_t total)> progress = {};
  /// Called for each case in the order of the set, until it returns false. It may be set only when
  /// one program is graded.
  std::function<bool(std::size_t index, const Trial& trial)> on_case = {};
};

/// Grades each of `grades` whose build has a program or errors. The grades do not depend on the
/// number of jobs. A board that is unreadable or unsolvable throws Error when its turn comes.
///
/// If a test of several boards crashes, times out or prints something unreadable, its boards are
/// run again in parts. A board that fails like that alone gets the verdict. The other boards are
/// then run together once more; if that fails too, they all fail, as the test would on a judge.
void grade_builds(const Tests& tests, std::span<Grade> grades, ProcessPool& pool,
                  const GradingOptions& options);

/// The limits of one test.
[[nodiscard]] inline Limits limits_of(const Rules& rules) {
  return {rules.cpu_seconds, rules.memory_mib, rules.dialect.max_bytes};
}

}  // namespace fillsquare
