// DMOJ: a problem's folder for its judge, and a statement for its site.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "export/package.hpp"
#include "statement/complete.hpp"

namespace fillsquare::packages::dmoj {
namespace {

/// The site does not serve the files of the judge's folder.
void ask_for_uploads(Package& package) {
  if (package.pictures.empty()) return;
  package.missing.push_back({fmt::format(
      "the pictures on the site: upload {} in its editor, and put their addresses into "
      "the statement",
      fmt::join(package.pictures, ", "))});
}

void write_package(const Problem& problem, Package& package) {
  const Json checker = {
      {"files", "checker.cpp"}, {"lang", "CPP17"}, {"type", "testlib"}, {"feedback", false}};
  // By default DMOJ shows the start of the output, in which a solver can echo the input.
  Json init = {{"checker", {{"name", "bridged"}, {"args", checker}}}, {"output_prefix_length", 0}};
  const auto add = [&](std::size_t i) {
    const auto [input, answer] =
        package.add_test(format.tests, problem.tests[i], i, problem.tests.size());
    return Json{{"in", input}, {"out", answer}};
  };
  Json& cases = init["test_cases"];
  for (std::size_t i = 0; i < problem.tests.size() && problem.groups.empty(); ++i)
    cases.emplace_back(add(i))["points"] = 1;
  for (const SubtaskTests& group : problem.groups) {
    Json& batch = cases.emplace_back(Json{{"points", group.points}});
    if (!group.depends.empty()) batch["dependencies"] = group_numbers(group.depends);
    for (const std::size_t i : group.own) batch["batched"].push_back(add(i));
  }
  package.files["init.yml"] = to_yaml(init);
  package.missing.push_back(
      {"on the site, the limits and the box \"allows partial points\", without which a solver gets "
       "all points or none"});
  package.files["checker.cpp"] = checker_source(problem.dialect);
  if (package.languages.empty()) {
    const CompleteStatement ours =
        complete_statement(editable_statement(problem), problem, {}, SamplesShown::in_markdown);
    package.files["statement.md"] = rewrite_markdown(ours.statement.bytes, MarkdownReader::dmoj);
  }
  ask_for_uploads(package);
  package.add_solutions(problem, "solutions");
}

}  // namespace

const Format format = {
    .name = "dmoj",
    .judges = "DMOJ",
    .container = Container::folder,
    .tests = {"{0:0{1}}.in", "{0:0{1}}.out"},
    .statements = {{StatementKind::markdown, "statement{suffix}.md", false, MarkdownReader::dmoj}},
    .write_package = write_package,
    .upload =
        "put the files in a folder {name} among the judge's problems; on the site, add the problem "
        "{name} with statement.md, a time limit of {seconds} s and a memory limit of {kibibytes} "
        "kilobytes"};

}  // namespace fillsquare::packages::dmoj
