#include "stress/search.hpp"

#include <deque>

#include "judge/shared_runs.hpp"
#include "stress/sampler.hpp"
#include "support/stopwatch.hpp"

namespace fillsquare {

SearchResult search_for_failure(Solver& solver, const SearchPlan& plan,
                                const std::function<void(std::uint64_t)>& progress) {
  const Stopwatch clock;
  Sampler sampler(plan.seed, plan.sizes, plan.shard, solver.dialect);
  SearchResult result;
  std::deque<std::string_view> families;  // of the cases under way
  const auto is_late = [&] { return plan.seconds && clock.seconds() >= *plan.seconds; };
  const auto next = [&]() -> std::optional<Board> {
    const std::uint64_t drawn = result.passed + families.size();
    if (drawn == plan.count || (drawn > 0 && is_late())) return std::nullopt;
    const std::optional<Sample> fresh = sampler.next();
    result.exhausted = !fresh;
    if (!fresh) return std::nullopt;
    families.push_back(fresh->family);
    return fresh->board;
  };
  try_boards(solver, next, plan.most_per_run, [&](Trial& trial) {
    const std::size_t covered = covered_boards(trial);
    const std::size_t passed = trial.passed() ? covered : trial.fault ? 0 : trial.place;
    families.erase(families.begin(), families.begin() + static_cast<std::ptrdiff_t>(passed));
    result.passed += passed;
    if (!trial.passed()) {
      result.failure = std::move(trial);
      result.family = families.front();
      return false;
    }
    progress(result.passed);
    if (plan.most_per_run > 1) return !is_late();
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
