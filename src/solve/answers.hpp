// The right answers in a dialect.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "fillsquare/solve.hpp"
#include "text/dialect.hpp"

namespace fillsquare {

using SolveBoard = std::optional<Solution> (*)(const Board&);

/// Whether `one` is lexicographically smaller: in the first cell where the two differ, in reading
/// order, `one` has no touch.
[[nodiscard]] bool is_less(const Pattern& one, const Pattern& other);

/// The cheapest way to light the board. If the dialect asks for it, a tie gives the least minimum.
[[nodiscard]] std::optional<Solution> minimum_to_light(const Dialect& dialect, const Board& board);

/// The better of the cheapest ways to make a board all lit and all dark.
[[nodiscard]] std::optional<Solution> cheaper_goal(const Dialect& dialect,
                                                   const std::optional<Solution>& lit,
                                                   const std::optional<Solution>& dark);

/// The cheapest way to reach the dialect's goal, even if it is over the dialect's limit of touches.
/// Where all dark is a goal too, the margin counts the solutions of both goals. If a `solver` is
/// given, it must find the lexicographically smallest of tied minima.
[[nodiscard]] std::optional<Solution> minimum_in(const Dialect& dialect, const Board& board,
                                                 SolveBoard solver = nullptr);

/// What a right output says about a board with this minimum.
[[nodiscard]] BoardAnswer right_answer(const Dialect& dialect,
                                       const std::optional<Solution>& minimum);

/// Whether just one answer is right for a board with this minimum.
[[nodiscard]] bool has_one_answer(const Dialect& dialect, const std::optional<Solution>& minimum);

[[nodiscard]] std::vector<BoardAnswer> right_answers(const Dialect& dialect, const Input& input);

/// The exact output file. The dialect must have an answer for each board.
[[nodiscard]] std::string right_output(const Dialect& dialect, const Input& input);

/// Throws Error if a board is unsolvable and the dialect has no answer for that, which is a fault
/// of the set. `source()` names the file.
void require_answers(const Dialect& dialect, const Input& input,
                     const std::function<std::string()>& source);

}  // namespace fillsquare
