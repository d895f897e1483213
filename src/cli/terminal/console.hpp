// Results go to stdout; notes, progress and errors to stderr. Use from one thread at a time.
#pragma once

#include <fmt/format.h>

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>

#include "fillsquare/run_options.hpp"
#include "support/files.hpp"
#include "support/stopwatch.hpp"

namespace fillsquare::cli {

/// Stdout is a pipe whose reader has all that it wants, as in `| head`.
struct ReaderLeft : std::exception {};

/// Buffered, except on a terminal. Throws ReaderLeft, or Error if stdout cannot be written.
void write_result(std::string_view text);
void flush_results();

template <class... Values>
void print(fmt::format_string<Values...> format, Values&&... values) {
  write_result(fmt::format(format, std::forward<Values>(values)...));
}

void set_quiet(bool quiet);

/// A line on stderr, unless --quiet was given.
void note(std::string_view line);

/// Tells the user to enter the folder again if their shell is in one that was just replaced.
void note_if_folder_replaced();

/// "fillsquare: MESSAGE" on stderr.
void print_error(std::string_view message);

/// Whether stderr is a terminal and --quiet was not given.
[[nodiscard]] bool shows_status();

/// Shows a line on stderr that the next output replaces. Empty text removes it.
void show_status(std::string_view text);

enum class Colour { red = 31, green = 32, yellow = 33, dim = 2 };

/// `text` for stdout: in colour on a terminal, unless NO_COLOR is set.
[[nodiscard]] std::string coloured(Colour colour, std::string_view text);

[[nodiscard]] inline std::string in_red(std::string_view text) {
  return coloured(Colour::red, text);
}

/// A file named on the command line, where - is stdin.
struct TypedFile {
  /// The file's name as messages show it.
  std::string source;
  /// The file's contents. If there are more bytes than the limit, the file was too large and is
  /// cut.
  std::string bytes;
};

/// Says what to type, if stdin is a terminal.
void prompt_for(std::string_view content);

/// `content` says what to type, should stdin be a terminal. Throws Error if it cannot be read.
[[nodiscard]] TypedFile read_typed_file(const std::string& path, std::string_view content,
                                        std::size_t limit = max_text_bytes);

/// From now on Ctrl-C, SIGTERM and SIGHUP only set the returned flag, which is meant for
/// `RunOptions::stop`.
[[nodiscard]] const std::atomic<bool>* catch_interrupts();

/// If a signal was caught, dies of it, so that the calling shell sees an interruption.
void die_if_interrupted();

/// "[#####-----]  50%  500/1000  250/s  2 s left".
[[nodiscard]] std::string progress_line(std::uint64_t done, std::uint64_t total, double seconds);

/// Appears on a terminal once a run has taken a moment, and is gone when this is destroyed.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// Shows what `line` gives instead of the bar, ten times a second at most.
  void show(const std::function<std::string()>& line);

  /// When `done` falls, a new stage has begun and the rate is measured afresh.
  void update(std::uint64_t done, std::uint64_t total);

  /// Options that report to this bar, which must outlive the job.
  [[nodiscard]] RunOptions options(int threads);

  /// Seconds since construction.
  [[nodiscard]] double elapsed() const { return clock_.seconds(); }

 private:
  Stopwatch clock_;
  double stage_start_ = 0;
  double next_draw_ = 0.3;
  std::uint64_t done_ = 0;
};

}  // namespace fillsquare::cli
