#include "round/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "round/dialect_file.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

constexpr std::uint64_t max_memory_mib = 1 << 20;

/// Runs `read` on the text of `value`, and adds its place to any BadInput.
template <class Read>
auto read_typed(const Typed& value, Read read) {
  try {
    return read(value.text);
  } catch (const BadInput& error) {
    value.reject(error.what());
  }
}

void set_dialect(Settings& settings, const Typed& value, const std::filesystem::path& base) {
  settings.dialect = value.text == own_dialect_word ? own_dialect() : built_in_dialect(value.text);
  settings.dialect_file.clear();
  if (settings.dialect) return;
  settings.dialect_file = base / value.text;
  settings.dialect = read_dialect_file(settings.dialect_file, value.place);
}

void set_time_limit(Settings& settings, const Typed& value) {
  settings.measures_time_limit = value.text == "auto";
  settings.time_limit.reset();
  if (settings.measures_time_limit) return;
  settings.time_limit =
      read_typed(value, [](std::string_view text) { return parse_seconds(text, 0.001, 3600); });
}

std::uint64_t number_in(const Typed& value, std::uint64_t least, std::uint64_t most) {
  return read_typed(value, [&](std::string_view text) { return parse_number(text, least, most); });
}

/// The sizes that are named, as far as the dialect and the subtasks have them too.
Sizes promised_sizes(const Settings& settings, const Dialect& dialect) {
  const Sizes of_subtasks = sizes_of(settings.subtasks);
  if (settings.sizes.empty()) return common_sizes(of_subtasks, dialect.sizes);
  const Typed& typed = settings.typed.at(Key::sizes).front();
  Sizes sizes = common_sizes(settings.sizes, dialect.sizes);
  if (sizes.empty())
    typed.reject(fmt::format("{} has only {}", dialect.name, sizes_phrase(dialect.sizes)));
  if (of_subtasks.empty()) return sizes;
  // A statement would promise sizes at which nothing can be scored.
  const Sizes unscored = sizes_without(sizes, of_subtasks);
  if (!unscored.empty() && !settings.is_overridden(Key::sizes) &&
      !settings.is_overridden(Key::subtasks))
    typed.reject(
        fmt::format("no subtask has {}; widen one, or add another", sizes_phrase(unscored)));
  return common_sizes(sizes, of_subtasks);
}

std::size_t boards_per_test(const Settings& settings, const Dialect& dialect) {
  if (!settings.boards_per_test) return default_boards_per_test(dialect);
  const Typed& typed = settings.typed.at(Key::boards_per_test).front();
  if (dialect.boards_per_file() == 1 && settings.boards_per_test != 1) {
    throw BadInput(typed.place + " needs a dialect with many boards to a file, such as batch");
  }
  return number_in(typed, 1, dialect.boards_per_file());
}

}  // namespace

void Typed::reject(std::string_view cause) const {
  throw BadInput(fmt::format("{} '{}': {}", place, printable(text), cause));
}

bool Settings::is_overridden(Key key) const { return std::ranges::count(overridden, key) > 0; }

void Settings::set(Key key, std::vector<Typed> values, const std::filesystem::path& base) {
  if (key == Key::subtasks) subtasks.clear();
  for (const Typed& value : values) {
    switch (key) {
      case Key::title:
        details.title = read_typed(value, one_line);
        details.titles.clear();
        break;
      case Key::author:
        details.author = read_typed(value, one_line);
        break;
      case Key::license:
        details.license = read_typed(value, license_named);
        break;
      case Key::uuid:
        details.uuid = read_typed(value, uuid_from);
        break;
      case Key::dialect:
        set_dialect(*this, value, base);
        break;
      case Key::sizes:
        sizes = read_typed(value, parse_sizes);
        break;
      case Key::boards_per_test:
        boards_per_test = number_in(value, 1, max_boards_per_file);
        break;
      case Key::time_limit:
        set_time_limit(*this, value);
        break;
      case Key::memory_limit:
        memory_limit = number_in(value, 1, max_memory_mib);
        break;
      case Key::subtasks:
        if (subtasks.size() == max_subtasks)
          throw BadInput(fmt::format("{}: give at most {} subtasks", value.place, max_subtasks));
        subtasks.push_back(read_typed(value, parse_subtask));
        break;
    }
  }
  typed[key] = std::move(values);
}

void Settings::override(Key key, std::vector<Typed> values) {
  set(key, std::move(values));
  overridden.push_back(key);
  // The points were written for the round's own subtasks.
  if (key == Key::subtasks) points.clear();
}

void Settings::require_consistent() const {
  const bool needs_author = details.license != "unknown" && details.license != "public domain";
  if (!needs_author || !details.author.empty()) return;
  const Typed& license = typed.at(Key::license).front();
  const std::string cause = "a licence needs someone who grants it";
  if (!is_overridden(Key::license)) license.reject(cause + "; set author too");
  throw Refusal(fmt::format("{} '{}': {}", license.place, printable(license.text), cause),
                Hint::give_author);
}

void Settings::require_package_limits() const {
  if (time_limit && (*time_limit < 0.1 || *time_limit > 600))
    typed.at(Key::time_limit)
        .front()
        .reject("give seconds from 0.1 to 600, such as 2 or 0.5, or auto");
  if (memory_limit) number_in(typed.at(Key::memory_limit).front(), 32, 65536);
}

Rules rules_from(const Settings& settings, const Dialect& otherwise) {
  Rules rules = {.dialect = settings.dialect.value_or(otherwise), .subtasks = settings.subtasks};
  rules.sizes = promised_sizes(settings, rules.dialect);
  for (std::size_t i = 0; i < rules.subtasks.size(); ++i) {
    rules.subtasks[i].sizes = common_sizes(rules.subtasks[i].sizes, rules.sizes);
    if (!rules.subtasks[i].sizes.empty()) continue;
    throw BadInput(fmt::format(
        "{} would be empty, as {}", subtask_name(settings.subtasks, i),
        settings.sizes.empty()
            ? fmt::format("{} has only {}", rules.dialect.name, sizes_phrase(rules.dialect.sizes))
            : fmt::format("the problem has only {}", sizes_phrase(settings.sizes))));
  }
  rules.boards_per_test = boards_per_test(settings, rules.dialect);
  rules.cpu_seconds = settings.time_limit.value_or(rules.cpu_seconds);
  rules.memory_mib = settings.memory_limit.value_or(rules.memory_mib);
  return rules;
}

std::vector<std::string> doubts_about(const Settings& settings, const Rules& rules) {
  std::vector<std::string> lines;
  if (const int total = total_points(rules.subtasks); total != 0 && total != 100)
    lines.push_back(fmt::format("the subtasks' points add up to {}, not 100", total));
  const Sizes named = joined_sizes(settings.sizes, sizes_of(settings.subtasks));
  if (const Sizes unused = sizes_without(named, rules.sizes); !unused.empty()) {
    lines.push_back(fmt::format(
        "the sizes, the subtasks and the dialect have only {} in common, which leaves out {}",
        sizes_phrase(rules.sizes), sizes_phrase(unused)));
  }
  return lines;
}

}  // namespace fillsquare
