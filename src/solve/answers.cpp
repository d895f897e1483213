#include "solve/answers.hpp"

#include <fmt/format.h>

#include "puzzle/rule.hpp"
#include "solve/batch.hpp"

namespace fillsquare {
namespace {

// Finds the lexicographically smallest minimum. Solutions differ in their first rows, and of tied
// minima `solve` takes the lowest first row, in which the right cell is the highest bit. Mirroring
// the board makes that the left cell.
std::optional<Solution> solve_for_least(const Board& board) {
  std::optional<Solution> solution = solve(mirrored(board));
  if (solution) solution->pattern = mirrored(solution->pattern);
  return solution;
}

}  // namespace

bool is_less(const Pattern& one, const Pattern& other) {
  if (one == other) return false;
  const auto [r, c] = first_cell(one ^ other);
  return other.at(r, c);
}

std::optional<Solution> minimum_to_light(const Dialect& dialect, const Board& board) {
  return dialect.least_of_ties ? solve_for_least(board) : solve(board);
}

std::optional<Solution> cheaper_goal(const Dialect& dialect, const std::optional<Solution>& lit,
                                     const std::optional<Solution>& dark) {
  if (!lit || !dark) return lit ? lit : dark;
  const int gap = dark->pattern.count() - lit->pattern.count();
  const bool is_dark =
      gap < 0 || (gap == 0 && dialect.least_of_ties && is_less(dark->pattern, lit->pattern));
  Solution best = is_dark ? *dark : *lit;
  best.margin = std::min(best.margin.value_or(std::abs(gap)), std::abs(gap));
  return best;
}

std::optional<Solution> minimum_in(const Dialect& dialect, const Board& board, SolveBoard solver) {
  const auto light = [&](const Board& start) {
    return solver != nullptr ? solver(start) : minimum_to_light(dialect, start);
  };
  return dialect.either_goal ? cheaper_goal(dialect, light(board), light(~board)) : light(board);
}

BoardAnswer right_answer(const Dialect& dialect, const std::optional<Solution>& minimum) {
  if (!minimum) return {};
  const int touches = minimum->pattern.count();
  if (touches > dialect.most_touches.value_or(touches)) return {};
  return {touches, dialect.counts ? std::nullopt : std::optional(minimum->pattern)};
}

bool has_one_answer(const Dialect& dialect, const std::optional<Solution>& minimum) {
  if (!minimum) return !dialect.unsolvable.empty();
  return minimum->unique() || dialect.least_of_ties || !right_answer(dialect, minimum).pattern;
}

std::vector<BoardAnswer> right_answers(const Dialect& dialect, const Input& input) {
  std::vector<BoardAnswer> answers;
  answers.reserve(input.size());
  if (input.size() >= batch_lanes && !dialect.either_goal && !dialect.least_of_ties) {
    for (const std::optional<Solution>& minimum : solve_all(input.boards))
      answers.push_back(right_answer(dialect, minimum));
  } else {
    for (const Board& board : input.boards)
      answers.push_back(right_answer(dialect, minimum_in(dialect, board)));
  }
  return answers;
}

std::string right_output(const Dialect& dialect, const Input& input) {
  return output_text(dialect, input, right_answers(dialect, input));
}

void require_answers(const Dialect& dialect, const Input& input,
                     const std::function<std::string()>& source) {
  for (std::size_t place = 0; place < input.size() && dialect.unsolvable.empty(); ++place) {
    const Board& board = input.boards[place];
    if (!unsolvability_proof(board) || (dialect.either_goal && !unsolvability_proof(~board)))
      continue;
    throw Error(
        fmt::format("{}: {}the board is unsolvable, so no output can be judged; fillsquare solve "
                    "shows the proof",
                    source(), board_label(place, input.size())));
  }
}

}  // namespace fillsquare
