#include "grade/grade.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/json.hpp"
#include "support/words.hpp"

#include <cmath>

namespace fillsquare {
namespace {

/// Excel needs the mark to take the file for UTF-8.
constexpr std::string_view csv_heading =
    "\xEF\xBB\xBF"
    R"("name","verdict","passed","total","score","expected","cpu_seconds","case","reason",)"
    R"("id","late","passed_over")"
    "\r\n";

std::string csv_text(std::string text) {
  const bool formula =
      !text.empty() && std::string_view("=+-@ ").find(text[0]) != std::string_view::npos;
  const bool stays_a_number = parse_decimal(text) && text[0] != '0' && text.size() < 12;
  const bool numeric = !text.empty() &&
                       text.find_first_not_of("0123456789.,:/-eE %") == text.npos &&
                       text.find_first_of("0123456789") != text.npos;
  if (formula || (numeric && !stays_a_number)) text.insert(0, "'");
  for (std::size_t at = 0; (at = text.find('"', at)) != text.npos; at += 2) text.insert(at, "\"");
  return '"' + text + '"';
}

std::string_view late_text(const Student& student, std::string_view yes, std::string_view no) {
  return !student.late ? "" : *student.late ? yes : no;
}

std::string passed_over_text(const Grade& grade) {
  return fmt::to_string(fmt::join(grade.passed_over, ", "));
}

}  // namespace

std::string score_text(const Grade& grade) {
  if (!grade.has_score()) return "";
  if (!grade.subtasks.empty()) return std::to_string(grade.points());
  const std::size_t hundredths = 10000 * grade.passed() / grade.marks.size();
  return fmt::format("{}", static_cast<double>(hundredths) / 100);
}

std::string strip_of(std::string_view marks, std::size_t width) {
  const std::size_t step = (marks.size() + width - 1) / width;
  std::string strip;
  for (std::size_t start = 0; start < marks.size(); start += step) {
    const std::string_view part = marks.substr(start, step);
    strip += part[std::min(part.find_first_not_of('.'), part.size() - 1)];
  }
  return strip;
}

std::string grade_table(std::span<const Grade> grades,
                        std::string (*paint)(std::string_view, bool)) {
  std::size_t width = std::string_view("submission").size();
  std::size_t id_width = 0;
  std::size_t verdict_width = std::string_view("verdict").size();
  for (const Grade& grade : grades) {
    width = std::max(width, std::min<std::size_t>(printable(grade.student.name).size(), 40));
    id_width = std::max(id_width, printable(grade.student.id).size());
    verdict_width = std::max(verdict_width, grade.verdict_word().size());
  }
  // Only a site's download has ids.
  const auto who = [&](std::string_view name, std::string_view id, std::string_view late) {
    return fmt::format("{:{}}", name, width) +
           (id_width == 0 ? "" : fmt::format("  {:{}}  {:4}", id, id_width + 1, late));
  };
  const auto padded = [&](std::string_view verdict) {
    return fmt::format("{:{}}", verdict, verdict_width);
  };
  const auto row = [&](std::string_view student, std::string_view verdict, std::string_view passed,
                       std::string_view score, std::string_view time, std::string_view rest) {
    return fmt::format("{}  {}  {:>9}  {:>5}  {:>8}  {}\n", student, verdict, passed, score, time,
                       rest);
  };
  std::string table =
      row(who("submission", "id", "late"), padded("verdict"), "passed", "score", "time", "cases");
  for (const Grade& grade : grades) {
    const Student& student = grade.student;
    table +=
        row(who(printable(student.name), printable(student.id), late_text(student, "late", "")),
            paint(padded(grade.verdict_word()), grade.is_accepted()),
            grade.has_score() ? fmt::format("{}/{}", grade.passed(), grade.marks.size()) : "-",
            grade.has_score() ? score_text(grade) : "-",
            grade.cpu_seconds > 0 ? fmt::format("{:.2f} s", grade.cpu_seconds) : "-",
            (grade.was_judged() ? strip_of(grade.marks, 60) : grade.reason) +
                (grade.passed_over.empty() ? "" : "  passed over: " + passed_over_text(grade)));
  }
  return fmt::format("{}\n{}\n", table, marks_legend);
}

std::string grade_json(const Grade& grade) {
  const auto or_null = [](std::string_view text) { return text.empty() ? Json() : Json(text); };
  const double score = grade.score();
  Json json = {{"name", printable(grade.student.name)},
               {"verdict", grade.verdict_word()},
               {"passed", grade.passed()},
               {"total", grade.marks.size()},
               {"score", score == std::floor(score) ? Json(std::lround(score)) : Json(score)},
               {"expected", or_null(grade.expectation != nullptr ? grade.expectation->word : "")},
               {"cpu_seconds", rounded(grade.cpu_seconds)},
               {"case", or_null(printable(grade.failed_case))},
               {"reason", or_null(grade.reason)},
               {"id", or_null(printable(grade.student.id))},
               {"late", grade.student.late ? Json(*grade.student.late) : Json()},
               {"source", or_null(printable(grade.source))},
               {"passed_over", grade.passed_over},
               {"warnings", or_null(grade.failure ? printable_lines(grade.build.warnings) : "")},
               {"cases", grade.marks}};
  if (!grade.has_score()) json["score"] = nullptr;
  for (const SubtaskResult& subtask : grade.subtasks)
    json["subtasks"].push_back(grade.has_score() ? Json(subtask.points) : Json());
  return json.dump() + "\n";
}

std::string grade_csv(std::span<const Grade> grades) {
  std::string text(csv_heading);
  for (const Grade& grade : grades) {
    text += fmt::format(
        "{},{},{},{},{},{},{:.3f},{},{},{},{},{}\r\n", csv_text(printable(grade.student.name)),
        grade.verdict_word(), grade.passed(), grade.marks.size(), score_text(grade),
        grade.expectation != nullptr ? grade.expectation->word : "", grade.cpu_seconds,
        csv_text(printable(grade.failed_case)), csv_text(grade.reason),
        csv_text(printable(grade.student.id)), late_text(grade.student, "true", "false"),
        csv_text(passed_over_text(grade)));
  }
  return text;
}

}  // namespace fillsquare
