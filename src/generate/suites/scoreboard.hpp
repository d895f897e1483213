// What each feature would add to the boards that have been picked.
//
// A feature is wanted within several scopes of sizes: in each subtask, in each class of shapes, at
// each size and in the whole set. A board earns its worth in every scope that has the board's size,
// and once the board is picked, the feature is worth much less there.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "generate/suites/criteria.hpp"

namespace fillsquare {

using Worth = std::uint64_t;

/// The worth of a catch that is demanded. It is more than all else that a board can earn.
inline constexpr Worth demanded_worth = Worth{1} << 40;

/// Wrong solvers that the cases of some sizes, such as a subtask's, must catch between them.
struct Demand {
  Sizes sizes;
  SolverSet solvers = {};
};

class Scoreboard {
 public:
  /// `sizes` are all that the boards may have.
  Scoreboard(const Sizes& sizes, std::span<const Demand> demands);

  /// By feature: what it is worth on a board of `shape`, together with the steps that it implies.
  [[nodiscard]] std::vector<Worth> worths_at(Shape shape) const;

  /// Takes note of a picked board.
  void add(Shape shape, std::span<const Feature> features);

 private:
  struct Scope {
    Sizes sizes;
    /// By feature, for that step alone. Those beyond its end are worth nothing.
    std::vector<Worth> worths;
  };

  std::vector<Scope> scopes_;
};

}  // namespace fillsquare
