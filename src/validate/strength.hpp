// How strong a set is: whether it has the sizes that it needs, and which of the built-in wrong
// solvers it catches.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "generate/suites/witnesses.hpp"
#include "mutants/catalogue.hpp"

namespace fillsquare {

/// How a set fares against the wrong solvers.
struct Strength {
  /// The sizes that the problem allows.
  Sizes allowed = {};
  /// The sizes that need a case and have none.
  Sizes missing_sizes = {};
  SolverSet caught = {};
  /// For each size that needs a case, the solvers that pass the set although they fail some board
  /// of that size. One that is not known to fail at any of these sizes does not count.
  std::map<Shape, SolverSet> failing_at = {};
  /// The same solvers in two groups: the set has a size at which they fail, or it has none.
  SolverSet lacking_boards = {};
  SolverSet lacking_sizes = {};
  /// The indices of the cases that are the first to catch some wrong solver.
  std::vector<std::size_t> first_catchers = {};

  [[nodiscard]] SolverSet passing() const { return lacking_boards | lacking_sizes; }
  [[nodiscard]] std::size_t tried() const { return (caught | passing()).count(); }
  [[nodiscard]] bool is_strong() const { return passing().none() && missing_sizes.empty(); }
};

/// Finds the first case that catches each wrong solver. Cases may be tried in any order. A case
/// skips only the solvers that an earlier case is known to catch, so the result does not depend on
/// timing.
class CatchFinder {
 public:
  explicit CatchFinder(const Dialect& dialect) : dialect_(dialect) {}

  /// Tries the wrong solvers on a board of case `index`. `known` is as for an `Instance`. Safe to
  /// call from any thread.
  void try_on(std::size_t index, const Board& board, const std::optional<Solution>& known = {});

  /// `sizes` are those of the boards that were tried, and `allowed` those of the problem.
  [[nodiscard]] Strength strength(const Sizes& sizes, const Sizes& allowed,
                                  WitnessSearch& witnesses) const;

 private:
  const Dialect& dialect_;
  std::mutex mutex_;
  /// What `solvers_tried_at` has given.
  std::map<Shape, SolverSet> tried_at_;
  /// For each case, the solvers that it caught and that no earlier case was then known to catch.
  std::map<std::size_t, SolverSet> by_first_;
  SolverSet caught_;
};

/// If no more than this many wrong solvers pass, each is listed with its mistake, since the list is
/// then short.
inline constexpr std::size_t few_solvers = 5;

/// Such as "lets 3 of 200 built-in wrong solvers through, and has no case of size 16".
[[nodiscard]] std::string summary_of(const Strength& strength);

/// Lines that describe the wrong solvers that a set lets through, grouped by the kind of mistake.
/// The first line starts with `title`. Usually a few solvers of each group are named. With
/// `in_full`, or if only a few pass, each is listed with its mistake and the sizes at which it
/// fails.
[[nodiscard]] std::vector<std::string> describe(const Strength& strength, std::string_view title,
                                                bool in_full);

}  // namespace fillsquare
