#include "cli/terminal/grades.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/terminal/console.hpp"
#include "cli/terminal/drawing.hpp"
#include "cli/terminal/verdicts.hpp"
#include "support/random.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

constexpr std::string_view legend =
    ". AC  W WA  P PE  T TLE  M MLE  O OLE  R RE  ? MISSING  - not run";

/// Excel needs the mark to take the file for UTF-8. No spreadsheet saves a heading with these
/// quotes.
constexpr std::string_view csv_heading =
    "\xEF\xBB\xBF"
    R"("name","verdict","passed","total","score","expected","cpu_seconds","case","reason")"
    "\r\n";

constexpr std::string_view page_end = "\nWritten by fillsquare grade; checksum ";

/// Rounded down, so that only a full score shows as 100.
std::string score_text(const Grade& grade) {
  if (!grade.subtasks.parts.empty()) return std::to_string(grade.subtasks.points);
  const std::size_t hundredths = 10000 * grade.passed() / grade.marks.size();
  return fmt::format("{}", static_cast<double>(hundredths) / 100);
}

bool was_judged(const Grade& grade) { return grade.verdict != "CE" && grade.verdict != "INVALID"; }

/// At most `width` marks. One that stands for several cases is that of the first which did not
/// pass.
std::string strip_of(std::string_view marks, std::size_t width) {
  const std::size_t step = (marks.size() + width - 1) / width;
  std::string strip;
  for (std::size_t start = 0; start < marks.size(); start += step) {
    const std::string_view part = marks.substr(start, step);
    strip += part[std::min(part.find_first_not_of('.'), part.size() - 1)];
  }
  return strip;
}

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

std::string page_of(const Grade& grade) {
  std::string page =
      fmt::format("{}: {}, {} of {} passed, score {}\n", printable(grade.name), grade.verdict,
                  grade.passed(), counted(grade.marks.size(), "case"), score_text(grade));
  if (!was_judged(grade)) {
    return page + "\n" +
           (grade.verdict == "CE" ? printable_lines(grade.compiler_errors) : grade.reason + "\n");
  }
  page += fmt::format("\n{}\n{}\n", strip_of(grade.marks, 100), legend);
  for (std::size_t i = 0; const auto& [cases, passed, points] : grade.subtasks.parts) {
    page += fmt::format("{}subtask {}: {} of {} passed, {}\n", i == 0 ? "\n" : "", i + 1, passed,
                        counted(cases, "case"), counted(points, "point"));
    ++i;
  }
  if (!grade.failure) return page;
  return page + fmt::format("\nThe first failure, case {}: {}  {}\n\n{}",
                            printable(grade.failed_case), grade.verdict, grade.reason,
                            draw_trial(*grade.failure, Ink::plain));
}

std::string with_checksum(const std::string& page) {
  return fmt::format("{}{}{:08x}\n", page, page_end, derive(0, page) >> 32);
}

}  // namespace

std::string grade_table(std::span<const Grade> grades) {
  std::size_t width = std::string_view("submission").size();
  for (const Grade& grade : grades)
    width = std::max(width, std::min<std::size_t>(printable(grade.name).size(), 40));
  const auto row = [&](std::string_view name, std::string_view verdict, std::string_view passed,
                       std::string_view score, std::string_view time, std::string_view rest) {
    return fmt::format("{:{}}  {}  {:>9}  {:>5}  {:>8}  {}\n", name, width, verdict, passed, score,
                       time, rest);
  };
  std::string table = row("submission", "verdict", "passed", "score", "time", "cases");
  for (const Grade& grade : grades) {
    table += row(printable(grade.name),
                 coloured(grade.verdict == "AC" ? Colour::green : Colour::red,
                          fmt::format("{:7}", grade.verdict)),
                 fmt::format("{}/{}", grade.passed(), grade.marks.size()), score_text(grade),
                 grade.cpu_seconds > 0 ? fmt::format("{:.2f} s", grade.cpu_seconds) : "-",
                 was_judged(grade) ? strip_of(grade.marks, 60) : grade.reason);
  }
  return fmt::format("{}\n{}\n", table, legend);
}

std::string grade_json(const Grade& grade) {
  const auto or_null = [](std::string_view text) {
    return text.empty() ? "null" : json_string(text);
  };
  std::vector<int> points;
  points.reserve(grade.subtasks.parts.size());
  for (const auto& part : grade.subtasks.parts) points.push_back(part.points);
  return fmt::format(
      R"({{"name":{},"verdict":"{}","passed":{},"total":{},"score":{},"expected":{},"cpu_seconds":{:.6f},"case":{},"reason":{},"cases":"{}"{}}})"
      "\n",
      json_string(printable(grade.name)), grade.verdict, grade.passed(), grade.marks.size(),
      grade.score(), or_null(grade.expectation != nullptr ? grade.expectation->verdict : ""),
      grade.cpu_seconds, or_null(printable(grade.failed_case)), or_null(grade.reason), grade.marks,
      points.empty() ? "" : fmt::format(R"(,"subtasks":[{}])", fmt::join(points, ",")));
}

std::string grade_csv(std::span<const Grade> grades) {
  std::string text(csv_heading);
  for (const Grade& grade : grades) {
    text += fmt::format("{},{},{},{},{},{},{:.3f},{},{}\r\n", csv_text(printable(grade.name)),
                        grade.verdict, grade.passed(), grade.marks.size(), score_text(grade),
                        grade.expectation != nullptr ? grade.expectation->verdict : "",
                        grade.cpu_seconds, csv_text(printable(grade.failed_case)),
                        csv_text(grade.reason));
  }
  return text;
}

std::map<std::string, std::string> feedback_pages(std::span<const Grade> grades) {
  std::map<std::string, std::string> pages;
  for (const Grade& grade : grades) {
    std::string stem = printable(printable(grade.name).substr(0, 150)).substr(0, 200);
    std::ranges::replace_if(
        stem, [](char c) { return c == '/' || c == '\\'; }, '_');
    std::string name = stem + ".txt";
    for (int copy = 2; pages.contains(name); ++copy) name = fmt::format("{}-{}.txt", stem, copy);
    pages[name] = with_checksum(page_of(grade));
  }
  return pages;
}

Occupant csv_at(const std::filesystem::path& file) {
  const std::string start = read_up_to(open_file(file, O_RDONLY).get(), csv_heading.size(), file);
  if (start.empty() || start.starts_with(csv_heading)) return {};
  return {.loss = "a file that grade did not write, or that a spreadsheet has saved since"};
}

Occupant feedback_at(const std::filesystem::path& folder) {
  std::set<std::string> pages;
  std::size_t edited = 0;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (!entry.is_regular_file() || entry.path().extension() != ".txt") continue;
    const std::string text = read_up_to(open_file(entry, O_RDONLY).get(), max_text_bytes, entry);
    const std::size_t end = text.rfind(page_end);
    if (end == text.npos) continue;
    pages.insert(entry.path().filename());
    if (text != with_checksum(text.substr(0, end))) ++edited;
  }
  return {[pages](const std::string& path) {
            return pages.contains(path) ? Fate::replaced : Fate::foreign;
          },
          edited == 0 ? "" : "the changes that were made to " + counted(edited, "page")};
}

}  // namespace fillsquare::cli
