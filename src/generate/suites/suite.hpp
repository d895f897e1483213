// Suites: small sets that wrong solvers do not survive, listed or not.
#pragma once

#include <span>
#include <vector>

#include "fillsquare/run_options.hpp"
#include "generate/layout.hpp"
#include "generate/suites/picker.hpp"

namespace fillsquare {

/// The suite "contest" is the strong one with this many cases, or all that its sizes have.
inline constexpr std::uint64_t contest_cases = 60;

struct SuiteRequest {
  /// The suite is picked to be strong within each of these, or else within the recipe's sizes.
  std::span<const Sizes> subtasks = {};
  /// The fingerprints of boards to pass over.
  BoardSet avoided = {};
  /// Scales the hill climbing, which takes most of the time. With less, the suite keeps its counts
  /// and sizes but is weaker.
  int search_percent = 100;
};

/// The cases for a valid `recipe` with a suite and ascending sizes. They are fewer than its count
/// if the sizes run out of boards.
[[nodiscard]] std::vector<Pick> suite_cases(const Recipe& recipe, const Dialect& dialect,
                                            const RunOptions& options,
                                            const SuiteRequest& request = {});

/// Few boards that have each of the `missing` sizes, and that meet the demands as far as witnesses
/// are known. None is among the `taken`.
[[nodiscard]] std::vector<Candidate> strengthening_cases(std::vector<Demand> demands,
                                                         const Sizes& missing, BoardSet taken,
                                                         const Dialect& dialect, std::uint64_t seed,
                                                         const RunOptions& options);

}  // namespace fillsquare
