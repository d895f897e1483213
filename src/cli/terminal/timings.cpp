#include "cli/terminal/timings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/terminal/console.hpp"
#include "export/solutions.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

using packages::SetterSolution;

/// Its result in a subtask, or in the set, could differ on a machine of another speed.
void warn_if_near(const packages::Problem& problem, const SetterSolution& solution) {
  const double limit = problem.details.milliseconds / 1000.0;
  const std::vector<double>& slowest = solution.grade.slowest_seconds;
  for (std::size_t i = 0; i < slowest.size(); ++i) {
    if (slowest[i] * packages::accepted_margin <= limit ||
        slowest[i] >= packages::slow_margin * limit)
      continue;
    print("{} {} takes {:.2f} s{}, too near the limit of {:g} s; {}\n",
          coloured(Colour::yellow, "Warning:"), printable(solution.grade.name), slowest[i],
          problem.groups.empty() ? "" : " in " + subtask_name(problem.details.subtasks, i), limit,
          slowest[i] > limit ? fmt::format("one that is too slow should take {:g} s, so add larger "
                                           "boards or lower --time-limit",
                                           packages::slow_margin * limit)
                             : "one that is fast enough should take half, so raise --time-limit");
    return;
  }
}

}  // namespace

void print_timings(const packages::Problem& problem, std::span<const SetterSolution> solutions,
                   std::optional<double> our_seconds) {
  constexpr std::string_view ours = "our accepted.cpp";
  std::size_t width = ours.size();
  for (const SetterSolution& each : solutions)
    width = std::max(width, printable(each.grade.name).size());
  const auto row = [&](std::string_view name, std::string_view verdict, int points,
                       const std::string& time) {
    print("{:{}}  {:3}{}  {}\n", name, width, verdict,
          problem.groups.empty() ? "" : fmt::format("  {:>3} points", points), time);
  };
  const double limit = problem.details.milliseconds / 1000.0;
  for (const SetterSolution& each : solutions) {
    const double seconds = std::ranges::max(each.grade.slowest_seconds);
    const bool was_stopped = seconds >= packages::slow_margin * limit && each.grade.verdict != "AC";
    row(printable(each.grade.name), each.grade.verdict, each.grade.subtasks.points,
        was_stopped ? fmt::format("over {:g} s", packages::slow_margin * limit)
                    : fmt::format("{:.2f} s", seconds));
  }
  if (our_seconds) {
    row(ours, "AC", total_points(problem.details.subtasks), fmt::format("{:.2f} s", *our_seconds));
    print(
        "Time limit: {0} s, twice the slowest accepted solution, rounded up; --time-limit {0} pins "
        "it\n",
        problem.details.seconds());
  }
  for (const SetterSolution& each : solutions) warn_if_near(problem, each);
}

std::size_t print_broken_expectations(std::span<const SetterSolution> solutions) {
  std::size_t count = 0;
  for (const SetterSolution& each : solutions) {
    if (!each.breaks_expectation()) continue;
    const Grade& grade = each.grade;
    std::string line = fmt::format("{} is expected to be {}, but got {}", printable(grade.name),
                                   grade.expectation->verdict, grade.verdicts_text());
    if (!grade.subtasks.parts.empty()) line += " and " + counted(grade.subtasks.points, "point");
    if (!grade.breaks_expectation())
      line += ", failing only the sample, which not every judge runs";
    if (grade.failure) line += fmt::format("; on test {}", printable(grade.failed_case));
    print_error(grade.reason.empty() ? line : fmt::format("{}: {}", line, grade.reason));
    ++count;
  }
  return count;
}

}  // namespace fillsquare::cli
