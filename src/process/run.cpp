#include "process/run.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>

namespace fillsquare {
namespace {

std::string signal_text(int number) {
  constexpr std::array<std::pair<int, std::string_view>, 9> names = {{{SIGABRT, "SIGABRT"},
                                                                      {SIGBUS, "SIGBUS"},
                                                                      {SIGFPE, "SIGFPE"},
                                                                      {SIGILL, "SIGILL"},
                                                                      {SIGKILL, "SIGKILL"},
                                                                      {SIGPIPE, "SIGPIPE"},
                                                                      {SIGSEGV, "SIGSEGV"},
                                                                      {SIGTERM, "SIGTERM"},
                                                                      {SIGTRAP, "SIGTRAP"}}};
  for (const auto& [known, name] : names) {
    if (known == number) return fmt::format("signal {} ({})", number, name);
  }
  return fmt::format("signal {} ({})", number, ::strsignal(number));
}

}  // namespace

std::string cpu_text(const RunFigures& figures) {
  return fmt::format("{:.3f} s", figures.cpu_seconds);
}

std::string memory_text(const RunFigures& figures) {
  return fmt::format("{:.1f} MiB", static_cast<double>(figures.peak_kib) / 1024);
}

std::string ending_text(const RunFigures& run, const Limits& limits) {
  switch (run.ending) {
    case Ending::over_cpu:
      return fmt::format("used more than {:g} s of CPU", limits.cpu_seconds);
    case Ending::over_wall:
      return fmt::format("still asleep or waiting after {:g} s on the wall clock",
                         limits.wall_seconds());
    case Ending::over_memory:
      return fmt::format("held more than {} MiB of memory", limits.memory_mib);
    case Ending::over_output:
      return fmt::format("printed more than {} MiB", limits.output_bytes >> 20);
    case Ending::over_processes:
      return fmt::format("the sandbox stopped it: it started more than {} processes and threads",
                         limits.processes);
    case Ending::over_files:
      return fmt::format("the sandbox stopped it: it wrote more than {} MiB, or more than {} files",
                         limits.written_mib, limits.files);
    case Ending::signalled:
      return "killed by " + signal_text(run.code);
    case Ending::not_started:
      return fmt::format("its program cannot be started: {}", std::strerror(run.code));
    default:
      return fmt::format("exit status {}", run.code);
  }
}

namespace {

rlimit limit_on(int resource) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  return limit;
}

rlim_t address_space() {
  return std::min(limit_on(RLIMIT_AS).rlim_cur, limit_on(RLIMIT_DATA).rlim_cur);
}

// The stack limit for a solver. glibc also reserves that much for each new thread, or a few MiB if
// the stack is unlimited. So the limit must be a size that the kernel grants many times over: at
// most half of the machine's memory, and unlimited under `ulimit -v` or `ulimit -d`.
rlim_t stack_bytes(const Limits& limits) {
  if (address_space() != RLIM_INFINITY) return RLIM_INFINITY;
  const rlim_t physical = static_cast<rlim_t>(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE);
  constexpr rlim_t usual = 8 << 20;
  return std::max(usual, std::min<rlim_t>(limits.memory_mib << 20, physical / 2));
}

}  // namespace

void reset_signals_and_descriptors() {
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  ::closefrom(STDERR_FILENO + 1);
}

void set_resource_limits(const Limits& limits) {
  const rlimit no_core = {0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core);
  rlimit stack = limit_on(RLIMIT_STACK);
  stack.rlim_cur = std::min(stack_bytes(limits), stack.rlim_max);
  ::setrlimit(RLIMIT_STACK, &stack);
}

std::vector<std::string> inherited_restrictions(const Limits& limits) {
  std::vector<std::string> lines;
  if (const rlim_t most = limit_on(RLIMIT_STACK).rlim_max; most < limits.memory_mib << 20) {
    lines.push_back(fmt::format("ulimit -Hs keeps the solver's stack to {} KiB", most >> 10));
  }
  if (const rlim_t most = address_space(); most != RLIM_INFINITY) {
    lines.push_back(fmt::format(
        "ulimit -v or -d keeps the solver's address space to {} MiB, which can stop Java, Node and "
        "sanitizers",
        most >> 20));
  }
  if (const rlim_t most = limit_on(RLIMIT_CPU).rlim_cur;
      static_cast<double>(most) <= limits.cpu_seconds) {
    lines.push_back(fmt::format("ulimit -t ends the solver after {} s", most));
  }
  return lines;
}

}  // namespace fillsquare
