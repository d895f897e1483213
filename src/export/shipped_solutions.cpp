#include "export/shipped_solutions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "judge/expectation.hpp"
#include "problem/programs.hpp"
#include "solve/answers.hpp"
#include "solve/chase.hpp"
#include "solve/solutions.hpp"

namespace fillsquare::packages {
namespace {

constexpr char passed_mark = mark_of(Verdict::accepted);

/// The tests that score together: each subtask's, or else all.
std::vector<std::vector<std::size_t>> scored_together(const Problem& problem) {
  std::vector<std::vector<std::size_t>> all;
  all.reserve(problem.groups.size());
  for (const SubtaskTests& group : problem.groups) all.push_back(group.tests);
  if (!all.empty()) return all;
  all.emplace_back(problem.tests.size());
  std::iota(all[0].begin(), all[0].end(), 0);
  return all;
}

/// The marks of a solution that gets `mark_for` on each test, starting with the samples' marks. As
/// on a judge, the tests of a subtask after its first failure are not run.
std::string predicted_marks(const Problem& problem,
                            const std::function<char(const TestFiles&)>& mark_for) {
  std::string marks(problem.tests.size(), not_run_mark);
  for (const std::vector<std::size_t>& tests : scored_together(problem)) {
    for (const std::size_t i : tests) {
      if (marks[i] == not_run_mark) marks[i] = mark_for(problem.tests[i]);
      if (marks[i] != passed_mark && marks[i] != not_run_mark) break;
    }
  }
  std::string sample_marks;
  for (const TestFiles& sample : problem.samples) sample_marks += mark_for(sample);
  return sample_marks + marks;
}

/// What that wrong solution of ours prints, worked out without running it.
BoardAnswer wrong_answer_to(const Board& board, OwnSolution solution, const Dialect& dialect) {
  const auto printed = [&](const Answer& answer) {
    if (!answer && !dialect.unsolvable.empty()) return BoardAnswer();
    return right_answer(dialect, Solution{answer.value_or(Pattern(board.shape())), {}});
  };
  if (solution == OwnSolution::only_all_lit) {
    const std::optional<Solution> lit = solve(board);
    return printed(lit ? Answer(lit->pattern) : std::nullopt);
  }
  if (solution == OwnSolution::no_test_for_unsolvable) {
    // For an unsolvable board it prints some pattern. Which one does not matter, as any is wrong.
    const std::optional<Solution> minimum = minimum_in(dialect, board);
    return minimum ? right_answer(dialect, minimum) : printed(Pattern(board.shape()));
  }
  const Board goal = solution == OwnSolution::all_dark_goal ? ~board : board;
  if (!base_solution(goal)) return printed({});
  const Solutions all(goal);
  if (solution == OwnSolution::first_valid_row) return printed(all.pattern(0));
  if (solution == OwnSolution::last_valid_row) return printed(all.pattern(all.count() - 1));
  if (solution == OwnSolution::lower_half_of_rows)
    return printed(all.best_among(
        [&](auto choice) { return all.first_row(choice) >> (all.columns() - 1) == 0; }));
  return printed(solution == OwnSolution::transposed_output ? transposed(all.minimum())
                                                            : all.minimum());
}

/// The wrong solutions whose mistakes the dialect invites.
std::vector<OwnSolution> wrong_solutions_for(const Dialect& dialect) {
  using enum OwnSolution;
  if (dialect.either_goal) return {only_all_lit};
  std::vector solutions = {first_valid_row, last_valid_row, lower_half_of_rows, all_dark_goal};
  if (are_squares(dialect.sizes)) solutions.push_back(transposed_output);
  if (dialect.least_of_ties) solutions.push_back(wrong_tie);
  if (!dialect.unsolvable.empty() && !dialect.most_touches)
    solutions.push_back(no_test_for_unsolvable);
  return solutions;
}

std::string marks_of(OwnSolution solution, const Problem& problem) {
  const Dialect& dialect = problem.dialect;
  const auto is_wrong = [&](const Board& board) {
    return wrong_answer_to(board, solution, dialect) !=
           right_answer(dialect, minimum_in(dialect, board));
  };
  return predicted_marks(problem, [&](const TestFiles& test) {
    return mark_of(std::ranges::any_of(test.boards.boards, is_wrong) ? Verdict::wrong_answer
                                                                     : Verdict::accepted);
  });
}

/// Works out the verdict and the points from `marks`: those of the samples, and then of the tests.
ShippedSolution with_result(const Problem& problem, Source source, std::string_view marks) {
  ShippedSolution solution = {.source = std::move(source),
                              .marks = std::string(marks.substr(problem.samples.size()))};
  // A judge starts with the samples, unless there are subtasks, where those have no points.
  std::string in_order(problem.groups.empty() ? marks : "");
  for (const SubtaskTests& group : problem.groups) {
    for (const std::size_t i : group.tests) in_order += solution.marks[i];
    if (in_order.find_first_not_of(passed_mark, in_order.size() - group.tests.size()) ==
        in_order.npos)
      solution.points += group.points;
  }
  const std::size_t failure = in_order.find_first_not_of(std::string{passed_mark, not_run_mark});
  if (failure != in_order.npos) solution.verdict = verdict_of(in_order[failure]);
  return solution;
}

}  // namespace

bool ShippedSolution::fails_only_by(std::initializer_list<Verdict> verdicts) const {
  std::string allowed = {passed_mark, not_run_mark};
  for (const Verdict each : verdicts) allowed += mark_of(each);
  return verdict != Verdict::accepted && marks.find_first_not_of(allowed) == marks.npos;
}

std::vector<ShippedSolution> shipped_solutions(const Problem& problem,
                                               const SolutionsReview& review) {
  std::vector<ShippedSolution> all;
  for (const auto& [grade, source, is_ours] : review.solutions) {
    if (is_ours || !grade.was_judged()) continue;
    ShippedSolution& solution = all.emplace_back(with_result(problem, source, grade.marks));
    solution.expectation = grade.expectation;
    solution.seconds = grade.slowest_seconds;
  }
  const auto add_ours = [&](OwnSolution solution, std::string_view marks) {
    Source source = own_solution(solution, problem.dialect);
    const auto is_copy = [&](const ShippedSolution& other) {
      return other.source.text == source.text;
    };
    if (std::ranges::none_of(all, is_copy))
      all.push_back(with_result(problem, std::move(source), marks));
  };
  add_ours(OwnSolution::accepted,
           std::string(problem.samples.size() + problem.tests.size(), passed_mark));
  for (const OwnSolution solution : wrong_solutions_for(problem.dialect)) {
    const std::string marks = marks_of(solution, problem);
    if (marks.find_first_not_of(passed_mark, problem.samples.size()) != marks.npos)
      add_ours(solution, marks);
  }
  return all;
}

}  // namespace fillsquare::packages
