#include "judge/grading.hpp"

#include <fmt/format.h>

#include <deque>
#include <map>

#include "judge/trial.hpp"
#include "puzzle/rule.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// The state of grading one program, test by test.
class ProgramGrading {
 public:
  ProgramGrading(const Tests& tests, Grade& grade, ProcessPool& pool, const GradingOptions& options)
      : program(grade.build.program),
        marker(tests, grade),
        tests_(tests),
        options_(options),
        solver_(pool, program, tests.rules.dialect) {}

  /// Whether time-outs have already lost every subtask that this test belongs to. A lost subtask
  /// stays lost, so it makes no difference whether this is asked ahead of the test's turn.
  [[nodiscard]] bool skips(const Input& input) const {
    return lost_ && (subtasks_holding(tests_.rules.subtasks, input.boards) & ~*lost_).none();
  }

  /// Marks the cases of test `number`. Returns false once `on_case` has returned false.
  bool take(std::size_t number, const std::vector<std::size_t>& cases, Trial& trial) {
    test_number_ = number;
    if (skips(trial.input)) return true;
    const bool may_skip = options_.skips_lost_subtasks && !tests_.rules.subtasks.empty();
    if (may_skip && trial.judgement.verdict == Verdict::time_limit) {
      lost_ = lost_.value_or(0) | subtasks_holding(tests_.rules.subtasks, trial.input.boards);
    } else if (trial.run_failure && cases.size() > 1) {
      return take_faulty(cases, trial);
    }
    add(cases, std::move(trial));
    return deliver();
  }

  const std::shared_ptr<const Program> program;
  Marker marker;

 private:
  /// A case that has been run but not yet marked. Many cases may share one trial, so the judgement
  /// on each is made only when its turn comes.
  struct Waiting {
    std::shared_ptr<Trial> trial;
    /// The index of the case's board in the trial. Empty if the case is the whole trial.
    std::optional<std::size_t> place;
  };

  void add(const std::vector<std::size_t>& cases, Trial trial) {
    trial.test_number = test_number_;
    trial.cases = cases.size();
    if (trial.fails_as_whole()) {
      trial.judgement = {trial.run_failure->verdict,
                         fmt::format("a test of {} boards fails only as a whole: {}", cases.size(),
                                     trial.run_failure->reason)};
    }
    const auto shared = std::make_shared<Trial>(std::move(trial));
    for (std::size_t i = 0; i < cases.size(); ++i)
      waiting_[cases[i]] = {shared, cases.size() > 1 ? std::optional(i) : std::nullopt};
  }

  /// Handles a run of several cases that ended badly. It finds the boards that fail alone, and runs
  /// the others together again.
  bool take_faulty(const std::vector<std::size_t>& cases, Trial& trial) {
    Test rest;
    auto index = cases.begin();
    split_failed_run(solver_, trial, [&](Trial& part) {
      if (part.run_failure && part.input.size() == 1) {
        add({*index++}, std::move(part));
        return true;
      }
      for (const Board& board : part.input.boards) {
        rest.cases.push_back(*index++);
        rest.input.boards.push_back(board);
      }
      return true;
    });
    if (rest.cases.size() == cases.size()) {
      add(cases, std::move(trial));
    } else if (!rest.cases.empty()) {
      add(rest.cases, solver_.try_alone(std::move(rest.input)));
    }
    return deliver();
  }

  /// Marks the waiting cases. `on_case` needs them in the order of the set, so a case then waits
  /// for all earlier cases, which may be in later tests.
  bool deliver() {
    for (; !waiting_.empty(); waiting_.erase(waiting_.begin())) {
      const auto& [index, each] = *waiting_.begin();
      while (options_.on_case && next_ < index && !tests_.has(next_)) ++next_;
      if (options_.on_case && next_ < index) break;
      ++next_;
      Trial& trial = *each.trial;
      if (each.place) trial.place = *each.place;
      if (each.place && !trial.run_failure) trial.judge_board(*each.place);
      marker.add(index, trial);
      if (options_.on_case && !options_.on_case(index, trial)) return false;
    }
    return true;
  }

  const Tests& tests_;
  const GradingOptions& options_;
  ProgramSolver solver_;
  /// The subtasks that time-outs have lost. Empty until the first time-out.
  std::optional<SubtaskSet> lost_;
  std::map<std::size_t, Waiting> waiting_;
  /// The index of the first case that has not been marked.
  std::size_t next_ = 0;
  std::size_t test_number_ = 0;
};

}  // namespace

void grade_builds(const Tests& tests, std::span<Grade> grades, ProcessPool& pool,
                  const GradingOptions& options) {
  std::deque<ProgramGrading> gradings;
  for (Grade& grade : grades) {
    if (grade.build.program) gradings.emplace_back(tests, grade, pool, options);
    if (!grade.build.errors.empty()) Marker(tests, grade).finish();
  }
  // All programs run one test before any runs the next. A program's time-out is then usually known
  // before its next test starts, which can be skipped.
  const std::size_t total = gradings.size() * tests.count;
  std::deque<std::pair<std::size_t, std::vector<std::size_t>>> under_way;
  std::size_t step = 0;
  Test test;
  const auto next = [&]() -> std::optional<ProgramAndInput> {
    for (; step < total; ++step) {
      if (step % gradings.size() == 0) test = tests.at(step / gradings.size());
      const ProgramGrading& grading = gradings[step % gradings.size()];
      if (test.cases.empty() || grading.skips(test.input)) continue;
      under_way.emplace_back(step++, test.cases);
      return ProgramAndInput(grading.program, test.input);
    }
    return std::nullopt;
  };
  try_programs(pool, tests.rules.dialect, next, [&](Trial& trial) {
    const auto [done, cases] = std::move(under_way.front());
    under_way.pop_front();
    if (options.progress) options.progress(done + 1, total);
    return gradings[done % gradings.size()].take(done / gradings.size() + 1, cases, trial);
  });
  for (ProgramGrading& grading : gradings) grading.marker.finish();
}

}  // namespace fillsquare
