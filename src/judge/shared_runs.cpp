#include "judge/shared_runs.hpp"

#include <algorithm>
#include <array>

namespace fillsquare {
namespace {

constexpr std::array limit_verdicts = {Verdict::time_limit, Verdict::memory_limit,
                                       Verdict::output_limit};

bool passed_a_limit(const Trial& trial) {
  return trial.fault && std::ranges::count(limit_verdicts, trial.fault->verdict) > 0;
}

/// Whether twice the boards of a run would surely stay within the limit that gives `verdict`.
bool is_far_from(Verdict verdict, const Run& run, const Limits& limits) {
  if (verdict == Verdict::memory_limit) return 4 * run.peak_kib < limits.memory_mib * 1024;
  if (verdict == Verdict::output_limit) return 4 * run.output.size() < limits.output_bytes;
  return 4 * run.cpu_seconds < limits.cpu_seconds && 4 * run.wall_seconds < limits.wall_seconds();
}

/// Whether it had no fault, and is far from every limit.
bool is_light(const Trial& trial, const Limits& limits) {
  return !trial.fault && std::ranges::all_of(limit_verdicts, [&](Verdict verdict) {
    return is_far_from(verdict, trial.run, limits);
  });
}

/// Whether `faulty` passed a limit that `part` of it already came near.
bool is_explained_by(const Trial& faulty, const Trial& part, const Limits& limits) {
  return passed_a_limit(faulty) && !is_far_from(faulty.fault.value().verdict, part.run, limits);
}

/// The trial for the last board of `faulty`, whose other boards make a run without a fault.
Trial blame_last_board(Solver& solver, Trial faulty, bool start_came_near) {
  const std::size_t last = faulty.input.size() - 1;
  if (last == 0) return faulty;
  Trial alone = solver.try_alone(faulty.input.part(last, 1));
  if (alone.fault) return alone;
  if (start_came_near || is_explained_by(faulty, alone, solver.limits)) {
    solver.needed_shorter_runs = true;
    return alone;
  }
  if (!passed_a_limit(faulty) && !solver.try_alone(faulty.input).fault) {
    faulty.fault.value().reason.insert(0, "once only, and perhaps on an earlier board: ");
  }
  faulty.judge_board(last);
  return faulty;
}

/// Takes the longest start of `faulty` that has no fault, and then the board after it, unless the
/// start came near a limit already. Returns how many boards that were; nothing once `take` is
/// false.
std::optional<std::size_t> attribute_first_fault(Solver& solver, Trial faulty,
                                                 const TakeTrial& take) {
  std::optional<Trial> sound;
  const auto came_near = [&] { return sound && is_explained_by(faulty, *sound, solver.limits); };
  std::size_t done = 0;
  while (done + 1 < faulty.input.size() && !came_near()) {
    // Short starts come first, since they are cheap and most faults come early.
    const std::size_t length = std::min(2 * done + 1, (done + faulty.input.size()) / 2);
    Trial start = solver.try_alone(faulty.input.part(0, length));
    if (start.fault) {
      faulty = std::move(start);
    } else {
      sound = std::move(start);
      done = length;
    }
  }
  const bool start_came_near = came_near();
  if (sound && !take(*sound)) return std::nullopt;
  if (done + 1 < faulty.input.size()) {
    solver.needed_shorter_runs = true;
    return done;
  }
  Trial blamed = blame_last_board(solver, std::move(faulty), start_came_near);
  return take(blamed) ? std::optional(done + 1) : std::nullopt;
}

}  // namespace

bool attribute_faults(Solver& solver, Trial& trial, const TakeTrial& take) {
  if (!trial.fault || trial.input.size() == 1) return take(trial);
  const Input all = trial.input;
  std::optional<std::size_t> done = attribute_first_fault(solver, std::move(trial), take);
  for (std::size_t length = 1; done && *done < all.size();) {
    Trial part = solver.try_alone(all.part(*done, std::min(length, all.size() - *done)));
    std::optional<std::size_t> taken = part.input.size();
    length = part.fault ? 1 : is_light(part, solver.limits) ? 2 * length : length;
    if (part.fault) {
      taken = attribute_first_fault(solver, std::move(part), take);
    } else if (!take(part)) {
      taken.reset();
    }
    done = taken ? std::optional(*done + *taken) : std::nullopt;
  }
  return done.has_value();
}

void try_boards(Solver& solver, const NextBoard& next, std::size_t most_per_run,
                const TakeTrial& take) {
  std::size_t length = std::min<std::size_t>(most_per_run, 64);
  bool ended = false;
  const auto next_input = [&]() -> std::optional<Input> {
    Input input;
    input.boards.reserve(length);
    while (!ended && input.size() < length) {
      const std::optional<Board> board = next();
      if (board) input.boards.push_back(*board);
      ended = !board;
    }
    return input.boards.empty() ? std::nullopt : std::optional(std::move(input));
  };
  const auto deliver = [&](Trial& trial) {
    if (passed_a_limit(trial)) length = std::clamp<std::size_t>(trial.input.size() / 4, 1, length);
    return attribute_faults(solver, trial, take);
  };
  // One run at a time until their length is known, so that it does not depend on the jobs.
  for (bool light = true; light && length < most_per_run;) {
    std::optional<Input> input = next_input();
    if (!input) return;
    Trial trial = solver.try_alone(std::move(*input));
    light = is_light(trial, solver.limits);
    if (!deliver(trial)) return;
    if (light) length = std::min(2 * length, most_per_run);
  }
  solver.try_inputs(next_input, deliver);
}

std::optional<CaseRun> next_run(const TestSet& tests, std::size_t& next, std::size_t most_per_run) {
  CaseRun run;
  for (; next < tests.corpus.size() && run.cases.size() < most_per_run; ++next) {
    if (!tests.has(next)) continue;
    if (!tests.is_translated(next)) {
      if (run.shared) break;
      const std::size_t index = next++;
      return CaseRun{{index}, false, tests.input(index)};
    }
    run.shared = true;
    run.cases.push_back(next);
    run.input.boards.push_back(tests.input(next).boards.front());
  }
  return run.shared ? std::optional(std::move(run)) : std::nullopt;
}

bool judge_cases(Solver& solver, const CaseRun& run, Trial& trial,
                 const std::function<bool(std::size_t index, const Trial&)>& take) {
  if (!run.shared) return take(run.cases.front(), trial);
  auto index = run.cases.begin();
  return attribute_faults(solver, trial, [&](Trial& part) {
    const std::size_t count = covered_boards(part);
    part.run.cpu_seconds /= static_cast<double>(count);
    for (std::size_t place = part.input.size() - count; place < part.input.size(); ++place) {
      part.judge_board(place);
      if (!take(*index++, part)) return false;
    }
    return true;
  });
}

}  // namespace fillsquare
