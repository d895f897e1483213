#include "export/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "export/dealing.hpp"
#include "fillsquare/solve.hpp"
#include "fillsquare/text.hpp"
#include "puzzle/rule.hpp"
#include "support/pipeline.hpp"
#include "support/words.hpp"
#include "validate/attempt.hpp"

namespace fillsquare::packages {
namespace {

Test make_test(const Dialect& dialect, std::string name, std::span<const Case> cases,
               std::span<const std::size_t> chosen) {
  Input input;
  std::vector<BoardAnswer> answers;
  for (const std::size_t index : chosen) {
    input.boards.push_back(cases[index].board);
    answers.push_back(right_answer(dialect, cases[index].solution));
  }
  return {std::move(name), input, input_text(dialect, input), output_text(dialect, input, answers)};
}

/// At size 3 this is the puzzle's example. Its three touches are a unique minimum at every size,
/// because no quiet pattern has fewer than eight cells. Where tests have many boards, it is
/// followed by itself with one touch less.
Test make_sample(const Problem& problem) {
  std::vector<int> sizes = problem.sizes;
  if (!problem.groups.empty()) {
    std::erase_if(sizes, [&](int size) {
      return std::ranges::none_of(
          problem.groups, [&](const Group& group) { return size_set(group.sizes).test(size); });
    });
  }
  const int size = std::ranges::min(sizes, {}, [](int each) { return std::abs(each - 3); });
  Pattern answer(size);
  answer.set(0, 0);
  answer.set(size / 2, size - 1);
  answer.set(size - 1, 0);
  Input input = {{board_solved_by(answer)}};
  answer.flip(0, 0);
  if (problem.details.boards_per_test > 1) input.boards.push_back(board_solved_by(answer));
  const Dialect& dialect = problem.details.dialect;
  return {"sample", input, input_text(dialect, input), right_output(dialect, input)};
}

/// What the dialect has between the least and the greatest size of the cases and the subtasks.
std::vector<int> allowed_sizes(const Details& details, std::span<const Case> cases) {
  std::set<int> named;
  for (const Case& each : cases) named.insert(each.board.size());
  for (const Subtask& subtask : details.subtasks)
    named.insert(subtask.sizes.begin(), subtask.sizes.end());
  std::vector<int> sizes = details.dialect.sizes;
  std::erase_if(sizes, [&](int size) { return size < *named.begin() || size > *named.rbegin(); });
  return sizes;
}

}  // namespace

std::string Details::seconds() const { return fmt::format("{:g}", milliseconds / 1000.0); }

std::string letters_and_digits(std::string_view text) {
  std::string kept;
  for (const char letter : text) {
    if (letter >= 'A' && letter <= 'Z') kept += static_cast<char>(letter - 'A' + 'a');
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) kept += letter;
  }
  return kept;
}

void require_unique_minima(const Dialect& dialect) {
  const char* const key =
      dialect.either_goal           ? R"(goal = "either", under which a board can have two minima)"
      : dialect.most_touches        ? "most_touches, which needs boards whose minimum is no answer"
      : !dialect.unsolvable.empty() ? "unsolvable, which needs boards without a solution"
                                    : nullptr;
  if (key == nullptr) return;
  throw Error(fmt::format(
      "{} has {}; in a package every board has one minimum, so use a dialect file without that key",
      dialect.name, key));
}

std::vector<Case> read_cases(const TestSet& tests, bool keeps_repeats, const RunOptions& options) {
  const Corpus& corpus = tests.corpus;
  std::vector<Case> cases;
  const auto read = [&](std::size_t index) -> std::optional<Case> {
    if (!tests.has(index)) return std::nullopt;
    const Board board = corpus.board(index);
    const std::optional<Solution> solution = solve(board);
    if (!solution || !solution->unique()) {
      throw Error(fmt::format("case {} has no unique minimum", printable(corpus.name(index))));
    }
    return Case{corpus.name(index), std::string(corpus.family(index)), board, *solution};
  };
  std::set<std::string> seen;
  examine_in_order(corpus.size(), options, read,
                   [&](std::size_t /*index*/, std::optional<Case>& each) {
                     if (each && (keeps_repeats || seen.insert(to_text(each->board)).second))
                       cases.push_back(std::move(*each));
                   });
  return cases;
}

Problem make_problem(Details details, std::string short_name, std::vector<Case> cases,
                     const Catalogue& catalogue) {
  Problem problem = {std::move(details), std::move(short_name), std::move(cases), catalogue};
  const Dialect& dialect = problem.details.dialect;
  const std::size_t per_test = problem.details.boards_per_test;
  std::vector<Subtask>& subtasks = problem.details.subtasks;
  for (Subtask& subtask : subtasks) {
    std::erase_if(subtask.sizes, [&](int size) { return !size_set(dialect.sizes).test(size); });
  }
  problem.sizes = allowed_sizes(problem.details, problem.cases);
  for (const std::vector<std::size_t>& chosen : deal(problem.cases, subtasks, per_test)) {
    const std::string name =
        per_test == 1 ? problem.cases[chosen[0]].name : std::to_string(problem.tests.size() + 1);
    problem.tests.push_back(make_test(dialect, name, problem.cases, chosen));
  }
  problem.groups = group_tests(problem.tests, subtasks);
  problem.sample = make_sample(problem);
  return problem;
}

std::string uuid(const Problem& problem) {
  if (!problem.details.uuid.empty()) return problem.details.uuid;
  std::uint64_t key = derive(0, problem.details.title);
  if (!problem.details.dialect.is_own())
    key = derive(key, problem.sample.input + problem.sample.answer);
  for (const Case& each : problem.cases) key = derive(key, fingerprint(each.board));
  std::string digits = fmt::format("{:016x}{:016x}", derive(key, "high"), derive(key, "low"));
  digits[12] = '4';  // The version and the variant of a random UUID.
  digits[16] = '8';
  for (const std::size_t place : {20, 16, 12, 8}) digits.insert(place, "-");
  return digits;
}

}  // namespace fillsquare::packages
