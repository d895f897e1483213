// A command as data. The parser, the help, the man page and the completions all read this one
// description, so they cannot drift apart.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/options/arguments.hpp"

namespace fillsquare::cli {

inline constexpr int exit_ok = 0;
/// The thing examined is wrong.
inline constexpr int exit_wrong = 1;
/// The job could not be done. A command says so by throwing Error.
inline constexpr int exit_failed = 2;

struct Choice {
  std::string name;
  std::string help;
};

/// A list of choices that is too long for a command's help. `fillsquare help NAME` prints it.
struct Topic {
  std::string name;
  std::string heading;
  /// Makes the list. It is a function so that not every command has to parse the table of
  /// languages.
  std::vector<Choice> (*choices)();
};

struct Option {
  /// "--size" for an option, "CORPUS" for a positional argument.
  std::string name;
  /// What the help calls the option's value; empty for a flag or a positional argument. The shell
  /// completes paths for FILE, DIR and PATH, and for positional arguments.
  std::string value;
  std::string help;
  bool required = false;
  bool repeatable = false;
  /// If there are any, the only values allowed.
  std::vector<Choice> choices = {};
  /// The usual values, where the command itself checks them.
  const Topic* topic = nullptr;

  [[nodiscard]] bool is_positional() const { return !name.starts_with("--"); }
  [[nodiscard]] bool takes_path() const {
    return is_positional() || value.ends_with("FILE") || value == "DIR" || value == "PATH";
  }
  /// The values to offer in a completion: the option's own choices, or those of its topic.
  [[nodiscard]] std::vector<Choice> all_choices() const {
    return topic != nullptr ? topic->choices() : choices;
  }
  [[nodiscard]] std::vector<std::string> choice_names() const;
};

using Options = std::vector<Option>;

/// The options of each of `groups`, in order.
[[nodiscard]] Options joined(std::initializer_list<Options> groups);

struct Example {
  std::string line;
  std::string purpose;
};

struct Command {
  std::string name;
  std::string summary;
  /// Every command also takes --quiet and --help.
  Options options;
  /// Whether it takes `-- COMMAND...` in place of a SOURCE.
  bool runs_solver = false;
  std::vector<Example> examples;
  /// Returns the exit status.
  std::function<int(const Arguments&)> run;
};

// Each command is defined in the file of its name in commands/.
[[nodiscard]] Command init_command();
[[nodiscard]] Command update_command();
[[nodiscard]] Command generate_command();
[[nodiscard]] Command solve_command();
[[nodiscard]] Command check_command();
[[nodiscard]] Command verify_command();
[[nodiscard]] Command repair_command();
[[nodiscard]] Command extend_command();
[[nodiscard]] Command judge_command();
[[nodiscard]] Command stress_command();
[[nodiscard]] Command grade_command();
[[nodiscard]] Command export_command();
[[nodiscard]] Command report_command();

/// All commands, in the order in which the help lists them.
[[nodiscard]] std::vector<Command> all_commands();

[[nodiscard]] const Topic& dialects_topic();
[[nodiscard]] const Topic& languages_topic();

/// --threads, and --json for a command that prints a verdict on each case.
[[nodiscard]] Option threads_option();
[[nodiscard]] Option json_option();

/// `words` are those after the command's name. Empty if they ask for help; throws a one-line Error
/// if they do not fit.
[[nodiscard]] std::optional<Arguments> parse_arguments(const Command& command,
                                                       std::span<const std::string> words);

/// What to tell someone who typed `value` in place of one of `choices`.
[[nodiscard]] std::string choice_advice(std::string_view value,
                                        std::span<const std::string> choices);

/// "did you mean WORD?" if one of `words` is close to `typed`, or else `otherwise`.
[[nodiscard]] std::string did_you_mean(std::string_view typed, std::span<const std::string> words,
                                       const std::string& otherwise);

}  // namespace fillsquare::cli
