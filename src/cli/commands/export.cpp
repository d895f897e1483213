// `fillsquare export`: an audited test set as a package for one judge.
#include <tuple>

#include "cli/options/command.hpp"
#include "cli/options/shared.hpp"
#include "cli/terminal/console.hpp"
#include "cli/terminal/progress.hpp"
#include "cli/terminal/timings.hpp"
#include "cli/terminal/verdicts.hpp"
#include "export/solutions.hpp"
#include "export/writer.hpp"
#include "support/words.hpp"
#include "validate/audit.hpp"

namespace fillsquare::cli {
namespace {

/// Prints the first few faults.
Audit audit_for_export(const TestSet& tests, const std::vector<Subtask>& subtasks,
                       const RunOptions& options) {
  const Corpus& corpus = tests.corpus;
  VerdictPrinter printer(Shown::failures);
  int room = 10;
  const auto on_case = [&](std::size_t index, const CaseAudit& result) {
    const std::vector<std::string>& faults = result.faults;
    if (!faults.empty() && room-- > 0) printer.add(corpus.name(index), "FAULT", faults.front());
  };
  Audit result =
      audit(tests, strong_catalogue(), {.on_case = on_case, .run = options, .subtasks = subtasks});
  for (const std::string& fault : result.set_faults) print("FAULT  {}\n", fault);
  return result;
}

/// A detail has no place in a format if its package is the same without it.
void note_lost_details(const packages::Format& format, const packages::Details& details,
                       packages::Package& package) {
  using packages::Details;
  for (const auto& [option, detail] : {std::pair{"--title", &Details::title},
                                       {"--author", &Details::author},
                                       {"--license", &Details::license},
                                       {"--uuid", &Details::uuid}}) {
    Details with;
    with.*detail = details.*detail;
    if (with.*detail == Details{}.*detail ||
        example_files(format, with) != example_files(format, {}))
      continue;
    package.notes.push_back(
        {fmt::format("{} has no place for {}{}", format.name, option,
                     detail == &Details::uuid ? "" : "; enter it on the site")});
  }
}

/// Grades those of --solutions, measures the limit if asked to, and gives the problem all of its
/// solutions. False if one does not get the verdict of its folder.
bool add_solutions(const Arguments& arguments, packages::Problem& problem,
                   std::vector<packages::SetterSolution> solutions,
                   const std::vector<std::filesystem::path>& inputs, const RunOptions& options) {
  if (!solutions.empty() || measures_time_limit(arguments)) {
    Arguments but_time = arguments;
    but_time.values.erase("--time-limit");
    RunOptions jobs = options;
    jobs.threads = arguments.threads("--jobs");
    const packages::GradingRules rules = {
        strict_confinement(but_time, inputs, problem.details.dialect), jobs,
        measures_time_limit(arguments)};
    const std::optional<double> our_seconds = grade_solutions(problem, solutions, rules);
    print_timings(problem, solutions, our_seconds);
    if (const std::size_t broken = print_broken_expectations(solutions); broken > 0) {
      warn_of_restrictions(rules.confinement.limits);
      print_error(fmt::format("nothing was exported; mend {}, or move {} to another folder",
                              counted(broken, "solution"), broken == 1 ? "it" : "them"));
      return false;
    }
  }
  for (const auto& [submission, grade] : solutions) {
    if (grade.verdict == "CE") {
      print("Note: {} is left out, as no package takes a source that does not compile\n",
            printable(grade.name));
    } else {
      add_solution(problem, submission.source.value(), submission.expectation->folder, grade.marks,
                   std::ranges::max(grade.slowest_seconds));
    }
  }
  add_own_solutions(problem);
  return true;
}

void print_strength(const TestSet& tests, const Audit& audited, const packages::Problem& problem) {
  for (const std::string& line : subtask_advice(tests, audited, problem.details.subtasks, false))
    print("{}\n", line);
  const MutantSet survivors =
      problem.catalogue.failing_at(problem.sizes) & audited.strength.passing();
  if (survivors.none() || !problem.groups.empty() || !tests.dialect.asks_for_the_minimum()) return;
  print("Note: at its sizes, the set lets {} through; `fillsquare verify` names them\n",
        counted(survivors.count(), "built-in wrong solver"));
}

std::string worded(const packages::Remark& remark) {
  return remark.remedy
             ? remark.text + fmt::format(fmt::runtime(advice_for(*remark.remedy)), remark.value)
             : remark.text;
}

void note_wrong_name(const packages::Format& format, const packages::PackageWriter& writer,
                     packages::Package& package) {
  const std::string name = writer.short_name();
  if (format.shape == packages::Shape::zip && !writer.is_zip()) {
    package.missing.push_back(
        {fmt::format("the zip that this judge takes; give --out {}.zip", name)});
  }
  if (format.shape == packages::Shape::named_folder && name != writer.stem()) {
    package.missing.push_back(
        {fmt::format("a name of lower-case letters and digits only; rename it to {}{}", name,
                     writer.is_zip() ? ".zip" : "")});
  }
}

void print_next_steps(const packages::Format& format, const packages::Problem& problem,
                      const packages::Package& package, const std::filesystem::path& path) {
  const std::string tests =
      problem.details.boards_per_test == 1 ? "" : " in " + counted(problem.tests.size(), "test");
  print("Wrote {}: {}{} as {}\n", shown(path), counted(problem.cases.size(), "case"), tests,
        format.name);
  for (const packages::Remark& remark : package.notes) print("Note: {}\n", worded(remark));
  print("Upload: {}\n", fmt::format(fmt::runtime(format.upload), fmt::arg("path", shown(path)),
                                    fmt::arg("name", problem.short_name),
                                    fmt::arg("seconds", problem.details.seconds()),
                                    fmt::arg("mebibytes", problem.details.mebibytes)));
  for (const packages::Remark& remark : package.missing)
    print("{} {}\n", coloured(Colour::yellow, "Missing:"), worded(remark));
  if (package.missing.empty()) print("Nothing is missing.\n");
}

int run_export(const Arguments& arguments) {
  using namespace packages;
  const Format& format = format_named(*arguments.text("--format"));
  Details details = package_details(arguments, format);
  const std::filesystem::path out = *arguments.text("--out");
  if (out == "-") throw Error("a package cannot go to stdout; give --out a name");
  const Corpus corpus(*arguments.text("CORPUS"));
  require_cases(corpus);
  if (corpus.size() > max_tests) {
    throw Error(fmt::format("{} has {} cases, and a package holds at most {}; export a smaller set",
                            shown(corpus.path()), corpus.size(), max_tests));
  }

  const Dialect dialect = details.dialect;
  const TestSet tests = tests_in(corpus, dialect, /*all_ours=*/true);
  std::ignore = sizes_for_subtasks(details.subtasks, tests);
  std::vector<std::filesystem::path> inputs = corpus.store().real_places();
  std::vector<SetterSolution> solutions;
  if (const auto folder = arguments.text("--solutions")) {
    const std::unique_ptr<Store> store = open_store(*folder);
    solutions = read_solutions(*store);
    std::ranges::copy(store->real_places(), std::back_inserter(inputs));
  }

  // A PDF is either put back as it is, or kept.
  for (const std::filesystem::path file : arguments.texts("--statement")) {
    if (text_statement_kind(file)) inputs.push_back(real_place(file));
  }

  ProgressBar bar;
  RunOptions options = bar.options(0);
  options.stop = catch_interrupts();
  PackageWriter writer(out, format, arguments.existing(), dialect, inputs);
  details.earlier_pdf = writer.earlier_pdf();
  const Audit audited = audit_for_export(tests, details.subtasks, options);
  if (!audited.passed()) {
    print_error(fmt::format(
        "{} is faulty{}, so nothing was exported; `fillsquare verify` lists every fault",
        shown(corpus.path()),
        dialect.is_own() ? "" : " in the puzzle's own text, from which export translates"));
    return exit_wrong;
  }
  Problem problem =
      make_problem(std::move(details), writer.short_name(),
                   read_cases(tests, format.names_cases(), options), *audited.strength.catalogue);
  if (!add_solutions(arguments, problem, std::move(solutions), inputs, options)) return exit_wrong;

  Package package = build_package(format, problem);
  note_lost_details(format, problem.details, package);
  if (arguments.has("--solutions") && !package.has_solutions) {
    package.notes.push_back(
        {fmt::format("{} has no place for solutions, so yours were only graded", format.name)});
  }
  if (const auto recipe = corpus.recipe(); recipe && recipe->shard.count > 1) {
    package.missing.push_back(
        {fmt::format("the other shards, as this set is only shard {}/{}; export a folder that "
                     "holds them all",
                     recipe->shard.index, recipe->shard.count)});
  }
  note_wrong_name(format, writer, package);
  writer.write(package, options);
  print_strength(tests, audited, problem);
  print_next_steps(format, problem, package, out);
  note_if_folder_replaced();
  return exit_ok;
}

}  // namespace

Command export_command() {
  Option format = {"--format", "NAME", "The judge's format", true};
  for (const packages::Format& known : packages::formats()) {
    format.choices.push_back({std::string(known.name), std::string(known.judges)});
  }
  return {
      .name = "export",
      .summary = "Package a test set for a judge",
      .options =
          {
              {"CORPUS", "", "The test set, which must pass `verify`", true},
              format,
              {"--out", "PATH", "A zip if it ends in .zip; else a folder, or codingame's JSON file",
               true},
              {"--title", "TEXT", "The problem's title (default: Fill the Square!)"},
              {"--author", "NAME", "Who prepared the problem"},
              {"--license", "NAME", std::string(license_choices)},
              {"--uuid", "UUID",
               "That of an earlier version (default: from the title and the boards)"},
              {"--time-limit", "SECONDS|auto",
               "Per test (default: 1); auto measures the accepted solutions"},
              {"--memory-limit", "MIB", "Per test (default: 256)"},
              {.name = "--statement",
               .value = "FILE",
               .help = "Your own, as .tex, .md or a PDF; repeatable for other kinds",
               .repeatable = true},
              {"--solutions", "DIR",
               "Your own, in folders such as accepted and wrong_answer; graded first"},
              subtask_option(),
              dialect_option(),
              boards_per_test_option(),
              {"--jobs", "J", "Solutions to run at once (default: one per core)"},
              {"--no-sandbox", "", "Compile and run the solutions with all of your rights"},
              {"--force", "", "Replace a file, or a folder that holds only an earlier package"},
          },
      .examples =
          {
              {"fillsquare export tests --format domjudge --out lights.zip",
               "A zip for DOMjudge to import"},
              {"fillsquare export tests --format kattis --out lights --author 'Your Name' "
               "--license cc0",
               "A folder that verifyproblem accepts"},
              {"fillsquare export tests --format cms --out lights --subtask 3..4:20 --subtask "
               "3..15:80 --statement my.pdf --solutions mine --time-limit auto",
               "An olympiad task, with your own statement and solutions"},
          },
      .run = run_export,
  };
}

}  // namespace fillsquare::cli
