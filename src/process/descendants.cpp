// A process may end between any two reads, so a file of /proc that is not there counts as empty.
#include "process/descendants.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <memory>
#include <set>

#include "fillsquare/error.hpp"
#include "support/files.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// Throws if `path` could not be opened for lack of descriptors or memory. Otherwise every process
/// would seem to have ended.
void require_resources(const std::string& path) {
  if (errno == EMFILE || errno == ENFILE || errno == ENOMEM) throw_file_error("read", path);
}

std::string read_proc(const std::string& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) require_resources(path);
  std::string text;
  std::array<char, 2048> chunk;
  for (ssize_t got = 0; (got = ::read(file.get(), chunk.data(), chunk.size())) > 0;) {
    text.append(chunk.data(), got);
  }
  return text;
}

/// The processes or threads that a folder of /proc lists.
std::vector<pid_t> ids_in(const std::string& folder) {
  std::vector<pid_t> ids;
  const auto close = [](DIR* open) { ::closedir(open); };
  const std::unique_ptr<DIR, decltype(close)> listing(::opendir(folder.c_str()));
  if (!listing) require_resources(folder);
  while (const dirent* const entry = listing ? ::readdir(listing.get()) : nullptr) {
    if (const auto id = parse_decimal(entry->d_name)) ids.push_back(static_cast<pid_t>(*id));
  }
  return ids;
}

std::vector<pid_t> threads_of(pid_t pid) { return ids_in(fmt::format("/proc/{}/task", pid)); }

/// The fields of a `stat` file that matter here; see proc(5).
struct ProcStat {
  ProcessName name = {};
  char state = '?';
  pid_t parent = 0;
  std::uint64_t cpu_ticks = 0;
  std::uint64_t threads = 0;
  std::uint64_t virtual_bytes = 0;
  std::uint64_t resident_kib = 0;
};

ProcStat read_stat(const std::string& folder) {
  const std::string text = read_proc(folder + "/stat");
  // Field 2 is the program's name in parentheses, and may hold any character.
  const std::size_t name_end = text.rfind(") ");
  if (name_end == std::string::npos) return {};
  std::array<std::uint64_t, 25> field{};
  std::size_t start = name_end + 2;
  for (std::size_t number = 3; number < field.size(); ++number) {
    const std::size_t end = text.find(' ', start);
    field[number] = parse_decimal(std::string_view(text).substr(start, end - start)).value_or(0);
    start = end + 1;
  }
  const std::size_t name_start = text.find('(') + 1;
  ProcessName name{};
  text.copy(name.data(), std::min(name_end - name_start, name.size() - 1), name_start);
  return {.name = name,
          .state = text[name_end + 2],
          .parent = static_cast<pid_t>(field[4]),
          .cpu_ticks = field[14] + field[15] + field[16] + field[17],
          .threads = field[20],
          .virtual_bytes = field[23],
          .resident_kib = field[24] * (::sysconf(_SC_PAGESIZE) / 1024)};
}

/// Resident memory, with each shared page divided among the processes that map it.
std::uint64_t proportional_kib(const std::string& folder) {
  const std::string text = read_proc(folder + "/smaps_rollup");
  constexpr std::string_view label = "\nPss:";
  const std::size_t found = text.find(label);
  if (found == std::string::npos) return 0;
  return std::strtoull(text.c_str() + found + label.size(), nullptr, 10);
}

struct Descendant {
  /// The /proc folder of one living thread. The process's own folder shows no memory once its first
  /// thread has ended.
  std::string folder;
  std::uint64_t resident_kib;
  ProcessName name;
};

/// The total size of the files that `processes` have deleted but still hold open.
std::uint64_t unnamed_bytes(const std::vector<Descendant>& processes) {
  std::set<std::pair<dev_t, ino_t>> seen;
  std::uint64_t bytes = 0;
  for (const Descendant& process : processes) {
    for (const int fd : ids_in(process.folder + "/fd")) {
      struct stat file {};
      const bool unnamed =
          ::stat(fmt::format("{}/fd/{}", process.folder, fd).c_str(), &file) == 0 &&
          S_ISREG(file.st_mode) && file.st_nlink == 0;
      if (unnamed && seen.emplace(file.st_dev, file.st_ino).second) bytes += file.st_size;
    }
  }
  return bytes;
}

