// Wrong solvers for problems that limit the touches, or accept all dark as well as all lit.
#include "mutants/listing.hpp"

namespace fillsquare::mutants {
namespace {

/// Takes the limit to be `beyond` more than it is.
OnInstance shifting_the_limit(int beyond) {
  return [beyond](const Instance& instance) -> BoardAnswer {
    if (!instance.minimum) return {};
    const BoardAnswer found = answer_of(instance.minimum->pattern);
    if (found.touches > instance.dialect.most_touches.value() + beyond) return {};
    return instance.dialect.counts ? BoardAnswer{found.touches} : found;
  };
}

}  // namespace

void add_goal_slips(Listing& list) {
  list.start_kind("limits and goals", "solvers that mistake the limit or the goal");
  const Exposure limited = {
      .dialects = [](const Dialect& dialect) { return dialect.most_touches.has_value(); }};
  list.add("limit-one-short", "allows one touch fewer than the limit", limited,
           shifting_the_limit(-1));
  list.add("limit-one-over", "allows one touch more than the limit", limited,
           shifting_the_limit(1));
  list.add("limit-ignored", "forgets the limit", limited, shifting_the_limit(max_size * max_size));

  const Exposure two_goals = {
      .dialects = [](const Dialect& dialect) { return dialect.either_goal; }};
  list.add("only-all-lit", "tries only to make the board all lit", two_goals,
           [](const Instance& instance) { return instance.printed(instance.lit.right()); });
  list.add("only-all-dark", "tries only to make the board all dark", two_goals,
           [](const Instance& instance) { return instance.printed(instance.dark->right()); });
}

}  // namespace fillsquare::mutants
