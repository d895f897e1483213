// DOMjudge: Kattis's legacy tree at the root of a zip, with a time limit and a statement.
#include "export/formats/kattis.hpp"

namespace fillsquare::packages::domjudge {
namespace {

void write_package(const Problem& problem, Package& package) {
  // DOMjudge knows neither the flags for verdicts nor the folder partially_accepted.
  kattis::add_legacy_files(problem, package, "sum");
  for (const std::string& path :
       package.add_solutions(problem, "submissions", kattis::verdict_folder)) {
    // DOMjudge finds a solution that is a folder only if the zip has an entry for that folder.
    if (const std::size_t end = path.find('/', path.find('/') + 1); end != path.npos)
      package.files["submissions/" + path.substr(0, end + 1)];
  }
  if (!problem.groups.empty())
    package.missing.push_back(
        {"DOMjudge 10 and a contest of the type \"score\", as any other refuses a problem with "
         "subtasks"});
  package.files["domjudge-problem.ini"] = "timelimit = " + problem.seconds() + "\n";
  if (package.languages.empty())
    package.files["problem.html"] = statement_page(problem, "statement.html", Markup::html);
  if (problem.memory_mib <= 128) {
    package.missing.push_back({"memory for Java and Kotlin, for which DOMjudge sets 128 MiB aside",
                               Key::memory_limit, "256"});
  }
}

}  // namespace

const Format format = {.name = "domjudge",
                       .judges = "DOMjudge",
                       .container = Container::zip,
                       .tests = kattis::secret_tests,
                       .statements = {{StatementKind::pdf, "problem.pdf"},
                                      {StatementKind::html, "problem.html", true}},
                       .further_statements = {kattis::legacy_statement},
                       .has_title = true,
                       .has_author = true,
                       .has_license = true,
                       .write_package = write_package,
                       .upload =
                           "import the zip under Import / export in the jury interface; its name "
                           "becomes the problem's id"};

}  // namespace fillsquare::packages::domjudge
