#include "statement/markers.hpp"

#include <fmt/format.h>

#include "external/regex.hpp"
#include "statement/markdown_scan.hpp"

namespace fillsquare {

bool fill_marker(Statement& statement, std::string_view name, const StatementPart& part) {
  const std::string text = statement.bytes;
  bool is_found = false;
  if (statement.kind == StatementKind::tex) {
    statement.bytes = replace_matches(fmt::format(R"(\\input\{{{}(?:\.tex)?\}})", name), text,
                                      [&](const Matches&) {
                                        is_found = true;
                                        return part("");
                                      });
    return is_found;
  }
  const std::string pattern = fmt::format(R"(<!-- *{}(?: *: *(?<headings>.*?))? *-->)", name);
  const ScannedMarkdown scanned = scan_markdown(text);
  // Going backwards keeps the offsets of the remaining spans true.
  for (auto span = scanned.spans.rbegin(); span != scanned.spans.rend(); ++span) {
    Matches marker(pattern, scanned.text_of(*span));
    if (span->kind != MarkdownSpan::Kind::comment || !marker.whole()) continue;
    std::string filling = part(marker.text("headings"));
    // A part is a block, so it must start a line.
    if (!filling.empty() && span->begin > 0 && text[span->begin - 1] != '\n')
      filling.insert(0, "\n\n");
    statement.bytes.replace(span->begin, span->end - span->begin, filling);
    is_found = true;
  }
  return is_found;
}

}  // namespace fillsquare
