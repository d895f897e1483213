// fillsquare extend: more cases for a corpus, in place.
#include "cli/options/recipe_options.hpp"
#include "cli/options/review_options.hpp"
#include "cli/options/round_options.hpp"
#include "cli/options/solver_options.hpp"
#include "cli/terminal/advice.hpp"
#include "cli/terminal/changes.hpp"
#include "curate/counterexamples.hpp"
#include "curate/leaked_boards.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

/// The command that makes a sound corpus of `round`, on a line of its own.
std::string mending_line(const Round& round) {
  const Remedy mend = round.settings.is_round()
                          ? Remedy(remedy::UpdateTests{})
                          : Remedy(remedy::RepairSet{free_name_beside(round.set, "repaired")});
  return "\n  " + advice_on(round, {&mend, 1}, Arguments())[0].commands[0];
}

void require_extendable(const Arguments& arguments, const Round& round) {
  if (!arguments.has("--include") && !arguments.has("--against") && !arguments.has("--strengthen"))
    throw Error("say what to add: --include, --against or --strengthen");
  if (arguments.has("--subtask") && !arguments.has("--strengthen"))
    throw Error("--subtask goes with --strengthen");
  if (round.set.size() == 0) throw Error(no_cases_message(round.set));
  if (can_extend(round.set) && round.dialect == round.set.dialect) return;
  throw Error(
      fmt::format("{} is not a whole corpus of ours in {}, so cases cannot be added in place; "
                  "first make one of it:{}",
                  shown(round.set.path), can_extend(round.set) ? "the round's dialect" : "a folder",
                  mending_line(round)));
}

void add_included(const Arguments& arguments, OpenCorpus& corpus, const Sizes& sizes) {
  Extension& extension = corpus.extension();
  for (const auto& [board, place, name] : included_boards(arguments, extension.dialect(), sizes)) {
    if (const auto index = extension.find(board)) {
      note(fmt::format("{} is case {} already", place, corpus.name(*index)));
    } else if (const OwnSample* const sample = extension.samples().showing(board)) {
      throw Error(fmt::format("{} cannot be a secret case, as {} shows that board", place,
                              shown(sample->file)));
    } else {
      extension.add({board, "included", name});
    }
  }
}

/// Returns a line for each submission.
std::vector<std::string> add_failures(const Arguments& arguments, const Round& round,
                                      OpenCorpus& corpus, const SearchPlan& plan) {
  std::vector<std::filesystem::path> hidden = round.set.places;
  const SourceRules reading = source_rules(arguments, hidden);
  const std::vector<std::string> paths = arguments.texts("--against");
  std::vector<Class> classes;
  for (const std::string& path : paths) {
    if (!is_folder(path) && !has_archive_name(path)) {
      classes.push_back({{read_source(arguments, path, reading)}});
      continue;
    }
    const std::shared_ptr<Store> store = open_submissions(path, reading);
    classes.push_back(read_solvers(store, reading));
    std::ranges::copy(store->real_places(), std::back_inserter(hidden));
  }
  Rules rules = round;
  rules.cpu_seconds = time_limit_of(arguments, round);
  ProcessPool pool(job_options(arguments));
  Builder builder(pool, confinement(arguments, rules, hidden));
  const Selector selector = {builder, pool, round.dialect};
  std::vector<Submission> submissions;
  for (std::size_t i = 0; i < classes.size(); ++i) {
    note_class(classes[i], paths[i]);
    std::vector<Submission>& found = classes[i].submissions;
    if (std::ranges::all_of(found, [](const Submission& each) { return each.programs.empty(); }))
      throw Error(fmt::format("{} holds no source in a known language", shown(paths[i])));
    std::ranges::move(found, std::back_inserter(submissions));
  }
  return extend_against(corpus, submissions, plan, selector, show_status);
}

void print_additions(const Round& round, const OpenCorpus& corpus,
                     std::span<const std::string> outcomes) {
  const Extension& extension = corpus.extension();
  for (std::size_t i = 0; i < extension.added().size(); ++i)
    print_addition(corpus.name(extension.old_count() + i), extension.added()[i], round.dialect);
  for (const std::string& line : outcomes) print("{}\n", line);
  print("{}: {} added to {}\n", shown(round.set.path), counted(extension.added().size(), "case"),
        extension.old_count());
  if (const std::string last = corpus.name(extension.boards().size() - 1);
      last.size() > corpus.name(0).size()) {
    note(fmt::format("note: no case is renamed, so {} is longer than {}; sort the names as numbers",
                     last, corpus.name(0)));
  }
}

