// The seccomp filter of the sandbox. It lists the calls that are allowed, so that a call which a
// later kernel adds is refused. All others fail with ENOSYS, which makes libraries fall back to an
// older call.
#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <sstream>

#include "process/sandbox.hpp"

namespace fillsquare {
namespace {

/// These calls reach only the process's own state, its open descriptors, or paths that Landlock
/// checks.
constexpr const char* harmless_calls = R"(
  read write readv writev pread64 pwrite64 preadv pwritev lseek close close_range dup dup2 dup3
  pipe pipe2 sendto recvfrom shutdown getsockname getsockopt fadvise64 fsync fdatasync ftruncate
  creat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat getdents64
  stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
  getcwd chdir fchdir umask
  brk mmap munmap mremap mprotect madvise mincore msync membarrier
  poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
  futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity getcpu
  sched_getparam sched_getscheduler sched_get_priority_min sched_get_priority_max getpriority
  fork vfork execve wait4 waitid exit exit_group
  rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending rt_sigtimedwait sigaltstack
  restart_syscall pause alarm getitimer setitimer timer_create timer_settime timer_delete
  nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage
  getpid getppid gettid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups
  getrlimit setrlimit uname sysinfo getrandom)";

/// These calls succeed and do nothing. Landlock does not check them, so they could change the mode,
/// owner or times of any file of the user's, or the priority of any process. But compilers and Mono
/// fail if they are refused.
constexpr const char* ignored_calls = R"(
  chmod fchmod fchmodat chown fchown lchown fchownat utime utimes futimesat utimensat flock
  sched_setscheduler)";

/// The numbers of the named calls. A call that this architecture lacks is left out.
std::vector<int> call_numbers(const std::string& names) {
  std::vector<int> numbers;
  std::istringstream words(names);
  for (std::string name; words >> name;) {
    if (const int call = ::seccomp_syscall_resolve_name(name.c_str()); call >= 0)
      numbers.push_back(call);
  }
  return numbers;
}

class Filter {
 public:
  /// Level 2 arranges the filter as a binary tree. The kernel tries every call number on a filter
  /// as it is installed, which happens in each run, and a tree makes that cheap.
  Filter() { require(::seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2)); }

  void add(const std::string& names, std::vector<scmp_arg_cmp> conditions = {},
           std::uint32_t action = SCMP_ACT_ALLOW) {
    for (const int call : call_numbers(names)) {
      require(::seccomp_rule_add_array(context_.get(), action, call,
                                       static_cast<unsigned>(conditions.size()),
                                       conditions.data()));
    }
  }

  /// Allows the calls if the bits `mask` of an argument have one of `values`.
  void add_if(const std::string& names, unsigned argument,
              std::initializer_list<scmp_datum_t> values, scmp_datum_t mask = 0xFFFF'FFFF) {
    for (const scmp_datum_t value : values)
      add(names, {{argument, SCMP_CMP_MASKED_EQ, mask, value}});
  }

  [[nodiscard]] std::vector<sock_filter> code() const {
    const Descriptor file(::memfd_create("filter", MFD_CLOEXEC));
    require(file ? ::seccomp_export_bpf(context_.get(), file.get()) : -errno);
    std::vector<sock_filter> steps(BPF_MAXINSNS);
    const ssize_t bytes = ::pread(file.get(), steps.data(), steps.size() * sizeof steps[0], 0);
    require(bytes > 0 ? 0 : -EIO);
    steps.resize(bytes / sizeof steps[0]);
    return steps;
  }

 private:
  static void require(int result) {
    if (result < 0) throw_file_error("build", "the sandbox's filter", -result);
  }

  std::unique_ptr<void, decltype(&::seccomp_release)> context_{
      ::seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), ::seccomp_release};
};

}  // namespace

std::vector<sock_filter> system_call_filter(bool scoped_signals) {
  if (::prctl(PR_GET_SECCOMP) < 0) return {};
  Filter filter;
  filter.add(harmless_calls);
  filter.add(ignored_calls, {}, SCMP_ACT_ERRNO(0));
  filter.add("socket", {}, SCMP_ACT_ERRNO(EACCES));
  // Go's linker and Python's shutil carry on only if these calls fail with EOPNOTSUPP.
  filter.add("fallocate listxattr llistxattr flistxattr", {}, SCMP_ACT_ERRNO(EOPNOTSUPP));
  // Before Linux 6.2, Landlock lets O_RDONLY | O_TRUNC empty a file that may only be read.
  for (const auto& [call, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    filter.add_if(call, flags, {0}, O_TRUNC);
    filter.add_if(call, flags, {O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC}, O_ACCMODE | O_TRUNC);
  }
  // A connected pair of sockets is as harmless as a pipe. A pair for datagrams is refused, since it
  // could send to any address.
  filter.add_if("socketpair", 1, {SOCK_STREAM, SOCK_SEQPACKET}, 0xF);
  filter.add_if("clone", 0, {0}, CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET);
  // F_SETOWN and its like would have the kernel signal a process of the caller's choice.
  filter.add_if("fcntl", 1, {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL});
  filter.add_if("ioctl", 1, {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX});
  filter.add_if("prctl", 0, {PR_SET_NAME, PR_GET_NAME});
  filter.add_if("prlimit64", 0, {0});
  if (scoped_signals) {
    filter.add("kill tkill tgkill");
  } else {
    filter.add_if("kill", 0, {0, own_pid_mark});
    filter.add_if("tgkill", 0, {own_pid_mark});
  }
  return filter.code();
}

}  // namespace fillsquare
