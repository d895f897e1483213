// Kattis's legacy problem package.
#include "export/formats/kattis.hpp"

#include <fmt/format.h>

#include "export/assets.hpp"
#include "export/solutions.hpp"
#include "support/markup.hpp"

namespace fillsquare::packages::kattis {
namespace {

/// The setter's solutions were sorted under the problem's limit, and Kattis sets its own.
void compare_limits(const Problem& problem, Package& package) {
  double slowest = 0;
  for (const JurySolution& solution : problem.solutions) {
    if (solution.verdict == Verdict::accepted) slowest = std::max(slowest, solution.seconds);
  }
  const auto is_graded = [](const JurySolution& solution) { return !solution.folder.empty(); };
  if (std::ranges::none_of(problem.solutions, is_graded) ||
      1000 * derived_limit(slowest) == problem.details.milliseconds)
    return;
  package.missing.push_back(
      {fmt::format(
           "verdicts under the limit that Kattis derives, {} s, as yours were found under {} s",
           derived_limit(slowest), problem.details.seconds()),
       Remedy::give_time_limit, "auto"});
}

void write_package(const Problem& problem, Package& package) {
  add_legacy_files(problem, package, "first_error accept_if_any_accepted");
  package.add_solutions(problem, "submissions", [](const JurySolution& solution) {
    return solution.points > 0 && solution.verdict != Verdict::accepted ? "partially_accepted"
                                                                        : verdict_folder(solution);
  });
  ask_for_rights(problem.details, package);
  compare_limits(problem, package);
}

void add_secret_tests(const Problem& problem, Package& package,
                      std::vector<std::size_t> Group::*held) {
  // The sample is not judged twice, unless no secret test would remain. Tests keep their numbers.
  const std::size_t count = problem.tests.size();
  for (std::size_t i = 0; i < count && problem.groups.empty(); ++i) {
    if (count == 1 || problem.tests[i].input != problem.sample.input)
      package.add_test(secret_tests, problem.tests[i], i, count);
  }
  // The tools warn of equal tests, unless one is a link to the other.
  std::map<std::string_view, std::pair<std::string, std::string>> firsts = {
      {problem.sample.input, {"data/sample/1.in", "data/sample/1.ans"}}};
  for (std::size_t group = 0; group < problem.groups.size(); ++group) {
    for (const std::size_t i : problem.groups[group].*held) {
      const auto paths = package.add_test(secret_tests, problem.tests[i], i, count,
                                          group_name(problem, group) + "/");
      const auto [first, is_first] = firsts.emplace(problem.tests[i].input, paths);
      if (is_first) continue;
      package.links[paths.first] = first->second.first;
      package.links[paths.second] = first->second.second;
    }
  }
}

void add_legacy_groups(const Problem& problem, Package& package, std::string_view secret_flags) {
  const std::string whole = fmt::format("on_reject: continue\nrange: 0 {}\ngrader_flags: ",
                                        total_points(problem.details.subtasks));
  package.files["data/testdata.yaml"] = whole + "ignore_sample\n";
  package.files["data/secret/testdata.yaml"] = fmt::format("{}{}\n", whole, secret_flags);
  package.files["data/sample/testdata.yaml"] =
      "on_reject: continue\naccept_score: 0\nrange: 0 0\ngrader_flags: sum\n";
  for (std::size_t i = 0; i < problem.groups.size(); ++i) {
    package.files[fmt::format("data/secret/{}/testdata.yaml", group_name(problem, i))] =
        fmt::format(
            "on_reject: break\naccept_score: {0}\nrange: 0 {0}\ngrader_flags: "
            "min\ninput_validator_flags: --group {1}\n",
            problem.groups[i].points, i + 1);
  }
}

}  // namespace

std::string add_common_files(const Problem& problem, Package& package, std::string_view author_key,
                             std::vector<std::size_t> Group::*held) {
  const Details& details = problem.details;
  package.files["data/sample/1.in"] = problem.sample.input;
  package.files["data/sample/1.ans"] = problem.sample.answer;
  add_secret_tests(problem, package, held);
  package.files["input_validators/validator.cpp"] = validator_source(problem, Protocol::kattis);
  std::string yaml = fmt::format("name: {}\nuuid: {}\nlicense: {}\n", yaml_text(details.title),
                                 uuid(problem), details.license);
  if (!details.author.empty())
    yaml += fmt::format("{}: {}\n", author_key, yaml_text(details.author));
  return yaml;
}

std::string_view verdict_folder(const JurySolution& solution) {
  switch (solution.verdict) {
    case Verdict::accepted:
      return "accepted";
    case Verdict::wrong_answer:
    case Verdict::presentation_error:
      return "wrong_answer";
    case Verdict::time_limit:
      return "time_limit_exceeded";
    default:
      return "run_time_error";
  }
}

void add_legacy_files(const Problem& problem, Package& package, std::string_view secret_flags) {
  const Details& details = problem.details;
  std::string yaml = add_common_files(problem, package, "author", &Group::tests);
  if (!problem.groups.empty()) {
    yaml += "type: scoring\ngrading:\n  objective: max\n  show_test_data_groups: true\n";
    add_legacy_groups(problem, package, secret_flags);
  }
  package.files["problem.yaml"] =
      yaml + fmt::format(
                 "validation: custom\nvalidator_flags: case_sensitive\n"
                 "limits:\n  memory: {}\n  time_multiplier: {:g}\n  time_safety_margin: {:g}\n",
                 details.mebibytes, accepted_margin, slow_margin);
  package.files["output_validators/check/check.cpp"] = program_source("checker", details.dialect);
  // Without the comment, the problem's name would be the TeX source of the title. The setter's
  // statement stays.
  package.files.emplace(format.place_of(StatementKind::tex),
                        fmt::format("%% plainproblemname: {}\n", details.title) +
                            statement_page(problem, "kattis.tex", Markup::tex));
}

void ask_for_rights(const Details& details, Package& package) {
  if (details.author.empty()) package.missing.push_back({"an author", Remedy::give_author});
  if (details.license == "unknown") package.missing.push_back({"a licence", Remedy::give_license});
}

const Format format = {.name = "kattis",
                       .judges = "Kattis: the legacy problem package",
                       .shape = Shape::named_folder,
                       .tests = secret_tests,
                       .statements = {"problem_statement/problem.en.tex"},
                       .write_package = write_package,
                       .upload =
                           "run verifyproblem on the folder, then hand it to Kattis, which derives "
                           "the time limit from the accepted solutions"};

}  // namespace fillsquare::packages::kattis
