#include "statement/markers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "external/regex.hpp"
#include "statement/markdown_scan.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// The marker at `offset` of `text`. Headings are looked for in `prose`, which has the same
/// offsets.
StatementMarker marker_at(std::string_view text, std::string_view prose, std::size_t offset,
                          std::string_view headings) {
  constexpr const char* pattern =
      R"((?m)^ {0,3}#{1,6} .*|^\S.*\n {0,3}(?:=+|-+) *$|^ *\\(?:sub)*section\*?\{.*\}|\\Scoring\b)";
  StatementMarker marker;
  marker.line += std::ranges::count(text.substr(0, offset), '\n');
  for (Matches heading("[^|]+", headings); heading.next();)
    marker.headings.emplace_back(trimmed(heading.text()));
  for (Matches heading(pattern, prose.substr(0, offset)); heading.next();) {
    const std::size_t end = heading.text().data() - prose.data() + heading.text().size();
    marker.section = heading.text();
    marker.starts_section = end == offset || text.find_first_not_of(" \t\r\n", end) == offset;
  }
  return marker;
}

/// A pattern for the marker's name, in the singular or the plural.
std::string_view name_pattern(MarkerKind kind) {
  constexpr std::array patterns = {"bounds?", "boards?", "subtasks?", "samples?"};
  return patterns.at(static_cast<std::size_t>(kind));
}

bool is_block(MarkerKind kind) {
  return kind == MarkerKind::subtasks || kind == MarkerKind::samples;
}

}  // namespace

bool fill_marker(Statement& statement, MarkerKind kind, const StatementPart& part) {
  const std::string_view name = name_pattern(kind);
  const std::string text = statement.bytes;
  bool is_found = false;
  if (statement.kind == StatementKind::tex) {
    statement.bytes = replace_matches(
        fmt::format(R"(\\input\{{{}(?:\.tex)?\}})", name), text, [&](const Matches& match) {
          is_found = true;
          return part(marker_at(text, text, match.text().data() - text.data(), ""));
        });
    return is_found;
  }
  // Headings are two or three, between bars. Any other comment, such as <!-- samples: add one? -->,
  // is the jury's own.
  const std::string pattern =
      fmt::format(R"((?i)<!--\s*{}(?: *:(?<headings>[^|\n]+(?:\|[^|\n]*){{1,2}}))?\s*-->)", name);
  const ScannedMarkdown scanned = scan_markdown(text);
  // Going backwards keeps the offsets of the remaining spans true.
  for (auto span = scanned.spans.rbegin(); span != scanned.spans.rend(); ++span) {
    Matches marker(pattern, scanned.text_of(*span));
    if (span->kind != MarkdownSpan::Kind::comment || !marker.whole()) continue;
    if (!is_block(kind) && !marker.text("headings").empty()) continue;
    std::string filling =
        part(marker_at(text, scanned.prose, span->begin, marker.text("headings")));
    const bool starts_line = span->begin == 0 || text[span->begin - 1] == '\n';
    if (is_block(kind) && !filling.empty()) {
      const bool follows_blank = std::string_view(text).substr(0, span->begin).ends_with("\n\n");
      // The marker's own line may end the block.
      const std::string_view after = std::string_view(text).substr(span->end);
      if (after == "\n" || after.starts_with("\n\n")) filling.pop_back();
      if (span->begin > 0 && !follows_blank) filling.insert(0, starts_line ? "\n" : "\n\n");
    }
    statement.bytes.replace(span->begin, span->end - span->begin, filling);
    is_found = true;
  }
  return is_found;
}

std::vector<StatementFault> repeated_markers(const Statement& statement) {
  std::vector<StatementFault> faults;
  if (statement.kind == StatementKind::pdf) return faults;
  for (const MarkerKind kind : {MarkerKind::subtasks, MarkerKind::samples}) {
    Statement copy = {statement.kind, statement.bytes};
    std::vector<std::size_t> lines;
    fill_marker(copy, kind, [&](const StatementMarker& marker) {
      lines.push_back(marker.line);
      return "";
    });
    std::ranges::sort(lines);
    for (std::size_t i = 1; i < lines.size(); ++i) {
      faults.push_back(
          {StatementFault::Kind::garbled, statement.file, lines[i],
           fmt::format("this marker would repeat what that of line {} shows; keep one", lines[0])});
    }
  }
  return faults;
}

}  // namespace fillsquare
