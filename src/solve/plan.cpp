#include "solve/plan.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "fillsquare/solve.hpp"
#include "puzzle/rule.hpp"
#include "solve/chase.hpp"

namespace fillsquare {
namespace {

/// A first row and the residue that it leaves on a lit board.
struct Equation {
  Row first_row = 0;
  Row residue = 0;
};

Plan make_plan(Shape shape) {
  const Board lit = ~Board(shape);
  Plan plan{.shape = shape};

  // Gauss-Jordan elimination on the N first rows that have one touch. pivots[c] is the only
  // equation whose residue has bit c.
  std::array<Equation, max_size> pivots{};
  const auto eliminate = [](Equation& from, const Equation& pivot, int bit) {
    if ((from.residue >> bit & 1) == 0) return;
    from.first_row ^= pivot.first_row;
    from.residue ^= pivot.residue;
  };
  for (int column = 0; column < shape.columns; ++column) {
    const Row unit = Row{1} << column;
    Equation next{unit, chase(lit, unit).residue};
    for (int bit = 0; bit < shape.columns; ++bit) eliminate(next, pivots[bit], bit);
    if (next.residue == 0) {
      plan.quiet.push_back(chase(lit, next.first_row).pattern);
      continue;
    }
    const int bit = std::countr_zero(next.residue);
    for (Equation& pivot : pivots) eliminate(pivot, next, bit);
    pivots[bit] = next;
  }
  for (int bit = 0; bit < shape.columns; ++bit) plan.correction[bit] = pivots[bit].first_row;

  plan.region.resize(shape.cells());
  for (int j = 0; j < plan.nullity(); ++j) {
    for (int cell = 0; cell < shape.cells(); ++cell) {
      if (plan.quiet[j].at(cell / shape.columns, cell % shape.columns))
        plan.region[cell] |= 1U << j;
    }
  }
  const std::set distinct(plan.region.begin(), plan.region.end());
  plan.distinct_regions.assign(distinct.begin(), distinct.end());
  return plan;
}

}  // namespace

Pattern Plan::quiet_pattern(std::uint32_t choice) const {
  Pattern pattern(shape);
  for (; choice != 0; choice &= choice - 1) pattern = pattern ^ quiet[std::countr_zero(choice)];
  return pattern;
}

const Plan& plan_for(Shape shape) { return once_per_shape<make_plan>(shape); }

int nullity(Shape shape) { return plan_for(shape).nullity(); }

namespace {

// A unique minimum has at most |q|/2 - 1 touches in each non-empty quiet pattern q. Sum that over
// all q: a cell that is in any of them is in exactly half of the 2^k. The other cells are free.
int averaging_bound(const Plan& plan) {
  const std::int64_t free = std::ranges::count(plan.region, 0U);
  const std::int64_t covered = std::ssize(plan.region) - free;
  const std::int64_t choices = plan.choices();
  return static_cast<int>(free + (covered * choices / 4 - (choices - 1)) / (choices / 2));
}

/// Estimates the limits of a singular rectangle. `typical` is the median over some random boards.
/// `reached` comes from adding touches to the fullest of their minima while it stays unique. Every
/// smaller number is then reached too, since a subset of a unique minimum is a unique minimum.
TouchLimits sampled_limits(Shape shape) {
  // A rough median is enough. Stored recipes depend on the result, so this number must stay.
  constexpr int samples = 33;
  Random random(key_of(shape));
  std::vector<int> touches;
  Pattern fullest(shape);
  for (int left = samples; left > 0; --left) {
    const Solution found = solve(board_solved_by(grid_where<Pattern>(shape, [&](int, int) {
                             return random.coin();
                           }))).value();
    if (!found.unique()) continue;
    touches.push_back(found.pattern.count());
    if (touches.back() > fullest.count()) fullest = found.pattern;
  }
  for (int cell = 0; cell < shape.cells(); ++cell) {
    Pattern more = fullest;
    more.set(cell / shape.columns, cell % shape.columns);
    if (const Solution found = solve(board_solved_by(more)).value();
        found.unique() && found.pattern == more)
      fullest = more;
  }
  std::ranges::sort(touches);
  return {touches.empty() ? 0 : touches[touches.size() / 2], fullest.count(),
          averaging_bound(plan_for(shape))};
}

}  // namespace

TouchLimits touch_limits(Shape shape) {
  const Plan& plan = plan_for(shape);
  if (plan.nullity() == 0) return {shape.cells() / 2, shape.cells(), shape.cells()};
  if (!shape.is_square()) return once_per_shape<sampled_limits>(shape);
  // For each singular square: typical, reached and, up to size 14, a bound from integer
  // programming.
  static const std::map<int, TouchLimits> singular = {
      {4, {4, 5, 5}},       {5, {10, 13, 13}}, {9, {28, 34, 38}}, {11, {48, 59, 59}},
      {14, {87, 121, 121}}, {16, {105, 122}},  {17, {136, 197}},  {19, {140, 154}},
      {23, {221, 250}},     {24, {271, 373}},  {29, {377, 438}},  {30, {378, 392}},
      {32, {434, 448}}};
  TouchLimits limits = singular.at(shape.rows);
  if (limits.at_most == 0) limits.at_most = averaging_bound(plan);
  return limits;
}

int lightest_near_tie(Shape shape) {
  const std::vector<std::int16_t> weights = touches_by_choice(Pattern(shape));
  return *std::min_element(weights.begin() + 1, weights.end()) / 2 - 1;
}

}  // namespace fillsquare
