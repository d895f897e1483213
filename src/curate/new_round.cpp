#include "curate/new_round.hpp"

#include <fmt/format.h>

#include <map>

#include "corpus/write_corpus.hpp"
#include "curate/extension.hpp"
#include "problem/programs.hpp"
#include "problem/sample.hpp"
#include "round/round_file.hpp"
#include "statement/own_text.hpp"
#include "statement/written_for.hpp"
#include "support/pipeline.hpp"
#include "support/staging.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// What a new round calls its copy of the setter's dialect.
constexpr std::string_view dialect_file = "dialect.toml";

void require_room_for_round(const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_directory(folder))
    throw Refusal(shown(folder) + " exists, and is not a folder", Hint::other_destination);
  for (const std::string_view name : {round_file, tests_folder, samples_folder, statement_folder,
                                      solutions_folder, dialect_file}) {
    if (!fs::exists(fs::symlink_status(folder / name))) continue;
    throw Refusal(shown(folder / name) + " exists, and a new round overwrites nothing",
                  Hint::other_destination);
  }
}

/// A round says which sizes it promises, either through its subtasks or by the key `sizes`. Boards
/// that are included widen the latter.
void settle_sizes(Settings& settings, const Recipe& recipe) {
  const Rules rules = rules_from(settings);
  const Sizes included = Input{recipe.included}.sizes();
  if (!settings.subtasks.empty()) {
    const Sizes unscored =
        sizes_without(joined_sizes(settings.sizes, included), sizes_of(settings.subtasks));
    if (!unscored.empty()) throw BadInput("no subtask has " + sizes_phrase(unscored));
    if (settings.sizes.empty()) return;
  }
  const Sizes sizes = rules.sizes.empty() ? problem_sizes(rules.dialect, {}) : settings.sizes;
  settings.set(Key::sizes, {{sizes_text(joined_sizes(sizes, included)), "the sizes"}});
}

Contents strong_contents(const Recipe& recipe, const Rules& rules, const RunOptions& options) {
  const std::vector<Sizes> ranges = scored_ranges(rules.subtasks, rules.sizes);
  Contents contents = {layout_of(recipe, options, rules.dialect, nullptr, ranges)};
  std::vector<Board> boards;
  for (const Pick& each : cases_of(contents.layout, options)) boards.push_back(each.board);
  Extension extension(rules.dialect, boards);
  extension.strengthen(rules.subtasks, rules.sizes, rules.sizes, recipe.seed, options);
  contents.added = extension.added();
  return contents;
}

/// The files of a new round except for its tests, by path.
std::map<fs::path, std::string> other_files(const Round& round, const RunOptions& options) {
  const Problem problem = make_problem(round, Audience::judge, options);
  std::map<fs::path, std::string> files;
  files[fs::path(statement_folder) / "statement.en.md"] =
      written_for_any_sizes(round, problem.sizes) + "\n\n" + editable_statement(problem).bytes;
  for (int number = 0; const Input& sample : choose_first_samples(problem)) {
    files[fs::path(samples_folder) / fmt::format("{}.in", ++number)] =
        input_text(round.dialect, sample);
  }
  // It is written for all sizes of the dialect, so that it stays right if the round is widened.
  Dialect text = round.dialect;
  if (text.is_own()) text.sizes = problem.sizes;
  files[fs::path(solutions_folder) / "accepted/accepted.cpp"] =
      solution_source(OwnSolution::accepted, text);
  Settings settings = round.settings;
  if (!settings.dialect_file.empty()) {
    files[dialect_file] = read_file(settings.dialect_file);
    settings.typed[Key::dialect] = {{std::string(dialect_file), ""}};
  }
  files[round_file] = round_file_text(settings);
  return files;
}

}  // namespace

NewRound write_new_round(const fs::path& folder, Settings settings, Recipe recipe,
                         const RunOptions& options) {
  const Sizes asked = settings.sizes;
  settle_sizes(settings, recipe);
  const Rules rules = rules_from(settings);
  if (asked.empty() && !rules.subtasks.empty()) recipe.sizes = rules.sizes;
  require_room_for_round(folder);
  const Contents contents = strong_contents(recipe, rules, options);

  const fs::path place = real_place(folder);
  const bool exists = fs::exists(place);
  Staging staging(place, folder, exists ? Staging::Mode::add : Staging::Mode::replace);
  const fs::path tests = staging.draft() / tests_folder;
  write_corpus(contents, tests, Existing::refuse, options);
  const SharedSet set = open_set(tests);
  for (const auto& [path, bytes] : other_files(Round(*set, settings), options))
    write_file(staging.draft() / path, bytes);
  staging.flush();
  throw_if_stopped(options);
  require_room_for_round(folder);
  if (exists) {
    staging.add(std::string(round_file));
  } else {
    staging.replace();
  }
  return {set->size(), contents.added.size()};
}

}  // namespace fillsquare
