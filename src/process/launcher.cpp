// Time and memory are not limited by rlimits: RLIMIT_AS keeps Java and Node from starting, and
// every rlimit counts one process only. Instead all descendants are measured every few
// milliseconds, and the totals are checked once more at the end.
#include "process/launcher.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <tuple>

#include "process/descendants.hpp"
#include "process/run.hpp"
#include "support/stopwatch.hpp"

namespace fillsquare {
namespace {

/// One clock tick of /proc. Looking more often would show no more CPU time.
constexpr int look_every_ms = 10;

/// A pipe from the solver, and what has come through it.
class Capture {
 public:
  Capture() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_file_error("create", "a pipe");
    ours_ = Descriptor(ends[0]);
    theirs_ = Descriptor(ends[1]);
    ::fcntl(ours_.get(), F_SETFL, O_NONBLOCK);
  }

  [[nodiscard]] int ours() const { return ours_.get(); }
  [[nodiscard]] int theirs() const { return theirs_.get(); }

  /// Appends the waiting data to `bytes`, up to one chunk. Returns false if the pipe is now empty.
  bool read_into(std::string& bytes) const {
    std::array<char, 16384> chunk;
    const ssize_t got = ::read(ours_.get(), chunk.data(), chunk.size());
    if (got > 0) bytes.append(chunk.data(), got);
    return got == std::ssize(chunk);
  }

 private:
  Descriptor ours_;
  // We keep the solver's end open too, so the pipe never reports a hang-up. A run ends when its
  // first process does.
  Descriptor theirs_;
};

/// The input as a file in memory, so that a solver may seek in it or map it, as after `< file`.
Descriptor input_file(std::string_view input) {
  Descriptor file(::memfd_create("input", MFD_CLOEXEC));
  if (!file || ::pwrite(file.get(), input.data(), input.size(), 0) != std::ssize(input)) {
    throw_file_error("write", "the solver's input");
  }
  return file;
}

/// The arguments of `execute_solver`, and what it reports back.
struct Start {
  const char* path;
  char* const* words;
  char* const* environment;
  /// Empty to stay in the current folder.
  const char* folder;
  Sandbox* sandbox;
  std::array<int, 3> streams;
  bool prepared = false;
  int error = 0;
};

/// Runs in the child between clone and exec. It shares the keeper's memory, on a stack that
/// AddressSanitizer does not know.
__attribute__((no_sanitize("address"))) int execute_solver(void* argument) {
  Start& start = *static_cast<Start*>(argument);
  for (int fd = 0; fd < 3; ++fd) ::dup2(start.streams[fd], fd);
  ::setpgid(0, 0);
  const sigset_t none{};
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  start.prepared = (*start.folder == '\0' || ::chdir(start.folder) == 0) &&
                   (start.sandbox == nullptr || start.sandbox->enter());
  if (start.prepared) ::execve(start.path, start.words, start.environment);
  start.error = errno;
  return 127;
}

/// Starts the solver as the leader of a new process group. Returns its id, or minus an errno. This
/// uses clone because posix_spawn makes 128 more system calls to reset signal handlers, of which a
/// keeper has none.
pid_t start_solver(Start start) {
  alignas(16) static std::array<char, 65536> stack;
  const pid_t pid = ::clone(execute_solver, stack.data() + stack.size(),
                            CLONE_VM | CLONE_VFORK | SIGCHLD, &start);
  if (pid < 0) return -errno;
  if (start.error == 0) return pid;
  ::waitpid(pid, nullptr, 0);
  if (!start.prepared) throw_file_error("confine a run to", start.folder, start.error);
  return -start.error;
}

std::vector<char*> as_pointers(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

/// Wall-clock time, less the time that a busy machine kept the solver waiting for a core.
class FairClock {
 public:
  [[nodiscard]] double since_look() const { return clock_.seconds() - last_look_; }

  /// Takes one measurement of the solver, and returns the time so far.
  double look(bool runnable, double cpu_seconds) {
    const double now = clock_.seconds();
    if (!runnable) asleep_ += now - last_look_;
    last_look_ = now;
    // A solver could stay runnable and yet hide its CPU time. So at least a twentieth of the real
    // time counts, which is a worse slowdown than a usable machine causes.
    constexpr double worst_slowdown = 20;
    return std::clamp(asleep_ + cpu_seconds, now / worst_slowdown, now);
  }

 private:
  Stopwatch clock_;
  double last_look_ = 0;
  double asleep_ = 0;
};

std::optional<Ending> passed_limit(const Run& run, const Limits& limits, double overrun = 1) {
  if (run.peak_kib > limits.memory_mib * 1024) return Ending::over_memory;
  if (run.output.size() > limits.output_bytes) return Ending::over_output;
  if (run.cpu_seconds > overrun * limits.cpu_seconds) return Ending::over_cpu;
  return std::nullopt;
}

void keep_end(std::string& errors) {
  if (errors.size() > kept_stderr_bytes) errors.erase(0, errors.size() - kept_stderr_bytes);
}

}  // namespace

Launcher::Launcher(int lifeline)
    : lifeline_(lifeline), clear_refs_(::open("/proc/self/clear_refs", O_WRONLY | O_CLOEXEC)) {
  // glibc raises this threshold as large blocks are freed, and then keeps their memory. Fixing it
  // at its default returns the memory of a long input or output to the system.
  ::mallopt(M_MMAP_THRESHOLD, 128 << 10);
  sigset_t signals;
  ::sigemptyset(&signals);
  ::sigaddset(&signals, SIGCHLD);
  child_signals_ = Descriptor(::signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK));
  if (!child_signals_) throw_file_error("create", "a signalfd");
}

