// One run of a program: how it is started, what it may use, and how it ended.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace fillsquare {

/// Each limit counts the solver together with every process that it starts.
struct Limits {
  double cpu_seconds = 2;
  /// Resident memory.
  std::uint64_t memory_mib = 256;
  /// The most that it may print on stdout.
  std::size_t output_bytes = max_text_bytes;
  /// The next three hold only in the sandbox. They leave room for the threads of a JVM and for
  /// scratch files. Each thread counts as a process.
  std::uint64_t processes = 256;
  std::uint64_t written_mib = 64;
  std::uint64_t files = 1000;

  /// The run is stopped only at this multiple of `cpu_seconds`, to measure how far past the limit
  /// it goes.
  double overrun = 1;

  /// The limit on wall-clock time, which stops a solver that sleeps or waits. It is generous, so
  /// that a solver which computes always meets the CPU limit first.
  [[nodiscard]] double wall_seconds() const { return 2 * overrun * cpu_seconds + 1; }
};

enum class WorkFolder {
  /// The current folder of fillsquare.
  callers,
  /// A folder that is empty at the start of each run.
  empty,
  /// `Program::folder`, which keeps what is written.
  given,
};

struct ProgramSettings {
  Limits limits = {};
  WorkFolder work_folder = WorkFolder::callers;
  /// A sandboxed program needs a folder of its own, and gets none of our environment variables.
  bool sandboxed = false;
  /// Whether stderr goes into stdout, so that its start is kept and not its end. Compilers need
  /// that.
  bool merges_errors = false;
  /// Whether we built the program. If so, its command gives the runtime a heap that fits the memory
  /// limit.
  bool from_source = false;
  /// Whether the sandbox lets its first process read /proc/self/maps.
  bool reads_own_maps = false;
};

struct Program : ProgramSettings {
  /// The file to execute, and its arguments from argument 0.
  std::string path;
  std::vector<std::string> words;
  std::string folder = {};
  /// Further environment variables, as NAME=VALUE.
  std::vector<std::string> environment = {};
  /// In the sandbox: the files and folders that it may read and execute, besides its own folder.
  std::vector<std::string> readable = {};
  /// The files and folders to which its empty folder has links.
  std::vector<std::string> linked = {};
  /// Where it was built, if we built it.
  std::string build_folder = {};
};

/// A solver may print any amount on stderr, and this much of the end is kept. It is enough to hold
/// a sanitizer's summary, which a long legend follows.
inline constexpr std::size_t kept_stderr_bytes = 8192;

enum class Ending {
  exited,
  signalled,
  over_cpu,
  over_wall,
  over_memory,
  over_output,
  over_processes,
  over_files,
  /// The system would not execute the solver.
  not_started,
  /// We or the machine failed to run it, and `Run::errors` says why.
  not_watched,
};

/// The name of a process as `ps` shows it, ended by a NUL.
using ProcessName = std::array<char, 16>;

struct RunFigures {
  Ending ending = Ending::exited;
  /// The exit status, the signal, or the errno of `not_started`; otherwise 0.
  int code = 0;
  double cpu_seconds = 0;
  std::uint64_t peak_kib = 0;
  /// The name of its largest process when it was last measured; empty for a very short run.
  ProcessName largest = {};
  double wall_seconds = 0;

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

struct Run : RunFigures {
  std::string output;
  /// The end of stderr.
  std::string errors;
};

/// Such as "0.012 s", and "9.4 MiB".
[[nodiscard]] std::string cpu_text(const RunFigures& figures);
[[nodiscard]] std::string memory_text(const RunFigures& figures);

/// How a run ended, such as "used more than 2 s of CPU" or "exit status 3".
[[nodiscard]] std::string ending_text(const RunFigures& run, const Limits& limits);

/// Makes this process ignore no signal, and closes all descriptors but the three standard streams.
void reset_signals_and_descriptors();

/// Turns off core files, and lets the stack grow as large as the memory limit.
void set_resource_limits(const Limits& limits);

/// A line for each `ulimit` of the user's shell that a solver inherits and that can make a right
/// solver fail.
[[nodiscard]] std::vector<std::string> inherited_restrictions(const Limits& limits);

}  // namespace fillsquare
