// What `export` says of the setter's solutions.
#pragma once

#include <optional>
#include <span>

#include "export/setter_solutions.hpp"

namespace fillsquare::cli {

/// A line for each solution with its verdict, points and time; then how the limit was found, if our
/// accepted solution was measured, and who comes too near to it.
void print_timings(const packages::Problem& problem,
                   std::span<const packages::SetterSolution> solutions,
                   std::optional<double> our_seconds);

/// Names each on stderr, with its first failure. Returns how many there are.
std::size_t print_broken_expectations(std::span<const packages::SetterSolution> solutions);

}  // namespace fillsquare::cli
