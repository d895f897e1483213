#include "review/solution_runs.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

namespace fillsquare {
namespace {

/// The small tests of a lost subtask run until one takes this share of the time limit.
constexpr double quick_share = 0.05;

/// The samples have the first numbers.
Tests tests_of(const Problem& problem) {
  const std::size_t samples = problem.samples.size();
  const auto files = [&problem, samples](std::size_t number) -> const TestFiles& {
    return number < samples ? problem.samples[number] : problem.tests[number - samples];
  };
  const std::size_t count = samples + problem.tests.size();
  return {.rules = problem,
          .cases = count,
          .count = count,
          .at =
              [=](std::size_t number) {
                return Test{{number}, files(number).boards};
              },
          .name = [=](std::size_t number) { return files(number).name; },
          .subtasks_of =
              [=, &problem](std::size_t number) {
                return number < samples
                           ? SubtaskSet()
                           : subtasks_holding(problem.subtasks, files(number).boards.boards);
              }};
}

/// The numbers of the samples, and then of the tests by their largest board and by all their cells.
std::vector<std::size_t> largest_first(const Problem& problem) {
  std::vector<std::pair<Shape, std::int64_t>> weights;
  for (const TestFiles& test : problem.tests) {
    auto& [largest, cells] = weights.emplace_back();
    for (const Board& board : test.boards.boards) {
      largest = std::max(largest, board.shape());
      cells += board.shape().cells();
    }
  }
  const std::size_t samples = problem.samples.size();
  std::vector<std::size_t> order(samples + problem.tests.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(std::span(order).subspan(samples), std::greater(),
                           [&](std::size_t number) { return weights[number - samples]; });
  return order;
}

/// One solution on its way through the tests.
class SolutionRun {
 public:
  SolutionRun(const Tests& tests, Grade& grade)
      : program(grade.build.program), marker(tests, grade), tests_(tests), grade_(grade) {}

  [[nodiscard]] bool needs_timing(std::size_t number) const {
    return !lost_ || (tests_.subtasks_of(number) & ~*lost_).any();
  }
  [[nodiscard]] bool needs_quick_run(std::size_t number) const {
    return grade_.marks[number] == not_run_mark && !has_had_enough_;
  }

  void take_timed(std::size_t number, const Trial& trial) {
    marker.add(number, trial);
    const Limits& limits = program->limits;
    const bool was_stopped = trial.run.ending == Ending::over_wall ||
                             trial.run.cpu_seconds >= limits.overrun * limits.cpu_seconds;
    if (was_stopped) lost_ = lost_.value_or(SubtaskSet()) | tests_.subtasks_of(number);
  }
  void take_quick(std::size_t number, const Trial& trial) {
    marker.add(number, trial);
    has_had_enough_ =
        !trial.passed() || trial.run.cpu_seconds > quick_share * program->limits.cpu_seconds;
  }

  const std::shared_ptr<const Program> program;
  Marker marker;

 private:
  const Tests& tests_;
  const Grade& grade_;
  /// The subtasks of the runs that were stopped; empty until there is one.
  std::optional<SubtaskSet> lost_;
  bool has_had_enough_ = false;
};

/// One pass over the tests: which of them a solution needs, and what it does with a result.
struct Pass {
  std::vector<std::size_t> order;
  bool (SolutionRun::*needs)(std::size_t) const;
  void (SolutionRun::*take)(std::size_t, const Trial&);
};

/// Goes test by test over all solutions, so that a result is usually known before the same
/// solution's next test starts.
void run_pass(const Pass& pass, const Tests& tests, std::deque<SolutionRun>& runs,
              ProcessPool& pool, const Builder::Progress& progress) {
  const std::size_t steps = pass.order.size() * runs.size();
  const auto run_of = [&](std::size_t step) -> SolutionRun& { return runs[step % runs.size()]; };
  const auto test_of = [&](std::size_t step) { return pass.order[step / runs.size()]; };
  const auto is_needed = [&](std::size_t step) {
    return (run_of(step).*pass.needs)(test_of(step));
  };
  std::deque<std::size_t> under_way;
  std::size_t next_step = 0;
  const auto next = [&]() -> std::optional<ProgramAndInput> {
    while (next_step < steps && !is_needed(next_step)) ++next_step;
    if (next_step == steps) return std::nullopt;
    const std::size_t step = under_way.emplace_back(next_step++);
    return ProgramAndInput(run_of(step).program, tests.at(test_of(step)).input);
  };
  try_programs(pool, tests.rules.dialect, next, [&](const Trial& trial) {
    const std::size_t step = under_way.front();
    under_way.pop_front();
    // A run that was started ahead and is no longer needed does not count, so that the result is
    // the same for any number of jobs.
    if (is_needed(step)) (run_of(step).*pass.take)(test_of(step), trial);
    if (progress) progress(step + 1, steps);
    while (next_step < steps && !is_needed(next_step)) ++next_step;
    return next_step < steps || std::ranges::any_of(under_way, is_needed);
  });
}

}  // namespace

void run_solutions(const Problem& problem, std::span<Grade> grades, ProcessPool& pool,
                   const Builder::Progress& progress) {
  const Tests tests = tests_of(problem);
  std::deque<SolutionRun> runs;
  for (Grade& grade : grades) {
    if (grade.build.program) runs.emplace_back(tests, grade);
    if (!grade.build.errors.empty()) Marker(tests, grade).finish();
  }
  const std::vector<std::size_t> order = largest_first(problem);
  run_pass({order, &SolutionRun::needs_timing, &SolutionRun::take_timed}, tests, runs, pool,
           progress);
  run_pass(
      {{order.rbegin(), order.rend()}, &SolutionRun::needs_quick_run, &SolutionRun::take_quick},
      tests, runs, pool, {});
  for (SolutionRun& run : runs) run.marker.finish();
}

}  // namespace fillsquare
