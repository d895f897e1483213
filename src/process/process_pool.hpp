// Runs programs, several at once, and delivers their results in order.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "fillsquare/run_options.hpp"
#include "process/run.hpp"

namespace fillsquare {

struct Task {
  std::shared_ptr<const Program> program;
  std::string input = {};
};

class ProcessPool {
 public:
  /// Returns the next task, or nothing at the end.
  using NextTask = std::function<std::optional<Task>()>;
  /// Returns whether to go on.
  using TakeRun = std::function<bool(Run&)>;

  /// `options.threads` is the number of jobs.
  explicit ProcessPool(RunOptions options);
  /// Returns when every process that was started is gone.
  ~ProcessPool();

  /// Runs the tasks of `next`, and hands the runs to `take` in the order of their tasks. When
  /// `take` returns false, the runs under way are killed.
  ///
  /// `next` may be called far ahead. If it throws, the earlier runs are still delivered first.
  /// `take` may use the pool too; that inner call first waits for the runs under way. Throws Error
  /// if a program cannot be started, and Interrupted on `options.stop`.
  void run_all(const NextTask& next, const TakeRun& take);

  /// Makes one run while no other is under way.
  [[nodiscard]] Run run_one(Task task);

  [[nodiscard]] std::size_t jobs() const;
  /// Makes all later runs one at a time. Call it only after `run_one`, when no run is under way.
  void use_one_job();
  [[nodiscard]] bool fell_back_to_one_job() const { return fell_back_; }

 private:
  struct Job;
  class Dispatcher;

  RunOptions options_;
  std::vector<Job> jobs_;
  Dispatcher* innermost_ = nullptr;
  bool fell_back_ = false;
};

}  // namespace fillsquare
