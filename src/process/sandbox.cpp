#include "process/sandbox.hpp"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

// Debian 12's Landlock header ends at ABI version 2, so the later fields and flags are defined
// here.
struct RulesetAttributes {
  std::uint64_t handled_files = 0;
  std::uint64_t handled_network = 0;
  std::uint64_t scoped = 0;
};

constexpr std::uint64_t may_move = 1 << 13;      // version 2
constexpr std::uint64_t may_truncate = 1 << 14;  // version 3
constexpr std::uint64_t scope_sockets_and_signals = 3;

constexpr std::uint64_t may_read_file = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t may_read = may_read_file | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t may_write_file = LANDLOCK_ACCESS_FS_WRITE_FILE | may_truncate;
/// What a program may do in its own folder. It cannot create symbolic links, pipes, sockets or
/// devices, so the folder is safe for us to read and to remove.
constexpr std::uint64_t may_work = may_read | may_write_file | may_move |
                                   LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                   LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR;

Descriptor make_ruleset(const Program& program, const fs::path& folder) {
  const int version = landlock_version();
  if (version == 0) return Descriptor();
  const RulesetAttributes attributes = {
      .handled_files =
          (may_move - 1) | (version >= 2 ? may_move : 0) | (version >= 3 ? may_truncate : 0),
      .scoped = version >= landlock_with_signals ? scope_sockets_and_signals : 0};
  Descriptor ruleset(
      static_cast<int>(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
  if (!ruleset) throw_file_error("create", "the sandbox");
  const auto allow = [&](const fs::path& path, std::uint64_t access) {
    const Descriptor place(::open(path.c_str(), O_PATH | O_CLOEXEC));
    if (!place && (leads_nowhere(errno) || errno == EACCES)) return;
    if (place && !fs::is_directory(path)) access &= may_read_file | may_write_file;
    const landlock_path_beneath_attr rule = {access & attributes.handled_files, place.get()};
    if (!place || ::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule,
                            0) != 0) {
      throw_file_error("let the sandbox read", path);
    }
  };
  for (const std::string& path : program.readable) allow(path, may_read);
  allow("/dev/null", may_read | may_write_file);
  allow(folder, may_work);
  return ruleset;
}

/// Adds `path` to `paths`. If a hidden place lies below it, adds its other entries instead.
void add_without_hidden(const fs::path& path, std::span<const fs::path> hidden,
                        std::vector<std::string>& paths) {
  if (std::ranges::count(hidden, path) > 0) return;
  if (std::ranges::none_of(hidden, [&](const fs::path& each) { return is_within(each, path); })) {
    paths.push_back(path);
    return;
  }
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, unreadable)) {
    if (!entry.is_symlink()) add_without_hidden(entry.path(), hidden, paths);
  }
}

bool set_limit(int resource, rlim_t most) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_max);
  return ::setrlimit(resource, &limit) == 0;
}

}  // namespace

int landlock_version() {
  const long version =
      ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  const char* const lower = std::getenv("FILLSQUARE_LANDLOCK_ABI");
  const std::uint64_t most = parse_decimal(lower == nullptr ? "" : lower).value_or(1000);
  return static_cast<int>(std::min<std::uint64_t>(std::max(version, 0L), most));
}

std::string sandbox_gaps() {
  std::string gaps;
  if (landlock_version() == 0) {
    gaps =
        "this kernel has no Landlock (Linux 5.13 or later, with it enabled), so a solver can "
        "read and change your files";
  }
  if (::prctl(PR_GET_SECCOMP) >= 0) return gaps;
  return gaps + (gaps.empty() ? "" : "; ") +
         "this kernel has no seccomp, so a solver can use the network and signal your processes";
}

std::vector<std::string> readable_paths(std::vector<fs::path> more,
                                        std::span<const fs::path> hidden) {
  for (const fs::path prefix : {"/", "/usr", "/usr/local"}) {
    for (const char* const name :
         {"bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"}) {
      more.push_back(prefix / name);
    }
  }
  more.insert(more.end(),
              {"/etc/ld.so.cache", "/etc/localtime", "/dev/zero", "/dev/random", "/dev/urandom",
               "/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu"});
  std::vector<std::string> paths;
  for (const fs::path& path : more) {
    std::error_code absent;
    const fs::path place = fs::canonical(path, absent);
    if (!absent) add_without_hidden(place, hidden, paths);
  }
  std::ranges::sort(paths);
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  return paths;
}

Sandbox::Sandbox(const Program& program, const fs::path& folder)
    : limits_(program.limits),
      reads_own_maps_(program.reads_own_maps),
      ruleset_(make_ruleset(program, folder)) {
  static const auto filter = system_call_filter(landlock_version() >= landlock_with_signals);
  filter_ = filter;
  for (std::size_t i = 0; i < filter_.size(); ++i) {
    if (filter_[i].k == own_pid_mark) own_pid_places_.push_back(i);
  }
}

bool Sandbox::enter() {
  for (const std::size_t place : own_pid_places_) filter_[place].k = ::getpid();
  const sock_fprog code = {static_cast<std::uint16_t>(filter_.size()), filter_.data()};
  if (reads_own_maps_ && ruleset_) {
    // The file is left open. Otherwise the kernel could drop the inode that the rule is tied to.
    const landlock_path_beneath_attr rule = {LANDLOCK_ACCESS_FS_READ_FILE,
                                             ::open("/proc/self/maps", O_PATH)};
    if (::syscall(SYS_landlock_add_rule, ruleset_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0)
      return false;
  }
  // All capabilities are dropped, and NO_NEW_PRIVS keeps exec from giving them back to root. Files
  // may grow one byte past the limit, so that the launcher can see that it was passed.
  __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> none{};
  return set_limit(RLIMIT_FSIZE, (limits_.written_mib << 20) + 1) &&
         set_limit(RLIMIT_NOFILE, 256) && ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         ::syscall(SYS_capset, &header, none.data()) == 0 &&
         (!ruleset_ || ::syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) == 0) &&
         (filter_.empty() || ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                                       SECCOMP_FILTER_FLAG_SPEC_ALLOW, &code) == 0);
}

}  // namespace fillsquare
