// DOMjudge: Kattis's legacy tree at the root of a zip, with a time limit and a statement.
#include "export/assets.hpp"
#include "export/formats/kattis.hpp"

namespace fillsquare::packages::domjudge {
namespace {

void write_package(const Problem& problem, Package& package) {
  // DOMjudge knows neither the flags for verdicts nor the folder partially_accepted.
  kattis::add_legacy_files(problem, package, "sum");
  package.add_solutions(problem, "submissions", kattis::verdict_folder);
  package.files["domjudge-problem.ini"] = "timelimit = " + problem.details.seconds() + "\n";
  if (!package.has_own_statement)
    package.files["problem.html"] = statement_page(problem, "statement.html", Markup::html);
  if (problem.details.mebibytes <= 128) {
    package.notes.push_back(
        {"DOMjudge sets 128 MiB aside for Java and Kotlin, so at this limit all of their "
         "submissions fail",
         Remedy::give_memory_limit, "256"});
  }
}

}  // namespace

const Format format = {.name = "domjudge",
                       .judges = "DOMjudge",
                       .shape = Shape::zip,
                       .tests = kattis::secret_tests,
                       .statements = {"", "", "problem.pdf"},
                       .write_package = write_package,
                       .upload =
                           "import the zip under Import / export in the jury interface; its name "
                           "becomes the problem's id"};

}  // namespace fillsquare::packages::domjudge
