#include "problem/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "problem/sample.hpp"
#include "puzzle/rule.hpp"
#include "round/public_names.hpp"
#include "round/tests.hpp"
#include "solve/answers.hpp"
#include "support/pipeline.hpp"

namespace fillsquare {
namespace {

TestFiles files_of(const Dialect& dialect, std::string name, const Input& input) {
  return {std::move(name), input, input_text(dialect, input), right_output(dialect, input)};
}

std::vector<SubtaskTests> group_tests(std::span<const TestFiles> tests,
                                      std::span<const Subtask> subtasks) {
  std::vector<SubtaskTests> groups;
  for (const Subtask& subtask : subtasks) {
    SubtaskTests group = {subtask};
    for (std::size_t i = 0; i < tests.size(); ++i) {
      if (subtasks_holding(subtasks, tests[i].boards.boards)[groups.size()])
        group.tests.push_back(i);
    }
    std::set<std::size_t> covered;
    for (std::size_t earlier = 0; earlier < groups.size(); ++earlier) {
      const std::vector<std::size_t>& inner = groups[earlier].tests;
      if (!std::ranges::includes(group.tests, inner)) continue;
      group.depends.push_back(earlier);
      covered.insert(inner.begin(), inner.end());
    }
    std::ranges::set_difference(group.tests, covered, std::back_inserter(group.own));
    if (group.own.empty()) {
      group.own = group.tests;
      group.depends.clear();
    }
    groups.push_back(std::move(group));
  }
  return groups;
}

void add_own_samples(const Round& round, Problem& problem) {
  for (const OwnSample& sample : round.samples.all) {
    if (std::ranges::includes(problem.sizes, sample.input.sizes()))
      problem.samples.push_back(files_of(round.dialect, sample.name, sample.input));
  }
}

/// Takes the samples of someone else's package, which may repeat its secret `inputs`.
void add_package_samples(std::span<const TestFiles> samples, const std::set<std::string>& inputs,
                         Audience audience, Problem& problem) {
  for (const TestFiles& sample : samples) {
    const bool is_secret = inputs.contains(sample.input);
    if (is_secret) problem.repeated_samples.push_back(sample.name);
    if ((!is_secret || audience == Audience::judge) &&
        std::ranges::count(problem.samples, sample.input, &TestFiles::input) == 0)
      problem.samples.push_back(sample);
  }
}

/// Chooses a sample if the problem has none so far.
void settle_samples(Problem& problem) {
  problem.has_own_samples = !problem.samples.empty();
  for (const TestFiles& sample : problem.samples)
    problem.boards_per_test = std::max(problem.boards_per_test, sample.boards.size());
  if (problem.has_own_samples) return;
  Input sample = choose_sample(problem);
  problem.sample_is_secret = sample.boards.empty();
  if (problem.sample_is_secret) sample.boards.push_back(problem.cases.at(0).board);
  problem.samples.push_back(files_of(problem.dialect, "sample", sample));
}

/// Packs the boards of `shared` into tests after those that `problem` has, adds the groups, and
/// sees to a sample.
void complete(Problem& problem, std::span<const NamedBoard> shared) {
  problem.dialect.sizes = problem.sizes;
  std::vector<Board> boards;
  boards.reserve(shared.size());
  for (const NamedBoard& each : shared) boards.push_back(each.board);
  for (const std::vector<std::size_t>& places : pack_tests(boards, problem)) {
    Input input;
    for (const std::size_t place : places) input.boards.push_back(boards[place]);
    const std::string name = problem.boards_per_test == 1
                                 ? shared[places[0]].name
                                 : std::to_string(problem.tests.size() + 1);
    problem.tests.push_back(files_of(problem.dialect, name, input));
    problem.tests.back().is_packed = true;
  }
  // Someone else's file may have more boards than we would put into one.
  for (const TestFiles& test : problem.tests)
    problem.boards_per_test = std::max(problem.boards_per_test, test.boards.size());
  problem.groups = group_tests(problem.tests, problem.subtasks);
  settle_samples(problem);
}

}  // namespace

std::string Problem::seconds() const { return fmt::format("{:g}", milliseconds() / 1000.0); }

Problem make_problem(const Round& round, Audience audience, const RunOptions& options) {
  const TestSet& set = round.set;
  const bool is_for_contestants = audience == Audience::contestants;
  const PublicNames public_names(set);
  Problem problem = {round, round.settings.details};
  if (is_for_contestants) problem.boards_per_test = 1;
  std::vector<NamedBoard> shared;
  std::set<Shape> present;
  std::vector<TestFiles> package_samples;
  // A sound set repeats an input only in several subtasks of a package.
  std::set<std::string> inputs;
  const auto add_case = [&](std::size_t index, const Input& input) {
    if (input.size() == 0) return;
    for (const Board& board : input.boards) present.insert(board.shape());
    if (round.is_sample(index))
      return package_samples.push_back(files_of(round.dialect, set.name(index), input));
    if (!inputs.insert(input_text(round.dialect, input)).second && !is_for_contestants) return;
    const std::string name = is_for_contestants ? public_names.name(index) : set.name(index);
    for (const Board& board : input.boards)
      problem.cases.push_back({name, std::string(set.family(index)), board});
    if (round.may_share_test(index)) {
      shared.push_back(problem.cases.back());
    } else {
      problem.tests.push_back(files_of(round.dialect, name, input));
    }
  };
  examine_in_order(
      set.size(), options,
      [&](std::size_t index) { return round.has(index) ? round.input(index) : Input(); }, add_case);
  problem.sizes = round.stated_sizes({present.begin(), present.end()});
  add_own_samples(round, problem);
  add_package_samples(package_samples, inputs, audience, problem);
  complete(problem, shared);
  return problem;
}

Problem outline_problem(const Round& round, const Sizes& sizes) {
  Problem problem = {round, round.settings.details};
  problem.sizes = problem.dialect.sizes = sizes;
  add_own_samples(round, problem);
  settle_samples(problem);
  return problem;
}

Problem make_problem(Rules rules, Details details, std::vector<NamedBoard> cases) {
  Problem problem = {std::move(rules), std::move(details), std::move(cases)};
  complete(problem, problem.cases);
  return problem;
}

std::string uuid(const Problem& problem) {
  if (!problem.details.uuid.empty()) return problem.details.uuid;
  std::uint64_t key = derive(0, problem.details.title);
  if (!problem.dialect.is_own())
    key = derive(key, problem.tests[0].input + problem.tests[0].answer);
  for (const NamedBoard& each : problem.cases) key = derive(key, fingerprint(each.board));
  return uuid_of(derive(key, "high"), derive(key, "low"));
}

}  // namespace fillsquare
