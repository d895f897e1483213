#include "round/round_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "external/language_codes.hpp"
#include "external/toml.hpp"
#include "sets/test_set.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// Whether the key's value is a number, which TOML writes without quotes. It may also be a word
/// such as "auto".
bool is_number(Key key) {
  return key == Key::boards_per_test || key == Key::time_limit || key == Key::memory_limit;
}

std::string place_of(const Keys& keys, const std::string& path, const std::string& name) {
  return fmt::format("{}: {}", keys.place_of(path), printable(name));
}

std::vector<Typed> typed_values(const Keys& keys, const KeyDescription& description) {
  const std::string name(description.name);
  const Json& value = keys.values.at(name);
  std::vector<Typed> values;
  if (description.key == Key::subtasks) {
    std::vector<std::string> list;
    keys.read(name, list);
    for (std::size_t i = 0; i < list.size(); ++i)
      values.push_back({list[i], place_of(keys, fmt::format("{}\n{}", name, i), name)});
    return values;
  }
  std::string text = value.dump();
  const bool may_lack_quotes = is_number(description.key) || description.key == Key::sizes;
  if (value.is_string() || !may_lack_quotes) keys.read(name, text);
  return {{text, place_of(keys, name, name)}};
}

/// A table of titles by language. The main title is the English one, or else the first.
void read_titles(const Keys& table, Settings& settings) {
  std::map<std::string, std::string> titles;
  std::string main_title = settings.details.title;
  for (const auto& item : table.values.items()) {
    const std::string& language = item.key();
    table.require(!language_name(language).empty(), {language},
                  "is not the code of a language, such as en, de or pt-BR");
    std::string text;
    table.read(language, text);
    settings.set(Key::title, {{text, place_of(table, language, language)}});
    if (titles.empty() || language == "en") main_title = settings.details.title;
    titles[language] = settings.details.title;
  }
  settings.details.title = main_title;
  settings.details.titles = titles;
}

void read_points(const Keys& table, Settings& settings) {
  const fs::path solutions = settings.folder / solutions_folder;
  const int total = total_points(settings.subtasks);
  for (const auto& item : table.values.items()) {
    const std::string& name = item.key();
    table.require(item.value().is_number(), {name},
                  R"(must be a name in quotes with its points, as in "accepted/a.py" = 100)");
    table.require(fs::exists(solutions / name), {name}, "does not exist in " + shown(solutions));
    table.require(total > 0, {name}, "can earn no points, as the round has no subtasks");
    const Typed points = {item.value().dump(), place_of(table, name, name)};
    try {
      settings.points[name] = static_cast<int>(parse_number(points.text, 0, total));
    } catch (const BadInput& error) {
      points.reject(error.what());
    }
  }
}

/// Refuses "Tests" or "statements", unless the round also has the folder with the right name.
void refuse_misnamed_parts(const fs::path& folder) {
  const auto singular = [](std::string_view name) {
    return lower_case(std::string(name.substr(0, name.find_last_not_of("sS") + 1)));
  };
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    for (const std::string_view part :
         {tests_folder, samples_folder, statement_folder, solutions_folder}) {
      if (singular(entry.path().filename().native()) != singular(part) || !entry.is_directory() ||
          fs::exists(folder / part))
        continue;
      throw BadInput(
          fmt::format("{} would be ignored; rename it to {}", shown(entry.path()), part));
    }
  }
}

std::string toml_value(Key key, const std::vector<Typed>& values) {
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const Typed& value : values) {
    // TOML takes neither 03 nor .5, so a number is written anew.
    texts.push_back(is_number(key) && value.text != "auto" ? fmt::to_string(std::stod(value.text))
                                                           : Json(value.text).dump());
  }
  return key == Key::subtasks ? fmt::format("[{}]", fmt::join(texts, ", ")) : texts.front();
}

}  // namespace

const std::vector<KeyDescription>& key_descriptions() {
  const Rules usual;
  static const std::vector<KeyDescription> all = {
      {Key::title, "title", "The problem's title (default: Fill the Square!)",
       R"("Lamps"  # or { en = "Lamps", de = "Lampen" })"},
      {Key::author, "author", "Who prepared the problem", R"("Your Name")"},
      {Key::license, "license", fmt::format("One of {}", license_choices), R"("cc-by-sa")"},
      {Key::uuid, "uuid", "What judges know the problem by, through all revisions", "\"\""},
      {Key::dialect, "dialect", "Another judge's text: a built-in name or a TOML file",
       R"("poj1681")"},
      {Key::sizes, "sizes", "The sizes that the problem allows (default: those of the subtasks)",
       R"("3..15")"},
      {Key::boards_per_test, "boards_per_test",
       "The most boards in one input (default: by dialect)", "20"},
      {Key::time_limit, "time_limit",
       fmt::format("CPU seconds per test (default: {:g}); auto measures the accepted solutions",
                   usual.cpu_seconds),
       fmt::format("{:g}", usual.cpu_seconds)},
      {Key::memory_limit, "memory_limit",
       fmt::format("MiB per test (default: {})", usual.memory_mib),
       std::to_string(usual.memory_mib)},
      {Key::subtasks, "subtasks", "Sizes that score all of their points or none, as in 3..10:30",
       R"(["3..4:20", "3..15:80"])"}};
  return all;
}

const KeyDescription& description_of(Key key) {
  return *std::ranges::find(key_descriptions(), key, &KeyDescription::key);
}

bool is_round_folder(const fs::path& path) {
  return is_folder(path) && fs::exists(fs::symlink_status(path / round_file));
}

Settings read_round_file(const fs::path& folder) {
  const fs::path file = folder / round_file;
  const Keys keys = read_toml(read_file(file), shown(file));
  std::vector<std::string_view> known;
  for (const KeyDescription& each : key_descriptions()) known.push_back(each.name);
  known.emplace_back("points");
  keys.allow_only(known);
  refuse_misnamed_parts(folder);

  Settings settings = {.folder = folder};
  for (const KeyDescription& each : key_descriptions()) {
    const std::string name(each.name);
    if (!keys.has(name)) continue;
    if (each.key == Key::title && keys.values.at(name).is_object()) {
      read_titles(keys.table(name), settings);
    } else {
      settings.set(each.key, typed_values(keys, each), folder);
    }
  }
  read_points(keys.table("points"), settings);
  return settings;
}

std::string round_file_text(const Settings& settings) {
  std::string text = "# Every key may be left out, and the flag of its name overrides it.\n";
  for (const auto& [key, name, help, example] : key_descriptions()) {
    const bool is_set = settings.typed.contains(key);
    text += fmt::format("\n# {}\n{}{} = {}\n", help, is_set ? "" : "# ", name,
                        is_set ? toml_value(key, settings.typed.at(key)) : example);
  }
  return text +
         "\n# What a solution must earn\n# [points]\n# \"partially_accepted/small.py\" = 20\n";
}

}  // namespace fillsquare