/// Prints the strength of the extended set, as `verify` would.
void print_strength(const Round& before, const Sizes& addable, const RunOptions& options) {
  const Round round(*open_set(before.set.path), before.settings);
  const Audit audited = audit(round, {.run = options});
  print("It {}.\n", summary_of(audited.strength));
  for (std::size_t i = 0; i < round.subtasks.size(); ++i)
    print("{} {}.\n", subtask_name(round.subtasks, i), summary_of(audited.subtask_strengths[i]));
  if (!audited.is_strong() && !std::ranges::includes(addable, audited.strength.allowed)) {
    print("Those that pass are not known to fail at {}; --size {} catches those too.\n",
          sizes_phrase(addable), sizes_text(audited.strength.allowed));
  }
}

int run_extend(const Arguments& arguments) {
  const Round round = open_round(arguments, "CORPUS", Key::sizes);
  require_extendable(arguments, round);
  ProgressBar bar;
  RunOptions options = bar.options(arguments.threads("--jobs"));
  options.stop = catch_interrupts();
  OpenCorpus corpus(round, options);
  if (!corpus.is_sound()) {
    print_error(
        fmt::format("{} is faulty, so nothing was added; `fillsquare verify` lists every fault, "
                    "and this mends them:{}",
                    shown(round.set.path), mending_line(round)));
    return exit_wrong;
  }
  Extension& extension = corpus.extension();
  const SearchPlan plan = {.seed = arguments.seed(),
                           .sizes = addable_sizes(round, extension.sizes(), arguments.sizes()),
                           .seconds = arguments.seconds("--duration", 0.001, most_stress_seconds)
                                          .value_or(usual_stress_seconds),
                           .tries_every_size = !arguments.has("--duration")};
  const bool strengthens = arguments.has("--strengthen");
  if (strengthens) require_room_in_subtasks(round, extension.sizes(), plan.sizes);

  add_included(arguments, corpus, plan.sizes);
  if (arguments.has("--against") || strengthens)
    note(fmt::format("searching with seed {}, {}", plan.seed, sizes_phrase(plan.sizes)));
  std::vector<std::string> outcomes;
  if (arguments.has("--against")) outcomes = add_failures(arguments, round, corpus, plan);
  if (strengthens) {
    const Sizes allowed =
        joined_sizes(arguments.sizes().value_or(Sizes()), round.sizes_to_cover(extension.sizes()));
    extension.strengthen(round.subtasks, allowed, plan.sizes, plan.seed, options,
                         read_leaked_boards(round.settings));
  }
  corpus.commit(options);
  print_additions(round, corpus, outcomes);
  if (strengthens) print_strength(round, plan.sizes, options);
  return exit_ok;
}

}  // namespace

Command extend_command() {
  Option subtask = key_option(Key::subtasks);
  subtask.help = "With --strengthen, make this subtask strong by itself; repeatable";
  return {
      .name = "extend",
      .summary = "Add cases to a corpus; the old ones keep their names and bytes",
      .options = joined(
          {{{"CORPUS", "", "A round, or the folder of a corpus of ours", true},
            include_option("Add a board, or a folder of boards or findings; repeatable"),
            {.name = "--against",
             .value = "PATH",
             .help = "Add a board that fails this solver, or each in a class; repeatable",
             .repeatable = true},
            {"--strengthen", "", "Add few cases that make it strong"},
            subtask,
            {"--size", "SIZES", "The sizes that may be added (default: the range of the set)"},
            {"--seed", "SEED", "Repeats a search (default: a new one, which is printed)"},
            {"--duration", "SECONDS",
             fmt::format("How long each source is stressed (default: {:g})", usual_stress_seconds)},
            language_option()},
           source_options(),
           limit_options()}),
      .examples = {{"fillsquare extend corpus/round1 --against submissions",
                    "Fail the submissions that pass by luck"},
                   {"fillsquare extend corpus/round1 --strengthen",
                    "Catch every built-in wrong solver"},
                   {"fillsquare extend corpus/round1 --include failures",
                    "Add what stress has found"}},
      .run = run_extend};
}

}  // namespace fillsquare::cli
