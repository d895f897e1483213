#include "statement/markers.hpp"

#include <fmt/format.h>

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
  for (Matches heading("[^|]+", headings); heading.next();)
    marker.headings.emplace_back(trimmed(heading.text()));
  for (Matches heading(pattern, prose.substr(0, offset)); heading.next();) {
    const std::size_t end = heading.text().data() - prose.data() + heading.text().size();
    marker.section = heading.text();
    marker.starts_section = end == offset || text.find_first_not_of(" \t\r\n", end) == offset;
  }
  return marker;
}

}  // namespace

bool fill_marker(Statement& statement, std::string_view name, PartKind kind,
                 const StatementPart& part) {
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
  const std::string pattern = fmt::format(R"(<!-- *{}(?: *: *(?<headings>.*?))? *-->)", name);
  const ScannedMarkdown scanned = scan_markdown(text);
  // Going backwards keeps the offsets of the remaining spans true.
  for (auto span = scanned.spans.rbegin(); span != scanned.spans.rend(); ++span) {
    Matches marker(pattern, scanned.text_of(*span));
    if (span->kind != MarkdownSpan::Kind::comment || !marker.whole()) continue;
    // A comment such as <!-- bounds: raise them? --> is the jury's own.
    if (kind == PartKind::phrase && !marker.text("headings").empty()) continue;
    std::string filling =
        part(marker_at(text, scanned.prose, span->begin, marker.text("headings")));
    const bool starts_line = span->begin == 0 || text[span->begin - 1] == '\n';
    if (kind == PartKind::block && !filling.empty()) {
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

}  // namespace fillsquare
