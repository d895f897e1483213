// The only file that includes CLI11, whose header is slow to compile.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <CLI/CLI.hpp>

#include <algorithm>

#include "cli/options/command.hpp"
#include "process/languages.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

CLI::Option* declare(CLI::App& app, const Option& option) {
  if (option.value.empty() && !option.is_positional()) {
    return app.add_flag(option.name)->disable_flag_override();
  }
  CLI::Option* const declared = app.add_option(option.name)->expected(1);
  if (option.repeatable) declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (option.repeatable && option.is_positional()) declared->expected(1, -1)->allow_extra_args();
  return declared->required(option.required);
}

/// CLI11 reads a value in square brackets as a list. Appending a NUL, which no argument can hold,
/// makes CLI11 keep the value as text.
std::string guarded(const std::string& word) { return word.ends_with(']') ? word + '\0' : word; }

std::vector<std::string> unguarded(std::vector<std::string> values) {
  for (std::string& value : values) std::erase(value, '\0');
  return values;
}

void check_values(const Option& option, const std::vector<std::string>& values) {
  for (const std::string& value : values) {
    if (!option.choices.empty() && std::ranges::count(option.choices, value, &Choice::name) == 0) {
      const std::vector<std::string> names = option.choice_names();
      Typed{value, option.name}.reject(choice_advice(value, names));
    }
    // CLI11 would take `--out --force` for a folder called "--force".
    if (option.takes_path() && (value.empty() || value.starts_with("--"))) {
      throw Error(fmt::format("{} needs a path, but got '{}'", option.name, printable(value)));
    }
  }
}

std::string solver_advice(const Command& command) {
  return fmt::format("name the solver's source, or put its command after --, as in: {}",
                     command.examples.back().line);
}

void refuse_extra_words(const Command& command, std::vector<std::string> extras,
                        const std::string& advice) {
  std::erase(extras, "--");
  if (extras.empty()) return;
  std::vector<std::string> names;
  for (const Option& option : command.options) {
    if (!option.is_positional()) names.push_back(option.name);
  }
  const auto flag = std::ranges::find_if(extras, [](auto& word) { return word.starts_with("--"); });
  throw Error(fmt::format("not expected: {}; {}", printable(shell_line(extras)),
                          flag == extras.end()
                              ? advice
                              : did_you_mean(flag->substr(0, flag->find('=')), names, advice)));
}

void require_one_solver(const Command& command, const Arguments& arguments) {
  if (arguments.solver.empty() == arguments.has("SOURCE")) return;
  const std::optional<std::string> first = arguments.text("CORPUS");
  if (arguments.solver.empty() && first && language_of(*first) != nullptr) {
    throw Error(
        fmt::format("the test set is missing; it comes first, as in: fillsquare judge "
                    "corpus/strong {0}\nOr try fresh cases: fillsquare stress {0}",
                    path_word(*first)));
  }
  throw Error(solver_advice(command));
}

}  // namespace

std::optional<Arguments> parse_arguments(const Command& command,
                                         std::span<const std::string> words) {
  Arguments arguments;
  const auto end = command.runs_solver ? std::ranges::find(words, "--") : words.end();
  if (end != words.end()) arguments.solver.assign(end + 1, words.end());
  const bool lacks_command = command.runs_solver && arguments.solver.empty();
  const std::string advice = lacks_command ? solver_advice(command)
                                           : fmt::format("see fillsquare {} --help", command.name);

  CLI::App app;
  // We report unexpected words ourselves, since CLI11 would list them in reverse order.
  app.allow_extras();
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::Throw);
  std::vector<CLI::Option*> declared;
  declared.reserve(command.options.size());
  for (const Option& option : command.options) declared.push_back(declare(app, option));
  try {
    // CLI11 expects the words in reverse order.
    std::vector<std::string> reversed;
    std::transform(std::make_reverse_iterator(end), words.rend(), std::back_inserter(reversed),
                   guarded);
    app.parse(reversed);
  } catch (const CLI::CallForHelp&) {
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    refuse_extra_words(command, unguarded(app.remaining()), advice);
    throw Error(fmt::format("{}; {}", printable(error.what()), advice));
  }
  refuse_extra_words(command, unguarded(app.remaining()), advice);

  for (std::size_t i = 0; i < declared.size(); ++i) {
    if (declared[i]->count() == 0) continue;
    const Option& option = command.options[i];
    const bool is_flag = option.value.empty() && !option.is_positional();
    arguments.values[option.name] =
        is_flag ? std::vector<std::string>{""} : unguarded(declared[i]->results());
    check_values(option, arguments.values[option.name]);
  }
  if (command.runs_solver) require_one_solver(command, arguments);
  return arguments;
}

}  // namespace fillsquare::cli
