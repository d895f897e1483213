// For the contestants of an output-only round: all that they need, and no answer but the sample's.
#include <fmt/format.h>

#include "export/assets.hpp"
#include "export/package.hpp"
#include "support/words.hpp"

namespace fillsquare::packages::handout {
namespace {

void write_package(const Problem& problem, Package& package) {
  for (const Test& test : problem.tests) {
    const std::filesystem::path name = "inputs/" + test.name;
    if (name.lexically_normal().native() != name.native()) {
      throw Error(fmt::format(
          "case {} cannot be a file of that name; `fillsquare repair` renames the cases",
          printable(test.name)));
    }
    if (test.input == problem.sample.input) {
      package.notes.push_back({fmt::format("case {} is the sample, so its answer is given away",
                                           printable(test.name))});
    }
  }
  package.add_tests(format.tests, problem.tests);
  package.files["sample.in"] = problem.sample.input;
  package.files["sample.out"] = problem.sample.answer;
  package.files["README.txt"] = package_file("handout.txt");
  if (package.has_own_statement) return;
  package.files["statement.html"] =
      statement_page(problem, "statement.html", Markup::html, /*has_limits=*/false);
}

}  // namespace

const Format format = {
    .name = "handout",
    .judges = "Contestants of an output-only round: statement, sample and inputs",
    .shape = Shape::folder,
    .tests = {"inputs/{3}.in"},
    .statements = {"statement.tex", "statement.md", "statement.pdf"},
    .one_board_per_test = true,
    .write_package = write_package,
    .upload =
        "give {path} to the contestants, and what comes back to `fillsquare grade`, with the same "
        "set, subtasks and dialect"};

}  // namespace fillsquare::packages::handout
