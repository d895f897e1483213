// Finding the file that a command names, and saying what to type when it cannot be run.
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <sstream>
#include <system_error>

#include "fillsquare/error.hpp"
#include "process/languages.hpp"
#include "process/toolchain.hpp"
#include "support/files.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// The extensions of scripts, each with the command that runs such a file.
constexpr std::array<std::pair<std::string_view, std::string_view>, 9> interpreters = {
    {{".py", "python3"},
     {".js", "node"},
     {".mjs", "node"},
     {".jar", "java -jar"},
     {".rb", "ruby"},
     {".pl", "perl"},
     {".php", "php"},
     {".lua", "lua"},
     {".sh", "bash"}}};

std::optional<std::string_view> interpreter_of(const std::string& file) {
  for (const auto& [extension, interpreter] : interpreters) {
    if (file.ends_with(extension)) return interpreter;
  }
  return std::nullopt;
}

bool is_plain_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

bool can_execute(const std::string& path) {
  return is_plain_file(path) && ::access(path.c_str(), X_OK) == 0;
}

[[noreturn]] void refuse_command(const std::vector<std::string>& command, std::string_view why) {
  throw Error(printable(fmt::format("cannot run {}: {}", shell_word(command[0]), why)));
}

/// `command` as the user would type it after "--", with `start` in place of its first word.
std::string retyped(std::string_view start, const std::vector<std::string>& command) {
  if (command.size() == 1) return fmt::format("-- {}", start);
  return fmt::format("-- {} {}", start, shell_line({command.begin() + 1, command.end()}));
}

/// What to type instead, if the command names source code.
std::optional<std::string> source_advice(const std::vector<std::string>& command) {
  if (const auto interpreter = interpreter_of(command[0])) {
    return "it needs its interpreter; type " +
           retyped(fmt::format("{} {}", *interpreter, shell_word(command[0])), command);
  }
  if (language_of(command[0]) == nullptr) return std::nullopt;
  return "it is source code; leave out the -- before it, and it is compiled for you";
}

std::string why_not_found(const std::vector<std::string>& command) {
  const std::string& name = command[0];
  const bool bare = name.find('/') == std::string::npos;
  const std::string local = shell_word(bare ? "./" + name : name);
  if (can_execute(name)) return fmt::format("it is not on PATH; type {}", retyped(local, command));
  if (is_plain_file(name)) {
    return source_advice(command).value_or(fmt::format(
        "it has no run bit; do chmod +x {} and then type {}", local, retyped(local, command)));
  }
  std::error_code error;
  if (std::filesystem::is_directory(name, error)) return "it is a folder; name the program in it";
  if (name.find_first_of("|<>;&=") != std::string::npos) {
    return fmt::format("no shell reads the command; for one, type -- sh -c {}",
                       shell_word(command.size() == 1 ? name : shell_line(command)));
  }
  if (const std::size_t space = name.find(' ');
      space != std::string::npos && look_up(name.substr(0, space))) {
    return fmt::format("it is taken as one word; without the quotes, type {}",
                       retyped(name, command));
  }
  if (bare) return "no such program on PATH";
  return error ? error.message() : "it is not a program";
}

/// Throws Error if `path` is a script whose #! line cannot work. This is checked in advance because
/// with `#!/usr/bin/env NAME` the script would start, and then get RE on every case.
void check_interpreter(const std::vector<std::string>& command, const std::string& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return;
  // The kernel reads no more than 255 bytes of a #! line.
  std::string line = read_up_to(file.get(), 255, path);
  line = line.substr(0, line.find('\n'));
  if (line.starts_with("\xEF\xBB\xBF#!")) {
    refuse_command(command, "a byte order mark hides its #! line; save it without one");
  }
  if (!line.starts_with("#!")) return;
  std::string interpreter;
  std::string argument;
  std::istringstream(line.substr(2)) >> interpreter >> argument;
  const bool through_env = interpreter.ends_with("/env") && !argument.empty() &&
                           argument[0] != '-' && argument.find('=') == std::string::npos;
  if (through_env) interpreter = argument;
  if (line.ends_with(interpreter + '\r')) {
    refuse_command(command, "its #! line ends in a carriage return; save it with LF line ends");
  }
  if (through_env ? !look_up(interpreter) : !can_execute(interpreter)) {
    refuse_command(command, fmt::format("its #! line names {}, which is not installed",
                                        shell_word(interpreter)));
  }
}

}  // namespace

std::optional<std::string> look_up(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    return can_execute(name) ? std::optional(name) : std::nullopt;
  }
  const char* const variable = std::getenv("PATH");
  std::istringstream folders(fmt::format("{}:", variable != nullptr ? variable : "/bin:/usr/bin"));
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::string path = fmt::format("{}/{}", folder.empty() ? "." : folder, name);
    if (can_execute(path)) return path;
  }
  return std::nullopt;
}

bool is_script(const std::string& word) { return interpreter_of(word) && is_plain_file(word); }

std::string find_executable(const std::vector<std::string>& command) {
  const auto path = look_up(command.at(0));
  if (!path) refuse_command(command, why_not_found(command));
  check_interpreter(command, *path);
  return *path;
}

void throw_not_started(const std::vector<std::string>& command, const std::string& path,
                       int error) {
  if (error == ENOEXEC) {
    refuse_command(command, source_advice(command).value_or(
                                "it is neither a program for this machine nor a script that starts "
                                "with a line such as #!/bin/sh"));
  }
  if (error == ENOENT && is_plain_file(path)) {
    refuse_command(command, "the loader that it names is missing; compile it on this machine");
  }
  throw_file_error("run", shell_word(command[0]), error);
}

}  // namespace fillsquare
