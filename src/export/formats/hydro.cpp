// Hydro: the tests, with the config.yaml that gives their limits and subtasks.
#include "export/formats/hydro.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fillsquare::packages::hydro {
namespace {

void write_package(const Problem& problem, Package& package) {
  std::string yaml =
      fmt::format("# {}\ntype: default\ntime: {}ms\nmemory: {}m\nsubtasks:\n", signature,
                  problem.details.milliseconds, problem.details.mebibytes);
  std::size_t runs = 0;
  const auto add = [&](std::size_t i) {
    const auto [input, answer] =
        package.add_test(format.tests, problem.tests[i], i, problem.tests.size());
    yaml += fmt::format("  - {{input: {}, output: {}}}\n", input, answer);
    ++runs;
  };
  if (problem.groups.empty()) {
    yaml += "- id: 1\n  score: 100\n  type: sum\n  cases:\n";
    for (std::size_t i = 0; i < problem.tests.size(); ++i) add(i);
  }
  for (std::size_t number = 0; const Group& group : problem.groups) {
    yaml += fmt::format("- id: {}\n  score: {}\n  type: min\n", ++number, group.points);
    if (!group.depends.empty()) yaml += fmt::format("  if: [{}]\n", group_numbers(group.depends));
    yaml += "  cases:\n";
    std::ranges::for_each(group.own, add);
  }
  package.files["config.yaml"] = yaml;
  package.missing.push_back(
      {"the statement, which you enter on the site; the dmoj format has it in Markdown"});
  note_limits(problem, runs, package);
}

}  // namespace

void note_limits(const Problem& problem, std::size_t runs, Package& package) {
  constexpr std::size_t most_tests = 49;
  constexpr std::size_t most_runs = 100;
  constexpr std::size_t most_milliseconds = 60'000;
  const std::size_t tests = problem.tests.size();
  const std::size_t sum = runs * problem.details.milliseconds;
  const std::size_t fitting =
      std::min({most_tests, tests * most_runs / runs, tests * most_milliseconds / sum});
  const std::size_t fitting_java = std::min(fitting, tests * most_milliseconds / (2 * sum));
  if (tests <= fitting_java) return;
  package.notes.push_back(
      {fmt::format("by default Hydro takes {} tests from a user who is no administrator, and "
                   "judges {} within {} s of summed limits, "
                   "with Java and Kotlin counted double. This has {} and judges {} in {:g} s, so "
                   "{} would fit, or {} with Java",
                   most_tests, most_runs, most_milliseconds / 1000, tests, runs,
                   static_cast<double>(sum) / 1000, fitting, fitting_java),
       Remedy::fewer_tests,
       std::to_string(std::max<std::size_t>(tests > fitting ? fitting : fitting_java, 1))});
}

const Format format = {.name = "hydro",
                       .judges = "Hydro: tests and config.yaml",
                       .shape = Shape::zip,
                       .tests = {"{0}.in", "{0}.out"},
                       .write_package = write_package,
                       .upload = "upload the zip as the problem's test data"};

}  // namespace fillsquare::packages::hydro
