// fillsquare grade: every submission of a class against a corpus.
#include "grade/grade.hpp"

#include "cli/options/review_options.hpp"
#include "cli/options/round_options.hpp"
#include "cli/options/solver_options.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/verdicts.hpp"
#include "round/round_file.hpp"
#include "support/destination.hpp"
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

/// Notes each submission that is graded by something unexpected: by its outputs although it has a
/// program, or by another file than the one called main or solution.
void note_choices(std::span<const Submission> submissions, std::span<const Grade> grades) {
  for (std::size_t i = 0; i < grades.size(); ++i) {
    const Grade& grade = grades[i];
    const auto& programs = submissions[i].programs;
    const auto passed_over = std::ranges::find_if(programs, [&](const Source& each) {
      return grade.source.empty() || (has_usual_name(each.path) && !has_usual_name(grade.source));
    });
    if (passed_over == programs.end() || !grade.has_score()) continue;
    note(fmt::format("note: {} is graded by {}, as {} does not answer the sample",
                     grade.student.label(),
                     grade.source.empty() ? "its outputs" : printable(grade.source),
                     printable(passed_over->path)));
  }
}

/// The destination that `option`, --csv or --feedback, names. Null if it was not given.
std::unique_ptr<Destination> destination_of(const Arguments& arguments, const std::string& option,
                                            const std::vector<std::filesystem::path>& inputs,
                                            const Class& students) {
  if (!arguments.has(option)) return nullptr;
  if (arguments.text(option) == "-")
    throw Error(fmt::format("{} needs a name; --json prints to stdout", option));
  std::set<std::string> labels;
  for (const Submission& each : students.submissions) labels.insert(each.student.label());
  const ResultKind kind = option == "--csv" ? ResultKind::file : ResultKind::folder;
  return std::make_unique<Destination>(*arguments.text(option),
                                       recorded_result(kind, arguments.existing(), inputs, labels));
}

/// What may lie among the submissions, but is none: the set, the table and the pages.
std::vector<std::filesystem::path> places_to_skip(const Arguments& arguments, const Round& round) {
  std::vector<std::filesystem::path> places = places_read(arguments, round);
  // The round's own solutions may well be what is graded.
  if (round.settings.is_round())
    std::erase(places, real_place(round.settings.folder / solutions_folder));
  for (const char* const option : {"--csv", "--feedback"}) {
    if (arguments.has(option)) places.push_back(real_place(*arguments.text(option)));
  }
  return places;
}

void require_table_outside_pages(const Arguments& arguments) {
  const auto table = arguments.text("--csv");
  const auto pages = arguments.text("--feedback");
  if (table && pages && is_within(real_place(*table), real_place(*pages)))
    throw Error("the folder of --feedback holds only its pages; give --csv a path outside it");
}

int run_grade(const Arguments& arguments) {
  Round round = round_to_judge_by(arguments);
  if (const std::size_t samples = round.leave_out_samples(); samples > 0)
    note(fmt::format("note: left out {}, as only secret tests count", counted(samples, "sample")));
  require_table_outside_pages(arguments);
  SourceRules rules = source_rules(arguments, places_to_skip(arguments, round));
  rules.most_files += 2 * round.set.size();
  const std::shared_ptr<Store> store = open_submissions(*arguments.text("SUBMISSIONS"), rules);
  Class students = read_class(store, rules, arguments.text("--class"));
  if (students.submissions.empty())
    throw Error(fmt::format("{} holds no submissions", shown(store->name())));
  std::vector<std::filesystem::path> inputs = places_read(arguments, round);
  std::ranges::copy(store->real_places(), std::back_inserter(inputs));

  const Confinement confined = confinement(arguments, round, inputs);
  const RunOptions jobs = job_options(arguments);
  ProgressBar bar;
  ProcessPool pool(jobs);
  Builder builder(pool, confined);
  const Selector selector = {builder, pool, round.dialect, bar.options(0).progress};
  settle_class(students, store->name(), selector,
               "give --class {0} for the first, or --class . for the second");
  const auto csv = destination_of(arguments, "--csv", inputs, students);
  const auto feedback = destination_of(arguments, "--feedback", inputs, students);
  const std::vector<Grade> grades = grade_class(
      round, students.submissions, selector,
      {.skips_lost_subtasks = !arguments.has("--all-cases"), .progress = selector.progress});

  // The files are written first, so that a closed stdout cannot lose them. If writing fails, the
  // marks are still printed before the error.
  std::exception_ptr error;
  try {
    if (csv) {
      csv->write("", grade_csv(grades));
      csv->commit(jobs);
    }
    if (feedback) {
      std::vector<std::filesystem::path> private_paths = inputs;
      private_paths.push_back(store->name());
      for (const auto& [name, page] : feedback_pages(round, grades, pool, private_paths))
        feedback->write(name, page);
      feedback->commit(jobs);
    }
  } catch (const Error&) {
    error = std::current_exception();
  }
  note_choices(students.submissions, grades);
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
      .options = joined(
          {{set_option(),
            {"SUBMISSIONS", "",
             "A course site's download, or a folder or zip with an entry per student", true},
            {"--class", "FOLDER", "Take each entry of this folder in SUBMISSIONS for a student"},
            {"--csv", "FILE", "Write the table for a spreadsheet"},
            {"--feedback", "DIR", "Write a page for each student, which shows no case of the set"},
            {"--json", "", "Print one JSON object per submission"},
            {"--all-cases", "", "Also run the cases of subtasks that a time-out has lost"},
            {"--force", "",
             "Replace a table or pages that were edited, or that have other students"}},
           key_options({Key::subtasks, Key::dialect, Key::boards_per_test}),
           {language_option()},
           source_options(),
           limit_options()}),
      .examples = {{"fillsquare grade corpus/strong class.zip --csv marks.csv --feedback pages",
                    "Grade a class"},
                   {"fillsquare grade corpus/strong problem/submissions",
                    "Check that accepted/ and wrong_answer/ get their verdicts"}},
      .run = run_grade};
}

}  // namespace fillsquare::cli
