// Luogu and others: a zip of tests whose names are unpadded numbers without gaps.
#include <fmt/format.h>

#include "export/package.hpp"

namespace fillsquare::packages::flat {
namespace {

/// Luogu has no dependencies, so a subtask repeats the tests that it shares.
void write_package(const Problem& problem, Package& package) {
  if (problem.groups.empty()) {
    package.add_only_tests(format.tests, problem.tests);
    return;
  }
  std::vector<TestFiles> tests;
  Json config;
  for (std::size_t number = 0; const SubtaskTests& group : problem.groups) {
    ++number;
    for (const std::size_t i : group.tests) {
      tests.push_back(problem.tests[i]);
      config[fmt::format("{}.in", tests.size())] = {{"timeLimit", problem.milliseconds()},
                                                    {"memoryLimit", problem.memory_mib * 1024},
                                                    {"score", group.points},
                                                    {"subtaskId", number}};
    }
  }
  package.files["config.yml"] = to_yaml(config);
  package.add_only_tests(format.tests, tests);
  package.missing.push_back(
      {"on Luogu, the choice of the minimum as each subtask's score, which config.yml cannot "
       "make"});
  package.notes.push_back(
      {"config.yml is Luogu's, and Hydro misreads it", Hint::give_format, "hydro for Hydro"});
}

}  // namespace

const Format format = {.name = "flat",
                       .judges = "Luogu, QDUOJ: tests, and Luogu's subtasks",
                       .container = Container::zip,
                       .tests = {"{0}.in", "{0}.out"},
                       .write_package = write_package,
                       .upload = "upload the zip as the problem's test data"};

}  // namespace fillsquare::packages::flat
