#include "judge/judge_corpus.hpp"

#include <deque>

#include "judge/shared_runs.hpp"

namespace fillsquare {
namespace {

void count_in(FailureCount& count, const Trial& trial) {
  ++count.tried;
  if (!trial.passed()) ++count.failed;
}

}  // namespace

Breakdown judge_corpus(const TestSet& tests, Solver& solver, std::size_t most_per_run,
                       const std::function<bool(std::size_t index, const Trial&)>& receive) {
  Breakdown all;
  bool has_timeout = false;
  const auto take = [&](std::size_t index, const Trial& trial) {
    ++all.tried;
    count_in(all.by_size[trial.board().size()], trial);
    if (const std::string family(tests.corpus.family(index)); !family.empty()) {
      count_in(all.by_family[family], trial);
    }
    if (all.tried == 1) all.slowest = all.largest = {index, trial.run};
    if (trial.run.cpu_seconds > all.slowest.figures.cpu_seconds) all.slowest = {index, trial.run};
    if (trial.run.peak_kib > all.largest.figures.peak_kib) all.largest = {index, trial.run};
    if (!trial.passed() && all.first_failures.size() < 3 &&
        (trial.judgement.verdict != Verdict::time_limit || !std::exchange(has_timeout, true))) {
      all.first_failures.push_back(index);
    }
    return receive(index, trial);
  };
  std::size_t drawn = 0;
  std::deque<CaseRun> under_way;
  const auto next = [&]() -> std::optional<Input> {
    std::optional<CaseRun> run = next_run(tests, drawn, most_per_run);
    if (!run) return std::nullopt;
    return std::move(under_way.emplace_back(std::move(*run)).input);
  };
  solver.try_inputs(next, [&](Trial& trial) {
    const bool goes_on = judge_cases(solver, under_way.front(), trial, take);
    under_way.pop_front();
    return goes_on;
  });
  return all;
}

std::optional<std::size_t> passing_alone(const TestSet& tests, Solver& solver,
                                         const Breakdown& all) {
  for (const std::size_t index : all.first_failures) {
    if (solver.try_alone(tests.input(index)).passed()) return index;
  }
  return std::nullopt;
}

}  // namespace fillsquare
