// fillsquare report: draws the review of a round or a set as one HTML page.
#include "cli/options/review_options.hpp"
#include "cli/options/round_options.hpp"
#include "cli/terminal/advice.hpp"
#include "cli/terminal/review_text.hpp"
#include "report/page.hpp"
#include "support/destination.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

report::Commands commands_for(const Arguments& arguments, const Round& round,
                              const report::Statistics& statistics) {
  return {advice_on(round, statistics.review.remedies, arguments, TypedIn::folder_around_set),
          round.set.recipe() ? recipe_commands(round) : std::vector<std::string>()};
}

void note_summary(const Arguments& arguments, const std::string& out, const Round& round,
                  const report::Statistics& statistics) {
  const Review& review = statistics.review;
  note(fmt::format(
      "Wrote {}: {}{}, {} of {} caught", out == "-" ? "the report" : printable(out),
      counted(round.size(), "case"),
      statistics.is_sampled() ? fmt::format(" ({} shown)", statistics.shown.size()) : "",
      statistics.strength().caught.count(),
      counted(statistics.strength().tried(), "wrong solver")));
  if (!review.audit.is_sound()) {
    note(fmt::format("the set has {}; see fillsquare verify {}{}",
                     counted(review.case_fault_count + review.audit.set_faults.size(), "fault"),
                     path_word(*arguments.text("CORPUS")),
                     arguments.typed_again({"--size", "--dialect"})));
  }
  if (round.settings.is_round()) note(readiness_line(round, review));
}

int run_report(const Arguments& arguments) {
  const std::string out = *arguments.text("--out");
  const Round round = round_to_review(arguments);
  ProgressBar bar;
  ReviewRequest request = review_request(arguments, round, bar);
  std::optional<Destination> file;
  if (out != "-") {
    request.run.stop = catch_interrupts();
    file.emplace(out, recorded_result(ResultKind::file, arguments.existing(),
                                      places_read(arguments, round, request)));
  }
  const report::Statistics statistics = report::statistics_of(round, request);
  const std::string page =
      report::page(round, statistics, commands_for(arguments, round, statistics));
  if (file) {
    file->write("", page);
    file->commit(request.run);
  } else {
    write_result(page);
  }
  note_summary(arguments, out, round, statistics);
  return exit_ok;
}

}  // namespace

Command report_command() {
  return {
      .name = "report",
      .summary = "Show a round or a set as one HTML page",
      .options = joined({{set_option(),
                          {"--out", "FILE", "The page to write; - is stdout", true},
                          {"--force", "", "Replace a file that is not an earlier report"},
                          no_solutions_option(),
                          threads_option()},
                         review_options()}),
      .examples = {{"fillsquare report lamps --out lamps.html", "A page for a co-author to review"},
                   {"fillsquare report fliptile.zip --dialect poj3279 --out fliptile.html",
                    "See the boards of someone else's set, and which wrong solvers they catch"}},
      .run = run_report};
}

}  // namespace fillsquare::cli
