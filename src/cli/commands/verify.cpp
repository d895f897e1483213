// fillsquare verify: prints the review of a round or a set.
#include <fmt/ranges.h>

#include "cli/options/review_options.hpp"
#include "cli/options/round_options.hpp"
#include "cli/terminal/advice.hpp"
#include "cli/terminal/review_text.hpp"
#include "cli/terminal/verdicts.hpp"
#include "review/findings.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

void print_case(VerdictPrinter& printer, const Round& round, std::size_t index,
                const CaseAudit& result) {
  if (!result.sound()) {
    printer.add_failed(
        round.set.name(index), "FAULT",
        printer.json() ? result.reason() : fmt::to_string(fmt::join(result.faults, "; ")));
  } else if (!printer.counts_silently()) {
    printer.add_passed(round.set.name(index), "OK",
                       round.text_of(index).is_own() ? "the stored answer is the unique minimum"
                                                     : "every stored answer is right");
  }
}

void print_soundness(const VerdictPrinter& printer, const TestSet& set, const Audit& audit) {
  if (!set.test_folders.empty()) {
    printer.remark(printable(fmt::format("Read as a problem package, whose tests are in {}.",
                                         fmt::join(set.test_folders, ", "))));
  }
  std::string line = printer.tally();
  if (const auto recipe = set.recipe(); recipe && recipe->shard.count > 1)
    line = fmt::format("shard {}/{}, {}", recipe->shard.index, recipe->shard.count, line);
  if (!audit.set_faults.empty())
    line += fmt::format("; {} in the set as a whole", counted(audit.set_faults.size(), "fault"));
  printer.remark(
      fmt::format("{} {}: {}", shown(set.path), audit.is_sound() ? "is sound" : "is faulty", line));
}

void print_audit(const VerdictPrinter& printer, const Round& round, const Audit& audit,
                 bool in_full) {
  for (const std::string& fault : audit.set_faults) printer.fault(fault);
  if (!audit.by_size.empty()) {
    if (!audit.is_sound()) printer.remark("");
    printer.remarks(size_table(round, audit));
    printer.remark("");
    printer.remarks(strength_lines(round, audit, in_full));
    printer.remark("");
  }
  print_soundness(printer, round.set, audit);
}

void print_rest_of_round(const VerdictPrinter& printer, const Round& round, const Review& review) {
  printer.remark("");
  if (review.solutions) {
    printer.remarks(solution_lines(round.settings, *review.solutions));
    for (const SolutionFault& fault : review.solutions->faults) printer.fault(fault.text);
  } else {
    printer.remark(review.skips_solutions
                       ? "The solutions were not run, because of --no-solutions."
                       : "The solutions were not run, as the tests must be mended first.");
  }
  for (const SampleFault& fault : review.sample_faults) printer.fault(fault_line(fault));
  for (const StatementFault& fault : review.statement_faults) printer.fault(fault_line(fault));
  printer.remark("\n" + readiness_line(round, review));
}

int run_verify(const Arguments& arguments) {
  const Round round = round_to_review(arguments);
  const bool must_be_ready = round.settings.is_round() || arguments.has("--require-strong");
  ProgressBar bar;
  VerdictPrinter printer(arguments);
  ReviewRequest request = review_request(arguments, round, bar);
  request.on_case = std::bind_front(print_case, std::ref(printer), std::cref(round));
  const Review result = review(round, request);

  print_audit(printer, round, result.audit, arguments.has("--explain"));
  if (result.audit.is_sound() && !result.can_be_scored) printer.fault(round.misfit());
  if (must_be_ready && !result.audit.by_size.empty()) {
    for (const std::string& line : weaknesses(round, result))
      printer.complain(fmt::format("{} is not strong: {}", shown(round.set.path), line));
  }
  if (round.settings.is_round()) print_rest_of_round(printer, round, result);
  printer.remarks(advice_lines(advice_on(round, result.remedies, arguments)));
  return (must_be_ready ? result.is_ready() : result.can_be_scored) ? exit_ok : exit_wrong;
}

}  // namespace

Command verify_command() {
  return {.name = "verify",
          .summary = "Check a whole round, or audit anyone's set",
          .options = joined(
              {{set_option(),
                {"--explain", "", "List each built-in wrong solver that the set lets through"},
                {"--require-strong", "", "Exit 1 if a bare set is weak, as for a round"},
                no_solutions_option(),
                json_option(),
                threads_option()},
               review_options()}),
          .examples = {{"fillsquare verify lamps",
                        "Check a round's tests, samples, solutions and statements"},
                       {"fillsquare verify problem/data --size 3..15",
                        "Audit an inherited set against the contest's limits"}},
          .run = run_verify};
}

}  // namespace fillsquare::cli
