// pdflatex stops at any character for which it has no glyph. Without further packages it has only
// the Latin script and some punctuation.
#pragma once

#include <string>
#include <string_view>

namespace fillsquare {

/// `tex` with a command of LaTeX or amssymb in place of each symbol that has one, such as ■, ≤ or
/// α. They are listed in assets/tex_symbols.txt. Verbatim text and comments stay as they are.
[[nodiscard]] std::string with_tex_symbols(std::string_view tex);

/// The first few different characters of `text` at which pdflatex would stop, such as "С в е".
/// Empty if there are none.
[[nodiscard]] std::string characters_beyond_pdflatex(std::string_view text);

}  // namespace fillsquare
