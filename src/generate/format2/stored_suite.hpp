// The suites of corpus formats 1 and 2, frozen.
//
// A manifest of format 3 lists the boards of its suite. An older one only names the suite and its
// seed, so rebuilding that corpus means picking the boards again exactly as its release did. This
// folder holds all of that picking, and nothing in it may change what it gives:
//
//     solvers, answer_rules    the wrong solvers that were aimed at, which `trap` aims at too
//     candidates               the boards that were drawn, and their worth
//     traits, strong_traits    what else made a board worth picking
//     stored_suite             the greedy choice among them
//
// The folder includes nothing from src/mutants/ or suites/, so those are free to change. It relies
// only on exact solving and on the families, whose bytes every stored recipe needs anyway.
#pragma once

#include <vector>

#include "generate/layout.hpp"

namespace fillsquare::format2 {

/// The boards of a valid `recipe` with a suite and ascending sizes, as formats 1 and 2 picked them.
[[nodiscard]] std::vector<Pick> stored_suite(const Recipe& recipe, const RunOptions& options);

}  // namespace fillsquare::format2
