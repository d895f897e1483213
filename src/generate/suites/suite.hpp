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

/// The cases for a valid `recipe` with a suite and ascending sizes. They are picked to be strong
/// within the sizes of each of `subtasks`, or else within the recipe's. `search_percent` scales the
/// hill climbing, which takes most of the time; with less, the suite keeps its counts and sizes but
/// is weaker. Throws Error if the cases cannot be had.
[[nodiscard]] std::vector<Pick> suite_cases(const Recipe& recipe, const Dialect& dialect,
                                            const RunOptions& options,
                                            std::span<const Sizes> subtasks = {},
                                            int search_percent = 100);

/// Few boards that have each of the `missing` sizes, and that meet the demands as far as witnesses
/// are known. None is among the `taken`.
[[nodiscard]] std::vector<Candidate> strengthening_cases(std::vector<Demand> demands,
                                                         const Sizes& missing, BoardSet taken,
                                                         const Dialect& dialect, std::uint64_t seed,
                                                         const RunOptions& options);

}  // namespace fillsquare