/// Adds the descendants of `parent` to `total` and `found`. Parents are read before their children,
/// so a child that is reaped meanwhile never counts twice.
void measure_below(pid_t parent, const ProcStat& above, std::uint64_t most_threads, Snapshot& total,
                   std::vector<Descendant>& found) {
  for (const pid_t pid : children_of(parent)) {
    const ProcStat process = read_stat(fmt::format("/proc/{}", pid));
    total.threads += process.threads;
    if (total.threads > most_threads) return;
    total.cpu_seconds +=
        static_cast<double>(process.cpu_ticks) / static_cast<double>(::sysconf(_SC_CLK_TCK));
    Descendant descendant = {};
    for (const pid_t id : threads_of(pid)) {
      std::string folder = fmt::format("/proc/{}/task/{}", pid, id);
      const ProcStat thread = read_stat(folder);
      if (thread.resident_kib > 0)
        descendant = {std::move(folder), thread.resident_kib, process.name};
      if (thread.state == 'R') total.runnable = true;
      if (total.runnable && descendant.resident_kib > 0) break;
    }
    // Between vfork and exec a child shows its parent's memory as its own.
    const bool borrows =
        process.virtual_bytes == above.virtual_bytes && process.resident_kib == above.resident_kib;
    if (!borrows && descendant.resident_kib > 0) found.push_back(std::move(descendant));
    measure_below(pid, process, most_threads, total, found);
  }
}

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

std::vector<pid_t> children_of(pid_t parent) {
  static const bool kernel_lists = ::access("/proc/thread-self/children", R_OK) == 0;
  if (!kernel_lists) return children_by_scan(parent);
  std::vector<pid_t> children;
  for (const pid_t thread : threads_of(parent)) {
    const std::string list = read_proc(fmt::format("/proc/{}/task/{}/children", parent, thread));
    // Each id is followed by a space.
    for (std::size_t start = 0, end = 0; (end = list.find(' ', start)) != std::string::npos;
         start = end + 1) {
      if (const auto pid = parse_decimal(std::string_view(list).substr(start, end - start))) {
        children.push_back(static_cast<pid_t>(*pid));
      }
    }
  }
  return children;
}

std::vector<pid_t> children_by_scan(pid_t parent) {
  std::vector<pid_t> pids = ids_in("/proc");
  std::erase_if(
      pids, [&](pid_t pid) { return read_stat(fmt::format("/proc/{}", pid)).parent != parent; });
  return pids;
}

Snapshot measure_descendants(const ProgramSettings& settings) {
  Snapshot total;
  std::vector<Descendant> found;
  const std::uint64_t most_threads = settings.sandboxed ? settings.limits.processes : UINT64_MAX;
  measure_below(::getpid(), {}, most_threads, total, found);
  if (total.threads > most_threads) return total;
  if (settings.sandboxed) total.unnamed_bytes = unnamed_bytes(found);
  std::uint64_t shares = 0;
  for (const Descendant& descendant : found) {
    if (descendant.resident_kib > total.resident_kib) total.largest = descendant.name;
    total.resident_kib = std::max(total.resident_kib, descendant.resident_kib);
    if (found.size() > 1) shares += proportional_kib(descendant.folder);
  }
  total.resident_kib = std::max(total.resident_kib, shares);
  return total;
}

pid_t Reaper::reap(int options) {
  int status = 0;
  rusage usage{};
  const pid_t pid = ::wait4(-1, &status, options | __WALL, &usage);
  if (pid <= 0) return pid;
  if (pid == watched_ && !status_) status_ = status;
  cpu_seconds_ += seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
  peak_kib_ = std::max<std::uint64_t>(peak_kib_, usage.ru_maxrss);
  return pid;
}

bool Reaper::reap_ended() {
  pid_t pid = 0;
  while ((pid = reap(WNOHANG)) > 0) {
  }
  return pid == 0;
}

// Only our own unreaped children are signalled, because only their ids cannot have been reused by
// an unrelated process. Their children then become ours, and are killed in the next round.
void Reaper::kill_all() {
  if (!status_) ::kill(-watched_, SIGKILL);
  while (reap_ended()) {
    // As long as one of our children is in the solver's process group, the group's id cannot have
    // been reused. Killing the whole group at once is fast enough to stop a fork bomb.
    if (siginfo_t child{};
        ::waitid(P_PGID, watched_, &child, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0) {
      ::kill(-watched_, SIGKILL);
    }
    const std::vector<pid_t> children = children_of(::getpid());
    const auto killed =
        std::ranges::count_if(children, [](pid_t pid) { return ::kill(pid, SIGKILL) == 0; });
    if (killed > 0) {
      reap(0);
    } else if (!children.empty()) {
      throw Error(fmt::format("cannot end process {}, which the solver started as another user",
                              children.front()));
    }
  }
}

}  // namespace fillsquare
