#include "cli/options/help.hpp"

#include <fmt/format.h>

#include "fillsquare/version.hpp"

namespace fillsquare::cli {
namespace {

constexpr std::string_view program_summary =
    "set, check and judge the puzzle \"Fill the Square!\" and its relatives";

constexpr std::string_view exit_status_help =
    "0 all is well; 1 the thing examined is wrong; 2 the job could not be done";

/// "--size SIZES", "--force" or "CORPUS".
std::string option_label(const Option& option) {
  return option.value.empty() ? option.name : fmt::format("{} {}", option.name, option.value);
}

/// "fillsquare judge CORPUS [SOURCE] [OPTIONS] [-- COMMAND...]"
std::string usage_line(const Command& command) {
  std::string line = "fillsquare " + command.name;
  for (const Option& option : command.options) {
    if (option.required) {
      line += " " + option_label(option);
    } else if (option.is_positional()) {
      line += fmt::format(" [{}]", option.name);
    }
  }
  return line + (command.runs_solver ? " [OPTIONS] [-- COMMAND...]" : " [OPTIONS]");
}

/// `label`, then `text` wrapped into the columns beside it.
std::string two_columns(const std::string& label, std::string_view text, std::size_t indent) {
  constexpr std::size_t width = 100;
  std::string lines = fmt::format("{:<{}}", label + "  ", indent);
  while (text.size() > width - indent) {
    const std::size_t space = text.rfind(' ', width - indent);
    if (space == std::string_view::npos) break;
    lines += fmt::format("{}\n{:{}}", text.substr(0, space), "", indent);
    text.remove_prefix(space + 1);
  }
  return fmt::format("{}{}\n", lines, text);
}

std::string example_lines(const Example& example) {
  return fmt::format("  # {}\n  {}\n", example.purpose, example.line);
}

}  // namespace

std::vector<Option> program_options() {
  return {{"--help", "", "Print this help"},
          {"--version", "", "Print the version and the vector path in use"},
          {"--man", "", "Print the man page"},
          {.name = "--completion",
           .value = "SHELL",
           .help = "Print the completion script for bash or zsh",
           .choices = {{"bash", ""}, {"zsh", ""}}}};
}

std::string command_help(const Command& command) {
  std::string text = fmt::format("{}\n\nUsage: {}\n\n", command.summary, usage_line(command));
  for (const Option& option : command.options) {
    const std::string list =
        option.topic != nullptr ? "; see `fillsquare help " + option.topic->name + "`" : "";
    text += two_columns("  " + option_label(option), option.help + list, 26);
    for (const Choice& choice : option.choices) {
      if (!choice.help.empty()) text += two_columns("      " + choice.name, choice.help, 26);
    }
  }
  text += two_columns("  -h, --help", "Print this help", 26) + "\nExamples:\n";
  for (const Example& example : command.examples) text += example_lines(example);
  return text;
}

std::string topic_help(const Topic& topic) {
  std::string text = topic.heading + ":\n\n";
  for (const Choice& choice : topic.choices())
    text += two_columns("  " + choice.name, choice.help, 18);
  return text;
}

std::string program_help(std::span<const Command> commands) {
  std::string text = fmt::format(
      "fillsquare: {}\n\nUsage: fillsquare COMMAND [OPTIONS]\n\nCommands:\n", program_summary);
  for (const Command& command : commands) {
    text += two_columns("  " + command.name, command.summary, 22);
  }
  text += "\n";
  for (const Option& option : program_options()) {
    text += two_columns("  " + option_label(option), option.help, 22);
  }
  return text + fmt::format(
                    "\n`fillsquare help COMMAND` has a command's options and examples, and `help "
                    "dialects` and\n"
                    "`help languages` list the other judges' problems and the languages.\n\nExit "
                    "status: {}.\n",
                    exit_status_help);
}

namespace {

/// One line of text that roff prints as it is, also if it starts with a dot.
std::string roff_line(std::string_view text) {
  std::string line = "\\&";
  for (const char letter : text) {
    line += letter == '\\'   ? "\\e"
            : letter == '-'  ? "\\-"
            : letter == '\'' ? "\\(aq"
                             : std::string(1, letter);
  }
  return line + "\n";
}

std::string roff_entry(std::string_view term, std::string_view meaning) {
  return ".TP\n.B\n" + roff_line(term) + roff_line(meaning);
}

std::string roff_command(const Command& command) {
  std::string text = ".SS\n" + roff_line(usage_line(command)) + roff_line(command.summary + ".");
  for (const Option& option : command.options) {
    text += roff_entry(option_label(option), option.help);
    if (option.choices.empty()) continue;
    text += ".RS\n";
    for (const Choice& choice : option.choices) text += roff_entry(choice.name, choice.help);
    text += ".RE\n";
  }
  for (const Example& example : command.examples) {
    text += ".PP\n" + roff_line(example.purpose + ":") + ".RS\n.EX\n" + roff_line(example.line) +
            ".EE\n.RE\n";
  }
  return text;
}

}  // namespace

std::string man_page(std::span<const Command> commands) {
  std::string text = fmt::format(
      ".TH FILLSQUARE 1 \"\" \"fillsquare {}\" \"User Commands\"\n.nh\n.ad l\n"
      ".SH NAME\nfillsquare \\- {}\n.SH SYNOPSIS\n.B fillsquare\nCOMMAND [OPTIONS]\n",
      version(), program_summary);
  text += ".SH DESCRIPTION\n" +
          roff_line(
              "A board is a square or a rectangle of LEDs. Touching one toggles it and its "
              "orthogonal neighbours, "
              "and the task is to light them all with the fewest touches. Results go to stdout; "
              "progress, notes and errors go to stderr.");
  for (const Option& option : program_options()) {
    text += roff_entry(option_label(option), option.help);
  }
  text += ".SH COMMANDS\n";
  for (const Command& command : commands) text += roff_command(command);
  for (const auto& [title, topic] :
       {std::pair("DIALECTS", &dialects_topic()), {"LANGUAGES", &languages_topic()}}) {
    text += fmt::format(".SH {}\n{}", title, roff_line(topic->heading + "."));
    for (const Choice& choice : topic->choices()) text += roff_entry(choice.name, choice.help);
  }
  text += ".SH EXIT STATUS\n" + roff_line(exit_status_help);
  text += ".SH ENVIRONMENT\n" +
          roff_entry("FILLSQUARE_SIMD", "The vector path to use; scalar is the portable one") +
          roff_entry("FILLSQUARE_LANDLOCK_ABI",
                     "The highest version of Landlock that the sandbox uses") +
          roff_entry("XDG_CACHE_HOME",
                     "Holds fillsquare/, the cache of compiled sources (default: ~/.cache)") +
          roff_entry("NO_COLOR", "If set, output on a terminal has no colour");
  return text + ".SH SEE ALSO\n" +
         roff_line("The manual, in share/doc/fillsquare under the installation's prefix.");
}

}  // namespace fillsquare::cli
