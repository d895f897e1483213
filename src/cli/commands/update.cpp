// fillsquare update: brings the tests of a round in line with its round.toml and samples.
#include "curate/update.hpp"

#include <fmt/ranges.h>

#include "cli/options/round_options.hpp"
#include "cli/terminal/changes.hpp"
#include "cli/terminal/console.hpp"
#include "review/findings.hpp"
#include "round/dialect_file.hpp"
#include "round/round_file.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

std::string redraw_summary(const Update& update) {
  const std::vector<std::string>& names = update.remaining;
  const std::string redrawn = "redrew " + counted(update.redrawn, "case");
  if (names.empty()) return redrawn + "; none of their boards remains";
  return fmt::format("{}; {} {} for want of a stand-in: {}", redrawn,
                     counted(names.size(), "old board"), names.size() == 1 ? "remains" : "remain",
                     fmt::join(names, ", "));
}

void print_update(const std::filesystem::path& folder, const Update& update) {
  const std::string tests = shown(folder / tests_folder);
  if (update.awaits_samples) return print("{} was not changed\n", tests);
  if (!update.has_changed) return print("{} is sound and strong; nothing was changed\n", tests);
  if (update.is_translated) print("translated the tests into {}\n", text_name(update.dialect));
  if (update.has_translated_samples)
    print("translated the samples into {}\n", text_name(update.dialect));
  print_changes(update.changes);
  for (const auto& [name, addition] : update.added) print_addition(name, addition, update.dialect);
  for (const std::filesystem::path& file : update.saved) print("saved {}\n", shown(file));
  if (update.redrawn > 0) print("{}\n", redraw_summary(update));
  if (update.kept > 0) {
    print("kept {} of yours, which no seed gives; delete any that have leaked too\n",
          counted(update.kept, "case"));
  }
  print("{} in {}: {}, {} added\n", counted(update.cases, "case"), tests,
        changes_summary(update.changes), update.added.size());
}

int run_update(const Arguments& arguments) {
  const std::filesystem::path folder = *arguments.text("ROUND");
  if (!is_round_folder(folder)) {
    // This names a round.toml that is misspelled, or a path that leads nowhere.
    const SharedSet set = open_set(folder);
    throw Error(fmt::format("{} has no {}; for a bare set, see repair and extend", shown(set->path),
                            round_file));
  }
  const Settings settings = chosen_settings(arguments, folder);
  ProgressBar bar;
  RunOptions options = bar.options(arguments.threads());
  options.stop = catch_interrupts();
  const UpdateRequest request = {.seed = arguments.seed(), .redraws = arguments.has("--redraw")};
  const Update update = update_tests(settings, request, options);
  if (!update.added.empty() || request.redraws)
    note(fmt::format("searched with seed {}", request.seed));
  print_update(folder, update);
  note_if_folder_replaced();
  if (update.sample_faults.empty()) return exit_ok;
  for (const SampleFault& fault : update.sample_faults)
    print("{}  {}\n", in_red("FAULT"), fault_line(fault));
  print("The samples are yours, so mend or delete those files, and then update again.\n");
  return exit_wrong;
}

}  // namespace

Command update_command() {
  return {.name = "update",
          .summary = "Bring the tests of a round in line with its round.toml and samples",
          .options = joined(
              {{{"ROUND", "", "The round's folder", true},
                {"--redraw", "", "Replace every case but your own, after the seed has leaked"},
                {"--seed", "SEED", "Repeats a search (default: a new one, which is printed)"},
                threads_option()},
               key_options({Key::sizes, Key::subtasks, Key::dialect})}),
          .examples = {{"fillsquare update lamps",
                        "After a change of the sizes, subtasks, dialect or samples"},
                       {"fillsquare update lamps --redraw", "After the seed has leaked"}},
          .run = run_update};
}

}  // namespace fillsquare::cli
