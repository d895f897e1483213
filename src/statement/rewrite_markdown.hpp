// Markdown has many variants. This rewrites what a setter typed so that one reader of it sees
// what the setter meant. It needs no other program.
#pragma once

#include <string>
#include <string_view>

namespace fillsquare {

enum class MarkdownReader {
  /// CommonMark with tables, footnotes and $formulas$, as GitHub and the ICPC's format have it.
  common,
  /// DMOJ's site, which has ~formulas~.
  dmoj,
  /// pandoc, with the extensions that `Converter` gives it.
  pandoc,
};

/// `text` without its comments, with the formulas in the reader's own delimiters, and with an
/// escape for each sign that the reader would wrongly take for markup.
[[nodiscard]] std::string rewrite_markdown(std::string_view text, MarkdownReader reader);

}  // namespace fillsquare
