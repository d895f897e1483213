#include "export/setter_solutions.hpp"

#include <fmt/format.h>

#include "export/solutions.hpp"
#include "support/words.hpp"

namespace fillsquare::packages {
namespace {

/// The tests of a problem as a set on disk, with the sample first.
class TestFolder {
 public:
  explicit TestFolder(const Problem& problem)
      : problem_(problem), corpus_(written()), tests_(corpus_, problem.details.dialect) {}

  /// Each is stopped at `most_seconds`, and times out past `limit`.
  void grade(std::span<SetterSolution* const> solutions, const GradingRules& rules, double limit,
             double most_seconds) const {
    Confinement confinement = rules.confinement;
    confinement.limits.cpu_seconds = most_seconds;
    confinement.hidden.push_back(real_place(folder_.path()));
    ProcessPool pool(rules.run);
    Builder builder(pool, confinement);
    const auto each = [&](const auto& visit) {
      for (const SetterSolution* solution : solutions) {
        Submission copy = solution->submission;
        visit(copy);
      }
    };
    std::vector<Grade> grades = grade_all(tests_, each, builder, pool,
                                          {.progress = rules.run.progress,
                                           .subtasks = problem_.details.subtasks,
                                           .time_limit = limit});
    for (std::size_t i = 0; i < grades.size(); ++i) {
      if (const auto number = parse_decimal(grades[i].failed_case))
        grades[i].failed_case = test(*number).name;
      solutions[i]->grade = std::move(grades[i]);
    }
  }

 private:
  [[nodiscard]] const Test& test(std::size_t number) const {
    return number == 0 ? problem_.sample : problem_.tests.at(number - 1);
  }

  [[nodiscard]] const std::filesystem::path& written() const {
    for (std::size_t i = 0; i <= problem_.tests.size(); ++i)
      write_file(folder_.path() / fmt::format("{}.in", i), test(i).input);
    return folder_.path();
  }

  const Problem& problem_;
  TemporaryFolder folder_;
  Corpus corpus_;
  TestSet tests_;
};

}  // namespace

std::vector<SetterSolution> read_solutions(Store& store) {
  constexpr std::string_view layout =
      "put each source in a folder such as accepted, partially_accepted, wrong_answer or "
      "time_limit_exceeded";
  std::vector<SetterSolution> solutions;
  for_each_submission(store, {}, [&](Submission& submission) {
    // Notes may lie anywhere, and any file beside the folders.
    if (submission.name.ends_with(".md") || submission.name.ends_with(".txt")) return;
    if (submission.expectation == nullptr && !submission.source && submission.store == nullptr &&
        !store.has_folder(submission.name))
      return;
    const std::string place = shown(store.name() / submission.name);
    if (submission.expectation == nullptr)
      throw Error(fmt::format("{} has no expected verdict; {}", place, layout));
    if (!submission.source) {
      throw Error(fmt::format(
          "{} {}; move it out of {}, as each solution is one source that can be run here", place,
          submission.problem.empty() ? "holds no source in a known language" : submission.problem,
          shown(store.name())));
    }
    // One in a folder or a zip of its own is named after that.
    const std::filesystem::path entry = submission.name;
    std::string& name = submission.source->name;
    if (language_of(entry) == nullptr)
      name = printable(entry.stem().native()) + std::filesystem::path(name).extension().native();
    solutions.push_back({std::move(submission)});
  });
  if (solutions.empty())
    throw Error(fmt::format("{} holds no solutions; {}", shown(store.name()), layout));
  return solutions;
}

std::optional<double> grade_solutions(Problem& problem, std::vector<SetterSolution>& solutions,
                                      const GradingRules& rules) {
  const TestFolder folder(problem);
  SetterSolution ours = {{.source = own_solution("accepted", problem.details.dialect)}};
  std::vector<SetterSolution*> measured = {&ours};
  std::vector<SetterSolution*> others;
  for (SetterSolution& each : solutions)
    (rules.measures_limit && each.is_accepted() ? measured : others).push_back(&each);
  if (rules.measures_limit) {
    folder.grade(measured, rules, most_measured_seconds, most_measured_seconds);
    if (ours.grade.verdict != "AC")
      throw Error(fmt::format("our own accepted solution got {}: {}", ours.grade.verdict,
                              ours.grade.reason));
    double slowest = 0;
    for (const SetterSolution* each : measured) {
      if (each->grade.verdict == "AC")
        slowest = std::max(slowest, std::ranges::max(each->grade.slowest_seconds));
    }
    problem.details.milliseconds = 1000 * derived_limit(slowest);
  }
  const double limit = problem.details.milliseconds / 1000.0;
  folder.grade(others, rules, limit, slow_margin * limit);
  return rules.measures_limit ? std::optional(std::ranges::max(ours.grade.slowest_seconds))
                              : std::nullopt;
}

}  // namespace fillsquare::packages
