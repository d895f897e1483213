// For the contestants of an output-only round: all that they need, and no answer but the samples'.
#include <fmt/format.h>

#include "export/package.hpp"
#include "support/words.hpp"

namespace fillsquare::packages::handout {
namespace {

constexpr StatementPlace markdown_statement = {StatementKind::markdown, "statement{suffix}.md"};
constexpr StatementPlace tex_statement = {StatementKind::tex, "statement{suffix}.tex"};

/// The text of README.txt, which names the statements and the inputs of each subtask.
std::string instructions(const Problem& problem, const Package& package) {
  std::string text = "The statement:";
  for (const PlacedStatement& each : package.statements) text += " " + each.path;
  if (package.statements.empty()) text += " statement.html";
  text.append("\n\n").append(package_asset("handout.txt"));
  if (!problem.groups.empty())
    text += "\nA subtask earns its points only if all of its cases are right.\n";
  for (std::size_t i = 0; i < problem.groups.size(); ++i) {
    text += fmt::format("\n{} for {}:", counted(problem.groups[i].points, "point"),
                        subtask_name(problem.subtasks, i));
    for (const std::size_t test : problem.groups[i].tests)
      text += " " + printable(problem.tests[test].name);
    text += '\n';
  }
  return text;
}

void write_package(const Problem& problem, Package& package) {
  if (problem.sample_is_secret)
    throw Error(
        "the set has every board that is allowed, so any sample would give an answer away; use a "
        "smaller set");
  package.add_tests(format.tests, problem.tests);
  for (std::size_t number = 0; const TestFiles& sample : problem.samples) {
    // An output that is handed in with a name like these is never taken for that of a case.
    const std::string stem = ++number == 1 ? "sample" : fmt::format("sample{}", number);
    package.files[stem + ".in"] = sample.input;
    package.files[stem + ".out"] = sample.answer;
  }
  if (package.languages.empty())
    package.files["statement.html"] =
        statement_page(problem, "statement.html", Markup::html, /*has_limits=*/false);
  package.files["README.txt"] = instructions(problem, package);
}

}  // namespace

const Format format = {
    .name = "handout",
    .judges = "Contestants of an output-only round: statement, samples and inputs",
    .container = Container::folder,
    .tests = {"inputs/{3}.in"},
    .statements = {{StatementKind::pdf, "statement{suffix}.pdf"},
                   markdown_statement,
                   tex_statement},
    .further_statements = {markdown_statement,
                           tex_statement,
                           {StatementKind::html, "statement{suffix}.html", true}},
    .has_title = true,
    .has_author = true,
    .has_license = true,
    .audience = Audience::contestants,
    .write_package = write_package,
    .upload =
        "give {path} to the contestants, and what comes back to `fillsquare grade`, with the same "
        "set, subtasks and dialect",
    .is_output_only = true};

}  // namespace fillsquare::packages::handout
