#include "cli/options/round_options.hpp"

#include "cli/terminal/console.hpp"
#include "round/round_file.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

struct Flag {
  std::string name;
  /// What the help calls the value of a key's flag, such as "SECONDS".
  std::string value;
};

const std::map<Key, Flag>& flags() {
  static const std::map<Key, Flag> all = {{Key::title, {"--title", "TEXT"}},
                                          {Key::author, {"--author", "NAME"}},
                                          {Key::license, {"--license", "NAME"}},
                                          {Key::uuid, {"--uuid", "UUID"}},
                                          {Key::dialect, {"--dialect", "NAME|FILE"}},
                                          {Key::sizes, {"--size", "SIZES"}},
                                          {Key::boards_per_test, {"--boards-per-test", "T"}},
                                          {Key::time_limit, {"--time-limit", "SECONDS"}},
                                          {Key::memory_limit, {"--memory-limit", "MIB"}},
                                          {Key::subtasks, {"--subtask", "SIZES:POINTS"}}};
  return all;
}

}  // namespace

std::string flag_of(Key key) { return flags().at(key).name; }

Option key_option(Key key) {
  Option option = {flag_of(key), flags().at(key).value, description_of(key).help};
  if (key == Key::dialect) option.topic = &dialects_topic();
  if (key == Key::subtasks) {
    option.repeatable = true;
    option.help += "; repeatable";
  }
  return option;
}

Options key_options(std::initializer_list<Key> keys) {
  Options options;
  for (const Key key : keys) options.push_back(key_option(key));
  return options;
}

Option set_option(const std::string& name) {
  return {name, "", "A round, or a set: a folder, a zip or JSON Lines, where - is stdin", true};
}

Settings chosen_settings(const Arguments& arguments, const std::filesystem::path& path,
                         std::optional<Key> ignored) {
  Settings settings = !path.empty() && is_round_folder(path) ? read_round_file(path) : Settings();
  for (const auto& [key, flag] : flags()) {
    if (!arguments.has(flag.name) || key == ignored) continue;
    std::vector<Typed> values;
    for (const std::string& text : arguments.texts(flag.name)) values.push_back({text, flag.name});
    settings.override(key, std::move(values));
  }
  // The table [points] names the round's own solutions, so it does not apply to others.
  if (arguments.has("--solutions")) settings.points.clear();
  settings.require_consistent();
  return settings;
}

Dialect chosen_dialect(const Arguments& arguments) {
  return chosen_settings(arguments, {}, Key::sizes).dialect.value_or(own_dialect());
}

std::filesystem::path tests_path(const std::filesystem::path& path) {
  return is_round_folder(path) ? path / tests_folder : path;
}

Round noted_round(const TestSet& set, Settings settings) {
  Round round(set, std::move(settings));
  for (const std::string& line : round.notes()) note("note: " + line);
  return round;
}

Round open_round(const Arguments& arguments, const std::string& name, std::optional<Key> ignored) {
  const std::filesystem::path path = *arguments.text(name);
  Settings settings = chosen_settings(arguments, path, ignored);
  if (settings.is_round() && !exists(symlink_status(tests_path(path)))) {
    throw Error(fmt::format("{} has no folder {}; to make the tests:\n  fillsquare update {}",
                            shown(path), tests_folder, path_word(path)));
  }
  const SharedSet set = open_set(tests_path(path), {.threads = arguments.threads()});
  return noted_round(*set, std::move(settings));
}

void require_scorable(const Round& round) {
  if (round.set.size() == 0) throw Error(no_cases_message(round.set));
  if (round.misfit().empty()) return;
  const Settings& settings = round.settings;
  if (!settings.is_round() || !settings.overridden.empty()) throw Error(round.misfit());
  throw Error(fmt::format("{}; to bring the tests in line:\n  fillsquare update {}", round.misfit(),
                          path_word(settings.folder)));
}

}  // namespace fillsquare::cli
