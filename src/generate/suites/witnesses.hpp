// The proof that a wrong solver is wrong at some size: a board that it fails.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "fillsquare/run_options.hpp"
#include "generate/layout.hpp"
#include "mutants/catalogue.hpp"

namespace fillsquare {

/// The sizes of which a strong set has a case, and which the default suite takes: every square and,
/// of many rectangles, those that differ most in what they ask of a solver.
[[nodiscard]] Sizes sizes_needing_a_case(const Sizes& allowed);

/// Tries wrong solvers on fixed lists of boards for each size, and remembers what it has found. A
/// solver counts for a set only if it has a witness at one of the sizes that need a case. So a set
/// can always be made strong, at worst with these very boards.
class WitnessSearch {
 public:
  struct Witness : Pick {
    /// The solvers that no earlier board of its size had caught.
    SolverSet catches;
  };

  /// No witness is among the boards that are `passed_over`.
  WitnessSearch(const Dialect& dialect, const RunOptions& options, BoardSet passed_over = {})
      : dialect_(dialect),
        options_{.threads = options.threads, .stop = options.stop},
        passed_over_(std::move(passed_over)) {}

  /// For each of `sizes`, those of `wanted` that have a witness there.
  [[nodiscard]] std::map<Shape, SolverSet> failing(const SolverSet& wanted, const Sizes& sizes);

  /// The witnesses that `failing` has found at a size.
  [[nodiscard]] const std::vector<Witness>& witnesses(Shape shape) { return found_[shape].boards; }

 private:
  /// Each list has a few hundred boards. With this many, a suite seldom catches a solver for which
  /// they have no witness.
  static constexpr std::size_t witness_lists = 8;

  struct Found {
    /// For each list, the solvers that have been tried on it.
    std::array<SolverSet, witness_lists> tried;
    std::vector<Witness> boards;
    SolverSet caught;
  };

  void try_list(std::size_t list, Shape shape, const SolverSet& wanted);

  const Dialect& dialect_;
  RunOptions options_;
  BoardSet passed_over_;
  std::map<Shape, Found> found_;
};

}  // namespace fillsquare
