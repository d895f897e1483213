// Verdicts on stdout, a case a line: as "007  WA  reason" or as JSON Lines, and their tally.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "cli/options/command.hpp"
#include "fillsquare/check.hpp"
#include "judge/trial.hpp"
#include "process/build.hpp"
#include "sets/test_set.hpp"
#include "support/json.hpp"

namespace fillsquare::cli {

enum class Shown {
  /// A line for each case that did not pass.
  failures,
  /// A line for every case.
  all,
  /// An object with `name`, `verdict` and `reason` for every case, and nothing else on stdout.
  json,
};

class VerdictPrinter {
 public:
  explicit VerdictPrinter(Shown shown_cases) : shown_(shown_cases) {}
  /// Prints JSON if --json was given, and else as `otherwise` says.
  explicit VerdictPrinter(const Arguments& arguments, Shown otherwise = Shown::failures)
      : shown_(arguments.has("--json") ? Shown::json : otherwise) {}

  [[nodiscard]] bool json() const { return shown_ == Shown::json; }

  /// Counts a case and perhaps prints it. `name` is raw bytes; the reason must be printable.
  /// `more` has further members of its object.
  void add(std::string_view name, const Judgement& judgement, const Json& more = {});
  /// The same for a verdict of any word. Without a reason, a case gets no line.
  void add_passed(std::string_view name, std::string_view verdict, std::string_view reason,
                  const Json& more = {});
  void add_failed(std::string_view name, std::string_view verdict, std::string_view reason,
                  const Json& more = {});

  /// A shortcut for millions of cases. If a case that passed needs no line, this counts it and
  /// returns true. If it returns false, the caller must add the case with its name and reason.
  [[nodiscard]] bool counts_silently() {
    const bool is_silent = shown_ == Shown::failures && passed_ > 0;
    cases_ += is_silent ? 1 : 0;
    passed_ += is_silent ? 1 : 0;
    return is_silent;
  }

  /// A line that is not about one case. With JSON it is a note on stderr.
  void remark(std::string_view line) const;
  void remarks(const std::vector<std::string>& lines) const {
    for (const std::string& line : lines) remark(line);
  }
  /// A remark that explains why the exit status is 1. Not even --quiet hides it.
  void complain(std::string_view line) const;
  /// The same, marked as a fault.
  void fault(const std::string& line) const;

  /// Such as "100 cases: 97 AC, 2 WA, 1 MISSING".
  [[nodiscard]] std::string tally() const;

  /// `exit_ok` if every case passed, else `exit_wrong`.
  [[nodiscard]] int exit_status() const { return passed_ == cases_ ? exit_ok : exit_wrong; }

 private:
  void print_case(std::string_view name, std::string_view verdict, std::string_view reason,
                  bool passed, const Json& more) const;

  Shown shown_;
  std::uint64_t cases_ = 0;
  std::uint64_t passed_ = 0;
  std::string passing_word_;
  std::map<std::string, std::uint64_t> failures_;
};

/// Warns on stderr if `set` is known to lack cases or files, since a tally without failures would
/// hide that.
void warn_if_faulty(const TestSet& set);

/// For a solver that has failed its very first case. If it printed nothing, or nothing that can be
/// read, says that it may be written for another judge's text.
void hint_at_dialect(const VerdictPrinter& printer, const Dialect& dialect, const Trial& failure);

/// After a failure: names the limits of the caller's shell that may have caused it.
void warn_of_restrictions(const Limits& limits);

/// The verdict CE with the compiler's words, as text or as one object. Returns the exit status.
int print_compile_error(const Arguments& arguments, const Build& build, const Json& more = {});

}  // namespace fillsquare::cli
