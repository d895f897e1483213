#include "cli/options/recipe_options.hpp"

#include <fmt/format.h>

#include "cli/terminal/console.hpp"
#include "generate/families/families.hpp"
#include "generate/layout.hpp"
#include "round/round.hpp"

namespace fillsquare::cli {

Option include_option(std::string help) {
  return {.name = "--include", .value = "PATH", .help = std::move(help), .repeatable = true};
}

std::vector<OwnBoard> included_boards(const Arguments& arguments, const Dialect& dialect,
                                      const Sizes& sizes) {
  const std::vector<std::string> paths = arguments.texts("--include");
  if (std::ranges::count(paths, "-") > 0) prompt_for("a board");
  return read_own_boards(paths, dialect, sizes);
}

Options recipe_options() {
  std::vector<Choice> family_choices;
  for (const Family& family : families()) {
    family_choices.push_back({std::string(family.name), std::string(family.purpose)});
  }
  const std::vector<Choice> suite_choices = {
      {"strong",
       "As many cases as you ask for, picked to catch every built-in wrong solver and more"},
      {"contest", "The same with 60 cases"}};
  return {
      {"--count", "K", "The number of cases, split evenly over the sizes (default 100)"},
      {"--size", "SIZES",
       "Such as 9, 4,9..11 or 5x6, up to 32 (default 3..15, or those of --dialect)"},
      {"--seed", "SEED", "The same seed gives the same bytes (default: drawn and printed)"},
      {.name = "--family",
       .value = "NAME",
       .help = "The kind of board (default random)",
       .choices = family_choices},
      {"--touches", "A..B", "Only minima of so many touches, such as 12 or 10..20"},
      include_option("Add your own board, or a folder of them, on top of the count; repeatable"),
      {.name = "--suite",
       .value = "NAME",
       .help = "A ready-made set, in place of --family and --touches",
       .choices = suite_choices}};
}

Recipe chosen_recipe(const Arguments& arguments, const Dialect& dialect,
                     const std::string& usual_suite) {
  Recipe recipe{
      .seed = arguments.seed(), .touches = arguments.touches(), .shard = arguments.shard()};
  recipe.count = arguments.number("--count", arguments.has("--include") ? 0 : 1, max_count)
                     .value_or(recipe.count);
  recipe.sizes = arguments.sizes().value_or(problem_sizes(dialect, {}));
  recipe.family = arguments.text("--family").value_or(recipe.family);
  recipe.suite = arguments.text("--suite").value_or(
      arguments.has("--family") || arguments.has("--touches") ? "" : usual_suite);
  for (const std::string option : {"--count", "--family", "--touches"}) {
    if (recipe.suite.empty() || !arguments.has(option) ||
        (option == "--count" && has_count(recipe)))
      continue;
    throw Error(fmt::format("--suite {} chooses its own cases, so it does not go with {}",
                            recipe.suite, option));
  }
  for (const OwnBoard& own : included_boards(arguments, dialect))
    recipe.included.push_back(own.board);
  return recipe;
}

}  // namespace fillsquare::cli
