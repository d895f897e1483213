// Where a language's tools are on this machine, and what the sandbox must let them read.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "process/languages.hpp"
#include "process/process_pool.hpp"

namespace fillsquare {

/// How other people's programs are run.
struct Confinement {
  Limits limits = {};
  bool sandboxed = true;
  /// Real paths that stay unreadable even if they lie in a folder that the sandbox allows.
  std::vector<std::filesystem::path> hidden = {};
};

struct Toolchain {
  /// The path of each tool, by its name.
  std::map<std::string, std::string> paths = {};
  /// What the sandbox must let the tools read.
  std::vector<std::filesystem::path> folders = {};
  std::vector<std::string> environment = {};
  bool reads_own_maps = false;
  /// A text that changes when a tool is replaced, and so makes older builds stale.
  std::string identity = {};
  /// Where the first tool is installed.
  std::string prefix = {};
  /// Why the toolchain cannot be used, such as "needs gcc, which is not on PATH". Empty if it can.
  std::string trouble = {};
};

[[nodiscard]] Toolchain find_toolchain(const Language& language, ProcessPool& pool);

/// A program that runs the command `words` in an empty folder. In the sandbox it may read the
/// toolchain and the paths `own`.
[[nodiscard]] Program confined_program(std::vector<std::string> words, const Toolchain& toolchain,
                                       const std::vector<std::filesystem::path>& own,
                                       const Confinement& confinement);

/// The program for a command that the user typed. Outside the sandbox it runs in the current
/// folder. Inside, it may read its executable and the scripts that it names. Throws Error if
/// `command` names no program.
[[nodiscard]] Program command_program(std::vector<std::string> command,
                                      const Confinement& confinement, ProcessPool& pool);

/// The executable file of that name, looked up in PATH unless it has a slash.
[[nodiscard]] std::optional<std::string> look_up(const std::string& name);

/// Whether `word` names a file that an interpreter runs, such as mine.py.
[[nodiscard]] bool is_script(const std::string& word);

/// The file that `command[0]` names, looked up in PATH as a shell would. Throws Error if there is
/// none, or if it is a script whose interpreter is missing.
[[nodiscard]] std::string find_executable(const std::vector<std::string>& command);

/// Throws the Error for a `path` that the system refused to execute with errno `error`.
[[noreturn]] void throw_not_started(const std::vector<std::string>& command,
                                    const std::string& path, int error);

}  // namespace fillsquare
