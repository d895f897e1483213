// Tells the prose of a Markdown statement from its comments, code, formulas and HTML tags.
//
// This is not a whole Markdown parser. It finds just enough for the checks and the rewriting that
// must work where pandoc is not installed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/lines.hpp"

namespace fillsquare {

/// A part of the text that is not prose.
struct MarkdownSpan {
  enum class Kind {
    /// An HTML comment, front matter, or a link definition that no link uses.
    comment,
    code_block,
    inline_code,
    /// The text within <code>, <kbd>, <samp> or <tt>.
    html_code,
    /// The text within <pre>.
    html_preformatted,
    inline_formula,
    display_formula,
    tag,
    /// Where a link or a picture leads.
    address,
    /// A backslash and the punctuation that it makes literal.
    escape,
  };

  Kind kind;
  std::size_t begin;
  std::size_t end;
  /// The TeX of a formula, without its delimiters.
  std::string_view formula = {};
};

/// In `ScannedMarkdown::prose`, this stands for each byte of a code block or of a tag such as <td>.
inline constexpr char masked_block = '\x01';
/// And this stands for each byte of something that reads as a word: code, a formula or an address.
inline constexpr char masked_word = '\x02';

struct ScannedMarkdown {
  std::string_view text;
  /// They are in order, and do not overlap.
  std::vector<MarkdownSpan> spans = {};
  /// A copy of `text` in which the spans are masked, so that a search finds only prose, at its
  /// true offset. Comments become spaces, and a tag such as <b> or </b> becomes a run of ( or ).
  std::string prose = {};
  /// For each byte, whether it lies within a block of HTML, where a backslash escapes nothing.
  std::vector<bool> is_in_html = {};
  /// What is left open or is not known, such as a comment without an end or the tag <N>.
  std::vector<TextFault> faults = {};

  /// The offset of `part`, which is a view of `prose`.
  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return part.data() - prose.data();
  }
  /// The text for which `part`, a view of `prose`, stands.
  [[nodiscard]] std::string_view text_of(std::string_view part) const {
    return text.substr(offset_of(part), part.size());
  }
  [[nodiscard]] std::string_view text_of(const MarkdownSpan& span) const {
    return text.substr(span.begin, span.end - span.begin);
  }
};

/// `text` must outlive the result.
[[nodiscard]] ScannedMarkdown scan_markdown(std::string_view text);

/// A fault on the line of `text` that holds the byte at `offset`.
[[nodiscard]] TextFault fault_at(std::string_view text, std::size_t offset, std::string cause);

}  // namespace fillsquare
