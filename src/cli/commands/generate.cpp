// fillsquare generate: the cases of a recipe, as a corpus or a stream.
#include "cli/options/recipe_options.hpp"
#include "cli/options/round_options.hpp"
#include "cli/terminal/console.hpp"
#include "corpus/write_corpus.hpp"
#include "fillsquare/text.hpp"
#include "support/words.hpp"
#include "validate/strength.hpp"

namespace fillsquare::cli {
namespace {

Contents contents_asked(const Arguments& arguments, const RunOptions& options) {
  if (!arguments.has("--manifest")) {
    const Dialect dialect = chosen_dialect(arguments);
    return {layout_of(chosen_recipe(arguments, dialect), options, dialect)};
  }
  for (const char* const option : {"--count", "--size", "--seed", "--family", "--touches",
                                   "--include", "--suite", "--shard", "--dialect"}) {
    if (arguments.has(option))
      throw Error(
          fmt::format("--manifest has the whole recipe, so it does not go with {}", option));
  }
  return contents_of(manifest_in(tests_path(*arguments.text("--manifest"))), options);
}

std::string default_folder(const Recipe& recipe) {
  const auto [index, parts] = recipe.shard;
  if (parts == 1) return fmt::format("corpus/seed-{}", recipe.seed);
  return fmt::format("corpus/seed-{}-in-{}/shard-{}", recipe.seed, parts, index);
}

void note_summary(const Layout& layout, const Summary& summary, std::string_view place,
                  double seconds) {
  const Recipe& recipe = layout.recipe;
  const auto [index, parts] = recipe.shard;
  note(fmt::format("{} in {} (seed {}{}, {:.2f} s)", counted(summary.kept, "case"), place,
                   recipe.seed, parts > 1 ? fmt::format(", shard {}/{}", index, parts) : "",
                   seconds));
  std::string counts;
  for (const auto& [size, count] : summary.kept_by_size) {
    counts += fmt::format("{}{}: {}", counts.empty() ? "" : ", ", size, count);
  }
  note("kept by size  " + counts);
  if (recipe.suite.empty() && layout.dialect.is_own()) {
    note(fmt::format("dropped       {} with a tied minimum", counted(summary.tied, "board")));
  }
}

void note_strength(const Layout& layout, const RunOptions& options) {
  Input all = {layout.recipe.included};
  for (const Pick& pick : layout.picked) all.boards.push_back(pick.board);
  CatchFinder finder(layout.dialect);
  for (std::size_t i = 0; i < all.size(); ++i) finder.try_on(i, all.boards[i]);
  WitnessSearch witnesses(layout.dialect, options);
  const Strength strength =
      finder.strength(all.sizes(), problem_sizes(layout.dialect, all.sizes()), witnesses);
  note("it " + summary_of(strength) + (strength.is_strong() ? "" : "; verify has the details"));
}

void note_if_named_like_a_file(const std::filesystem::path& out) {
  const std::filesystem::path extension = out.extension();
  if (extension == ".zip") {
    note(fmt::format("note: {} is a folder; fillsquare export makes a zip of it", shown(out)));
  } else if (extension == ".jsonl" || extension == ".ndjson" || extension == ".json" ||
             extension == ".txt") {
    note(fmt::format("note: {} is a folder; for one file of JSON Lines, type --out - > FILE",
                     shown(out)));
  }
}

int run_generate(const Arguments& arguments) {
  ProgressBar bar;
  RunOptions options = bar.options(arguments.threads());
  const Contents contents = contents_asked(arguments, options);
  const Recipe& recipe = contents.layout.recipe;
  const std::string out = arguments.text("--out").value_or(default_folder(recipe));
  Summary summary;
  if (out == "-") {
    // A reader such as `head` may close the pipe before the summary, so the seed is printed first.
    if (!arguments.has("--seed")) note(fmt::format("seed {}", recipe.seed));
    summary = stream_corpus(contents, write_result, options);
  } else {
    options.stop = catch_interrupts();
    summary = write_corpus(contents, out, arguments.existing(), options);
  }
  note_summary(contents.layout, summary, out == "-" ? "stdout" : printable(out), bar.elapsed());
  if (!recipe.suite.empty() && recipe.shard.count == 1 && contents.added.empty())
    note_strength(contents.layout, options);
  if (out == "-") return exit_ok;
  note_if_named_like_a_file(out);
  note_if_folder_replaced();
  return exit_ok;
}

}  // namespace

Command generate_command() {
  const Options options = joined(
      {{{"--out", "DIR", "The folder, or - for JSON Lines on stdout (default corpus/seed-SEED)"}},
       recipe_options(),
       {key_option(Key::dialect),
        {"--manifest", "FILE",
         "Rebuild a corpus from its manifest.json, or from its folder or zip"},
        {"--shard", "I/N", "Write only part I of N, counted from 1; needs --seed"},
        threads_option(),
        {"--force", "", "Replace a different corpus of ours; never any other file"}}});
  return {.name = "generate",
          .summary = "Write distinct boards, each with its one right answer, as a corpus",
          .options = options,
          .examples = {{"fillsquare generate --suite strong --out corpus/round1",
                        "A strong set for a contest, from a secret seed"},
                       {"fillsquare generate --dialect poj3279 --suite strong --out fliptile",
                        "A strong set for another judge's problem"},
                       {"fillsquare generate --count 1000 --seed 1 --out corpus/demo",
                        "A thousand uniform boards"},
                       {"fillsquare generate --size 9 --touches 34 --count 3 --out -",
                        "The hardest known boards of size 9, as JSON Lines"}},
          .run = run_generate};
}

}  // namespace fillsquare::cli
