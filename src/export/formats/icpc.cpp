// The problem package format 2025-09, as BAPCtools reads it.
#include <fmt/format.h>

#include "export/formats/kattis.hpp"
#include "export/package.hpp"

namespace fillsquare::packages::icpc {
namespace {

std::string_view submission_folder(const ShippedSolution& solution) {
  if (solution.is_expected(Expected::rejected) || solution.is_expected(Expected::brute_force))
    return solution.expectation->folder;
  // These folders allow no second kind of failure.
  const bool has_one_kind =
      solution.verdict == Verdict::accepted ||
      solution.fails_only_by({Verdict::wrong_answer, Verdict::presentation_error}) ||
      solution.fails_only_by({Verdict::time_limit}) ||
      solution.fails_only_by(
          {Verdict::runtime_error, Verdict::memory_limit, Verdict::output_limit});
  return has_one_kind ? kattis::verdict_folder(solution) : "rejected";
}

void add_groups(const Problem& problem, Package& package, std::span<const std::string> solutions) {
  const Json common = {{"output_validator_args", {"case_sensitive"}}};
  Json secret = common;
  if (!problem.groups.empty()) secret["max_score"] = total_points(problem.subtasks);
  package.files["data/sample/test_group.yaml"] = to_yaml(common);
  package.files["data/secret/test_group.yaml"] = to_yaml(secret);
  if (problem.groups.empty()) return;
  for (std::size_t i = 0; i < problem.groups.size(); ++i) {
    Json keys = common;
    keys["input_validator_args"] = Json::array({"--group", std::to_string(i + 1)});
    keys["max_score"] = problem.groups[i].points;
    for (const std::size_t earlier : problem.groups[i].depends)
      keys["require_pass"].push_back("secret/" + group_name(problem, earlier));
    package.files[fmt::format("data/secret/{}/test_group.yaml", group_name(problem, i))] =
        to_yaml(keys);
  }
  Json scores;
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    // A solution in a folder of its own is known by that folder.
    const std::string name =
        solutions[i].substr(0, solutions[i].find('/', solutions[i].find('/') + 1));
    scores[name]["score"] = package.solutions[i].points;
  }
  package.files["submissions/submissions.yaml"] = to_yaml(scores);
  package.notes.push_back({"the format has scores, but a BAPCtools without scoring refuses them",
                           Hint::give_format, "kattis for a round that verifyproblem checks"});
}

/// The format demands that every solution, even a wrong one, takes at most half of the limit,
/// unless it is allowed to time out.
void check_time_limit(const Problem& problem, Package& package) {
  for (const ShippedSolution& solution : package.solutions) {
    const std::string_view folder = submission_folder(solution);
    if (accepted_margin * solution.seconds <= problem.cpu_seconds ||
        (folder != "accepted" && folder != "wrong_answer" && folder != "run_time_error"))
      continue;
    package.missing.push_back(
        {fmt::format("a time limit of twice the {:.2f} s of {}, as the format demands",
                     solution.seconds, solution.source.name),
         Key::time_limit, "auto"});
  }
}

void write_package(const Problem& problem, Package& package) {
  const Details& details = problem.details;
  const double seconds = problem.milliseconds() / 1000.0;
  Json keys = {{"problem_format_version", "2025-09"},
               {"type", problem.groups.empty() ? "pass-fail" : "scoring"}};
  keys.update(kattis::add_common_files(problem, package, "credits", &SubtaskTests::own));
  // The format wants a name for exactly the languages that have a statement. A name that is a
  // plain string counts as English.
  if (!package.languages.empty() && package.languages != Words{"en"}) {
    keys["name"] = Json::object();
    for (const std::string& each : package.languages) keys["name"][each] = details.title_in(each);
  }
  keys["limits"] = {{"time_limit", seconds}, {"memory", problem.memory_mib}};
  // The limit must be a multiple of the resolution, which is one second unless it is given.
  if (problem.milliseconds() % 1000 != 0) keys["limits"]["time_resolution"] = seconds;
  package.files["problem.yaml"] = to_yaml(keys);
  package.files["output_validator/check.cpp"] = checker_source(problem.dialect);
  const std::vector<std::string> solutions =
      package.add_solutions(problem, "submissions", submission_folder);
  if (package.languages.empty())
    package.files["statement/problem.en.tex"] = statement_page(problem, "kattis.tex", Markup::tex);
  add_groups(problem, package, solutions);
  check_time_limit(problem, package);
  // Otherwise BAPCtools expects the checker to accept all rows on one line.
  package.files["data/valid_output/test_group.yaml"] = to_yaml(
      {{"output_validator_args", Json::array({"case_sensitive", "space_change_sensitive"})}});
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
    .container = Container::named_folder,
    .tests = kattis::secret_tests,
    // The format allows all three kinds, but BAPCtools builds only TeX.
    .statements = {kattis::statement_place(StatementKind::tex, "statement/problem.{code}.tex",
                                           ExplanationPlace::after_next_sample),
                   kattis::statement_place(StatementKind::markdown, "statement/problem.{code}.md"),
                   kattis::statement_place(StatementKind::pdf, "statement/problem.{code}.pdf")},
    .has_title = true,
    .has_author = true,
    .has_license = true,
    .times_wrong_solutions = true,
    .write_package = write_package,
    .upload = "put the folder among your contest's problems, and run `bt all` and `bt zip` in it"};

}  // namespace fillsquare::packages::icpc
