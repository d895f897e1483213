// The parts from which the models of wrong searches are made.
//
// A model says what its program would print without doing the program's work. Where the program
// tries 2^N first rows, the model goes through the few that solve the board. The tests hold each
// model against a program that really runs.
#pragma once

#include <cstdint>
#include <optional>

#include "mutants/instance.hpp"

namespace fillsquare::mutants {

/// A program's way through the solutions of a solvable goal. `all` has them in the program's order,
/// on the board as the program has turned it.
class Search {
 public:
  Search(const Goal& goal, Order order) : all(goal.solutions(order)), goal_(goal), order_(order) {}

  /// The solution `choice`, on the board as it was given.
  [[nodiscard]] Pattern upright(std::uint32_t choice) const {
    return out_of(order_, all.pattern(choice));
  }
  [[nodiscard]] BoardAnswer answer(std::uint32_t choice) const {
    // This is by far the most frequent answer, and its pattern is at hand.
    if (choice == all.best_choice() && goal_.minimum->unique())
      return {all.touches(choice), goal_.minimum->pattern};
    return {all.touches(choice), upright(choice)};
  }
  [[nodiscard]] int dark_cells() const { return goal_.dark_cells(); }

  /// Whether `choice`, which costs `cost`, replaces the solution `best`, which costs `lowest`.
  [[nodiscard]] bool beats(std::uint32_t choice, int cost, std::uint32_t best, int lowest) const {
    return cost < lowest || (cost == lowest && wins_tie(choice, best));
  }
  [[nodiscard]] bool beats(std::uint32_t choice, std::uint32_t best) const {
    return beats(choice, all.touches(choice), best, all.touches(best));
  }

  /// The minimum that follows `choice`, or else `all.count()`.
  [[nodiscard]] std::uint32_t next_minimum(std::uint32_t choice) const {
    return goal_.minimum->unique() ? all.count()
                                   : all.next_below(all.touches(choice) + 1, choice + 1);
  }

  /// The best of the solutions that are `tried(choice)`. If no minimum is, it does not matter which
  /// longer solution the program prints, so the result only has too many touches.
  template <class Tried>
  [[nodiscard]] BoardAnswer best_among(Tried tried) const {
    std::optional<std::uint32_t> best;
    for (auto choice = all.best_choice(); choice < all.count(); choice = next_minimum(choice)) {
      if (tried(choice) && (!best || beats(choice, *best))) best = choice;
    }
    if (best) return answer(*best);
    return all.count() == 1 ? nothing_found : BoardAnswer{all.touches(all.best_choice()) + 2};
  }

  /// The solution of the lowest `cost(choice)`.
  template <class Cost>
  [[nodiscard]] BoardAnswer best_by(Cost cost) const {
    std::uint32_t best = 0;
    int lowest = cost(best);
    for (std::uint32_t choice = 1; choice < all.count(); ++choice) {
      if (!beats(choice, cost(choice), best, lowest)) continue;
      best = choice;
      lowest = cost(choice);
    }
    return answer(best);
  }

  enum class Step { take, skip, stop };

  /// Keeps the first solution, and then does `decide(choice, best)` for each that beats the best.
  template <class Decide>
  [[nodiscard]] BoardAnswer scan(Decide decide) const {
    const int ties = goal_.dialect.least_of_ties ? 1 : 0;
    std::uint32_t best = 0;
    std::uint32_t choice = 0;
    while ((choice = all.next_below(all.touches(best) + ties, choice + 1)) < all.count()) {
      const Step step = beats(choice, best) ? decide(choice, best) : Step::skip;
      if (step == Step::stop) break;
      if (step == Step::take) best = choice;
    }
    return answer(best);
  }

  const Solutions& all;

 private:
  /// It is rare and long, so it is kept out of the loops over all solutions.
  [[nodiscard]] bool wins_tie(std::uint32_t choice, std::uint32_t best) const;

  const Goal& goal_;
  Order order_;
};

}  // namespace fillsquare::mutants
