// fillsquare grade: every submission of a class against a corpus.
#include "cli/options/shared.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/grades.hpp"
#include "cli/terminal/progress.hpp"
#include "cli/terminal/verdicts.hpp"
#include "process/sandbox.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

/// Returns the exit status.
int print_grades(const Arguments& arguments, std::span<const Grade> grades, std::size_t compiled) {
  const VerdictPrinter printer(arguments);
  if (printer.json()) {
    for (const Grade& grade : grades) write_result(grade_json(grade));
  } else {
    write_result(grade_table(grades));
  }
  printer.remark(fmt::format("{}: {} AC; {} compiled", counted(grades.size(), "submission"),
                             std::ranges::count(grades, "AC", &Grade::verdict),
                             counted(compiled, "source")));
  const auto was_cut_short = [](const Grade& grade) {
    return grade.failure && grade.marks.find(not_run_mark) != std::string::npos;
  };
  if (const auto cut = std::ranges::count_if(grades, was_cut_short); cut > 0) {
    printer.remark(
        fmt::format("{} timed out again and again, so some cases were not run and count as failed; "
                    "--all-cases runs them",
                    counted(cut, "submission")));
  }
  int status = exit_ok;
  for (const Grade& grade : grades) {
    if (grade.needed_shorter_runs)
      note(fmt::format("warning: {} {}", printable(grade.name), shorter_runs_warning));
    if (!grade.breaks_expectation()) continue;
    status = exit_wrong;
    const std::string line =
        fmt::format("{} is expected to be {}, but got {}", printable(grade.name),
                    grade.expectation->verdict, grade.verdicts_text());
    // Even --quiet must not hide why the exit status is 1.
    printer.json() ? print_error(line) : printer.remark(line);
  }
  return status;
}

int run_grade(const Arguments& arguments) {
  const Corpus corpus(*arguments.text("CORPUS"));
  require_cases(corpus);
  const Dialect dialect = chosen_dialect(arguments);
  const TestSet tests = tests_in(corpus, dialect);
  const std::unique_ptr<Store> submissions = open_store(*arguments.text("SUBMISSIONS"));
  ProgressBar bar;
  const GradingOptions options = {!arguments.has("--all-cases"), bar.options(0).progress,
                                  boards_per_test(arguments, dialect), chosen_subtasks(arguments)};
  // Real places that are no submissions, although they may lie among them.
  std::vector<std::filesystem::path> skipped = corpus.store().real_places();
  std::vector<std::filesystem::path> inputs = submissions->real_places();
  inputs.insert(inputs.end(), skipped.begin(), skipped.end());
  const Confinement rules = strict_confinement(arguments, inputs, dialect);
  const RunOptions jobs = job_options(arguments);
  const auto open = [&](const char* option, std::filesystem::file_type type,
                        auto identify) -> std::unique_ptr<Destination> {
    if (!arguments.has(option)) return nullptr;
    if (arguments.text(option) == "-")
      throw Error(fmt::format("{} needs a name; --json prints to stdout", option));
    auto destination = std::make_unique<Destination>(
        *arguments.text(option), OverwritePolicy{type, arguments.existing(), inputs, true, identify,
                                                 "the test set or the submissions"});
    skipped.push_back(destination->place());
    return destination;
  };
  const auto csv = open("--csv", std::filesystem::file_type::regular, csv_at);
  if (csv && arguments.has("--feedback") &&
      is_within(csv->place(), real_place(*arguments.text("--feedback")))) {
    throw Error("the folder of --feedback holds only its pages; give --csv a path outside it");
  }
  const auto feedback = open("--feedback", std::filesystem::file_type::directory, feedback_at);

  ProcessPool pool(jobs);
  Builder builder(pool, rules);
  const std::vector<Grade> grades = grade_all(
      tests, [&](const auto& visit) { for_each_submission(*submissions, skipped, visit); }, builder,
      pool, options);
  if (grades.empty())
    throw Error(fmt::format("{} holds no submissions", shown(submissions->name())));

  // The files come first, so that a closed stdout cannot lose them; nor may they lose the table.
  std::exception_ptr error;
  try {
    if (csv) {
      csv->write("", grade_csv(grades));
      csv->commit(jobs);
    }
    if (feedback) {
      for (const auto& [name, page] : feedback_pages(grades)) feedback->write(name, page);
      feedback->commit(jobs);
    }
  } catch (const Error&) {
    error = std::current_exception();
  }
  const int status = print_grades(arguments, grades, builder.compiled());
  if (error) std::rethrow_exception(error);
  if (std::ranges::any_of(grades, [](const Grade& grade) { return grade.failure.has_value(); }))
    warn_of_restrictions(rules.limits);
  warn_if_faulty(corpus);
  return status;
}

}  // namespace

Command grade_command() {
  return {.name = "grade",
          .summary = "Judge every submission of a class, each in the sandbox",
          .options = with_limit_options(
              {{"CORPUS", "", "A test set: a folder, a zip or JSON Lines", true},
               {"SUBMISSIONS", "",
                "A folder or zip, with a source, folder or zip for each submission", true},
               {"--csv", "FILE", "Write the table for a spreadsheet"},
               {"--feedback", "DIR", "Write a page for each submission, with its first failure"},
               {"--json", "", "Print one JSON object per submission"},
               subtask_option(),
               dialect_option(),
               boards_per_test_option(),
               {"--all-cases", "", "Run every case, even after many time-outs in a row"},
               {"--force", "", "Replace a table or pages that were edited"}}),
          .examples = {{"fillsquare grade corpus/strong class.zip --csv marks.csv --feedback pages",
                        "Grade a class"},
                       {"fillsquare grade corpus/strong problem/submissions",
                        "Check that accepted/ and wrong_answer/ get their verdicts"}},
          .run = run_grade};
}

}  // namespace fillsquare::cli
