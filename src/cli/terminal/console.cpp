#include "cli/terminal/console.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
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
  // Earlier results are flushed so that they appear first. If that fails, the error is still
  // printed.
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
  // The line is cut to the terminal's width, since one that wraps could not be overwritten.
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

namespace {

std::atomic<bool> interrupted = false;
std::atomic<int> caught_signal = 0;

void on_signal(int number) {
  caught_signal = number;
  interrupted = true;
}

}  // namespace

const std::atomic<bool>* catch_interrupts() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    // What nohup or a shell's `&` made us ignore stays ignored.
    if (std::signal(number, on_signal) == SIG_IGN) std::signal(number, SIG_IGN);
  }
  // Passing a file size limit is then a write error like any other.
  std::signal(SIGXFSZ, [](int) {});
  return &interrupted;
}

void die_if_interrupted() {
  if (!interrupted) return;
  std::signal(caught_signal, SIG_DFL);
  std::raise(caught_signal);
}

namespace {

std::string rate_text(double rate) {
  if (rate >= 1e6) return fmt::format("{:.1f}M/s", rate / 1e6);
  if (rate >= 1e4) return fmt::format("{:.0f}k/s", rate / 1e3);
  return fmt::format("{:.0f}/s", rate);
}

std::string duration_text(double seconds) {
  if (seconds >= 7200) return fmt::format("{:.0f} h", seconds / 3600);
  if (seconds >= 120) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.0f} s", std::ceil(seconds));
}

}  // namespace

std::string progress_line(std::uint64_t done, std::uint64_t total, double seconds) {
  constexpr int width = 20;
  const double share =
      total == 0 ? 1 : std::min(1.0, static_cast<double>(done) / static_cast<double>(total));
  std::string line =
      fmt::format("[{:-<{}}] {:3.0f}%  {}/{}", std::string(static_cast<int>(share * width), '#'),
                  width, std::floor(share * 100), done, total);
  if (done > 0 && seconds > 0) {
    line += fmt::format("  {}  {} left", rate_text(static_cast<double>(done) / seconds),
                        duration_text(seconds / share - seconds));
  }
  return line;
}

ProgressBar::~ProgressBar() { show_status(""); }

void ProgressBar::update(std::uint64_t done, std::uint64_t total) {
  if (done < done_) stage_start_ = elapsed();
  done_ = done;
  if (shows_status()) show([&] { return progress_line(done, total, elapsed() - stage_start_); });
}

void ProgressBar::show(const std::function<std::string()>& line) {
  if (!shows_status() || elapsed() < next_draw_) return;
  next_draw_ = elapsed() + 0.1;
  show_status(line());
}

RunOptions ProgressBar::options(int threads) {
  return {.threads = threads,
          .progress = [this](std::uint64_t done, std::uint64_t total) { update(done, total); }};
}

}  // namespace fillsquare::cli
