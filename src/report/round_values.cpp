// The parts of the page that only a round has: its statements, samples and solutions.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "external/language_codes.hpp"
#include "external/yaml.hpp"
#include "puzzle/rule.hpp"
#include "report/sections.hpp"
#include "review/findings.hpp"
#include "solve/answers.hpp"
#include "support/words.hpp"

namespace fillsquare::report {
namespace {

/// Such as "German", or "Portuguese (pt-BR)".
std::string language_title(const std::string& code) {
  std::string name = language_name(code);
  name[0] = static_cast<char>(std::toupper(name[0]));
  return code.find('-') == code.npos ? name : fmt::format("{} ({})", name, code);
}

Json statement_values(const ShownStatement& statement) {
  Json values = {{"language", language_title(statement.language)}};
  if (!statement.file_name.empty()) values["file"] = shortened(statement.file_name);
  if (statement.kind == StatementKind::html) {
    values["document"] = statement.bytes;
  } else if (statement.kind == StatementKind::pdf) {
    values["pdf"] = to_base64(statement.bytes);
  } else {
    values["source"] = statement.bytes;
  }
  if (!statement.trouble.empty()) values["trouble"] = statement.trouble;
  return values;
}

/// What a reader can learn from a board, such as "5×5, 4 touches, 4 solutions".
std::string board_facts(const Dialect& dialect, const Board& board) {
  const std::optional<Solution> minimum = minimum_in(dialect, board);
  const std::string size = fmt::format("{}×{}", board.rows(), board.columns());
  if (!minimum) return size + ", unsolvable";
  return fmt::format("{}, {}, {}", size, amount(minimum->pattern.count(), "touch"),
                     minimum->margin ? "several solutions" : "one solution");
}

Json sample_values(const Round& round, const TestFiles& sample) {
  Json values = {{"name", sample.name}, {"input", sample.input}, {"answer", sample.answer}};
  for (const Board& board : sample.boards.boards)
    values["boards"].push_back(board_facts(round.dialect, board));
  const auto own = std::ranges::find(round.samples.all, sample.name, &OwnSample::name);
  if (own == round.samples.all.end()) return values;
  std::vector<std::string> languages;
  for (const auto& [code, file] : own->explanations) languages.push_back(language_title(code));
  if (!languages.empty()) values["explained"] = fmt::to_string(fmt::join(languages, ", "));
  return values;
}

/// A solution's result on a subtask, or on all tests.
Json result_values(std::string_view verdict, bool is_accepted, double seconds, double limit) {
  return {{"verdict", verdict},
          {"is_accepted", is_accepted},
          {"time", time_words(seconds, limit, is_accepted)},
          {"share", fmt::format("{:.0f}", std::min(100 * seconds / limit, 100.0))}};
}

Json solution_values(const SolutionsReview& review, std::size_t index) {
  const Grade& grade = review.solutions[index].grade;
  Json row = {
      {"name", shortened(grade.student.label())},
      {"expected", grade.expectation->word},
      {"is_as_expected", std::ranges::count(review.faults, index, &SolutionFault::solution) == 0},
      {"was_run", grade.was_judged()}};
  row["results"].push_back(result_values(grade.verdict_word(), grade.is_accepted(),
                                         grade.slowest_seconds, review.time_limit));
  if (!grade.subtasks.empty()) row["results"][0]["points"] = amount(grade.points(), "point");
  for (const SubtaskResult& subtask : grade.subtasks) {
    Json& result = row["results"].emplace_back(
        result_values(grade.was_judged() ? to_string(subtask.verdict) : grade.verdict_word(),
                      subtask.passed == subtask.cases, subtask.slowest_seconds, review.time_limit));
    result["points"] = amount(subtask.points, "point");
  }
  return row;
}

Json solutions_values(const Round& round, const Review& review) {
  Json values = {{"were_skipped", review.skips_solutions},
                 {"were_run", review.solutions.has_value()}};
  if (!review.solutions) return values;
  values["limit"] = fmt::format("{:g} s", review.solutions->time_limit);
  values["is_measured"] = round.settings.measures_time_limit;
  values["has_rows"] = !review.solutions->solutions.empty();
  for (std::size_t i = 0; i < review.solutions->solutions.size(); ++i)
    values["solution_rows"].push_back(solution_values(*review.solutions, i));
  return values;
}

}  // namespace

Json round_values(const Round& round, const Statistics& statistics) {
  const Review& review = statistics.review;
  const Preview& preview = statistics.preview;
  Json values = {
      {"title", round.settings.details.title},      {"ready", review.is_ready()},
      {"words", readiness_words(review)},           {"solutions", solutions_values(round, review)},
      {"has_preview", !preview.statements.empty()}, {"has_own_samples", preview.has_own_samples}};
  for (const std::string& line : reasons_not_ready(round, review, round.settings.folder))
    values["findings"].push_back(shortened(line, 2 * max_sentence_bytes));
  // Two statements fit side by side. Further ones start folded, so that the rest stays in reach.
  for (std::size_t i = 0; i < preview.statements.size(); ++i)
    values["statements"].emplace_back(statement_values(preview.statements[i]))["open"] = i < 2;
  for (const TestFiles& each : preview.samples)
    values["samples"].push_back(sample_values(round, each));
  return values;
}

}  // namespace fillsquare::report
