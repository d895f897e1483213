// How one submission fared on the cases of a round.
#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/expectation.hpp"
#include "judge/trial.hpp"
#include "process/build.hpp"
#include "round/tests.hpp"

namespace fillsquare {

struct SubtaskResult {
  std::size_t cases = 0;
  std::size_t passed = 0;
  int points = 0;
  /// The CPU time of its slowest test.
  double slowest_seconds = 0;
  /// The verdict on its first failed case, or AC.
  Verdict verdict = Verdict::accepted;
};

struct Student {
  /// Raw bytes. Unless a course site gives the student's name, this is the name of the file or
  /// folder, such as "accepted/chase.py".
  std::string name = {};
  /// These two are empty unless the course site gives them.
  std::string id = {};
  std::optional<bool> late = {};

  /// The printable name, with the id, since two students may have the same name.
  [[nodiscard]] std::string label() const;
};

enum class GradeStatus {
  judged,
  /// Shown as CE.
  not_compiled,
  /// Shown as INVALID: the submission holds nothing that can be graded.
  invalid,
  /// Also shown as INVALID: the submission holds several things that could be graded.
  ambiguous,
  /// Also shown as INVALID: its outputs would earn more than its program.
  better_outputs,
  /// Shown as UNGRADED: its toolchain is missing, broken or too old.
  no_toolchain,
};

struct Grade {
  Student student;
  const Expectation* expectation = nullptr;
  /// The program that is run, or why there is none.
  Build build = {};
  GradeStatus status = GradeStatus::judged;
  /// If it was judged: the verdict on its first failed case, or AC.
  Verdict verdict = Verdict::accepted;
  /// One printable line; empty for AC.
  std::string reason = {};
  /// The mark of each case.
  std::string marks = {};
  /// The CPU time of all tests that were run, and of the slowest.
  double cpu_seconds = 0;
  double slowest_seconds = 0;
  std::vector<SubtaskResult> subtasks = {};
  /// The first failure, with the index and the name of its case. A test that fails as a whole is
  /// named instead of a case, as "test 3".
  std::optional<Trial> failure = {};
  std::size_t failed_index = 0;
  std::string failed_case = {};
  /// The sizes of the boards that the submission fails.
  std::set<Shape> failed_sizes = {};
  /// The path of the graded program within its submission; empty for outputs.
  std::string source = {};
  /// What the student handed in that was not graded, each as a printable phrase.
  std::vector<std::string> passed_over = {};

  /// The verdict's word, or CE, INVALID or UNGRADED.
  [[nodiscard]] std::string_view verdict_word() const;
  [[nodiscard]] bool was_judged() const { return status == GradeStatus::judged; }
  [[nodiscard]] bool is_accepted() const { return was_judged() && verdict == Verdict::accepted; }
  [[nodiscard]] bool has_score() const {
    return was_judged() || status == GradeStatus::not_compiled;
  }

  [[nodiscard]] std::size_t passed() const {
    return std::ranges::count(marks, mark_of(Verdict::accepted));
  }
  [[nodiscard]] int points() const;
  /// The points or, without subtasks, the share of cases out of 100.
  [[nodiscard]] double score() const;

  [[nodiscard]] bool breaks_expectation() const;
  /// Such as "a.cpp is expected to be WA, but got AC, TLE".
  [[nodiscard]] std::string broken_expectation() const;
};

/// Fills in a grade from the verdicts on its cases, which may come in any order.
class Marker {
 public:
  /// Both arguments must outlive the marker. If the grade's build has errors, the grade becomes CE.
  Marker(const Tests& tests, Grade& grade);

  /// Records the judgement of `trial` as the verdict on the case `index`.
  void add(std::size_t index, const Trial& trial);
  /// Counts the cases that were not added as not run.
  void finish();

 private:
  const Tests& tests_;
  Grade& grade_;
};

}  // namespace fillsquare
