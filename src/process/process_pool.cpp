// The work is done in other processes, so one thread waits for them all. `run_in_order` does not
// fit here: it cannot abandon a run, and it looks so little ahead that one slow case would leave
// every other job idle.
#include "process/process_pool.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <deque>
#include <exception>

#include "process/keeper.hpp"
#include "process/toolchain.hpp"
#include "support/pipeline.hpp"
#include "support/stopwatch.hpp"

namespace fillsquare {
namespace {

/// Whether a program that we compiled fails to start through its source's fault, for instance
/// because it names a loader that does not exist. That is a verdict, and any other cause is an
/// error.
bool is_malformed_build(const Program& program, int error) {
  return !program.build_folder.empty() && is_within(program.path, program.build_folder) &&
         ::access(program.path.c_str(), X_OK) == 0 && error != ENOMEM && error != EAGAIN &&
         error != ETXTBSY && error != EMFILE && error != ENFILE;
}

}  // namespace

struct ProcessPool::Job {
  /// The keeper is started when it is first needed.
  std::unique_ptr<Keeper> keeper;
  /// The number and the program of each task that the keeper was given and has not answered.
  std::deque<std::pair<std::uint64_t, std::shared_ptr<const Program>>> pending;
  /// The time since its current run began.
  Stopwatch busy;
  /// Whether its last run was so short that the wait for the next input would be a noticeable
  /// share. Such a job gets one input in advance. Slow jobs do not, since another may be free
  /// sooner.
  bool quick = false;
};

/// One call of `run_all`.
class ProcessPool::Dispatcher {
 public:
  Dispatcher(ProcessPool& pool, const NextTask& next)
      : pool_(pool), next_(next), outer_(pool.innermost_) {
    const auto is_busy = [](const Job& job) { return !job.pending.empty(); };
    while (outer_ != nullptr && std::ranges::any_of(pool.jobs_, is_busy)) outer_->collect();
    pool.innermost_ = this;
  }
  Dispatcher(const Dispatcher&) = delete;
  Dispatcher& operator=(const Dispatcher&) = delete;

  ~Dispatcher() {
    pool_.innermost_ = outer_;
    for (Job& job : pool_.jobs_) {
      if (job.pending.empty()) continue;
      job.keeper.reset();
      job.pending.clear();
    }
  }

  void run(const TakeRun& take) {
    for (hand_out(); !window_.empty(); hand_out()) {
      collect();
      for (; !window_.empty() && window_.front(); window_.pop_front(), ++first_) {
        Run& run = *window_.front();
        held_bytes_ -= run.output.size() + run.errors.size() + input_sizes_.front();
        input_sizes_.pop_front();
        if (!take(run)) return;
      }
    }
    if (task_error_) std::rethrow_exception(task_error_);
  }

 private:
  // How far the jobs may run ahead of a slow case. 2048 runs of a millisecond each outlast the
  // default time limit, and the bound on bytes keeps long outputs from piling up.
  static constexpr std::size_t max_window = 2048;
  static constexpr std::size_t max_held_bytes = 16 << 20;
  /// Above this, the round trip to a keeper is well under a hundredth of a run.
  static constexpr double quick_seconds = 0.05;

  std::optional<Task> draw() {
    if (ended_ || window_.size() >= max_window || held_bytes_ >= max_held_bytes) return {};
    try {
      if (auto task = next_()) return task;
    } catch (...) {
      task_error_ = std::current_exception();
    }
    ended_ = true;
    return {};
  }

  void hand_out() {
    for (Job& job : pool_.jobs_) {
      if (job.pending.empty()) give_task(job);
    }
    for (Job& job : pool_.jobs_) {
      if (job.quick && job.pending.size() == 1) give_task(job);
    }
  }

  void give_task(Job& job) {
    auto task = draw();
    if (!task) return;
    if (job.pending.empty()) job.busy = {};
    if (!job.keeper) job.keeper = std::make_unique<Keeper>();
    job.pending.emplace_back(first_ + window_.size(), task->program);
    window_.emplace_back();
    held_bytes_ += input_sizes_.emplace_back(task->input.size());
    job.keeper->submit(task->program, task->input);
  }

  void collect() {
    events_.clear();
    for (const Job& job : pool_.jobs_) {
      events_.push_back({job.pending.empty() ? -1 : job.keeper->fd(), POLLIN, 0});
    }
    // A signal interrupts the wait. The timeout is for a signal that came just before it began.
    ::poll(events_.data(), events_.size(), 100);
    throw_if_stopped(pool_.options_);
    for (std::size_t i = 0; i < events_.size(); ++i) {
      if (events_[i].revents == 0) continue;
      Job& job = pool_.jobs_[i];
      Run run = job.keeper->collect();
      const auto& [number, program] = job.pending.front();
      if (run.ending == Ending::not_started && !is_malformed_build(*program, run.code))
        throw_not_started(program->words, program->path, run.code);
      held_bytes_ += run.output.size() + run.errors.size();
      window_[number - first_] = std::move(run);
      job.pending.pop_front();
      job.quick = std::exchange(job.busy, {}).seconds() < quick_seconds;
    }
  }

  ProcessPool& pool_;
  const NextTask& next_;
  /// If this call was made from the `take` of another, that other call.
  Dispatcher* outer_;
  bool ended_ = false;
  std::exception_ptr task_error_;
  /// The runs that were asked for and not yet taken. The first has the number `first_`.
  std::deque<std::optional<Run>> window_;
  std::uint64_t first_ = 0;
  /// Inputs count towards `held_bytes_` too, since the caller keeps each until it has judged the
  /// run.
  std::deque<std::size_t> input_sizes_;
  std::size_t held_bytes_ = 0;
  std::vector<pollfd> events_;
};

ProcessPool::ProcessPool(RunOptions options)
    : options_(std::move(options)), jobs_(thread_count(options_)) {}

ProcessPool::~ProcessPool() = default;

std::size_t ProcessPool::jobs() const { return jobs_.size(); }

void ProcessPool::use_one_job() {
  jobs_.resize(1);
  fell_back_ = true;
}

void ProcessPool::run_all(const NextTask& next, const TakeRun& take) {
  Dispatcher(*this, next).run(take);
}

Run ProcessPool::run_one(Task task) {
  std::optional<Task> next = std::move(task);
  Run result;
  run_all([&] { return std::exchange(next, std::nullopt); },
          [&](Run& run) {
            result = std::move(run);
            return true;
          });
  return result;
}

}  // namespace fillsquare
