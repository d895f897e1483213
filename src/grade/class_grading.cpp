#include "grade/grade.hpp"

#include <fmt/format.h>

#include "round/public_names.hpp"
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

Grade grade_outputs(const Round& round, const Tests& tests, const Submission& submission) {
  Grade grade = {submission.student, submission.expectation};
  try {
    const Outputs outputs(round, list_store(submission.open_store(), "", Role::answer));
    if (outputs.matched() == 0) {
      throw BadInput(fmt::format("holds no source, and no output named like a case, such as {}.out",
                                 PublicNames(round.set).name(0)));
    }
    Marker marker(tests, grade);
    for (std::size_t index = 0; index < round.set.size(); ++index) {
      if (round.has(index)) marker.add(index, {outputs.check(index)});
    }
    marker.finish();
  } catch (const BadInput& error) {
    leave_unscored(tests, grade, GradeStatus::invalid, error.what());
  }
  return grade;
}

}  // namespace

std::vector<Grade> grade_class(const Round& round, std::span<const Submission> submissions,
                               const Selector& selector, const GradingOptions& options) {
  const Tests tests = tests_of(round);
  for (std::size_t number = 0; number < tests.count; ++number) tests.at(number);
  std::vector<Grade> grades;
  // How many are right of the outputs that lie beside each solver.
  std::vector<std::size_t> right_outputs(submissions.size());
  for (const Selection& selection : selector.select(submissions)) {
    const Submission& submission = submissions[grades.size()];
    Grade& grade = grades.emplace_back(Grade{submission.student, submission.expectation});
    if (submission.open_store && !submission.is_named) {
      Grade outputs = grade_outputs(round, tests, submission);
      right_outputs[grades.size() - 1] = outputs.passed();
      const bool is_untried = !selection.build.trouble.empty();
      if (submission.programs.empty() || (outputs.passed() > 0 && !selection.has_solver &&
                                          (!is_untried || outputs.is_accepted()))) {
        grade = std::move(outputs);
        // Such a program did not make them, and may be what was asked for.
        if (selection.source != nullptr && !is_untried && !selection.build.program) {
          leave_unscored(tests, grade, GradeStatus::ambiguous,
                         fmt::format("holds outputs, of which {} are right, and {}, which does not "
                                     "compile",
                                     grade.passed(), printable(selection.source->path)));
        }
        continue;
      }
    }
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
  }
  grade_builds(tests, grades, selector.pool, options);
  // A solver that is only too slow may have made them, in a round that asked for outputs.
  for (std::size_t i = 0; i < grades.size(); ++i) {
    Grade& grade = grades[i];
    if (right_outputs[i] <= grade.passed() || !grade.has_score() ||
        grade.marks.find_first_not_of(".TM-") != std::string::npos)
      continue;
    leave_unscored(tests, grade, GradeStatus::ambiguous,
                   fmt::format("holds outputs, of which {} are right, and a solver that passes {} "
                               "within the limits",
                               right_outputs[i], grade.passed()));
  }
  return grades;
}

}  // namespace fillsquare
