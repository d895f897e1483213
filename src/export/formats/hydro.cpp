// Hydro: the tests, with the config.yaml that gives their limits and subtasks.
#include "export/formats/hydro.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fillsquare::packages::hydro {
namespace {

void write_package(const Problem& problem, Package& package) {
  std::string yaml = fmt::format("type: default\ntime: {}ms\nmemory: {}m\nsubtasks:\n",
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
  if (problem.tests.size() > most_tests) {
    package.notes.push_back({fmt::format("by default Hydro takes 99 files from a user who is no "
                                         "administrator, so {} tests, and this has {}",
                                         most_tests, problem.tests.size()),
                             Remedy::fewer_tests, std::to_string(most_tests)});
  }
  if (runs > most_runs) {
    package.notes.push_back(
        {fmt::format("by default Hydro judges at most {} tests, and this has it judge {}",
                     most_runs, runs),
         Remedy::fewer_tests,
         std::to_string(std::min(most_tests, problem.tests.size() * most_runs / runs))});
  }
  const std::size_t sum = runs * problem.details.milliseconds;
  if (2 * sum <= most_milliseconds) return;
  const std::string text = fmt::format(
      "the time limits add up to {:g} s; by default Hydro cancels judging above 60 s, and counts "
      "Java and Kotlin double",
      static_cast<double>(sum) / 1000);
  const std::size_t tenths = most_milliseconds / 2 / runs / 100;
  package.notes.push_back(tenths > 0 ? Remark{text, Remedy::give_time_limit,
                                              fmt::format("{:g}", static_cast<double>(tenths) / 10)}
                                     : Remark{text});
}

const Format format = {.name = "hydro",
                       .judges = "Hydro: tests and config.yaml",
                       .shape = Shape::zip,
                       .tests = {"{0}.in", "{0}.out"},
                       .write_package = write_package,
                       .upload = "upload the zip as the problem's test data"};

}  // namespace fillsquare::packages::hydro
