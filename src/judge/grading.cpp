#include "judge/grading.hpp"

#include <fmt/format.h>

#include <bitset>
#include <deque>

#include "judge/shared_runs.hpp"
#include "support/words.hpp"
#include "validate/outputs.hpp"

namespace fillsquare {
namespace {

using SubtaskSet = std::bitset<max_subtasks>;

/// The set, read once for all submissions.
struct DealtSet {
  const TestSet& tests;
  std::vector<CaseRun> runs = {};
  /// By the index of a case: the place of its mark, and the size of its largest board.
  std::vector<std::size_t> places = {};
  std::vector<int> sizes = {};
  /// By the place of a mark, the subtasks that hold its case.
  std::vector<SubtaskSet> subtasks = {};

  [[nodiscard]] const SubtaskSet& subtasks_of(std::size_t index) const {
    return subtasks[places[index]];
  }
};

DealtSet deal_set(const TestSet& tests, std::size_t most_per_run) {
  DealtSet dealt = {tests};
  dealt.places.resize(tests.corpus.size());
  dealt.sizes.resize(tests.corpus.size());
  std::size_t place = 0;
  for (std::size_t next = 0; auto run = next_run(tests, next, most_per_run);) {
    for (std::size_t i = 0; i < run->input.size(); ++i) {
      int& size = dealt.sizes[run->cases[run->shared ? i : 0]];
      size = std::max(size, run->input.boards[i].size());
    }
    for (const std::size_t index : run->cases) dealt.places[index] = place++;
    dealt.runs.push_back(std::move(*run));
  }
  return dealt;
}

void record(Grade& grade, const DealtSet& set, std::size_t index, const Trial& trial) {
  grade.marks[set.places[index]] = mark_of(trial.judgement.verdict);
  grade.cpu_seconds += trial.run.cpu_seconds;
  for (std::size_t i = 0; i < grade.slowest_seconds.size(); ++i) {
    if (set.subtasks_of(index).any() && !set.subtasks_of(index)[i]) continue;
    grade.slowest_seconds[i] = std::max(grade.slowest_seconds[i], trial.run.cpu_seconds);
  }
  if (trial.passed() || grade.failure) return;
  grade.verdict = to_string(trial.judgement.verdict);
  grade.reason = trial.judgement.reason;
  grade.failed_case = set.tests.corpus.name(index);
  grade.failure = trial;
}

void reject(Grade& grade, std::string_view verdict, std::string reason) {
  grade.verdict = verdict;
  grade.reason = std::move(reason);
}

void grade_outputs(Grade& grade, const DealtSet& set, const Submission& submission) {
  const Corpus& corpus = set.tests.corpus;
  const OutputFolder outputs(set.tests, *submission.store, submission.prefix);
  if (outputs.matched() == 0) {
    throw BadInput(fmt::format("holds no source, and no output named like a case, such as {}.out",
                               printable(corpus.name(0))));
  }
  for (std::size_t index = 0; index < corpus.size(); ++index) {
    if (!set.tests.has(index)) continue;
    Trial trial = {outputs.check(index)};
    if (!trial.passed() && !grade.failure) trial.run.output = outputs.output(index).value_or("");
    record(grade, set, index, trial);
  }
}

/// A program on its way through the cases. A size that it skips stays skipped, so whatever the pool
/// leaves out while it runs ahead would be left out in order too.
struct Contestant {
  Grade* grade;
  std::shared_ptr<const Program> program;
  int timeouts = 0;
  std::bitset<max_size + 1> skipped_sizes = {};
  SubtaskSet lost = {};

  void note(const Trial& trial, const DealtSet& set, std::size_t index) {
    const int size = set.sizes[index];
    if (!trial.passed()) lost |= set.subtasks_of(index);
    timeouts = trial.judgement.verdict == Verdict::time_limit ? timeouts + 1 : 0;
    if (timeouts >= timeouts_to_skip_size) skipped_sizes.set(size);
    if (timeouts >= timeouts_to_skip_larger) skipped_sizes |= ~decltype(skipped_sizes)() << size;
  }

  [[nodiscard]] bool skips(const DealtSet& set, std::size_t index) const {
    return skipped_sizes[set.sizes[index]] && (set.subtasks_of(index) & ~lost).none();
  }

