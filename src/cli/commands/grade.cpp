// fillsquare grade: every submission of a class against a corpus.
#include "grade/grade.hpp"

#include "cli/options/grade_results.hpp"
#include "cli/options/review_options.hpp"
#include "cli/options/round_options.hpp"
#include "cli/options/solver_options.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/verdicts.hpp"
#include "round/round_file.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

/// Returns the exit status.
int print_grades(const Arguments& arguments, std::span<const Grade> grades, std::size_t compiled) {
  const VerdictPrinter printer(arguments);
  if (printer.json()) {
    for (const Grade& grade : grades) write_result(grade_json(grade));
  } else {
    write_result(grade_table(grades, [](std::string_view verdict, bool passed) {
      return coloured(passed ? Colour::green : Colour::red, verdict);
    }));
  }
  printer.remark(fmt::format("{}: {} AC; {} compiled", counted(grades.size(), "submission"),
                             std::ranges::count_if(grades, &Grade::is_accepted),
                             counted(compiled, "source")));
  const auto was_cut_short = [](const Grade& grade) {
    return grade.failure && grade.marks.find(not_run_mark) != std::string::npos;
  };
  if (const auto cut = std::ranges::count_if(grades, was_cut_short); cut > 0) {
    printer.remark(
        fmt::format("{} lost a subtask by a time-out, so cases that could not change the score "
                    "were not run; --all-cases runs them",
                    counted(cut, "submission")));
  }
  if (std::ranges::count(grades, GradeStatus::ambiguous, &Grade::status) > 0)
    printer.remark(fmt::format("where a submission can be read in two ways, {}", main_advice));
  if (std::ranges::count(grades, GradeStatus::better_outputs, &Grade::status) > 0) {
    printer.remark(
        "where outputs would earn more than the program beside them, give --work programs or "
        "--work outputs");
  }
  int status = exit_ok;
  for (const Grade& grade : grades) {
    if (!grade.breaks_expectation()) continue;
    status = exit_wrong;
    printer.complain(grade.broken_expectation());
  }
  const auto ungraded = std::ranges::find(grades, GradeStatus::no_toolchain, &Grade::status);
  if (ungraded == grades.end()) return status;
  flush_results();
  print_error(fmt::format(
      "{} could not be graded: {}",
      counted(std::ranges::count(grades, GradeStatus::no_toolchain, &Grade::status), "submission"),
      ungraded->reason));
  return exit_failed;
}

/// What may lie among the submissions, but is none: the set, the gradebook and the results.
std::vector<std::filesystem::path> places_to_skip(const Arguments& arguments, const Round& round) {
  std::vector<std::filesystem::path> places = places_read(arguments, round);
  // The round's own solutions may well be what is graded.
  if (round.settings.is_round())
    std::erase(places, real_place(round.settings.folder / solutions_folder));
  std::ranges::copy(result_places(arguments), std::back_inserter(places));
  if (const auto file = arguments.text("--gradebook")) places.push_back(real_place(*file));
  return places;
}

std::optional<Work> chosen_work(const Arguments& arguments) {
  if (!arguments.has("--work")) return std::nullopt;
  return arguments.text("--work") == "outputs" ? Work::outputs : Work::programs;
}

int run_grade(const Arguments& arguments) {
  Round round = round_to_judge_by(arguments);
  if (const std::size_t samples = round.leave_out_samples(); samples > 0)
    note(fmt::format("note: left out {}, as only secret tests count", counted(samples, "sample")));
  SourceRules rules = source_rules(arguments, places_to_skip(arguments, round));
  rules.most_files += 2 * round.set.size();
  const ChosenClass students = chosen_class(arguments, rules);
  std::vector<std::filesystem::path> inputs = places_read(arguments, round);
  std::ranges::copy(students.places, std::back_inserter(inputs));
  GradeResults results(arguments, students, inputs);

  const Confinement confined = confinement(arguments, round, inputs);
  const RunOptions jobs = job_options(arguments);
  ProgressBar bar;
  ProcessPool pool(jobs);
  Builder builder(pool, confined);
  const Selector selector = {builder, pool, round.dialect, bar.options(0).progress};
  const std::vector<Grade> grades = grade_class(
      round, students.submissions, selector,
      {.skips_lost_subtasks = !arguments.has("--all-cases"), .progress = selector.progress},
      chosen_work(arguments));

  // The files are written first, so that a closed stdout cannot lose them. If writing fails, the
  // marks are still printed before the error.
  std::exception_ptr error;
  try {
    results.write(round, grades, pool, jobs);
  } catch (const Error&) {
    error = std::current_exception();
  }
  const int status = print_grades(arguments, grades, builder.compiled());
  if (error) std::rethrow_exception(error);
  if (std::ranges::any_of(grades, [](const Grade& grade) { return grade.failure.has_value(); }))
    warn_of_restrictions(confined.limits);
  warn_if_faulty(round.set);
  return status;
}

}  // namespace

Command grade_command() {
  return {
      .name = "grade",
      .summary = "Judge every submission of a class, each in the sandbox",
      .options =
          joined({{set_option()},
                  class_options(),
                  {{.name = "--work",
                    .value = "KIND",
                    .help = "What to grade of a submission that has both: programs or outputs",
                    .choices = {{"programs", ""}, {"outputs", ""}}}},
                  result_options(),
                  {{"--json", "", "Print one JSON object per submission"},
                   {"--all-cases", "", "Also run the cases of subtasks that a time-out has lost"}},
                  key_options({Key::subtasks, Key::dialect, Key::boards_per_test}),
                  {language_option()},
                  source_options(),
                  limit_options()}),
      .examples =
          {{"fillsquare grade corpus/strong class.zip --csv marks.csv --feedback pages",
            "Grade a class"},
           {"fillsquare grade lamps class.zip late.zip --gradebook sheet.csv --marks filled.csv",
            "Fill in the marks for Moodle or Canvas"},
           {"fillsquare grade corpus/strong problem/submissions",
            "Check that accepted/ and wrong_answer/ get their verdicts"}},
      .run = run_grade};
}

}  // namespace fillsquare::cli
