// fillsquare judge: a solver against every case of a corpus.
#include <fmt/ranges.h>

#include "cli/options/review_options.hpp"
#include "cli/options/round_options.hpp"
#include "cli/options/solver_options.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/verdicts.hpp"
#include "judge/breakdown.hpp"
#include "judge/drawing.hpp"
#include "judge/grading.hpp"
#include "support/words.hpp"
#include "validate/audit.hpp"

namespace fillsquare::cli {
namespace {

/// The time shown for a case is its share of its test's time. A test that fails only as a whole is
/// shown with its full time, since that is the cause.
double shown_seconds(const Trial& trial) {
  return trial.fails_as_whole() ? trial.run.cpu_seconds : trial.case_seconds();
}

Json json_figures(const Trial& trial, std::string_view family) {
  Json members = {{"size", to_json(trial.board().shape())},
                  {"family", family.empty() ? Json() : Json(printable(family))},
                  {"cpu_seconds", rounded(shown_seconds(trial))},
                  {"memory_mib", rounded(static_cast<double>(trial.run.peak_kib) / 1024)}};
  if (trial.fails_as_whole()) members["test"] = trial.test_number;
  if (!trial.passed()) members["stderr"] = printable_lines(trial.run.errors);
  return members;
}

void print_trial(VerdictPrinter& printer, const TestSet& set, std::size_t index, const Trial& trial,
                 std::set<std::size_t>& printed_tests) {
  if (printer.json()) {
    printer.add(set.name(index), trial.judgement, json_figures(trial, set.family(index)));
    return;
  }
  Judgement line = trial.judgement;
  const std::size_t width = 10 - to_string(line.verdict).size();
  line.reason = fmt::format("{:>{}}  {:>9}  {}", cpu_text({.cpu_seconds = shown_seconds(trial)}),
                            width, memory_text(trial.run), line.reason);
  if (!trial.fails_as_whole()) return printer.add(set.name(index), line);
  // No case of such a test is to blame, so the test gets one line, and its cases none.
  if (!printed_tests.insert(trial.test_number).second) line.reason.clear();
  printer.add(fmt::format("test {}", trial.test_number), line);
}

void print_score(const VerdictPrinter& printer, std::span<const Subtask> subtasks,
                 const Grade& grade, bool is_whole) {
  if (subtasks.empty()) return;
  if (!is_whole) return printer.remark("no score, as not all cases were run");
  for (std::size_t i = 0; i < subtasks.size(); ++i) {
    const SubtaskResult& result = grade.subtasks[i];
    printer.remark(fmt::format("{}: {} of {} passed, {} of {}", subtask_name(subtasks, i),
                               result.passed, counted(result.cases, "case"), result.points,
                               counted(subtasks[i].points, "point")));
  }
  printer.remark(fmt::format("score: {} of {}", grade.points(), total_points(subtasks)));
}

bool passes_alone(const Trial& failure, const Grade& grade, ProcessPool& pool) {
  return ProgramSolver(pool, grade.build.program, *failure.dialect)
      .try_alone({{failure.board()}})
      .passed();
}

void print_failure(const VerdictPrinter& printer, const Grade& grade, ProcessPool& pool) {
  const Trial& failure = grade.failure.value();
  const std::string name = printable(grade.failed_case);
  if (failure.fails_as_whole()) {
    printer.remark(fmt::format(
        "\nthe first failure, {}, took {} for its {} boards, and no smaller part of it fails like "
        "that.\nIf the judge has fewer boards in a test, give that number as --boards-per-test.",
        name, cpu_text(failure.run), failure.cases));
    if (!printer.json() && failure.judgement.verdict != Verdict::time_limit)
      write_result(draw_trial(failure));
  } else if (!printer.json()) {
    print("\nthe first failure, {}:\n\n{}", name, draw_trial(failure, in_red));
  }
  if (failure.input.size() > 1 && !failure.run_failure && passes_alone(failure, grade, pool))
    printer.remark(name +
                   " passes in a run of its own. Is something left over from the board before it?");
  if (grade.passed() == 0 && !failure.fails_as_whole())
    hint_at_dialect(printer, *failure.dialect, failure);
  printer.remarks(warning_lines(grade.build.warnings));
  warn_of_restrictions(grade.build.program->limits);
}

void warn_if_inexact(const Round& tests, std::size_t end) {
  for (std::size_t index = 0; index < end; ++index) {
    if (tests.text_of(index) != tests.dialect) continue;
    const std::vector<std::string> faults = input_faults(tests.set, index, tests.dialect);
    if (faults.empty()) continue;
    note(
        fmt::format("warning: the solver got cleaned text, where a judge would hand over the files "
                    "as they are ({}); see fillsquare verify {}{}",
                    faults.front(), path_word(tests.set.path),
                    tests.dialect.is_own() ? "" : " with this --dialect"));
    return;
  }
}

int run_judge(const Arguments& arguments) {
  const Round round = round_to_judge_by(arguments);
  const TestSet& set = round.set;
  if (arguments.has("--boards-per-test") && !round.may_share_test(0))
    note("note: --boards-per-test leaves the files of someone else's set as they are");
  ChosenSolver chosen(arguments, round, set.places);
  if (!chosen.build.program) return print_compile_error(arguments, chosen.build);

  VerdictPrinter printer(arguments, Shown::all);
  ProgressBar bar;
  Breakdown all;
  std::set<std::size_t> printed_tests;
  double next_flush = 0;
  const auto on_case = [&](std::size_t index, const Trial& trial) {
    all.add(set, index, trial);
    print_trial(printer, set, index, trial, printed_tests);
    // Whoever follows a slow solver through a pipe should not wait for a buffer to fill.
    if (bar.elapsed() >= next_flush) {
      flush_results();
      next_flush = bar.elapsed() + 0.1;
    }
    return trial.passed() || !arguments.has("--fail-fast");
  };
  Grade grade = {.build = chosen.build};
  grade_builds(tests_of(round), {&grade, 1}, chosen.pool,
               {.progress = bar.options(0).progress, .on_case = on_case});

  const std::size_t left = round.size() - all.tried;
  printer.remark(printer.tally() +
                 (left == 0 ? "" : fmt::format("; --fail-fast left out {} more", left)));
  print_score(printer, round.subtasks, grade, left == 0);
  printer.remarks(all.lines());
  if (grade.failure) print_failure(printer, grade, chosen.pool);
  chosen.note_if_fell_back();
  warn_if_faulty(set);
  warn_if_inexact(round, all.end);
  return printer.exit_status();
}

}  // namespace

Command judge_command() {
  return {.name = "judge",
          .summary = "Run a solver on every case of a corpus",
          .options = joined({{set_option(),
                              {"--fail-fast", "", "Stop at the first case that fails"},
                              key_option(Key::subtasks),
                              json_option()},
                             solver_options()}),
          .runs_solver = true,
          .examples = {{"fillsquare judge corpus/strong mine.cpp",
                        "Compile a solver, and judge it in the sandbox"},
                       {"fillsquare judge corpus/strong --fail-fast --time-limit 0.5 -- ./solver",
                        "Allow half a second, and stop at the first failure"}},
          .run = run_judge};
}

}  // namespace fillsquare::cli
