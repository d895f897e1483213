// fillsquare repair: anyone's set as a sound corpus.
#include "curate/repair.hpp"

#include "cli/options/review_options.hpp"
#include "cli/options/round_options.hpp"
#include "cli/terminal/changes.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

void print_repair(const TestSet& set, const Repair& repair) {
  for (const std::string& fault : set.faults) print("left behind  {}\n", fault);
  print_changes(repair.changes);
}

int run_repair(const Arguments& arguments) {
  const std::string out = *arguments.text("--out");
  if (out == "-") throw Error("a repaired set is a folder; give --out its name");
  ProgressBar bar;
  RunOptions options = bar.options(arguments.threads());
  const Round round = open_round(arguments, "SET");
  const TestSet& set = round.set;
  if (set.size() == 0) throw Error(no_cases_message(set));
  const Repair repair = plan_repair(round, options);
  const std::size_t kept = repair.contents.added.size();
  if (kept == 0) {
    print_repair(set, repair);
    throw Error(fmt::format("no case of {} can be kept, so nothing was written", shown(set.path)));
  }
  options.stop = catch_interrupts();
  write_corpus(repair.contents, out, arguments.existing(), options, places_read(arguments, round));
  print_repair(set, repair);
  print("{} in {}: {}\n", counted(kept, "case"), printable(out), changes_summary(repair.changes));
  note_if_folder_replaced();
  return exit_ok;
}

}  // namespace

Command repair_command() {
  return {.name = "repair",
          .summary = "Write a sound corpus from anyone's test set, which stays as it is",
          .options = {set_option("SET"),
                      {"--out", "DIR", "The folder of the new corpus", true},
                      {"--size", "SIZES",
                       "Drop boards of other sizes than these: 9, 3..15 or 4,5,9..11"},
                      key_option(Key::dialect),
                      {"--force", "", "Replace a different corpus of ours; never any other file"},
                      threads_option()},
          .examples = {{"fillsquare repair inherited.zip --out corpus/round1",
                        "Mend the text and the answers, and drop unusable boards"}},
          .run = run_repair};
}

}  // namespace fillsquare::cli
