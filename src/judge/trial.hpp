// A trial is one run of a solver on one input, with its verdict.
#pragma once

#include <functional>
#include <optional>

#include "fillsquare/check.hpp"
#include "process/process_pool.hpp"
#include "validate/attempt.hpp"

namespace fillsquare {

/// How much of the end of stderr a trial keeps.
inline constexpr std::size_t shown_stderr_bytes = 2048;

struct Trial : Attempt {
  Run run = {};
};

/// Judges the output as `check_output` does, unless the run passed a limit or ended badly.
[[nodiscard]] Trial judge_run(const Dialect& dialect, Input input, Run run,
                              const ProgramSettings& program);

/// Whether two trials have one verdict and, for RE, one signal or exit status.
[[nodiscard]] bool ends_alike(const Trial& one, const Trial& other);

/// Returns whether to go on.
using TakeTrial = std::function<bool(Trial&)>;

/// Something that answers boards.
class Solver {
 public:
  /// The next input, or nothing at the end.
  using NextInput = std::function<std::optional<Input>()>;

  /// `text` must outlive this and its trials.
  explicit Solver(const Dialect& text = own_dialect(), const Limits& allowed = {})
      : dialect(text), limits(allowed) {}
  virtual ~Solver() = default;

  /// Makes a run for each input of `next`, and hands the trials to `deliver` in that order, which
  /// may use the solver too. `next` may be asked far ahead; if it throws, the trials before that
  /// are still delivered. Both are called on the caller's thread.
  virtual void try_inputs(const NextInput& next, const TakeTrial& deliver) = 0;

  /// One run, with no other beside it.
  [[nodiscard]] Trial try_alone(Input input);
  [[nodiscard]] Trial try_alone(const Board& board) { return try_alone(Input{{board}}); }

  const Dialect& dialect;
  const Limits limits;
  /// Whether a run that we had filled passed a limit for which no board was to blame.
  bool needed_shorter_runs = false;
};

/// A solver that is a program. It throws what `ProcessPool::run_all` throws.
class ProgramSolver : public Solver {
 public:
  /// `pool` must outlive this.
  ProgramSolver(ProcessPool& pool, std::shared_ptr<const Program> program,
                const Dialect& text = own_dialect())
      : Solver(text, program->limits), pool_(pool), program_(std::move(program)) {}

  void try_inputs(const NextInput& next, const TakeTrial& deliver) override;

 private:
  ProcessPool& pool_;
  std::shared_ptr<const Program> program_;
};

}  // namespace fillsquare
