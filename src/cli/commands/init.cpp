// fillsquare init: a new round that passes `verify`.
#include "cli/options/recipe_options.hpp"
#include "cli/options/round_options.hpp"
#include "cli/terminal/console.hpp"
#include "curate/new_round.hpp"
#include "round/round_file.hpp"
#include "support/random.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

int run_init(const Arguments& arguments) {
  const std::filesystem::path folder = *arguments.text("DIR");
  if (folder == "-") throw Error("a round is a folder; give its name");
  Settings settings = chosen_settings(arguments);
  settings.require_package_limits();
  if (settings.details.uuid.empty())
    settings.set(Key::uuid, {{uuid_of(mix(drawn_seed()), mix(drawn_seed())), "the uuid"}});
  const Rules rules = rules_from(settings);
  for (const std::string& line : doubts_about(settings, rules)) note("note: " + line);
  const Recipe recipe = chosen_recipe(arguments, rules.dialect, "strong");

  ProgressBar bar;
  RunOptions options = bar.options(arguments.threads());
  options.stop = catch_interrupts();
  const auto [cases, added] = write_new_round(folder, settings, recipe, options);
  print("Wrote {}: {} from seed {}{}\n", shown(folder), counted(cases, "case"), recipe.seed,
        added == 0 ? "" : fmt::format(", {} of them added to make it strong", added));
  print("Edit {} and {}, add your solutions to {}, and then:\n  fillsquare verify {}\n",
        shown(folder / round_file), shown(folder / statement_folder / "statement.en.md"),
        shown(folder / solutions_folder), path_word(folder));
  return exit_ok;
}

}  // namespace

Command init_command() {
  const Options options =
      joined({{{"DIR", "", "The round's folder; nothing in it is overwritten", true}},
              key_options({Key::title, Key::author, Key::license, Key::uuid, Key::subtasks,
                           Key::dialect, Key::boards_per_test, Key::time_limit, Key::memory_limit}),
              recipe_options(),
              {threads_option()}});
  return {.name = "init",
          .summary = "Start a round: its settings, strong tests, a statement and a solution",
          .options = options,
          .examples = {{"fillsquare init lamps --title Lamps --subtask 3..4:20 --subtask 3..15:80",
                        "An olympiad task, strong in each subtask"},
                       {"fillsquare init painter --dialect poj1681 --author 'Your Name'",
                        "A round in another judge's text"}},
          .run = run_init};
}

}  // namespace fillsquare::cli
