#include "cli/options/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "process/languages.hpp"
#include "round/dialect_file.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

std::vector<Choice> dialect_choices() {
  std::vector<Choice> choices;
  for (const BuiltInDialect& each : built_in_dialects())
    choices.push_back({std::string(each.name), std::string(each.problem)});
  return choices;
}

std::vector<Choice> language_choices() {
  std::vector<Choice> choices;
  for (const auto& [name, language] : built_in_languages().by_name())
    choices.push_back({name, language.title});
  return choices;
}

}  // namespace

std::vector<std::string> Option::choice_names() const {
  std::vector<std::string> names;
  for (const Choice& choice : all_choices()) names.push_back(choice.name);
  return names;
}

Options joined(std::initializer_list<Options> groups) {
  Options all;
  for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

std::vector<Command> all_commands() {
  std::vector<Command> commands = {
      init_command(),  verify_command(), update_command(), report_command(),   export_command(),
      judge_command(), stress_command(), grade_command(),  generate_command(), solve_command(),
      check_command(), repair_command(), extend_command()};
  for (Command& command : commands)
    command.options.push_back({"--quiet", "", "Print nothing on stderr but errors"});
  return commands;
}

const Topic& dialects_topic() {
  static const Topic topic = {"dialects",
                              "The built-in problems for --dialect, which also takes a TOML file, "
                              "and own for the puzzle's text",
                              dialect_choices};
  return topic;
}

const Topic& languages_topic() {
  static const Topic topic = {
      "languages", "The built-in languages for --language; --languages FILE adds your own",
      language_choices};
  return topic;
}

Option threads_option() { return {"--threads", "T", "Threads to use (default: one per core)"}; }

Option json_option() {
  return {"--json", "", "Print one JSON object per case, with name, verdict and reason"};
}

std::string choice_advice(std::string_view value, std::span<const std::string> choices) {
  const std::optional<std::string> word = closest_word(value, choices);
  return fmt::format("{} one of {}", word ? "did you mean " + *word + "? Choose" : "choose",
                     fmt::join(choices, ", "));
}

std::string did_you_mean(std::string_view typed, std::span<const std::string> words,
                         const std::string& otherwise) {
  const std::optional<std::string> word = closest_word(typed, words);
  return word ? fmt::format("did you mean {}?", *word) : otherwise;
}

}  // namespace fillsquare::cli
