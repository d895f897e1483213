// The wrong solvers that stored recipes aim at: the suites of formats 1 and 2, and the `trap`
// family.
//
// Each is a frozen copy of the solver of that name in the release that made those recipes. It is
// not shared with src/mutants/, because a solver there may be mended or dropped, while one here
// must keep its answers even where it is a poor model of a real program. These solvers only choose
// boards. No verdict and no report of strength speaks of them.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "solve/solutions.hpp"

namespace fillsquare::format2 {

using SizeTest = std::function<bool(Shape shape)>;
using AnswerRule = std::function<Answer(const Solutions& all)>;

struct FrozenSolver {
  std::string_view name;
  /// No board is sought for it, and none counts as catching it, at a shape for which this is false.
  SizeTest can_fail_at;
  /// The rule is written for `Order::first_rows`, and sees the board reflected into `order`.
  AnswerRule rule;
  Order order = Order::first_rows;

  /// What the solver prints for the board of `all`.
  [[nodiscard]] Answer answer(const Solutions& all) const;
  /// Whether that answer is anything but a minimum.
  [[nodiscard]] bool fails(const Solutions& all) const;
};

/// The 104 solvers that the `trap` family and the contest suite aim at. Random numbers are drawn
/// for them in this order.
[[nodiscard]] std::span<const FrozenSolver> trap_solvers();

/// The 150 solvers that the strong suite aims at: the `trap_solvers`, and then 46 more.
[[nodiscard]] std::span<const FrozenSolver> strong_suite_solvers();

}  // namespace fillsquare::format2
