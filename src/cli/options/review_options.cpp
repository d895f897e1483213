#include "cli/options/review_options.hpp"

#include "cli/options/round_options.hpp"
#include "cli/options/solver_options.hpp"
#include "cli/terminal/review_text.hpp"
#include "round/round_file.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

namespace fs = std::filesystem;

/// The statements that --statement names, or else the round's.
std::vector<Statement> chosen_statements(const Arguments& arguments, const Settings& settings) {
  const std::vector<std::string> files = arguments.texts("--statement");
  if (files.empty() && settings.is_round())
    return read_statements(statement_files(settings.folder), settings.folder);
  return read_statements(std::vector<fs::path>(files.begin(), files.end()));
}

void note_unshown_explanations(const ReviewRequest& request) {
  for (const Explanation& each : request.explanations) {
    const std::string& language = each.text.language;
    // Without a statement of the setter's, ours is shown.
    const bool is_shown =
        request.statements.empty()
            ? language == "en"
            : std::ranges::count(request.statements, language, &Statement::language) > 0;
    if (!is_shown) {
      note(fmt::format("note: {} is not shown, as no statement has the language {}",
                       shown(each.text.file), language));
    }
  }
}

/// The solutions that --solutions names, or else the round's. If `judge` names a package format,
/// they are built as that judge builds them.
SolutionsRequest chosen_solutions(const Arguments& arguments, const Round& round,
                                  const std::string& judge = "") {
  SolutionsRequest request = {
      .confinement = {.sandboxed = !arguments.has("--no-sandbox"), .hidden = round.set.places},
      .run = job_options(arguments)};
  const auto reading =
      std::make_shared<SourceRules>(source_rules(arguments, round.set.places, judge));
  const bool is_named = arguments.has("--solutions");
  const fs::path folder =
      arguments.text("--solutions").value_or(round.settings.folder / solutions_folder);
  if (!is_named && (!round.settings.is_round() || !exists(folder))) return request;

  request.solutions = read_jury_solutions(open_submissions(folder, *reading), reading);
  for (const std::string& path : request.solutions.passed_over)
    note(fmt::format("note: {} is no source, and is passed over", path));
  if (is_named && request.solutions.all.empty())
    throw Error(fmt::format("{} holds no solutions; {}", shown(folder), solutions_layout));
  std::vector<fs::path> hidden = round.set.places;
  std::ranges::copy(request.solutions.places, std::back_inserter(hidden));
  request.confinement = confinement(arguments, round, hidden);
  return request;
}

}  // namespace

Option no_solutions_option() {
  return {"--no-solutions", "", "Do not build or run the solutions of a round"};
}

Options review_options() {
  return joined({key_options({Key::sizes, Key::subtasks, Key::dialect, Key::boards_per_test}),
                 limit_options(), source_options()});
}

Round round_to_review(const Arguments& arguments) {
  Round round = open_round(arguments);
  round.settings.require_package_limits();
  // In a round the tests may be out of date, which is for the review to say. With a bare set, it
  // is the flags that do not fit.
  if (!round.settings.is_round() && round.settings.sizes.empty() && round.set.size() > 0)
    require_scorable(round);
  return round;
}

ReviewRequest review_request(const Arguments& arguments, const Round& round, ProgressBar& bar) {
  if (round.settings.is_round()) return package_review_request(arguments, round, "", bar);
  for (const Option& option :
       joined({{no_solutions_option()}, limit_options(), source_options()})) {
    if (arguments.has(option.name))
      throw Error(option.name + " is for the solutions of a round, and this is only a test set");
  }
  return {.run = bar.options(arguments.threads())};
}

ReviewRequest package_review_request(const Arguments& arguments, const Round& round,
                                     const std::string& judge, ProgressBar& bar) {
  ReviewRequest request = {.statements = chosen_statements(arguments, round.settings),
                           .run = job_options(arguments)};
  request.explanations = read_explanations(round, request.statements);
  note_unshown_explanations(request);
  request.run.progress = bar.options(0).progress;
  if (!arguments.has("--no-solutions")) {
    request.solutions = chosen_solutions(arguments, round, judge);
    request.solutions->run = request.run;
  }
  request.converter = {.sandboxed = !arguments.has("--no-sandbox"), .run = request.run};
  return request;
}

std::vector<fs::path> places_read(const Arguments& arguments, const Round& round,
                                  const ReviewRequest& request) {
  std::vector<fs::path> places = round.places();
  for (const Statement& each : request.statements)
    std::ranges::copy(each.places, std::back_inserter(places));
  for (const Explanation& each : request.explanations)
    std::ranges::copy(each.text.places, std::back_inserter(places));
  if (request.solutions)
    std::ranges::copy(request.solutions->solutions.places, std::back_inserter(places));
  if (const auto file = arguments.text("--languages")) places.push_back(real_place(*file));
  return places;
}

double time_limit_of(const Arguments& arguments, const Round& round) {
  if (!round.settings.measures_time_limit) return round.cpu_seconds;
  // These describe the solver that is to be judged, and not the round's solutions.
  Arguments general = arguments;
  general.solver.clear();
  for (const char* const name : {"--sandbox", "--language", "--main"}) general.values.erase(name);
  const double limit = measure_time_limit(round, chosen_solutions(general, round));
  note(measured_limit_line(round.settings, limit));
  return limit;
}

Round round_to_judge_by(const Arguments& arguments) {
  Round round = open_round(arguments);
  require_scorable(round);
  round.cpu_seconds = time_limit_of(arguments, round);
  return round;
}

}  // namespace fillsquare::cli
