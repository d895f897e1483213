// How strong a set is: whether it has the sizes that it needs, and which of the built-in wrong
// solvers it catches.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "fillsquare/run_options.hpp"
#include "mutants/catalogue.hpp"

namespace fillsquare {

/// How a set fares against a catalogue of wrong solvers.
struct Strength {
  const Catalogue* catalogue = nullptr;
  /// The sizes that the problem allows.
  Sizes allowed = {};
  /// The sizes that need a case and have none.
  Sizes missing_sizes = {};
  MutantSet caught = {};
  /// Those that pass although the set has a size at which they can fail, and those that pass
  /// because it has none. One that is not known to fail at the allowed sizes is in no group.
  MutantSet lacking_boards = {};
  MutantSet lacking_sizes = {};
  /// The indices of the cases that are the first to catch one.
  std::vector<std::size_t> first_catchers = {};

  [[nodiscard]] MutantSet passing() const { return lacking_boards | lacking_sizes; }
  [[nodiscard]] std::size_t tried() const { return (caught | passing()).count(); }
  [[nodiscard]] bool is_strong() const { return passing().none() && missing_sizes.empty(); }
};

/// Finds the first case that catches each wrong solver. A case leaves out only those that an
/// earlier one is known to catch, so the result does not depend on timing.
class CatchFinder {
 public:
  CatchFinder(const Catalogue& catalogue, const Dialect& dialect)
      : catalogue_(catalogue), dialect_(dialect) {}

  /// Safe from any thread.
  void try_on(std::size_t index, const Board& board);

  /// `sizes` are those of the boards that were tried, and `allowed` those of the problem.
  [[nodiscard]] Strength strength(const Sizes& sizes, const Sizes& allowed,
                                  const RunOptions& options) const;

 private:
  const Catalogue& catalogue_;
  const Dialect& dialect_;
  std::mutex mutex_;
  /// By case: those that it caught, and no earlier case was then known to.
  std::map<std::size_t, MutantSet> by_first_;
  MutantSet caught_;
};

/// Up to so many wrong solvers that pass are always listed in full.
inline constexpr std::size_t few_solvers = 5;

/// Such as "lets 3 of 200 built-in wrong solvers through, and has no case of size 16".
[[nodiscard]] std::string summary_of(const Strength& strength);

/// Lines on the wrong solvers that a set lets through, by the kind of mistake. They name a few of
/// each group or, if `in_full` or there are only a few, each with its mistake and exposing sizes.
/// `title` starts the first.
[[nodiscard]] std::vector<std::string> describe(const Strength& strength, std::string_view title,
                                                bool in_full);

}  // namespace fillsquare
