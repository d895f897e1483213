#include "judge/shared_runs.hpp"

#include <algorithm>

#include "support/stopwatch.hpp"

namespace fillsquare {
namespace {

bool passed_a_limit(const Trial& trial) {
  const Verdict verdict = trial.fault ? trial.fault->verdict : Verdict::accepted;
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
         verdict == Verdict::output_limit;
}

struct TimedTrial {
  Trial trial;
  /// Whether it had no fault, and twice its boards would surely fit in the time limit.
  bool quick;
};

TimedTrial try_timed(Solver& solver, Input input) {
  const Stopwatch clock;
  Trial trial = solver.try_alone(std::move(input));
  const bool quick = !trial.fault && clock.seconds() < solver.time_limit / 4;
  return {std::move(trial), quick};
}

Trial& blame_last_board(Trial& trial) {
  trial.judge_board(trial.input.size() - 1);
  return trial;
}

/// Takes the longest start of `faulty` that has no fault, and then the board after it, unless the
/// start was slow already. Returns how many boards that were; nothing once `take` is false.
std::optional<std::size_t> attribute_first_fault(Solver& solver, Trial faulty,
                                                 const TakeTrial& take) {
  std::optional<TimedTrial> sound;
  std::size_t done = 0;
  while (done + 1 < faulty.input.size() && (!sound || sound->quick || !passed_a_limit(faulty))) {
    // Short starts come first, since they are cheap and most faults come early.
    const std::size_t length = std::min(2 * done + 1, (done + faulty.input.size()) / 2);
    TimedTrial start = try_timed(solver, faulty.input.part(0, length));
    if (start.trial.fault) {
      faulty = std::move(start.trial);
    } else {
      sound = std::move(start);
      done = length;
    }
  }
  if (sound && !take(sound->trial)) return std::nullopt;
  if (done + 1 < faulty.input.size()) return done;

  if (sound && passed_a_limit(faulty)) {
    // Only a solver that is quick on both parts, and yet times out on the two, is at fault.
    TimedTrial last = try_timed(solver, faulty.input.part(done, 1));
    if (faulty.fault.value().verdict != Verdict::time_limit || !sound->quick || !last.quick)
      faulty = std::move(last.trial);
  }
  return take(blame_last_board(faulty)) ? std::optional(done + 1) : std::nullopt;
}

}  // namespace

bool attribute_faults(Solver& solver, Trial& trial, const TakeTrial& take) {
  if (!trial.fault || trial.input.size() == 1) return take(trial);
  const Input all = trial.input;
  std::optional<std::size_t> done = attribute_first_fault(solver, std::move(trial), take);
  for (std::size_t length = 1; done && *done < all.size();) {
    auto [part, quick] = try_timed(solver, all.part(*done, std::min(length, all.size() - *done)));
    std::optional<std::size_t> taken = part.input.size();
    length = part.fault ? 1 : quick ? 2 * length : length;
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
  for (bool quick = true; quick && length < most_per_run;) {
    std::optional<Input> input = next_input();
    if (!input) return;
    TimedTrial run = try_timed(solver, std::move(*input));
    quick = run.quick;
    if (!deliver(run.trial)) return;
    if (quick) length = std::min(2 * length, most_per_run);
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
