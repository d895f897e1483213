#include "solve/touch_limits.hpp"

#include <algorithm>
#include <map>

#include "solve/chase.hpp"
#include "solve/plan.hpp"

namespace fillsquare {
namespace {

// A unique minimum has at most |q|/2 - 1 touches in each non-empty quiet pattern q. Sum that over
// all q: a cell that is in any of them is in exactly half of the 2^k. The other cells are free.
int averaging_bound(const Plan& plan) {
  const std::int64_t free = std::ranges::count(plan.region, 0U);
  const std::int64_t covered = std::ssize(plan.region) - free;
  const std::int64_t choices = plan.choices();
  return static_cast<int>(free + (covered * choices / 4 - (choices - 1)) / (choices / 2));
}

}  // namespace

TouchLimits touch_limits(int size) {
  const Plan& plan = plan_for(size);
  if (plan.nullity() == 0) return {size * size / 2, size * size, size * size};
  // The bounds of the contest's sizes come from integer programming.
  static const std::map<int, TouchLimits> singular = {
      {4, {4, 5, 5}},       {5, {10, 13, 13}}, {9, {28, 34, 38}}, {11, {48, 59, 59}},
      {14, {87, 121, 121}}, {16, {105, 122}},  {17, {136, 197}},  {19, {140, 154}},
      {23, {221, 250}},     {24, {271, 373}},  {29, {377, 438}},  {30, {378, 392}},
      {32, {434, 448}}};
  TouchLimits limits = singular.at(size);
  if (limits.at_most == 0) limits.at_most = averaging_bound(plan);
  return limits;
}

int lightest_near_tie(int size) {
  const std::vector<std::int16_t> weights = touches_by_choice(Pattern(size));
  return *std::min_element(weights.begin() + 1, weights.end()) / 2 - 1;
}

}  // namespace fillsquare
