// A board of some problem, solved once for all the wrong solvers that are tried on it.
#pragma once

#include <optional>

#include "solve/answers.hpp"
#include "solve/solutions.hpp"

namespace fillsquare {

/// What a search gives that has found nothing.
inline const BoardAnswer nothing_found = {};
/// What a program prints that has crashed, or whose text cannot be read as an answer.
inline const BoardAnswer malformed = {.touches = -1};

[[nodiscard]] inline BoardAnswer answer_of(const Pattern& pattern) {
  return {pattern.count(), pattern};
}

/// Whether a right program would drop `kept` for `found`: for fewer touches or, if the dialect asks
/// for the least of tied minima, for a lexicographically smaller pattern.
[[nodiscard]] bool is_better(const Dialect& dialect, const BoardAnswer& found,
                             const BoardAnswer& kept);

/// The task of making one board all lit. Use an object from one thread only.
class Goal {
 public:
  Goal(const Dialect& rules, const Board& start, const std::optional<Solution>& known = {})
      : dialect(rules), board(start), minimum(known ? known : minimum_to_light(rules, start)) {}

  [[nodiscard]] Shape shape() const { return board.shape(); }
  [[nodiscard]] int dark_cells() const { return shape().cells() - board.count(); }
  /// What a right search finds.
  [[nodiscard]] BoardAnswer right() const {
    return minimum ? answer_of(minimum->pattern) : nothing_found;
  }
  /// The board must be solvable.
  [[nodiscard]] const Solutions& solutions(Order order) const;

  const Dialect& dialect;
  const Board board;
  const std::optional<Solution> minimum;

 private:
  mutable std::optional<Solutions> solutions_;
};

/// A board in a dialect.
class Instance {
 public:
  /// `known` is the board's minimum in the dialect, if the caller has it. That saves solving again.
  Instance(const Dialect& rules, const Board& board, const std::optional<Solution>& known = {});

  /// The goal that the right answer reaches, or `lit` if there is none.
  [[nodiscard]] const Goal& best_goal() const;

  /// What a program finds that runs `search` for each goal, and takes the better result.
  template <class SearchGoal>
  [[nodiscard]] BoardAnswer best_of_goals(const SearchGoal& search) const {
    const BoardAnswer first = search(lit);
    if (!dark) return first;
    const BoardAnswer second = search(*dark);
    return is_better(dialect, second, first) ? second : first;
  }

  /// What a right program prints once its search has given `found`. If the dialect has no words for
  /// an unsolvable board, a program that found nothing prints the empty pattern that it began with.
  [[nodiscard]] BoardAnswer printed(const BoardAnswer& found) const;

  const Dialect& dialect;
  const Goal lit;
  /// Making the board all dark is lighting its inverse. It is empty unless the dialect accepts
  /// that.
  const std::optional<Goal> dark;
  /// What `minimum_in` and `right_answer` give.
  const std::optional<Solution> minimum;
  const BoardAnswer right;
};

}  // namespace fillsquare
