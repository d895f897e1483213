// The problem package format 2025-09, as BAPCtools reads it.
#include <fmt/format.h>

#include "export/assets.hpp"
#include "export/formats/kattis.hpp"

namespace fillsquare::packages::icpc {
namespace {

std::string_view submission_folder(const JurySolution& solution) {
  if (solution.folder == "rejected" || solution.folder == "brute_force") return solution.folder;
  // These folders allow no second kind of failure.
  const bool has_one_kind = solution.verdict == Verdict::accepted || solution.fails_only_by("WP") ||
                            solution.fails_only_by("T") || solution.fails_only_by("RMO");
  return has_one_kind ? kattis::verdict_folder(solution) : "rejected";
}

void add_scores(const Problem& problem, Package& package, const std::string& common,
                std::span<const std::string> solutions) {
  package.files["data/secret/test_group.yaml"] +=
      fmt::format("max_score: {}\n", total_points(problem.details.subtasks));
  for (std::size_t i = 0; i < problem.groups.size(); ++i) {
    const Group& group = problem.groups[i];
    std::string yaml =
        common + fmt::format("input_validator_args: [--group, \"{}\"]\nmax_score: {}\n", i + 1,
                             group.points);
    if (!group.depends.empty()) yaml += "require_pass:\n";
    for (const std::size_t earlier : group.depends)
      yaml += fmt::format("- secret/{}\n", group_name(problem, earlier));
    package.files[fmt::format("data/secret/{}/test_group.yaml", group_name(problem, i))] = yaml;
  }
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    // A solution in a folder of its own is known by that folder.
    const std::string name =
        solutions[i].substr(0, solutions[i].find('/', solutions[i].find('/') + 1));
    package.files["submissions/submissions.yaml"] +=
        fmt::format("{}:\n  score: {}.0\n", name, problem.solutions[i].points);
  }
}

void write_package(const Problem& problem, Package& package) {
  const Details& details = problem.details;
  std::string yaml = fmt::format("problem_format_version: 2025-09\ntype: {}\n",
                                 problem.groups.empty() ? "pass-fail" : "scoring") +
                     kattis::add_common_files(problem, package, "credits", &Group::own) +
                     fmt::format("limits:\n  time_limit: {}\n  memory: {}\n", details.seconds(),
                                 details.mebibytes);
  // The limit must be a multiple of the resolution, which is one second unless it is given.
  if (details.milliseconds % 1000 != 0) yaml += "  time_resolution: " + details.seconds() + "\n";
  package.files["problem.yaml"] = yaml;
  package.files["output_validator/check.cpp"] = program_source("checker", details.dialect);
  const std::vector<std::string> solutions =
      package.add_solutions(problem, "submissions", submission_folder);
  if (!package.has_own_statement)
    package.files["statement/problem.en.tex"] = statement_page(problem, "kattis.tex", Markup::tex);
  const std::string common = "output_validator_args: [case_sensitive]\n";
  package.files["data/sample/test_group.yaml"] = package.files["data/secret/test_group.yaml"] =
      common;
  if (!problem.groups.empty()) {
    add_scores(problem, package, common, solutions);
    package.notes.push_back({"the format has scores, but a BAPCtools without scoring refuses them",
                             Remedy::give_format, "kattis for a round that verifyproblem checks"});
  }
  // Otherwise BAPCtools expects the checker to accept all rows on one line.
  package.files["data/valid_output/test_group.yaml"] =
      "output_validator_args: [case_sensitive, space_change_sensitive]\n";
  if ((details.title + details.author).find_first_of("%#\\{}") != std::string::npos) {
    package.notes.push_back(
        {"BAPCtools pastes the title and the author into TeX unescaped, so % # \\ { or } in them "
         "can stop `bt pdf`"});
  }
  kattis::ask_for_rights(details, package);
}

}  // namespace

const Format format = {
    .name = "icpc",
    .judges = "ICPC tools such as BAPCtools: problem package 2025-09",
    .shape = Shape::named_folder,
    .tests = kattis::secret_tests,
    .statements = {"statement/problem.en.tex", "statement/problem.en.md",
                   "statement/problem.en.pdf"},
    .built_files = {"problem.en.pdf", "{}.zip"},
    .write_package = write_package,
    .upload = "put the folder among your contest's problems, and run `bt all` and `bt zip` in it"};

}  // namespace fillsquare::packages::icpc
