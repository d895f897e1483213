// fillsquare export: a reviewed round or set as a package for one judge.
#include "export/export.hpp"

#include "cli/options/review_options.hpp"
#include "cli/options/round_options.hpp"
#include "cli/terminal/advice.hpp"
#include "cli/terminal/review_text.hpp"
#include "cli/terminal/verdicts.hpp"
#include "judge/grading.hpp"
#include "review/findings.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

using packages::Exported;
using packages::ExportRequest;

void print_lines(std::span<const std::string> lines) {
  for (const std::string& line : lines) print("{}\n", line);
}

void print_solutions(const Round& round, const Review& review) {
  if (!review.solutions) return;
  for (const std::string& line : review.solutions->languages)
    print("Built for this judge as {}\n", line);
  print_lines(solution_lines(round.settings, *review.solutions));
}

void print_refusal(const Arguments& arguments, const Round& round, const Review& review) {
  // A few faults show what is wrong, and `verify` lists them all.
  constexpr std::size_t most_faults = 10;
  const std::span faults =
      std::span(review.case_faults).first(std::min(most_faults, review.case_faults.size()));
  for (const auto& [index, text] : faults)
    print("{}  {}  {}\n", printable(round.set.name(index)), in_red("FAULT"), text);
  for (const std::string& fault : review.audit.set_faults)
    print("{}  {}\n", in_red("FAULT"), fault);
  print_solutions(round, review);
  for (const std::string& line : reasons_not_ready(round, review)) print_error(line);
  if (review.solutions && !review.solutions->meets_expectations())
    warn_of_restrictions(limits_of(round));
  print_error(fmt::format("{} is {}, so nothing was exported",
                          shown(round.settings.is_round() ? round.settings.folder : round.set.path),
                          review.audit.is_sound() ? "not ready" : "faulty"));
  print_lines(advice_lines(advice_on(round, review.remedies, arguments)));
}

void print_package(const Round& round, const ExportRequest& request, const Exported& exported) {
  print("Wrote {}: {}{} as {}\n", shown(request.out), counted(exported.cases, "case"),
        exported.tests == exported.cases ? "" : " in " + counted(exported.tests, "test"),
        request.format.name);
  for (const auto& remark : exported.notes)
    print("Note: {}\n", remark_text(round.settings, remark));
  print("Upload: {}\n", exported.upload);
  for (const auto& remark : exported.missing)
    print("{} {}\n", coloured(Colour::yellow, "Missing:"), remark_text(round.settings, remark));
}

/// A bare set is reviewed at the sizes of its whole problem, while its package allows the range of
/// its cases. This says so where that matters.
void print_other_sizes(const Review& review) {
  const Sizes& reviewed = review.audit.strength.allowed;
  const Sizes& stated = review.stated_sizes;
  if (stated == reviewed || (review.audit.is_strong() && std::ranges::includes(reviewed, stated)))
    return;
  print(
      "Note: the set was reviewed at {}, and the package allows {}; --size {} reviews it at "
      "those\n",
      sizes_phrase(reviewed), sizes_phrase(stated), sizes_text(stated));
}

/// A package is written even if its round is weak, lacks a picture, or is near its time limit.
void print_readiness(const Arguments& arguments, const Round& round, const Exported& exported) {
  const Review& review = exported.review;
  const bool is_round = round.settings.is_round();
  const std::vector<std::string> reasons = reasons_not_ready(round, review);
  // A bare set need not be strong, and its weaknesses are the first reasons.
  const std::size_t mere_notes = is_round ? 0 : weaknesses(round, review).size();
  for (std::size_t i = 0; i < reasons.size(); ++i)
    print("{} {}\n", i < mere_notes ? "Note:" : coloured(Colour::yellow, "Warning:"), reasons[i]);
  print_other_sizes(review);
  if (is_round && !review.is_ready()) print("{}\n", readiness_line(round, review));
  print_lines(advice_lines(advice_on(round, review.remedies, arguments)));
  if (exported.missing.empty() && reasons.size() == mere_notes) print("Nothing is missing.\n");
}

int run_export(const Arguments& arguments) {
  ExportRequest request = {packages::format_named(*arguments.text("--format")),
                           *arguments.text("--out"), arguments.existing()};
  const packages::Format& format = request.format;
  if (request.out == "-") throw Error("a package cannot go to stdout; give --out a name");
  const Round round = round_to_review(arguments);
  if (round.set.size() == 0) throw Error(no_cases_message(round.set));
  if (format.audience == Audience::contestants && arguments.has("--boards-per-test") &&
      round.boards_per_test > 1)
    throw Error(
        fmt::format("{} has one board in each test, so leave --boards-per-test out", format.name));
  ProgressBar bar;
  request.review = package_review_request(arguments, round, std::string(format.name), bar);
  request.review.solutions->times_wrong_solutions = format.times_wrong_solutions;
  request.inputs = places_read(arguments, round, request.review);

  const Exported exported = export_round(round, request);
  if (!exported.review.can_be_exported()) {
    print_refusal(arguments, round, exported.review);
    return exit_wrong;
  }
  print_solutions(round, exported.review);
  print_package(round, request, exported);
  print_readiness(arguments, round, exported);
  note_if_folder_replaced();
  return exit_ok;
}

}  // namespace

Command export_command() {
  Option format = {"--format", "NAME", "The judge's format", true};
  for (const packages::Format& known : packages::formats()) {
    format.choices.push_back({std::string(known.name), std::string(known.judges)});
  }
  const Options options =
      joined({{set_option(),
               format,
               {"--out", "PATH",
                "A zip if it ends in .zip; else a folder, or codingame's JSON file", true},
               {"--force", "", "Replace a file, or the files of an earlier package"},
               {.name = "--statement",
                .value = "FILE",
                .help = "Your own .md, .tex or PDF; my.de.md is German; repeatable",
                .repeatable = true},
               {"--solutions", "DIR", "Your own, in folders such as accepted and wrong_answer"}},
              key_options({Key::title, Key::author, Key::license, Key::uuid}),
              review_options()});
  return {
      .name = "export",
      .summary = "Package a round or a test set for a judge",
      .options = options,
      .examples =
          {
              {"fillsquare export lamps --format domjudge --out lamps.zip",
               "A zip for DOMjudge to import"},
              {"fillsquare export tests --format kattis --out lights --author 'Your Name' "
               "--license cc0",
               "A folder that verifyproblem accepts"},
          },
      .run = run_export,
  };
}

}  // namespace fillsquare::cli
