#include "cli/terminal/console.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <utility>

#include "support/files.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

struct Console {
  std::string pending_results;
  bool quiet = false;
  bool status_visible = false;
};

Console& console() {
  static Console state;
  return state;
}

bool is_terminal(int fd) {
  const char* const term = std::getenv("TERM");
  return ::isatty(fd) == 1 && (term == nullptr || std::string_view(term) != "dumb");
}

bool results_on_terminal() {
  static const bool answer = is_terminal(STDOUT_FILENO);
  return answer;
}

void write_stderr(std::string_view text) {
  // There is nowhere left to report that stderr is broken.
  [[maybe_unused]] const bool written = write_all(STDERR_FILENO, text);
}

void write_stdout(std::string_view text) {
  if (write_all(STDOUT_FILENO, text)) return;
  if (errno == EPIPE) throw ReaderLeft();
  throw_file_error("write to", "stdout");
}

}  // namespace

void write_result(std::string_view text) {
  std::string& pending = console().pending_results;
  if (results_on_terminal()) {
    show_status("");
  } else if (pending.size() + text.size() < 16384) {
    pending += text;
    return;
  }
  flush_results();
  write_stdout(text);
}

void flush_results() { write_stdout(std::exchange(console().pending_results, {})); }

void set_quiet(bool quiet) { console().quiet = quiet; }

void note(std::string_view line) {
  if (console().quiet) return;
  flush_results();
  show_status("");
  write_stderr(fmt::format("{}\n", line));
}

void note_if_folder_replaced() {
  std::error_code gone;
  if (std::filesystem::current_path(gone).empty()) {
    note("the current folder was replaced; type `cd .` to see the new one");
  }
}

void print_error(std::string_view message) {
  // Results that came before the error keep their place; failing here must not hide it.
  [[maybe_unused]] const bool written =
      write_all(STDOUT_FILENO, std::exchange(console().pending_results, {}));
  show_status("");
  write_stderr(fmt::format("fillsquare: {}\n", message));
}

bool shows_status() {
  static const bool terminal = is_terminal(STDERR_FILENO);
  return terminal && !console().quiet;
}

void show_status(std::string_view text) {
  if (!shows_status() || (text.empty() && !console().status_visible)) return;
  // A line that wraps could not be replaced.
  winsize window{};
  if (::ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
    text = text.substr(0, window.ws_col - 1);
  }
  write_stderr(fmt::format("\r{}\x1b[K", text));
  console().status_visible = !text.empty();
}

std::string coloured(Colour colour, std::string_view text) {
  const char* const no_colour = std::getenv("NO_COLOR");
  if (!results_on_terminal() || (no_colour != nullptr && *no_colour != '\0')) {
    return std::string(text);
  }
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text);
}

void prompt_for(std::string_view content) {
  if (::isatty(STDIN_FILENO) == 1) note(fmt::format("Type {}, then Ctrl-D.", content));
}

TypedFile read_typed_file(const std::string& path, std::string_view content, std::size_t limit) {
  if (path != "-") {
    return {printable(path), read_up_to(open_file(path, O_RDONLY).get(), limit, path)};
  }
  prompt_for(content);
  return {"stdin", read_up_to(STDIN_FILENO, limit, "stdin")};
}

}  // namespace fillsquare::cli
