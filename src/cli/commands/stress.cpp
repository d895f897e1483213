// fillsquare stress: fresh cases until a solver fails, then the simplest board that shows it.
#include <csignal>
#include <limits>

#include "cli/options/round_options.hpp"
#include "cli/options/solver_options.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/verdicts.hpp"
#include "fillsquare/solve.hpp"
#include "judge/drawing.hpp"
#include "stress/finding.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

/// A search that runs out of time before this many cases may well have missed a rare bug.
constexpr std::uint64_t few_cases = 100'000;

Rules stress_rules(const Arguments& arguments) {
  const Settings settings = chosen_settings(arguments, {}, Key::sizes);
  if (settings.measures_time_limit)
    settings.typed.at(Key::time_limit)[0].reject(
        "there are no tests to measure it on; give seconds");
  Rules rules = rules_from(settings);
  // Long runs make a search fast, and they are cut short before they come near a limit.
  rules.boards_per_test = settings.boards_per_test.value_or(rules.dialect.boards_per_file());
  return rules;
}

SearchPlan search_plan(const Arguments& arguments, const Rules& rules) {
  const Dialect& dialect = rules.dialect;
  SearchPlan plan = {
      .seed = arguments.seed(),
      .sizes = arguments.sizes().value_or(problem_sizes(dialect, {})),
      .shard = arguments.shard(),
      .count = arguments.number("--count", 1, std::numeric_limits<std::uint64_t>::max()),
      .seconds = arguments.seconds("--duration", 0.001, most_stress_seconds),
      .most_per_run = rules.boards_per_test,
      .threads = arguments.threads("--jobs")};
  if (!std::ranges::includes(dialect.sizes, plan.sizes)) {
    throw Error(fmt::format("--size {}: {} has only {}", sizes_text(plan.sizes), dialect.name,
                            sizes_phrase(dialect.sizes)));
  }
  plan.tries_every_size = !plan.count && !plan.seconds;
  if (plan.tries_every_size) plan.seconds = usual_stress_seconds;
  return plan;
}

std::string plan_text(const SearchPlan& plan, const Sizes& sizes) {
  std::string text = fmt::format("seed {}, size {}", plan.seed, sizes_text(sizes));
  if (plan.shard.count > 1)
    text += fmt::format(", shard {}/{}", plan.shard.index, plan.shard.count);
  return text;
}

std::string standing_of(const Finding& finding) {
  if (finding.flaky()) {
    return fmt::format("flaky: the failure came back in {} of {} on the same board",
                       finding.repeats, counted(finding.reruns, "rerun"));
  }
  if (const std::size_t boards = finding.trial.input.size(); boards > 3) {
    return fmt::format(
        "it took {} boards in one run; if the judge has fewer, give that as --boards-per-test",
        boards);
  }
  if (!finding.minimal) return "shrinking was cut short; --shrink-time gives it longer";
  if (!finding.searched) {
    return "no touch can be removed, but the search for smaller boards ran out of --shrink-time";
  }
  if (finding.trial.input.size() > 1)
    return "it takes all of these boards: is something left over from one to the next?";
  const std::optional<Solution> minimum = minimum_in(*finding.trial.dialect, finding.trial.board());
  return !minimum || minimum->pattern.count() == 0
             ? "no smaller size was found to fail this way"
             : "no touch can be removed, and no smaller size was found "
               "to fail this way";
}

void print_finding(const Finding& finding) {
  const Judgement& judgement = finding.trial.judgement;
  print("{} {}: {}  {}\n{}\n\n{}", finding.flaky() ? "failed on" : "shrunk to",
        contents_text(*finding.trial.dialect, finding.trial.input),
        coloured(Colour::red, to_string(judgement.verdict)), judgement.reason, standing_of(finding),
        draw_trial(finding.trial, in_red));
  if (const Trial& trial = finding.trial; trial.input.size() > 1)
    write_result(excerpt("the input", input_text(*trial.dialect, trial.input)));
}

void print_no_failure(const SearchResult& result, const SearchPlan& plan, const Dialect& dialect,
                      const VerdictPrinter& printer) {
  if (printer.json()) print("{}\n", to_json(plan, result).dump());
  Sizes tried;
  for (const auto& [size, count] : result.cases_by_size) tried.push_back(size);
  printer.remark(fmt::format("no failure in {}{} ({})", counted(result.passed, "case"),
                             result.exhausted ? ", and there are no more" : "",
                             plan_text(plan, tried)));
  if (tried != plan.sizes)
    printer.remark("not tried: " + sizes_phrase(sizes_without(plan.sizes, tried)));
  if (result.longest_run < std::min<std::uint64_t>(plan.most_per_run, result.passed)) {
    printer.remark(fmt::format("no run had more than {}, of the {} that a test may have",
                               counted(result.longest_run, "board"), plan.most_per_run));
  }
  if (result.slowest) {
    printer.remark(fmt::format("slowest: case {} ({}; {})", result.slowest_number,
                               contents_text(dialect, result.slowest->input),
                               cpu_text(result.slowest->run)));
  }
  if (dialect.is_own() && result.passed < few_cases && !result.exhausted &&
      result.passed != plan.count && sizes_without(plan.sizes, Dialect().sizes).empty()) {
    note(
        "to go faster, let the solver read a number and then that many boards, and add --dialect "
        "batch");
  }
}