void Launcher::prepare(Program program) {
  program_ = std::move(program);
  set_resource_limits(program_.limits);
  if (program_.work_folder == WorkFolder::empty) {
    if (!empty_folder_) {
      const std::filesystem::path& above = empty_folder_.emplace().path();
      for (const char* const name : {"work", "dev"}) make_folders(above / name);
      std::filesystem::create_symlink("/dev/stdin", above / "dev/stdin");
    }
    program_.folder = empty_folder_->path() / "work";
  }
  std::vector<std::string>& variables = program_.environment;
  sandbox_.reset();
  if (program_.sandboxed) {
    variables.insert(variables.end(),
                     {"HOME=" + program_.folder, "TMPDIR=" + program_.folder, "LANG=C.UTF-8"});
    sandbox_.emplace(program_, program_.folder);
    return;
  }
  for (char** variable = environ; *variable != nullptr; ++variable)
    variables.emplace_back(*variable);
}

bool Launcher::wrote_too_much(std::uint64_t unnamed_bytes) const {
  if (!sandbox_) return false;
  const Limits& limits = program_.limits;
  // We made the links in a source's folder, so they do not count against the program.
  const std::uint64_t most = limits.files + program_.linked.size() + (program_.from_source ? 1 : 0);
  const FolderUse use = folder_use(program_.folder, most);
  return use.files > most || use.bytes + unnamed_bytes > limits.written_mib << 20;
}

std::optional<Run> Launcher::run(std::string input) {
  if (sandbox_ && program_.reads_own_maps) sandbox_.emplace(program_, program_.folder);
  // Some judges run a program in /, and so some solutions open ./dev/stdin.
  if (program_.from_source) std::filesystem::create_symlink("../dev", program_.folder + "/dev");
  for (const std::filesystem::path target : program_.linked)
    std::filesystem::create_symlink(target, program_.folder / target.filename());
  const Descriptor file = input_file(std::exchange(input, {}));
  // A solver's peak memory starts at the keeper's. So reset that, which may still reflect this
  // input or an earlier output.
  constexpr std::string_view reset_peak = "5";
  std::ignore = write_all(clear_refs_.get(), reset_peak);
  std::optional<Run> result = watch(file);
  if (program_.work_folder == WorkFolder::empty) empty_folder(program_.folder);
  return result;
}

std::optional<Run> Launcher::watch(const Descriptor& input) {
  const Limits& limits = program_.limits;
  const Capture out;
  const Capture err;
  const pid_t solver = start_solver(
      {program_.path.c_str(),
       as_pointers(program_.words).data(),
       as_pointers(program_.environment).data(),
       program_.folder.c_str(),
       sandbox_ ? &*sandbox_ : nullptr,
       {input.get(), out.theirs(), program_.merges_errors ? out.theirs() : err.theirs()}});
  if (solver < 0) return Run{{Ending::not_started, -solver}};

  Run run;
  Reaper reaper(solver);
  FairClock clock;
  std::optional<Ending> stopped;
  std::array<pollfd, 4> events = {{{lifeline_, 0, 0},
                                   {child_signals_.get(), POLLIN, 0},
                                   {out.ours(), POLLIN, 0},
                                   {err.ours(), POLLIN, 0}}};
  const auto& [hang_up, child_ended, has_output, has_errors] = events;
  // A usual answer fits into its pipe, so the first wait ignores the pipes. That saves a wake-up
  // for a solver that ends at once.
  nfds_t awaited = 2;
  while (!reaper.status() && hang_up.revents == 0 && !stopped &&
         !passed_limit(run, limits, limits.overrun)) {
    ::poll(events.data(), std::exchange(awaited, events.size()), look_every_ms);
    if (has_output.revents != 0) out.read_into(run.output);
    if (has_errors.revents != 0) err.read_into(run.errors);
    keep_end(run.errors);
    if (signalfd_siginfo signal;
        child_ended.revents != 0 && ::read(child_ended.fd, &signal, sizeof signal) > 0) {
      reaper.reap_ended();
    }
    if (reaper.status() || clock.since_look() * 1000 < look_every_ms) continue;
    const Snapshot now = measure_descendants(program_);
    run.cpu_seconds = std::max(run.cpu_seconds, reaper.cpu_seconds() + now.cpu_seconds);
    if (now.resident_kib > run.peak_kib) run.largest = now.largest;
    run.peak_kib = std::max(run.peak_kib, now.resident_kib);
    run.wall_seconds = clock.look(now.runnable, run.cpu_seconds);
    if (run.wall_seconds > limits.wall_seconds()) stopped = Ending::over_wall;
    if (wrote_too_much(now.unnamed_bytes)) stopped = Ending::over_files;
    if (sandbox_ && now.threads > limits.processes) stopped = Ending::over_processes;
  }
  reaper.kill_all();
  if (hang_up.revents != 0) return std::nullopt;

  while (run.output.size() <= limits.output_bytes && out.read_into(run.output)) {
  }
  while (err.read_into(run.errors)) keep_end(run.errors);
  keep_end(run.errors);
  run.cpu_seconds = std::max(run.cpu_seconds, reaper.cpu_seconds());
  run.peak_kib = std::max(run.peak_kib, reaper.peak_kib());
  const int status = reaper.status().value();
  if (!stopped && wrote_too_much(0)) stopped = Ending::over_files;
  if (const auto limit = passed_limit(run, limits); limit || stopped) {
    run.ending = limit ? *limit : *stopped;
  } else {
    run.ending = WIFEXITED(status) ? Ending::exited : Ending::signalled;
    run.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  }
  run.output.resize(std::min(run.output.size(), limits.output_bytes));
  return run;
}

}  // namespace fillsquare
