// A trial is one run of a solver on one input, with its verdict.
#pragma once

#include <functional>
#include <optional>

#include "check/attempt.hpp"
#include "fillsquare/check.hpp"
#include "process/process_pool.hpp"

namespace fillsquare {

/// How much of the end of stderr a trial keeps.
inline constexpr std::size_t shown_stderr_bytes = 2048;

struct Trial : Attempt {
  Run run = {};
  /// When a round is graded: the number of its test, from 1, and how many cases share the run.
  std::size_t test_number = 0;
  std::size_t cases = 1;

  /// Whether a run of several cases failed, although none of its boards fails like that alone.
  [[nodiscard]] bool fails_as_whole() const { return run_failure && cases > 1; }
  /// One case's share of the run's CPU time.
  [[nodiscard]] double case_seconds() const { return run.cpu_seconds / static_cast<double>(cases); }
};

/// Whether two trials have the same verdict and, for RE, the same signal or exit status.
[[nodiscard]] bool ends_alike(const Trial& one, const Trial& other);

/// Returns whether to go on.
using TakeTrial = std::function<bool(Trial&)>;

/// Something that answers boards.
class Solver {
 public:
  /// Returns the next input, or nothing at the end.
  using NextInput = std::function<std::optional<Input>()>;

  /// The dialect `text` must outlive the solver and its trials.
  explicit Solver(const Dialect& text = own_dialect(), const Limits& allowed = {})
      : dialect(text), limits(allowed) {}
  virtual ~Solver() = default;

  /// Makes a run for each input of `next`, and hands the trials to `deliver` in that order.
  /// `deliver` may use the solver too. `next` may be called far ahead; if it throws, the earlier
  /// trials are still delivered first. Both are called on the caller's thread.
  virtual void try_inputs(const NextInput& next, const TakeTrial& deliver) = 0;

  /// Makes one run while no other is under way.
  [[nodiscard]] virtual Trial try_alone(Input input);

  const Dialect& dialect;
  const Limits limits;
};

using ProgramAndInput = std::pair<std::shared_ptr<const Program>, Input>;

/// `Solver::try_inputs` for any number of programs. Throws what `ProcessPool::run_all` throws.
///
/// Commands that run in the current folder can disturb each other, for instance through a scratch
/// file. So a run that fails there beside other runs is repeated alone, and that gives its verdict.
/// If it then passes, the pool goes on with one job.
void try_programs(ProcessPool& pool, const Dialect& dialect,
                  const std::function<std::optional<ProgramAndInput>()>& next,
                  const TakeTrial& deliver);

/// A solver that is a program.
class ProgramSolver : public Solver {
 public:
  /// `pool` must outlive this.
  ProgramSolver(ProcessPool& pool, std::shared_ptr<const Program> program,
                const Dialect& text = own_dialect())
      : Solver(text, program->limits), pool_(pool), program_(std::move(program)) {}

  void try_inputs(const NextInput& next, const TakeTrial& deliver) override;
  [[nodiscard]] Trial try_alone(Input input) override;

 private:
  ProcessPool& pool_;
  std::shared_ptr<const Program> program_;
};

/// Finds the boards to blame for a run that ended badly, and calls `take` with trials that cover
/// the boards of `trial` in order. Returns false once `take` does.
///
/// If `trial` has a `run_failure`, its boards are run again in parts, and each part that has one is
/// split in turn. If no part has one, `trial` is passed on as it is. The exception is a time-out
/// that the parts' times add up to: then the parts are passed on.
bool split_failed_run(Solver& solver, Trial& trial, const TakeTrial& take);

using NextBoard = std::function<std::optional<Board>()>;

/// Tries an open-ended supply of boards, and calls `take` as `split_failed_run` does. The runs grow
/// to `most_per_run` boards, or until they use a quarter of a limit.
void try_boards(Solver& solver, const NextBoard& next, std::size_t most_per_run,
                const TakeTrial& take);

}  // namespace fillsquare
