// fillsquare judge: a solver against every case of a corpus.
#include <fmt/ranges.h>

#include "cli/options/shared.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/drawing.hpp"
#include "cli/terminal/progress.hpp"
#include "cli/terminal/verdicts.hpp"
#include "judge/judge_corpus.hpp"
#include "support/words.hpp"
#include "validate/audit.hpp"

namespace fillsquare::cli {
namespace {

std::string json_figures(const Trial& trial, std::string_view family) {
  std::string members =
      fmt::format(R"("size":{},"family":{},"cpu_seconds":{:.6f},"memory_mib":{:.3f})",
                  trial.board().size(), family.empty() ? "null" : json_string(printable(family)),
                  trial.run.cpu_seconds, static_cast<double>(trial.run.peak_kib) / 1024);
  if (!trial.passed()) members += ",\"stderr\":" + json_string(printable_lines(trial.run.errors));
  return members;
}

void print_trial(VerdictPrinter& printer, const Corpus& corpus, std::size_t index,
                 const Trial& trial) {
  if (printer.json()) {
    printer.add(corpus.name(index), trial.judgement, json_figures(trial, corpus.family(index)));
    return;
  }
  const std::string_view verdict = to_string(trial.judgement.verdict);
  printer.add(corpus.name(index), verdict,
              fmt::format("{:>{}}  {:>9}  {}", cpu_text(trial.run), 10 - verdict.size(),
                          memory_text(trial.run), trial.judgement.reason));
}

template <class Key>
void print_failures_by(const VerdictPrinter& printer, std::string_view what,
                       const std::map<Key, FailureCount>& counts) {
  std::vector<std::string> parts;
  for (const auto& [key, count] : counts) {
    if (count.failed == 0) continue;
    parts.push_back(printable(fmt::format("{} ({} of {})", key, count.failed, count.tried)));
  }
  if (parts.empty()) return;
  printer.remark(fmt::format("failures by {}: {}", what, fmt::join(parts, ", ")));
}

void print_score(const VerdictPrinter& printer, std::span<const Subtask> subtasks,
                 const SubtaskScore& score) {
  for (std::size_t i = 0; i < subtasks.size(); ++i) {
    const auto& [cases, passed, points] = score.parts[i];
    printer.remark(fmt::format("{}: {} of {} passed, {} of {}", subtask_name(subtasks, i), passed,
                               counted(cases, "case"), points,
                               counted(subtasks[i].points, "point")));
  }
  if (!subtasks.empty())
    printer.remark(fmt::format("score: {} of {}", score.points, total_points(subtasks)));
}

void warn_if_inexact(const TestSet& tests, std::size_t end) {
  for (std::size_t index = 0; index < end; ++index) {
    const std::vector<std::string> faults = input_faults(tests, index);
    if (faults.empty()) continue;
    note(
        fmt::format("warning: the solver got cleaned text, where a judge would hand over the files "
                    "as they are ({}); see fillsquare verify {}{}",
                    faults.front(), path_word(tests.corpus.path()),
                    tests.dialect.is_own() ? "" : " with this --dialect"));
    return;
  }
}

int run_judge(const Arguments& arguments) {
  const Corpus corpus(*arguments.text("CORPUS"));
  require_cases(corpus);
  const Dialect dialect = chosen_dialect(arguments);
  const std::size_t per_run = boards_per_test(arguments, dialect);
  const TestSet tests = tests_in(corpus, dialect);
  if (arguments.has("--boards-per-test") && !corpus.is_ours(0))
    note("note: --boards-per-test leaves the files of someone else's set as they are");
  const std::vector<Subtask> subtasks = chosen_subtasks(arguments);
  const std::vector<SizeSet> sizes = sizes_for_subtasks(subtasks, tests);
  ChosenSolver chosen(arguments, corpus.store().real_places(), dialect);
  if (!chosen.build.program) return print_compile_error(arguments, chosen.build);
  ProgramSolver solver(chosen.pool, chosen.build.program, dialect);
  const bool fail_fast = arguments.has("--fail-fast");
  VerdictPrinter printer(arguments, Shown::all);
  ProgressBar bar;
  double next_flush = 0;
  std::string first_failure;
  std::size_t end = 0;
  std::vector<bool> passed;
  const Breakdown all =
      judge_corpus(tests, solver, per_run, [&](std::size_t index, const Trial& trial) {
        end = index + 1;
        passed.push_back(trial.passed());
        print_trial(printer, corpus, index, trial);
        if (!trial.passed() && first_failure.empty()) {
          first_failure = fmt::format("\nthe first failure, {}:\n\n{}",
                                      printable(corpus.name(index)), draw_trial(trial));
        }
        // Whoever follows a slow solver through a pipe should not wait for a buffer to fill.
        if (bar.elapsed() >= next_flush) {
          flush_results();
          next_flush = bar.elapsed() + 0.1;
        }
        bar.update(index + 1, corpus.size());
        return trial.passed() || !fail_fast;
      });

  const std::uint64_t left = tests.size() - all.tried;
  printer.remark(printer.tally() +
                 (left == 0 ? "" : fmt::format("; --fail-fast left out {} more", left)));
  passed.resize(tests.size());
  print_score(printer, subtasks,
              score_subtasks(subtasks, sizes, [&](std::size_t i) -> bool { return passed[i]; }));
  print_failures_by(printer, "size", all.by_size);
  print_failures_by(printer, "family", all.by_family);
  printer.remark(
      fmt::format("slowest: {} ({}); most memory: {} ({})",
                  printable(corpus.name(all.slowest.index)), cpu_text(all.slowest.figures),
                  printable(corpus.name(all.largest.index)), memory_text(all.largest.figures)));
  if (!printer.json()) write_result(first_failure);
  if ((chosen.shares_folder() || per_run > 1) && tests.size() > 1) {
    flush_results();
    if (const auto index = passing_alone(tests, solver, all)) {
      printer.remark(fmt::format(
          "{} {}", printable(corpus.name(*index)),
          per_run > 1 && tests.is_translated(*index)
              ? "passes in a run of its own. Is something left over from the board before it?"
              : passes_alone_advice));
    }
  }
  if (!all.first_failures.empty()) warn_of_restrictions(chosen.build.program->limits);
  if (solver.needed_shorter_runs) note(fmt::format("warning: the solver {}", shorter_runs_warning));
  warn_if_faulty(corpus);
  warn_if_inexact(tests, end);
  return printer.exit_status();
}

}  // namespace

Command judge_command() {
  return {.name = "judge",
          .summary = "Run a solver on every case of a corpus",
          .options = with_solver_options(
              {{"CORPUS", "", "A test set: a folder, a zip or JSON Lines", true},
               {"--fail-fast", "", "Stop at the first case that fails"},
               subtask_option(),
               json_option()}),
          .runs_solver = true,
          .examples = {{"fillsquare judge corpus/strong mine.cpp",
                        "Compile a solver, and judge it in the sandbox"},
                       {"fillsquare judge corpus/strong --fail-fast --time-limit 0.5 -- ./solver",
                        "Allow half a second, and stop at the first failure"}},
          .run = run_judge};
}

}  // namespace fillsquare::cli
