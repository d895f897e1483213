// The options that say how other people's programs are read, built and run.
#pragma once

#include <string>
#include <vector>

#include "cli/options/command.hpp"
#include "grade/class.hpp"
#include "grade/selector.hpp"

namespace fillsquare::cli {

/// --time-limit, --memory-limit, --jobs and --no-sandbox.
[[nodiscard]] Options limit_options();
[[nodiscard]] Option language_option();
/// --languages, --main and --zip-encoding.
[[nodiscard]] Options source_options();
/// The options of both groups above, with SOURCE, --dialect, --boards-per-test and --sandbox.
[[nodiscard]] Options solver_options();

/// The options for a pool of --jobs processes. From now on, Ctrl-C makes it throw Interrupted.
[[nodiscard]] RunOptions job_options(const Arguments& arguments);

/// The real places `hidden` stay unreadable in the sandbox, wherever they lie. Throws Error if the
/// sandbox is wanted and this machine cannot provide it.
[[nodiscard]] Confinement confinement(const Arguments& arguments, const Rules& rules,
                                      std::vector<std::filesystem::path> hidden);

/// How sources are read. The real places `skipped` are no part of any. If `judge` names a package
/// format, the languages are as that judge has them.
[[nodiscard]] SourceRules source_rules(const Arguments& arguments,
                                       std::vector<std::filesystem::path> skipped,
                                       const std::string& judge = "");

/// A folder or a zip of submissions. Says on stderr if it has names that cannot be read.
[[nodiscard]] std::shared_ptr<Store> open_submissions(const std::filesystem::path& path,
                                                      const SourceRules& rules);

/// The file `path`, in the language of its extension, or else of --language.
[[nodiscard]] Submission read_source(const Arguments& arguments, const std::string& path,
                                     const SourceRules& rules);

/// Says on stderr how the class in `path` was read.
void note_class(const Class& found, const std::filesystem::path& path);

inline constexpr std::string_view main_advice = "--main PATTERN names the solver";

inline constexpr double usual_stress_seconds = 10;
/// The most that --duration may be. It is about four months, and only keeps clocks from
/// overflowing.
inline constexpr double most_stress_seconds = 1e7;

/// The solver to run: SOURCE once it is compiled, or the command after `--`.
class ChosenSolver {
 public:
  ChosenSolver(const Arguments& arguments, const Rules& rules,
               std::vector<std::filesystem::path> hidden);

  /// Says on stderr if runs got in each other's way.
  void note_if_fell_back() const;

  ProcessPool pool;
  Build build;

 private:
  /// The build refers to the next two members, so they must outlive it.
  std::optional<SourceRules> rules_;
  std::optional<Builder> builder_;
};

}  // namespace fillsquare::cli
