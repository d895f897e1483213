#include "judge/grade.hpp"

#include <fmt/format.h>

#include "support/words.hpp"

namespace fillsquare {

std::string Student::label() const {
  return printable(id.empty() || id == name ? name : fmt::format("{} ({})", name, id));
}

int Grade::points() const {
  int sum = 0;
  for (const SubtaskResult& subtask : subtasks) sum += subtask.points;
  return sum;
}

std::string_view Grade::verdict_word() const {
  switch (status) {
    case GradeStatus::not_compiled:
      return "CE";
    case GradeStatus::invalid:
    case GradeStatus::ambiguous:
    case GradeStatus::better_outputs:
      return "INVALID";
    case GradeStatus::no_toolchain:
      return "UNGRADED";
    case GradeStatus::judged:
      break;
  }
  return to_string(verdict);
}

double Grade::score() const {
  if (!subtasks.empty()) return points();
  return 100 * static_cast<double>(passed()) / static_cast<double>(marks.size());
}

bool Grade::breaks_expectation() const {
  if (expectation == nullptr || status == GradeStatus::no_toolchain) return false;
  const bool lacks_points = expectation->kind == Expected::partial && score() == 0;
  return !has_score() || lacks_points || !expectation->is_met_by(marks);
}

std::string Grade::broken_expectation() const {
  std::string got;
  for (const char mark : verdict_marks) {
    if (marks.find(mark) != marks.npos)
      got.append(got.empty() ? "" : ", ").append(to_string(verdict_of(mark)));
  }
  return fmt::format("{} is expected to be {}, but got {}", student.label(), expectation->word,
                     got.empty() ? verdict_word() : got);
}

Marker::Marker(const Tests& tests, Grade& grade) : tests_(tests), grade_(grade) {
  const bool compiles = grade.build.errors.empty();
  if (!compiles) {
    grade.status = GradeStatus::not_compiled;
    grade.reason = grade.build.first_error();
  }
  grade.marks.assign(tests.cases, compiles ? not_run_mark : not_compiled_mark);
  grade.subtasks.assign(tests.rules.subtasks.size(), {});
}

void Marker::add(std::size_t index, const Trial& trial) {
  const double seconds = trial.run.cpu_seconds;
  grade_.marks[index] = mark_of(trial.judgement.verdict);
  grade_.cpu_seconds += trial.case_seconds();
  grade_.slowest_seconds = std::max(grade_.slowest_seconds, seconds);
  for (std::size_t i = 0; i < grade_.subtasks.size(); ++i) {
    double& slowest = grade_.subtasks[i].slowest_seconds;
    if (tests_.subtasks_of(index)[i]) slowest = std::max(slowest, seconds);
  }
  if (trial.passed()) return;
  if (!trial.fails_as_whole()) grade_.failed_sizes.insert(trial.board().shape());
  if (grade_.failure && index > grade_.failed_index) return;
  grade_.verdict = trial.judgement.verdict;
  grade_.reason = trial.judgement.reason;
  grade_.failed_index = index;
  grade_.failed_case =
      trial.fails_as_whole() ? fmt::format("test {}", trial.test_number) : tests_.name(index);
  grade_.failure = trial;
}

void Marker::finish() {
  std::string marks;
  for (std::size_t index = 0; index < tests_.cases; ++index) {
    if (!tests_.has(index)) continue;
    marks += grade_.marks[index];
    for (std::size_t i = 0; i < grade_.subtasks.size(); ++i) {
      if (!tests_.subtasks_of(index)[i]) continue;
      SubtaskResult& subtask = grade_.subtasks[i];
      ++subtask.cases;
      if (marks.back() == mark_of(Verdict::accepted)) ++subtask.passed;
      if (subtask.verdict == Verdict::accepted && verdict_marks.find(marks.back()) != marks.npos)
        subtask.verdict = verdict_of(marks.back());
    }
  }
  grade_.marks = std::move(marks);
  for (std::size_t i = 0; SubtaskResult & subtask : grade_.subtasks) {
    const int worth = tests_.rules.subtasks[i++].points;
    subtask.points = subtask.passed == subtask.cases ? worth : 0;
  }
}

}  // namespace fillsquare
