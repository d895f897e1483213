// In Markdown a star starts italics, but in this puzzle it is also a lit cell and the sign of N*N.
#pragma once

#include <string_view>
#include <vector>

#include "statement/markdown_scan.hpp"

namespace fillsquare {

/// Stars in prose that must be shown as they are typed.
struct LiteralStars {
  /// A view of `ScannedMarkdown::prose`. It is a run of stars, or a word of stars and dots.
  std::string_view text;
  /// Whether it is a row of a board, such as ...*..
  bool is_row;
  /// Whether its paragraph has stars of emphasis both before and after it.
  bool is_amid_emphasis = false;
};

/// All stars of the prose but for those that mark emphasis, a list item or a rule.
[[nodiscard]] std::vector<LiteralStars> literal_stars(const ScannedMarkdown& scanned);

}  // namespace fillsquare
