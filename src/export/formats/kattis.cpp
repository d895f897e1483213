// Kattis's legacy problem package.
#include "export/formats/kattis.hpp"

#include <fmt/format.h>

#include "export/package.hpp"

namespace fillsquare::packages::kattis {
namespace {

/// The setter's solutions got their verdicts under the round's time limit, but Kattis derives a
/// limit of its own. This notes it if the two differ.
void compare_limits(const Problem& problem, Package& package) {
  double slowest = 0;
  for (const ShippedSolution& solution : package.solutions) {
    if (solution.verdict == Verdict::accepted) slowest = std::max(slowest, solution.seconds);
  }
  const auto is_graded = [](const ShippedSolution& solution) {
    return solution.expectation != nullptr;
  };
  if (std::ranges::none_of(package.solutions, is_graded) ||
      1000 * derived_limit(slowest) == problem.milliseconds())
    return;
  package.missing.push_back(
      {fmt::format(
           "verdicts under the limit that Kattis derives, {} s, as yours were found under {} s",
           derived_limit(slowest), problem.seconds()),
       Key::time_limit, "auto"});
}

void write_package(const Problem& problem, Package& package) {
  add_legacy_files(problem, package, "first_error accept_if_any_accepted");
  package.add_solutions(problem, "submissions", [](const ShippedSolution& solution) {
    return solution.points > 0 && solution.verdict != Verdict::accepted ? "partially_accepted"
                                                                        : verdict_folder(solution);
  });
  ask_for_rights(problem.details, package);
  compare_limits(problem, package);
}

void add_samples_and_tests(const Problem& problem, Package& package,
                           std::vector<std::size_t> SubtaskTests::*held) {
  const std::size_t count = problem.tests.size();
  if (problem.groups.empty()) package.add_tests(secret_tests, problem.tests);
  // The tools warn of equal tests, unless one is a link to the other.
  std::map<std::string_view, std::pair<std::string, std::string>> firsts;
  for (std::size_t number = 0; const TestFiles& sample : problem.samples) {
    // The samples are shown in the order of their names.
    const std::string stem =
        fmt::format("data/sample/{:0{}}", ++number, std::to_string(problem.samples.size()).size());
    package.files[stem + ".in"] = sample.input;
    package.files[stem + ".ans"] = sample.answer;
    firsts.emplace(sample.input, std::pair(stem + ".in", stem + ".ans"));
  }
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
  const auto group = [](std::string_view on_reject, int points, std::string_view flags) {
    return Json{
        {"on_reject", on_reject}, {"range", fmt::format("0 {}", points)}, {"grader_flags", flags}};
  };
  const int total = total_points(problem.subtasks);
  package.files["data/testdata.yaml"] = to_yaml(group("continue", total, "ignore_sample"));
  package.files["data/secret/testdata.yaml"] = to_yaml(group("continue", total, secret_flags));
  Json sample = group("continue", 0, "sum");
  sample["accept_score"] = 0;
  package.files["data/sample/testdata.yaml"] = to_yaml(sample);
  for (std::size_t i = 0; i < problem.groups.size(); ++i) {
    Json keys = group("break", problem.groups[i].points, "min");
    keys["accept_score"] = problem.groups[i].points;
    keys["input_validator_flags"] = fmt::format("--group {}", i + 1);
    package.files[fmt::format("data/secret/{}/testdata.yaml", group_name(problem, i))] =
        to_yaml(keys);
  }
}

}  // namespace

Json add_common_files(const Problem& problem, Package& package, std::string_view author_key,
                      std::vector<std::size_t> SubtaskTests::*held) {
  const Details& details = problem.details;
  add_samples_and_tests(problem, package, held);
  package.files["input_validators/validator.cpp"] = validator_source(problem, Protocol::kattis);
  Json keys = {{"name", details.title}, {"uuid", uuid(problem)}, {"license", details.license}};
  if (!details.author.empty()) keys[std::string(author_key)] = details.author;
  return keys;
}

std::string_view verdict_folder(const ShippedSolution& solution) {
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
  Json keys = add_common_files(problem, package, "author", &SubtaskTests::tests);
  if (!problem.groups.empty()) {
    keys["type"] = "scoring";
    keys["grading"] = {{"objective", "max"}, {"show_test_data_groups", true}};
    add_legacy_groups(problem, package, secret_flags);
  }
  keys["validation"] = "custom";
  keys["validator_flags"] = "case_sensitive";
  keys["limits"] = {{"memory", problem.memory_mib},
                    {"time_multiplier", accepted_margin},
                    {"time_safety_margin", slow_margin}};
  package.files["problem.yaml"] = to_yaml(keys);
  package.files["output_validators/check/check.cpp"] = checker_source(problem.dialect);
  if (!package.has_statement(StatementKind::tex)) {
    package.files["problem_statement/problem.en.tex"] =
        statement_page(problem, "kattis.tex", Markup::tex);
  }
}

void ask_for_rights(const Details& details, Package& package) {
  if (details.author.empty()) package.missing.push_back({"an author", Key::author});
  if (details.license == "unknown") package.missing.push_back({"a licence", Key::license});
}

const Format format = {.name = "kattis",
                       .judges = "Kattis: the legacy problem package",
                       .container = Container::named_folder,
                       .tests = secret_tests,
                       .statements = {legacy_statement},
                       .has_title = true,
                       .has_author = true,
                       .has_license = true,
                       .write_package = write_package,
                       .upload =
                           "run verifyproblem on the folder, then hand it to Kattis, which derives "
                           "the time limit from the accepted solutions"};

}  // namespace fillsquare::packages::kattis
