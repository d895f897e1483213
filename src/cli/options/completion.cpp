#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/options/help.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

/// The arms of a `case` on "COMMAND PREVIOUS-WORD". An empty reply makes bash complete paths.
std::string bash_arms(const std::string& command, const std::vector<Option>& options) {
  std::string arms;
  std::string names;
  for (const Option& option : options) {
    if (option.is_positional()) continue;
    names += option.name + " ";
    if (option.value.empty()) continue;
    const std::string action =
        !option.all_choices().empty()
            ? fmt::format("words='{}'", fmt::join(option.choice_names(), " "))
        : option.takes_path() ? "return"
                              : "compopt +o default 2>/dev/null";
    arms += fmt::format("    '{} {}') {} ;;\n", command, option.name, action);
  }
  return arms +
         fmt::format("    '{} '*) [[ $current == -* ]] && words='{}--help' ;;\n", command, names);
}

std::string bash_script(std::span<const Command> commands) {
  std::string first_words;
  std::string arms;
  for (const Command& command : commands) {
    first_words += command.name + " ";
    arms += bash_arms(command.name, command.options);
  }
  for (const Option& option : program_options()) {
    first_words += option.name + " ";
    if (option.all_choices().empty()) continue;
    arms += fmt::format("    '{0} {0}') words='{1}' ;;\n", option.name,
                        fmt::join(option.choice_names(), " "));
  }
  return fmt::format(R"sh(_fillsquare() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD-1]}} words=
  COMPREPLY=()
  if [[ $previous == -- && $current != */* ]]; then
    mapfile -t COMPREPLY < <(compgen -c -- "$current")
    return
  fi
  [[ " ${{COMP_WORDS[*]:1:COMP_CWORD-1}} " == *' -- '* ]] && return
  if ((COMP_CWORD == 1)); then
    words='{}'
  else
    case "${{COMP_WORDS[1]}} $previous" in
{}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _fillsquare fillsquare
)sh",
                     first_words, arms);
}

/// One argument of zsh's `_arguments`.
std::string zsh_spec(const Option& option) {
  if (option.is_positional()) {
    return shell_word(fmt::format("{}{}:_files", option.required ? ":" : "::", option.name));
  }
  std::string spec = (option.repeatable ? "*" : "") + option.name + "[";
  for (const char letter : option.help) {
    if (letter == '[' || letter == ']' || letter == '\\' || letter == ':') spec += '\\';
    spec += letter;
  }
  spec += "]";
  if (!option.value.empty()) {
    std::string action = option.takes_path() ? "_files" : " ";
    if (!option.all_choices().empty()) {
      const auto names = fmt::format("{}", fmt::join(option.choice_names(), " "));
      action = option.takes_path() ? fmt::format("{{compadd {}; _files}}", names)
                                   : fmt::format("({})", names);
    }
    spec += fmt::format(":{}:{}", option.value.substr(0, option.value.find(':')), action);
  }
  return shell_word(spec);
}

std::string zsh_specs(const std::vector<Option>& options) {
  std::string specs;
  for (const Option& option : options) specs += " \\\n    " + zsh_spec(option);
  return specs;
}

std::string zsh_script(std::span<const Command> commands) {
  std::string summaries;
  std::string arms;
  for (const Command& command : commands) {
    summaries += "\n  " + shell_word(command.name + ":" + command.summary);
    arms += fmt::format("  {}) _arguments '--help[Print the help]'{} ;;\n", command.name,
                        zsh_specs(command.options));
  }
  return fmt::format(R"sh(#compdef fillsquare
local -a summaries=({}
)
local dashes=${{words[(i)--]}}
if ((dashes < CURRENT)); then
  shift $dashes words
  ((CURRENT -= dashes))
  _normal
elif [[ $words[2] == -* ]]; then
  _arguments{}
elif ((CURRENT == 2)); then
  _describe command summaries
else
  shift words
  ((CURRENT--))
  case $words[1] in
{}  esac
fi
)sh",
                     summaries, zsh_specs(program_options()), arms);
}

}  // namespace

std::string completion_script(std::string_view shell, std::span<const Command> commands) {
  if (shell == "bash") return bash_script(commands);
  if (shell == "zsh") return zsh_script(commands);
  throw Error("--completion needs bash or zsh");
}

}  // namespace fillsquare::cli
