#include "stress/search.hpp"

#include <deque>

#include "generate/sampler.hpp"
#include "judge/trial.hpp"
#include "support/stopwatch.hpp"

namespace fillsquare {

SearchResult search_for_failure(Solver& solver, const SearchPlan& plan,
                                const std::function<void(std::uint64_t)>& progress) {
  const Stopwatch clock;
  Sampler sampler(plan.seed, plan.sizes, plan.shard, solver.dialect, plan.threads);
  SearchResult result;
  std::deque<std::string_view> families;  // of the cases under way
  const std::uint64_t least = plan.tries_every_size ? plan.sizes.size() : 1;
  const auto is_late = [&](std::uint64_t cases) {
    return cases >= least && plan.seconds && clock.seconds() >= *plan.seconds;
  };
  const auto next = [&]() -> std::optional<Board> {
    const std::uint64_t drawn = result.passed + families.size();
    if (drawn == plan.count || is_late(drawn)) return std::nullopt;
    const std::optional<Sample> fresh = sampler.next();
    result.exhausted = !fresh;
    if (!fresh) return std::nullopt;
    families.push_back(fresh->family);
    return fresh->board;
  };
  try_boards(solver, next, plan.most_per_run, [&](Trial& trial) {
    trial.place = std::min(trial.place, trial.input.size() - 1);
    const std::size_t passed = trial.passed() ? trial.input.size() : trial.place;
    for (std::size_t i = 0; i < std::min(passed + 1, trial.input.size()); ++i)
      ++result.cases_by_size[trial.input.boards[i].shape()];
    families.erase(families.begin(), families.begin() + static_cast<std::ptrdiff_t>(passed));
    result.passed += passed;
    if (!trial.passed()) {
      result.failure = std::move(trial);
      result.family = families.front();
      return false;
    }
    result.longest_run = std::max(result.longest_run, passed);
    progress(result.passed);
    if (plan.most_per_run > 1) return !is_late(result.passed);
    if (!result.slowest || trial.run.cpu_seconds > result.slowest->run.cpu_seconds) {
      result.slowest = std::move(trial);
      result.slowest_number = result.passed;
    }
    return true;
  });
  result.exhausted &= families.empty();
  return result;
}

}  // namespace fillsquare
