// The jury's comments in a statement, which must not reach contestants.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "statement/statement.hpp"
#include "support/lines.hpp"

namespace fillsquare {

/// `text`, which is TeX or Markdown, without its comments. Code stays as it is.
///
/// Markdown's comments are those of HTML, front matter, and lines such as "[//]: # (note)". TeX's
/// are what follows % or \end{document}, the environment `comment`, and what \iffalse or \if0
/// skips.
[[nodiscard]] std::string without_comments(std::string_view text, StatementKind kind);

/// `text` with a space for each byte of a comment, so that all else keeps its offset.
[[nodiscard]] std::string with_blank_comments(std::string_view text, StatementKind kind);

/// A fault for each comment of `tex` that never ends.
[[nodiscard]] std::vector<TextFault> unclosed_tex_comments(std::string_view tex);

/// The length of the code with which `tex` starts, such as \verb|%| or a whole `verbatim`
/// environment, in which TeX's special characters are plain text. It is 0 if there is none.
[[nodiscard]] std::size_t tex_verbatim_length(std::string_view tex);

}  // namespace fillsquare
