// Confines a program without root: Landlock decides which files it reaches, and a seccomp filter
// which system calls. docs/sandbox.md says what holds on which kernel.
#pragma once

#include <linux/filter.h>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "process/run.hpp"

namespace fillsquare {

/// The kernel's Landlock ABI version, or 0. FILLSQUARE_LANDLOCK_ABI lowers it.
[[nodiscard]] int landlock_version();

/// The first ABI version with which Landlock keeps signals within a sandbox. It came with Linux
/// 6.12.
inline constexpr int landlock_with_signals = 6;

/// What this kernel leaves unprotected, and why; empty if the whole sandbox holds.
[[nodiscard]] std::string sandbox_gaps();

/// What a sandboxed program may read: the system's programs and libraries, and `more`, with links
/// followed. Landlock has no rule that denies, so a folder that holds one of `hidden` is replaced
/// by its other entries.
[[nodiscard]] std::vector<std::string> readable_paths(
    std::vector<std::filesystem::path> more, std::span<const std::filesystem::path> hidden);

/// A placeholder in the filter, which is replaced by the id of the process that installs it.
inline constexpr std::uint32_t own_pid_mark = 0x7FFF'FE01;

/// The seccomp filter, or nothing if the kernel has no seccomp. `scoped_signals` says that Landlock
/// confines signals. Otherwise the filter lets a process signal only `own_pid_mark` and its own
/// group.
[[nodiscard]] std::vector<sock_filter> system_call_filter(bool scoped_signals);

/// A sandbox is prepared once for a program, so that each run only has to enter it. The exception
/// is a program that `reads_own_maps`: entering adds a rule, so each run needs a new sandbox.
class Sandbox {
 public:
  Sandbox(const Program& program, const std::filesystem::path& folder);

  /// Confines the calling process for good. Returns false, with errno set, if that failed. It is
  /// called between vfork and exec, and so allocates nothing.
  [[nodiscard]] bool enter();

 private:
  Limits limits_;
  bool reads_own_maps_;
  Descriptor ruleset_;
  std::vector<sock_filter> filter_;
  std::vector<std::size_t> own_pid_places_;
};

}  // namespace fillsquare
