// The processes below this one, as /proc shows them. The caller is a child subreaper, so a process
// stays below it even if it leaves its session or loses its parent.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <vector>

#include "process/run.hpp"

namespace fillsquare {

/// Reads the kernel's list of children, or falls back to `children_by_scan` on a kernel without
/// one.
[[nodiscard]] std::vector<pid_t> children_of(pid_t parent);

/// Reads the parent of every process on the machine.
[[nodiscard]] std::vector<pid_t> children_by_scan(pid_t parent);

/// What all descendants use at one moment.
struct Snapshot {
  /// This includes the time of the children that they have reaped.
  double cpu_seconds = 0;
  /// Shared pages count once.
  std::uint64_t resident_kib = 0;
  ProcessName largest = {};
  std::uint64_t threads = 0;
  /// The size of the files that are deleted but still open. It is measured only in a sandbox.
  std::uint64_t unnamed_bytes = 0;
  /// Whether any thread is on a core or waits for one.
  bool runnable = false;
};

/// In a sandbox, measuring stops early once the descendants have more threads than the limit
/// allows.
[[nodiscard]] Snapshot measure_descendants(const ProgramSettings& settings);

/// Reaps child processes, and sums what they and their own reaped children used.
class Reaper {
 public:
  explicit Reaper(pid_t watched) : watched_(watched) {}

  /// Reaps the children that have ended. Returns false if no child is left.
  bool reap_ended();

  /// Returns when no descendant is left. Throws Error if one may not be killed.
  void kill_all();

  /// The wait status of the watched child, once it is reaped.
  [[nodiscard]] std::optional<int> status() const { return status_; }
  [[nodiscard]] double cpu_seconds() const { return cpu_seconds_; }
  /// The peak memory of the largest single process.
  [[nodiscard]] std::uint64_t peak_kib() const { return peak_kib_; }

 private:
  pid_t reap(int options);

  pid_t watched_;
  std::optional<int> status_;
  double cpu_seconds_ = 0;
  std::uint64_t peak_kib_ = 0;
};

}  // namespace fillsquare