  [[nodiscard]] bool skips(const DealtSet& set, const CaseRun& run) const {
    return std::ranges::all_of(run.cases, [&](std::size_t index) { return skips(set, index); });
  }
};

/// A shared run that had a fault is given up at the first case that is skipped, and the cases after
/// that one make a new run.
void record_run(Contestant& contestant, Solver& solver, const DealtSet& set, const CaseRun& run,
                Trial trial, bool skips_after_timeouts) {
  const bool is_rerun = trial.fault.has_value();
  std::size_t done = 0;
  judge_cases(solver, run, trial, [&](std::size_t index, const Trial& each) {
    if (!contestant.skips(set, index)) {
      if (skips_after_timeouts) contestant.note(each, set, index);
      record(*contestant.grade, set, index, each);
    }
    return ++done < run.cases.size() && !(is_rerun && contestant.skips(set, run.cases[done]));
  });
  CaseRun rest = {.shared = true};
  for (; done < run.cases.size(); ++done) {
    if (contestant.skips(set, run.cases[done])) continue;
    rest.cases.push_back(run.cases[done]);
    rest.input.boards.push_back(run.input.boards[done]);
  }
  if (!rest.cases.empty())
    record_run(contestant, solver, set, rest, solver.try_alone(rest.input), skips_after_timeouts);
}

void run_contestants(std::span<Contestant> contestants, const DealtSet& set, ProcessPool& pool,
                     const GradingOptions& options) {
  const Dialect& dialect = set.tests.dialect;
  // Run by run over the whole class, so that a time-out is known before the next one is started.
  const std::size_t total = contestants.size() * set.runs.size();
  const auto place_of = [&](std::size_t step) {
    return std::pair(&contestants[step % contestants.size()], &set.runs[step / contestants.size()]);
  };
  std::deque<std::size_t> under_way;
  std::size_t next = 0;
  const auto next_task = [&]() -> std::optional<Task> {
    for (; next < total; ++next) {
      const auto [contestant, cases] = place_of(next);
      if (contestant->skips(set, *cases)) continue;
      under_way.push_back(next++);
      return Task{contestant->program, input_text(dialect, cases->input)};
    }
    return std::nullopt;
  };
  pool.run_all(next_task, [&](Run& run) {
    const auto [contestant, cases] = place_of(under_way.front());
    if (options.progress) options.progress(under_way.front() + 1, total);
    under_way.pop_front();
    if (contestant->skips(set, *cases)) return true;
    ProgramSolver solver(pool, contestant->program, dialect);
    ProgramSettings judged = *contestant->program;
    if (options.time_limit && run.cpu_seconds > *options.time_limit) {
      run.ending = Ending::over_cpu;
      judged.limits.cpu_seconds = *options.time_limit;
    }
    record_run(*contestant, solver, set, *cases,
               judge_run(dialect, cases->input, std::move(run), judged),
               options.skips_after_timeouts);
    contestant->grade->needed_shorter_runs |= solver.needed_shorter_runs;
    return true;
  });
}

}  // namespace

std::string Grade::verdicts_text() const {
  std::string text;
  for (int number = 0; number <= static_cast<int>(Verdict::missing); ++number) {
    const auto each = static_cast<Verdict>(number);
    if (marks.find(mark_of(each)) != marks.npos)
      text.append(text.empty() ? "" : ", ").append(to_string(each));
  }
  return text.empty() ? verdict : text;
}

std::vector<Grade> grade_all(const TestSet& tests, const Submissions& submissions, Builder& builder,
                             ProcessPool& pool, const GradingOptions& options) {
  const std::vector<SizeSet> sizes = sizes_for_subtasks(options.subtasks, tests);
  DealtSet set = deal_set(tests, options.most_per_run);
  set.subtasks.resize(tests.size());
  for (std::size_t i = 0; i < options.subtasks.size(); ++i) {
    for (std::size_t place = 0; place < sizes.size(); ++place)
      set.subtasks[place][i] = options.subtasks[i].holds(sizes[place]);
  }
  std::vector<Grade> grades;
  std::vector<SourceFile> sources;
  std::vector<std::size_t> owners;
  submissions([&](Submission& submission) {
    const Grade blank = {
        .name = submission.name,
        .expectation = submission.expectation,
        .marks = std::string(tests.size(), not_run_mark),
        .slowest_seconds = std::vector<double>(std::max<std::size_t>(options.subtasks.size(), 1))};
    Grade& grade = grades.emplace_back(blank);
    if (submission.source) {
      sources.push_back(std::move(*submission.source));
      owners.push_back(grades.size() - 1);
      return;
    }
    try {
      if (submission.store == nullptr) throw BadInput(submission.problem);
      grade_outputs(grade, set, submission);
    } catch (const BadInput& error) {
      reject(grade = blank, "INVALID", error.what());
    }
  });

  const std::vector<Build> builds = builder.build(sources, options.progress);
  std::vector<Contestant> contestants;
  for (std::size_t i = 0; i < builds.size(); ++i) {
    Grade& grade = grades[owners[i]];
    if (builds[i].program) {
      contestants.push_back({&grade, builds[i].program});
      continue;
    }
    reject(grade, "CE", builds[i].first_error());
    grade.compiler_errors = builds[i].errors;
    grade.marks.assign(tests.size(), not_compiled_mark);
  }
  run_contestants(contestants, set, pool, options);
  for (Grade& grade : grades) {
    grade.subtasks = score_subtasks(options.subtasks, sizes, [&](std::size_t i) {
      return grade.marks[i] == mark_of(Verdict::accepted);
    });
  }
  return grades;
}

}  // namespace fillsquare
