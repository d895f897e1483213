#include "generate/suites/scoreboard.hpp"

#include <algorithm>
#include <set>

namespace fillsquare {
namespace {

using Tier = Criterion::Tier;

/// What a weight of 1 is worth in some kind of scope, for each tier.
struct Rates {
  Worth mistake;
  Worth edge;
  Worth measure;
};

// A board has hundreds of steps of measures and dozens of catches, but only a few edges. At these
// rates the edges come first, and a catch or a measure decides between boards that add as many.
// Tune them on the mutants of tools/mutation/solvers/first, and never on a blind set.
constexpr Rates in_a_class = {.mistake = 1 << 15, .edge = 1 << 18, .measure = 0};
constexpr Rates in_the_set = {.mistake = 0, .edge = 0, .measure = 1 << 10};
constexpr Rates at_a_regular_size = {.mistake = 1 << 14, .edge = 1 << 15, .measure = 1 << 9};
// The more solutions a board has, the more ways there are to miss the best.
constexpr Rates at_a_singular_size = {.mistake = 1 << 14, .edge = 1 << 15, .measure = 1 << 10};
// A small board shows a mistake that nobody has listed far more often than a large one does.
constexpr Rates at_a_small_size = {.mistake = 1 << 15, .edge = 1 << 17, .measure = 1 << 10};

const Rates& rates_at(Shape shape) {
  if (shape.cells() <= 16) return at_a_small_size;
  return nullity(shape) > 0 ? at_a_singular_size : at_a_regular_size;
}

/// Each board that has a feature leaves it this many times less worth. Two boards with one edge are
/// much alike, while two that pass a step of a measure differ in many ways.
Worth decay_of(Tier tier) { return tier == Tier::measure ? 4 : 16; }

std::vector<Worth> first_worths(const Rates& rates) {
  std::vector<Worth> worths;
  for (const Criterion& criterion : all_criteria()) {
    const Worth rate = criterion.tier == Tier::mistake ? rates.mistake
                       : criterion.tier == Tier::edge  ? rates.edge
                                                       : rates.measure;
    worths.insert(worths.end(), criterion.steps.size(), rate * criterion.weight);
  }
  while (worths.back() == 0) worths.pop_back();
  return worths;
}

template <class Holds>
Sizes sizes_where(const Sizes& sizes, Holds holds) {
  Sizes some;
  std::ranges::copy_if(sizes, std::back_inserter(some), holds);
  return some;
}

/// Adds the groups of `sizes` that a program may treat in a way of their own.
void add_classes(const Sizes& sizes, std::set<Sizes>& classes) {
  if (sizes.empty()) return;
  classes.insert({sizes.front()});
  classes.insert(sizes_where(sizes, [](Shape each) { return each.rows == 1 && each.columns > 2; }));
  classes.insert(sizes_where(sizes, [](Shape each) { return each.rows > 2 && each.columns == 1; }));
  // A line or a tiny board has most edges by accident, and must not stand in for other shapes.
  const Sizes grids = sizes_where(
      sizes, [](Shape each) { return each.rows > 1 && each.columns > 1 && each.cells() > 4; });
  if (grids.empty()) return;
  const int most_cells = grids.back().cells();
  classes.insert(
      {grids,
       {grids.front()},
       {grids.back()},
       // A program can try every pattern of these.
       sizes_where(grids, [](Shape each) { return 9 <= each.cells() && each.cells() <= 16; }),
       sizes_where(grids, [&](Shape each) { return 2 * each.cells() > most_cells; }),
       sizes_where(grids, [](Shape each) { return each.rows < each.columns; }),
       sizes_where(grids, [](Shape each) { return each.rows > each.columns; }),
       sizes_where(grids, &Shape::is_square)});
}

/// The classes of shapes. Each comes whole, and again with just its singular shapes, where most
/// that can go wrong does.
std::set<Sizes> classes_of(const Sizes& sizes) {
  const Sizes singular = sizes_where(sizes, [](Shape each) { return nullity(each) > 0; });
  std::set<Sizes> classes = {
      sizes_where(sizes, [](Shape each) { return nullity(each) == 0 && each.cells() > 4; })};
  add_classes(sizes, classes);
  add_classes(singular, classes);
  if (!singular.empty()) {
    const auto [fewest, most] = std::ranges::minmax(singular, {}, nullity);
    for (const int k : {nullity(fewest), nullity(most)})
      classes.insert(sizes_where(singular, [k](Shape each) { return nullity(each) == k; }));
  }
  classes.erase(Sizes());
  return classes;
}

}  // namespace

Scoreboard::Scoreboard(const Sizes& sizes, std::span<const Demand> demands) {
  for (const Demand& demand : demands) {
    Scope& scope =
        scopes_.emplace_back(Scope{demand.sizes, std::vector<Worth>(wrong_solvers().size())});
    for (const std::size_t solver : members_of(demand.solvers))
      scope.worths[solver] = demanded_worth;
  }
  for (const Sizes& each : classes_of(sizes)) scopes_.push_back({each, first_worths(in_a_class)});
  scopes_.push_back({sizes, first_worths(in_the_set)});
  for (const Shape shape : sizes) scopes_.push_back({{shape}, first_worths(rates_at(shape))});
}

std::vector<Worth> Scoreboard::worths_at(Shape shape) const {
  const Criterion& last = all_criteria().back();
  std::vector<Worth> sums(last.first + last.steps.size());
  for (const Scope& scope : scopes_) {
    if (has_size(scope.sizes, shape))
      std::ranges::transform(scope.worths, sums, sums.begin(), std::plus());
  }
  for (const Criterion& criterion : all_criteria()) {
    for (std::size_t step = 1; step < criterion.steps.size() && !criterion.is_exact; ++step)
      sums[criterion.first + step] += sums[criterion.first + step - 1];
  }
  return sums;
}

void Scoreboard::add(Shape shape, std::span<const Feature> features) {
  for (Scope& scope : scopes_) {
    if (!has_size(scope.sizes, shape)) continue;
    auto criterion = all_criteria().begin();
    for (const Feature last : features) {
      while (criterion->first + criterion->steps.size() <= last) ++criterion;
      const std::size_t end = std::min<std::size_t>(last + 1, scope.worths.size());
      for (std::size_t step = criterion->is_exact ? last : criterion->first; step < end; ++step) {
        Worth& worth = scope.worths[step];
        worth = worth == demanded_worth ? 0 : worth / decay_of(criterion->tier);
      }
    }
  }
}

}  // namespace fillsquare
