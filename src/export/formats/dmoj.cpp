// DMOJ: a problem's folder for its judge, and a statement for its site.
#include <fmt/format.h>

#include "export/assets.hpp"
#include "export/package.hpp"

namespace fillsquare::packages::dmoj {
namespace {

void write_package(const Problem& problem, Package& package) {
  std::string yaml =
      "checker:\n  name: bridged\n  args: {files: checker.cpp, lang: CPP17, type: testlib}\n"
      "test_cases:\n";
  const auto add = [&](std::size_t i) {
    const auto [input, answer] =
        package.add_test(format.tests, problem.tests[i], i, problem.tests.size());
    return fmt::format("in: {}, out: {}", input, answer);
  };
  for (std::size_t i = 0; i < problem.tests.size() && problem.groups.empty(); ++i)
    yaml += fmt::format("- {{{}, points: 1}}\n", add(i));
  for (const Group& group : problem.groups) {
    yaml += fmt::format("- points: {}\n", group.points);
    if (!group.depends.empty())
      yaml += fmt::format("  dependencies: [{}]\n", group_numbers(group.depends));
    yaml += "  batched:\n";
    for (const std::size_t i : group.own) yaml += fmt::format("  - {{{}}}\n", add(i));
  }
  package.files["init.yml"] = yaml;
  package.files["checker.cpp"] = program_source("checker", problem.details.dialect);
  if (!package.has_own_statement)
    package.files["statement.md"] = statement_page(problem, "statement.md", Markup::markdown);
  package.add_solutions(problem, "solutions");
}

}  // namespace

const Format format = {
    .name = "dmoj",
    .judges = "DMOJ",
    .shape = Shape::folder,
    .tests = {"{0:0{1}}.in", "{0:0{1}}.out"},
    .statements = {"", "statement.md"},
    .write_package = write_package,
    .upload =
        "put the files in a folder {name} among the judge's problems; on the site, add the problem "
        "{name} with statement.md, {seconds} s and {mebibytes} MiB"};

}  // namespace fillsquare::packages::dmoj
