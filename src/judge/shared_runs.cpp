// Runs that several boards share: choosing their length, and finding the board to blame.
#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "judge/trial.hpp"

namespace fillsquare {
namespace {

/// A failed run is split into this many parts. Halving would keep only two jobs busy, and would
/// charge a solver that hangs on every board about two time-outs per board instead of one.
constexpr std::size_t parts_per_split = 16;

bool timed_out(const Trial& trial) {
  return trial.run_failure && trial.run_failure->verdict == Verdict::time_limit;
}

/// The share of the time limit that `trials` use between them.
double share_of_time(std::span<const Trial> trials, const Limits& limits) {
  double cpu = 0;
  double wall = 0;
  for (const Trial& trial : trials) {
    cpu += trial.run.cpu_seconds;
    wall += trial.run.wall_seconds;
  }
  return std::max(cpu / limits.cpu_seconds, wall / limits.wall_seconds());
}

}  // namespace

bool split_failed_run(Solver& solver, Trial& trial, const TakeTrial& take) {
  const std::size_t count = trial.input.size();
  if (!trial.run_failure || count == 1) return take(trial);
  std::size_t start = 0;
  const auto next_part = [&]() -> std::optional<Input> {
    const std::size_t length = std::min((count - 1) / parts_per_split + 1, count - start);
    if (length == 0) return std::nullopt;
    return trial.input.part(std::exchange(start, start + length), length);
  };
  std::vector<Trial> parts;
  bool found = false;
  bool goes_on = true;
  solver.try_inputs(next_part, [&](Trial& part) {
    found |= part.run_failure.has_value();
    parts.push_back(std::move(part));
    if (!found) return true;
    for (Trial& each : std::exchange(parts, {}))
      goes_on = goes_on && split_failed_run(solver, each, take);
    return goes_on;
  });
  if (found) return goes_on;
  // The parts' times add up to much of the limit, so the run was merely too long.
  if (timed_out(trial) && share_of_time(parts, solver.limits) > 0.5)
    return std::ranges::all_of(parts, take);
  return take(trial);
}

void try_boards(Solver& solver, const NextBoard& next, std::size_t most_per_run,
                const TakeTrial& take) {
  // Runs start with 64 boards, which spreads the cost of a process and yet suits a slow solver.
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
    if (timed_out(trial)) length = std::clamp<std::size_t>(trial.input.size() / 4, 1, length);
    return split_failed_run(solver, trial, take);
  };
  // Runs double in length while they use under a quarter of each limit, so that a doubled run still
  // has room. They are made one at a time, so that the length does not depend on the number of
  // jobs.
  for (bool light = true; light && length < most_per_run;) {
    std::optional<Input> input = next_input();
    if (!input) return;
    Trial trial = solver.try_alone(std::move(*input));
    light = !trial.run_failure && share_of_time({&trial, 1}, solver.limits) < 0.25 &&
            4 * trial.run.peak_kib < solver.limits.memory_mib * 1024;
    if (!deliver(trial)) return;
    if (light) length = std::min(2 * length, most_per_run);
  }
  solver.try_inputs(next_input, deliver);
}

}  // namespace fillsquare
