#include "mutants/instance.hpp"

namespace fillsquare {

bool is_better(const Dialect& dialect, const BoardAnswer& found, const BoardAnswer& kept) {
  if (!found.touches || !kept.touches) return found.touches.has_value();
  if (*found.touches != *kept.touches) return *found.touches < *kept.touches;
  return dialect.least_of_ties && found.pattern && kept.pattern &&
         is_less(*found.pattern, *kept.pattern);
}

const Solutions& Goal::solutions(Order order) const {
  if (!solutions_) solutions_.emplace(board);
  return solutions_->seen_in(order);
}

// A known minimum may be that of the other goal, or another of several that tie. So it is used
// only if it is unique and there is one goal.
Instance::Instance(const Dialect& rules, const Board& board, const std::optional<Solution>& known)
    : dialect(rules),
      lit(rules, board, known && known->unique() && !rules.either_goal ? known : std::nullopt),
      dark(rules.either_goal ? std::make_optional<Goal>(rules, ~board) : std::nullopt),
      minimum(dark ? cheaper_goal(rules, lit.minimum, dark->minimum) : lit.minimum),
      right(right_answer(rules, minimum)) {}

const Goal& Instance::best_goal() const {
  return dark && minimum && dark->minimum && dark->minimum->pattern == minimum->pattern ? *dark
                                                                                        : lit;
}

BoardAnswer Instance::printed(const BoardAnswer& found) const {
  if (!found.touches && dialect.unsolvable.empty()) return printed(answer_of(Pattern(lit.shape())));
  if (!found.touches || *found.touches > dialect.most_touches.value_or(*found.touches)) return {};
  return dialect.counts ? BoardAnswer{found.touches} : found;
}

}  // namespace fillsquare
