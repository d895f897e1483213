#include "process/diagnostics.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <sstream>

#include "external/regex.hpp"
#include "process/build.hpp"

namespace fillsquare {

std::size_t first_error_in(std::string_view errors) {
  // The most telling words come first. A linker names the cause before its line with "error", and
  // Go's errors only start with the path.
  for (const char* const word : {"undefined reference", "multiple definition",
                                 ": error:", ") Error:", ") Fatal:", "error", "Error", "\n./"}) {
    if (const std::size_t place = errors.find(word); place != errors.npos)
      return errors.rfind('\n', place) + 1;
  }
  return 0;
}

std::string errors_of(const Run& run) {
  // This is a few screens, which is as much as anyone reads.
  constexpr std::size_t max_error_bytes = 8192;
  // If warnings fill the first half of that, start at the first error instead.
  const std::size_t first = first_error_in(run.output);
  const std::size_t start = first < max_error_bytes / 2 ? 0 : first;
  std::string words = run.output.substr(start, max_error_bytes);
  if (run.output.size() > start + max_error_bytes) words += "\n...";
  if (!words.empty() && !words.ends_with('\n')) words += '\n';
  if (run.ending == Ending::exited)
    return words.empty() ? fmt::format("the compiler ended with status {}\n", run.code) : words;
  return fmt::format("error: the compiler was stopped: {}\n{}", ending_text(run, compile_limits),
                     words);
}

std::string warnings_in(const Language& language, std::string_view output) {
  // Later warnings mostly repeat the first few.
  constexpr int most = 5;
  std::string lines;
  std::istringstream all{std::string(output)};
  for (std::string line; std::ranges::count(lines, '\n') < most && std::getline(all, line);) {
    if (Matches(language.warnings, line).whole()) lines += line.substr(0, 300) + '\n';
  }
  return lines;
}

std::optional<std::string_view> machine_trouble(const Run& run, std::string_view source) {
  const auto holds = [](std::string_view text, std::string_view words) {
    const auto alike = [](unsigned char a, unsigned char b) { return std::tolower(a) == b; };
    return !std::ranges::search(text, words, alike).empty();
  };
  for (const std::string_view words :
       {"no space left on device", "disk quota exceeded", "input/output error",
        "read-only file system", "too many open files", "cannot allocate memory",
        "resource temporarily unavailable", "out of memory allocating",
        "killed signal terminated"}) {
    if (holds(run.output, words) && !holds(source, words)) return words;
  }
  rlimit size{};
  ::getrlimit(RLIMIT_FSIZE, &size);
  if (size.rlim_cur < compile_limits.written_mib << 20 &&
      (holds(run.output, "file size limit exceeded") || holds(run.output, "file too large")))
    return "ulimit -f is too low";
  if (run.ending == Ending::signalled && run.code == SIGKILL) return "the compiler was killed";
  return std::nullopt;
}

}  // namespace fillsquare
