#include "process/toolchain.hpp"

#include <fmt/format.h>
#include <glob.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "process/sandbox.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

fs::path home_folder() {
  const char* const home = std::getenv("HOME");
  std::error_code absent;
  return home == nullptr ? fs::path() : fs::canonical(home, absent);
}

/// The real path of `tool`, with the folders and variables that it asks for added to `found`. If
/// the tool is missing or does not start, returns an empty path and sets `found.trouble`.
fs::path locate(const Tool& tool, ProcessPool& pool, Toolchain& found) {
  const auto refuse = [&](std::string_view why) {
    found.trouble =
        fmt::format("needs {}, which {}; install it{}", printable(tool.name), why,
                    tool.package.empty() ? "" : " (on Debian, the package " + tool.package + ")");
    return fs::path();
  };
  const std::optional<std::string> on_path = look_up(tool.name);
  if (!on_path) return refuse("is not on PATH");
  fs::path path = fs::absolute(*on_path);
  if (tool.locate.empty()) return path;
  Program asking = {{.limits = {.cpu_seconds = 30, .memory_mib = 2048}}, path, {path}};
  asking.words.insert(asking.words.end(), tool.locate.begin(), tool.locate.end());
  const Run run = pool.run_one({std::make_shared<Program>(asking)});
  std::istringstream lines(run.output);
  std::string line;
  std::getline(lines, line);
  path = line + tool.suffix;
  if (!run.succeeded() || !path.is_absolute() || !look_up(path))
    return refuse("does not start: " + printable(run.errors.substr(0, run.errors.find('\n'))));
  while (std::getline(lines, line)) {
    if (line.starts_with('/')) {
      found.folders.emplace_back(line);
    } else {
      found.environment.push_back(line);
    }
  }
  return path;
}

/// A line that changes when `path` is replaced.
std::string identity_of(const fs::path& path) {
  std::error_code not_a_file;
  return fmt::format("{} {} {}\n", path.native(), fs::file_size(path, not_a_file),
                     fs::last_write_time(path, not_a_file).time_since_epoch().count());
}

/// Adds what the sandbox must let `tool` read. For a tool in PREFIX/bin that is all of PREFIX. But
/// a shared prefix, such as /usr or the home folder, holds unrelated files too, so there it is only
/// PREFIX/lib.
void add_installation(const fs::path& tool, std::vector<fs::path>& folders) {
  const fs::path prefix = tool.parent_path().parent_path();
  const bool shared = prefix == "/" || prefix == "/usr" || prefix == "/usr/local" ||
                      prefix == home_folder() || prefix.filename() == ".local";
  folders.push_back(tool);
  if (tool.parent_path().filename() != "bin") return;
  folders.push_back(shared ? prefix / "lib" : prefix);
}

}  // namespace

Toolchain find_toolchain(const Language& language, ProcessPool& pool) {
  Toolchain found = {.reads_own_maps = language.reads_own_maps};
  for (const Tool& tool : language.tools) {
    const fs::path path = locate(tool, pool, found);
    if (path.empty()) return found;
    const fs::path real = fs::canonical(path);
    if (found.paths.empty()) found.prefix = real.parent_path().parent_path();
    found.paths[tool.name] = path;
    add_installation(real, found.folders);
    // The python3 of a virtual environment is a link to the real one, and needs both installations.
    if (fs::exists(path.parent_path() / "../pyvenv.cfg")) add_installation(path, found.folders);
    found.identity += identity_of(real);
  }
  const std::map<std::string, Words> values = {{"prefix", {found.prefix}}};
  for (const std::string& variable : expanded(language.environment, values))
    found.environment.push_back(variable);
  for (const std::string& pattern : expanded(language.reads, values)) {
    glob_t matches{};
    ::glob(pattern.c_str(), GLOB_TILDE, nullptr, &matches);
    for (const char* const path : std::span(matches.gl_pathv, matches.gl_pathc))
      found.identity += identity_of(found.folders.emplace_back(path));
    ::globfree(&matches);
  }
  return found;
}

Program confined_program(std::vector<std::string> words, const Toolchain& toolchain,
                         const std::vector<fs::path>& own, const Confinement& confinement) {
  if (const auto tool = toolchain.paths.find(words.at(0)); tool != toolchain.paths.end())
    words[0] = tool->second;
  Program program = {
      {confinement.limits, WorkFolder::empty, confinement.sandboxed}, words[0], words};
  program.environment = toolchain.environment;
  program.reads_own_maps = toolchain.reads_own_maps;
  if (!program.sandboxed) return program;

  std::string search = "PATH=";
  for (const auto& [name, path] : toolchain.paths)
    search += fs::path(path).parent_path().native() + ":";
  program.environment.push_back(search + "/usr/local/bin:/usr/bin:/bin");
  std::vector<fs::path> hidden = confinement.hidden;
  std::error_code gone;
  for (const fs::path& place :
       {home_folder(), fs::current_path(gone), fs::temp_directory_path(gone)}) {
    if (!place.empty()) hidden.push_back(real_place(place));
  }
  program.readable = readable_paths(toolchain.folders, hidden);
  program.readable.insert(program.readable.end(), own.begin(), own.end());
  return program;
}

Program command_program(std::vector<std::string> command, const Confinement& confinement,
                        ProcessPool& pool) {
  const std::string path = find_executable(command);
  if (!confinement.sandboxed) return {{confinement.limits}, path, command};

  Toolchain toolchain;
  for (const auto& [name, language] : built_in_languages().by_name()) {
    const auto tool = std::ranges::find(language.tools, command[0], &Tool::name);
    if (tool == language.tools.end() || !toolchain.paths.empty()) continue;
    Language needed = language;
    needed.tools = {*tool};
    toolchain = find_toolchain(needed, pool);
    if (!toolchain.trouble.empty()) throw Error("the command " + toolchain.trouble);
  }
  std::vector<fs::path> own;
  for (std::string& word : command) {
    if (&word == command.data()) {
      if (toolchain.paths.empty()) own.emplace_back(word = fs::absolute(path));
    } else if (is_script(word)) {
      own.emplace_back(word = fs::absolute(word));
    }
  }
  return confined_program(std::move(command), toolchain, own, confinement);
}

}  // namespace fillsquare
