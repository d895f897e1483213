// Hydro: the tests, with the config.yaml that gives their limits and subtasks.
#include "export/package.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fillsquare::packages::hydro {
namespace {

/// What Hydro refuses by default. `runs` counts a test once for each time that it is judged.
void check_limits(const Problem& problem, std::size_t runs, Package& package) {
  constexpr std::size_t most_tests = 48;
  constexpr std::size_t most_runs = 100;
  constexpr std::size_t most_milliseconds = 60'000;
  constexpr std::size_t most_mebibytes = 512;
  if (problem.memory_mib > most_mebibytes) {
    package.missing.push_back({"a memory limit that Hydro judges by default", Key::memory_limit,
                               std::to_string(most_mebibytes)});
  }
  const std::size_t tests = problem.tests.size();
  const std::size_t sum = runs * problem.milliseconds();
  const std::size_t fitting =
      std::min({most_tests, tests * most_runs / runs, tests * most_milliseconds / sum});
  const std::size_t fitting_java = std::min(fitting, tests * most_milliseconds / (2 * sum));
  if (tests <= fitting_java) return;
  Remark& remark = package.missing.emplace_back(Remark{
      fmt::format("fewer tests, or an administrator: by default Hydro takes {} tests, and judges "
                  "{} within {} s of summed limits, "
                  "with Java and Kotlin counted double. This has {} and judges {} in {:g} s, so "
                  "{} would fit, or {} with Java",
                  most_tests, most_runs, most_milliseconds / 1000, tests, runs,
                  static_cast<double>(sum) / 1000, fitting, fitting_java)});
  const std::size_t wanted = std::max<std::size_t>(tests > fitting ? fitting : fitting_java, 1);
  // Where the dialect allows it, fuller tests keep every case.
  const std::size_t boards = (problem.cases.size() + wanted - 1) / wanted + problem.groups.size();
  const bool can_pack = boards <= problem.dialect.boards_per_file();
  remark.advice = can_pack ? decltype(remark.advice)(Key::boards_per_test) : Hint::fewer_tests;
  remark.value = std::to_string(can_pack ? boards : wanted);
}

void write_package(const Problem& problem, Package& package) {
  // With any more detail, Hydro shows contestants what was expected.
  Json config = {{"type", "default"},
                 {"time", fmt::format("{}ms", problem.milliseconds())},
                 {"memory", fmt::format("{}m", problem.memory_mib)},
                 {"detail", "case"},
                 {"checker_type", "testlib"},
                 {"checker", "checker.cpp"}};
  std::size_t runs = 0;
  const auto add = [&](Json& subtask, std::size_t i) -> Json& {
    const auto [input, answer] =
        package.add_test(format.tests, problem.tests[i], i, problem.tests.size());
    ++runs;
    return subtask["cases"].emplace_back(Json{{"input", input}, {"output", answer}});
  };
  Json& subtasks = config["subtasks"];
  if (problem.groups.empty()) {
    // Hydro would share whole points out unequally. It rounds the sum down, so these round up.
    const double share = std::ceil(1e11 / static_cast<double>(problem.tests.size())) / 1e9;
    Json& all = subtasks.emplace_back(Json{{"id", 1}, {"score", 100}, {"type", "sum"}});
    for (std::size_t i = 0; i < problem.tests.size(); ++i) add(all, i)["score"] = share;
  }
  for (const SubtaskTests& group : problem.groups) {
    Json& subtask = subtasks.emplace_back(
        Json{{"id", subtasks.size() + 1}, {"score", group.points}, {"type", "min"}});
    if (!group.depends.empty()) subtask["if"] = group_numbers(group.depends);
    for (const std::size_t i : group.own) add(subtask, i);
  }
  package.files["config.yaml"] = to_yaml(config);
  package.files["checker.cpp"] = checker_source(problem.dialect);
  package.missing.push_back(
      {"the statement, which you enter on the site; the dmoj format has it in Markdown"});
  check_limits(problem, runs, package);
}

}  // namespace

const Format format = {.name = "hydro",
                       .judges = "Hydro: tests and config.yaml",
                       .container = Container::zip,
                       .tests = {"{0}.in", "{0}.out"},
                       .write_package = write_package,
                       .upload = "upload the zip as the problem's test data"};

}  // namespace fillsquare::packages::hydro
