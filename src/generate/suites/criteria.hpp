// What a suite looks for in a board.
//
// There are three tiers. A *mistake* is a wrong solver that the board catches. An *edge* is a
// property at which programs tend to slip, such as an empty first row. A *measure* is a quantity
// whose extremes show subtle mistakes, such as how late a search comes to the minimum. Only the
// first are claimed of a set. The others stand for mistakes that nobody has listed.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "generate/suites/survey.hpp"
#include "mutants/catalogue.hpp"

namespace fillsquare {

/// A board that is being scored. It must have just one right answer, and the survey has looked at
/// its minimum, if it has one.
struct Subject {
  const Instance& instance;
  const Survey& survey;
};

/// One step of one criterion. They are numbered through all criteria, and feature i is the catch of
/// `wrong_solvers()[i]`.
using Feature = std::uint16_t;

struct Criterion {
  enum class Tier { mistake, edge, measure };
  /// The boards for which `value` may be called.
  enum class Needs { nothing, minimum, rivals, tie, unsolvable };

  Tier tier;
  Needs needs;
  /// How much each step counts within its tier.
  int weight;
  std::function<int(const Subject&)> value;
  /// Ascending. A board passes each step that its value is above, so a property has the one step 0.
  std::vector<int> steps = {0};
  /// Whether a board passes only the step that equals its value.
  bool is_exact = false;
  /// The feature of its first step.
  Feature first = 0;

  [[nodiscard]] bool applies_to(const Subject& subject) const;
  /// The last step that the board passes.
  [[nodiscard]] std::optional<Feature> feature_of(const Subject& subject) const {
    const int measured = value(subject);
    const auto next = std::ranges::lower_bound(steps, measured);
    const auto number = static_cast<Feature>(first + (next - steps.begin()));
    if (is_exact)
      return next != steps.end() && *next == measured ? std::optional(number) : std::nullopt;
    return next != steps.begin() ? std::optional<Feature>(number - 1) : std::nullopt;
  }
};

/// The mistakes, the edges and the measures, in that order.
[[nodiscard]] std::span<const Criterion> all_criteria();

/// The last step that the board passes of each criterion, ascending.
[[nodiscard]] std::vector<Feature> features_of(const Instance& instance);

// For the files that list the criteria.

/// The weight of a measure is shared among the `places`, such as sides or routes, in which it is
/// taken. It counts for more if it has more of them, but not in proportion.
[[nodiscard]] inline int shared_weight(int weight, std::size_t places) {
  return 64 * weight / static_cast<int>(4 + places);
}

/// The number of rows at the top of `grid` that have just these cells.
template <class Kind>
[[nodiscard]] int leading_rows(const Grid<Kind>& grid, Row cells) {
  int r = 0;
  while (r < grid.rows() && grid.row(r) == cells) ++r;
  return r;
}

void add_edges(std::vector<Criterion>& all);
void add_search_measures(std::vector<Criterion>& all);
void add_pattern_measures(std::vector<Criterion>& all);

}  // namespace fillsquare
