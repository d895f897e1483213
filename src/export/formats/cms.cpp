// CMS: a task for its italy_yaml loader.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "export/assets.hpp"
#include "export/package.hpp"
#include "support/markup.hpp"

namespace fillsquare::packages::cms {
namespace {

/// Each group names its tests by a regular expression, so groups can share them.
std::string scoring_keys(const Problem& problem) {
  if (problem.groups.empty()) return "";
  std::string yaml = "score_type: GroupMin\nscore_type_parameters:\n";
  for (const Group& group : problem.groups)
    yaml += fmt::format("- [{}, \"({:03})$\"]\n", group.points, fmt::join(group.tests, "|"));
  return yaml;
}

void write_package(const Problem& problem, Package& package) {
  const Details& details = problem.details;
  package.add_tests(format.tests, problem.tests);
  // Without the empty file names, CMS would want input.txt and output.txt.
  package.files["task.yaml"] = fmt::format(
      "name: {}\ntitle: {}\nn_input: {}\ntime_limit: {}\nmemory_limit: {}\n"
      "infile: \"\"\noutfile: \"\"\npublic_testcases: all\nscore_mode: {}\n"
      "token_mode: disabled\nprimary_language: en\n{}",
      yaml_text(problem.short_name), yaml_text(details.title), problem.tests.size(),
      details.seconds(), details.mebibytes, problem.groups.empty() ? "max" : "max_subtask",
      scoring_keys(problem));
  package.files["check/checker.cpp"] = "#define CMS\n" + program_source("checker", details.dialect);
  package.add_solutions(problem, "sol");
  package.files["statement/statement.html"] =
      statement_page(problem, "statement.html", Markup::html);
  if (!package.has_own_statement) {
    package.missing.push_back(
        {"statement/statement.pdf, which CMS requires; print statement/statement.html to that file "
         "from a browser",
         Remedy::give_statement});
  }
  package.notes.push_back(
      {"CMS compares the text, which is enough; it uses the checker only once that is built: "
       "g++ -O2 -static -o check/checker check/checker.cpp"});
}

}  // namespace

const Format format = {.name = "cms",
                       .judges = "CMS: the italy_yaml task",
                       .shape = Shape::folder,
                       .tests = {"input/input{0}.txt", "output/output{0}.txt", 0},
                       .statements = {"", "", "statement/statement.pdf"},
                       .built_files = {"check/checker"},
                       .write_package = write_package,
                       .upload = "run cmsImportTask on the folder"};

}  // namespace fillsquare::packages::cms