std::string replay_line(const Arguments& arguments, const std::string& folder) {
  const std::optional<std::string> source = arguments.text("SOURCE");
  return fmt::format(
      "fillsquare judge {}{}{}{}", path_word(folder), source ? " " + path_word(*source) : "",
      arguments.typed_again({"--language", "--languages", "--main", "--zip-encoding", "--dialect",
                             "--time-limit", "--memory-limit", "--sandbox", "--no-sandbox"}),
      source ? "" : " -- " + shell_line(arguments.solver));
}

/// Saves the finding first, so that a closed stdout cannot lose it. It is printed even if saving
/// fails.
void save_and_print(const Arguments& arguments, const SearchPlan& plan, const SearchResult& result,
                    const Finding& finding) {
  std::filesystem::path folder;
  std::exception_ptr error = finding.error;
  try {
    folder = save_finding(finding, arguments.text("--save"));
  } catch (const Error&) {
    error = std::current_exception();
  }
  try {
    const VerdictPrinter printer(arguments);
    const Trial& first = result.failure.value();
    if (printer.json()) {
      Json json = to_json(plan, result, &finding);
      json["saved"] = folder.empty() ? Json() : Json(shown(folder));
      print("{}\n", json.dump());
    } else {
      print("case {} of seed {} fails ({}, {}): {}\n", result.passed + 1, plan.seed, result.family,
            contents_text(*first.dialect, {{first.board()}}),
            in_red(to_string(first.judgement.verdict)));
      print_finding(finding);
    }
    if (result.passed == 0) hint_at_dialect(printer, *first.dialect, first);
    if (!folder.empty()) {
      printer.remark(
          fmt::format("\nsaved failure.in, failure.out and failure.got in {}; replay it with\n  {}",
                      shown(folder), replay_line(arguments, folder)));
    }
    flush_results();
  } catch (const std::exception&) {
    if (!folder.empty()) note(fmt::format("a failure was saved in {}", shown(folder)));
    if (!error) error = std::current_exception();
  }
  if (error) std::rethrow_exception(error);
}

int run_stress(const Arguments& arguments) {
  const Rules rules = stress_rules(arguments);
  const SearchPlan plan = search_plan(arguments, rules);
  ShrinkPlan shrinking = {
      .seed = plan.seed, .sizes = plan.sizes, .most_per_run = plan.most_per_run};
  shrinking.seconds =
      arguments.seconds("--shrink-time", 0, most_stress_seconds).value_or(shrinking.seconds);
  check_can_save(arguments.text("--save"));
  ChosenSolver chosen(arguments, rules, {});
  if (!chosen.build.program)
    return print_compile_error(
        arguments, chosen.build,
        {{"cases", 0}, {"seed", plan.seed}, {"cases_by_size", Json::object()}});
  ProgramSolver solver(chosen.pool, chosen.build.program, rules.dialect);
  std::signal(SIGPIPE, SIG_IGN);  // A reader that leaves must not end the run before it has saved.

  note(fmt::format("stressing with {}", plan_text(plan, plan.sizes)));
  ProgressBar bar;
  const SearchResult result = search_for_failure(solver, plan, [&](std::uint64_t passed) {
    if (!plan.seconds) return bar.update(passed, *plan.count);
    bar.show([&] {
      return fmt::format("{} passed, {:.0f} of {:g} s", counted(passed, "case"), bar.elapsed(),
                         *plan.seconds);
    });
  });
  chosen.note_if_fell_back();
  if (!result.failure) {
    print_no_failure(result, plan, rules.dialect, VerdictPrinter(arguments));
    return exit_ok;
  }
  shrinking.rarity = result.passed + 1;
  const Finding finding = shrink(solver, *result.failure, shrinking, [&](const Finding& best) {
    bar.show([&] {
      return "found a failure; shrinking: " + contents_text(rules.dialect, best.trial.input);
    });
  });
  save_and_print(arguments, plan, result, finding);
  VerdictPrinter(arguments).remarks(warning_lines(chosen.build.warnings));
  warn_of_restrictions(chosen.build.program->limits);
  return exit_wrong;
}

}  // namespace

Command stress_command() {
  return {.name = "stress",
          .summary = "Find the smallest board on which a solver fails",
          .options = joined(
              {{{"--size", "SIZES",
                 "Such as 9, 4,9..11 or 5x6 (default: 3..15, or those of --dialect)"},
                {"--seed", "SEED", "Repeats a search (default: a new one, which is printed)"},
                {"--count", "K", "Stop after this many cases"},
                {"--duration", "SECONDS",
                 fmt::format("Stop after this long (default: {:g} and a case of each size, unless "
                             "--count is given)",
                             usual_stress_seconds)},
                {"--shrink-time", "SECONDS",
                 fmt::format("Time for shrinking a failure (default: {:g})", ShrinkPlan().seconds)},
                {"--save", "DIR", "Where a failure is saved (default: a new folder in failures/)"},
                {"--shard", "I/N", "Search part I of N, which shares no board with the others"},
                {"--json", "", "Print the result as one JSON object"}},
               solver_options()}),
          .runs_solver = true,
          .examples = {{"fillsquare stress mine.py", "Search for ten seconds"},
                       {"fillsquare stress --size 9,11 --duration 60 -- ./solver",
                        "Spend a minute on two sizes"},
                       {"fillsquare stress --dialect poj1681 1681.cpp",
                        "Search in another judge's text"},
                       {"fillsquare stress --seed 7 --shard 2/4 --count 100000 -- ./solver",
                        "One of four machines"}},
          .run = run_stress};
}

}  // namespace fillsquare::cli
