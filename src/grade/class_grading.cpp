#include "grade/grade.hpp"

#include <fmt/format.h>

#include <set>

#include "round/public_names.hpp"
#include "support/destination.hpp"
#include "support/words.hpp"
#include "validate/outputs.hpp"

namespace fillsquare {
namespace {

/// `grade` with no score, and why.
void leave_unscored(const Tests& tests, Grade& grade, GradeStatus status, std::string reason) {
  grade = {.student = grade.student,
           .expectation = grade.expectation,
           .status = status,
           .reason = std::move(reason)};
  Marker(tests, grade).finish();
}

struct GradedOutputs {
  /// It has no score if the submission has no outputs.
  Grade grade;
  /// The paths of those that belong to a case.
  std::set<std::string> files = {};
};

GradedOutputs grade_outputs(const Round& round, const Tests& tests, const Submission& submission) {
  GradedOutputs graded = {{submission.student, submission.expectation}};
  try {
    if (!submission.open_outputs) throw BadInput(submission.problem);
    const Outputs outputs(round, list_store(submission.open_outputs(), "", Role::answer));
    if (outputs.matched() == 0) {
      throw BadInput(fmt::format("holds no source, and no output named like a case, such as {}.out",
                                 PublicNames(round.set).name(0)));
    }
    Marker marker(tests, graded.grade);
    for (std::size_t index = 0; index < round.set.size(); ++index) {
      if (round.has(index)) marker.add(index, {outputs.check(index)});
      if (std::string file = outputs.file(index); !file.empty())
        graded.files.insert(std::move(file));
    }
    marker.finish();
  } catch (const BadInput& error) {
    leave_unscored(tests, graded.grade, GradeStatus::invalid, error.what());
  }
  return graded;
}

/// The grade of a submission's program, before it is run.
Grade unrun_grade(const Tests& tests, const Submission& submission, const Selection& selection) {
  Grade grade = {submission.student, submission.expectation};
  if (selection.source == nullptr) {
    leave_unscored(tests, grade,
                   selection.is_ambiguous ? GradeStatus::ambiguous : GradeStatus::invalid,
                   selection.problem);
  } else if (!selection.build.trouble.empty()) {
    leave_unscored(tests, grade, GradeStatus::no_toolchain, selection.build.trouble);
  } else {
    grade.build = selection.build;
    grade.source = selection.source->path;
  }
  return grade;
}

/// Whether a file is a part of the program, or is data that it may read, since its text names the
/// file.
bool belongs_to(const Selection& program, const std::string& path) {
  const Source& source = *program.source;
  const Modules& modules = source.choices[program.build.choice];
  const std::string name = std::filesystem::path(path).filename();
  if (path == source.path || name == "__init__.py") return true;
  if (modules.contains(path)) return modules.at(path).use != Module::Use::spare;
  if (language_of(path) != nullptr) return false;
  return source.text.find(name) != std::string::npos ||
         std::ranges::any_of(modules, [&](const auto& each) {
           return each.second.use != Module::Use::spare &&
                  each.second.text.find(name) != std::string::npos;
         });
}

/// The files that had no part in the grade: first the programs, then the outputs, then the rest.
/// `program` is null if the outputs were graded.
std::vector<std::string> unused_files(const Submission& submission, const Selection* program,
                                      const std::set<std::string>& outputs) {
  // Of any further files, only the number is given.
  constexpr std::size_t most_named = 5;
  std::vector<std::string> phrases;
  std::vector<std::string> others;
  for (const auto& [path, upload] : submission.files) {
    if (outputs.contains(path) || has_archive_name(path) ||
        (program != nullptr && belongs_to(*program, path)))
      continue;
    const bool is_program = std::ranges::count(submission.programs, path, &Source::path) > 0;
    (is_program ? phrases : others).push_back(printable(path));
  }
  if (program != nullptr && !outputs.empty())
    phrases.push_back(some_of({outputs.begin(), outputs.end()}, "other output"));
  const std::size_t named = others.size() > most_named ? most_named - 1 : others.size();
  std::ranges::move(std::span(others).first(named), std::back_inserter(phrases));
  if (named < others.size()) phrases.push_back(counted(others.size() - named, "more file"));
  return phrases;
}

}  // namespace

std::vector<Grade> grade_class(const Round& round, std::span<const Submission> submissions,
                               const Selector& selector, const GradingOptions& options,
                               std::optional<Work> work) {
  const Tests tests = tests_of(round);
  for (std::size_t number = 0; number < tests.count; ++number) tests.at(number);
  std::vector<GradedOutputs> outputs;
  outputs.reserve(submissions.size());
  for (const Submission& each : submissions) outputs.push_back(grade_outputs(round, tests, each));
  const auto is_by_outputs = [&](std::size_t i) {
    return submissions[i].programs.empty() ||
           (work == Work::outputs && outputs[i].grade.has_score());
  };

  const std::vector<Selection> selections = selector.select(submissions);
  std::vector<Grade> grades;
  grades.reserve(submissions.size());
  for (std::size_t i = 0; i < submissions.size(); ++i)
    grades.push_back(is_by_outputs(i) ? outputs[i].grade
                                      : unrun_grade(tests, submissions[i], selections[i]));
  grade_builds(tests, grades, selector.pool, options);

  for (std::size_t i = 0; i < grades.size(); ++i) {
    Grade& grade = grades[i];
    const Submission& submission = submissions[i];
    const Grade& by_outputs = outputs[i].grade;
    if (!submission.unopened.empty() && !grade.is_accepted() &&
        grade.status != GradeStatus::no_toolchain) {
      // The work may be in the archive.
      leave_unscored(tests, grade, GradeStatus::invalid, submission.unopened);
    } else if (!work && grade.has_score() && by_outputs.has_score() &&
               by_outputs.score() > grade.score()) {
      leave_unscored(
          tests, grade, GradeStatus::better_outputs,
          fmt::format("holds outputs that would score {}, and {}, which {}", score_text(by_outputs),
                      printable(grade.source),
                      grade.was_judged() ? "scores " + score_text(grade) : "does not compile"));
    }
    if (grade.has_score()) {
      grade.passed_over =
          unused_files(submission, is_by_outputs(i) ? nullptr : &selections[i], outputs[i].files);
      if (!submission.unopened.empty()) grade.passed_over.push_back(submission.unopened);
    }
    std::ranges::copy(submission.passed_over, std::back_inserter(grade.passed_over));
  }
  return grades;
}

}  // namespace fillsquare
