#include "process/run.hpp"

#include <fmt/format.h>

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
      return fmt::format("started more than {} processes and threads", limits.processes);
    case Ending::over_files:
      return fmt::format("wrote more than {} MiB, or more than {} files", limits.written_mib,
                         limits.files);
    case Ending::signalled:
      return "killed by " + signal_text(run.code);
    case Ending::not_started:
      return fmt::format("its program cannot be started: {}", std::strerror(run.code));
    default:
      return fmt::format("exit status {}", run.code);
  }
}

}  // namespace fillsquare
