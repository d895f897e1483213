// Escaping text for other languages, so that it is shown and not interpreted. The text must have no
// control characters.
#pragma once

#include <string>
#include <string_view>

namespace fillsquare {

/// Escapes text for the content or an attribute of XML or HTML.
[[nodiscard]] std::string xml_text(std::string_view text);

/// Escapes running text for LaTeX, whatever the font's encoding.
[[nodiscard]] std::string tex_text(std::string_view text);

/// `text` as inline code in Markdown.
[[nodiscard]] std::string markdown_code(std::string_view text);
/// A fenced block of Markdown. Each of the `lines` must end in a newline.
[[nodiscard]] std::string markdown_block(std::string_view lines);

/// `bytes` as a C++ string literal that has only ASCII characters.
[[nodiscard]] std::string cpp_string(std::string_view bytes);

}  // namespace fillsquare
