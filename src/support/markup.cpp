#include "support/markup.hpp"

#include <fmt/format.h>

#include <map>

namespace fillsquare {
namespace {

std::string respelled(std::string_view text, const std::map<char, std::string_view>& spellings) {
  std::string result;
  for (const char letter : text) {
    const auto special = spellings.find(letter);
    result += special == spellings.end() ? std::string_view(&letter, 1) : special->second;
  }
  return result;
}

/// A run of at least `least` backticks that is longer than any run in `text`.
std::string fence_for(std::string_view text, std::size_t least) {
  std::string fence(least, '`');
  while (text.find(fence) != text.npos) fence += '`';
  return fence;
}

}  // namespace

std::string xml_text(std::string_view text) {
  return respelled(text, {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}});
}

std::string tex_text(std::string_view text) {
  std::string tex = respelled(text, {{'#', "\\#"},
                                     {'$', "\\$"},
                                     {'%', "\\%"},
                                     {'&', "\\&"},
                                     {'_', "\\_"},
                                     {'{', "\\{"},
                                     {'}', "\\}"},
                                     {'\\', "\\textbackslash{}"},
                                     {'^', "\\textasciicircum{}"},
                                     {'~', "\\textasciitilde{}"},
                                     {'<', "\\textless{}"},
                                     {'>', "\\textgreater{}"},
                                     {'|', "\\textbar{}"},
                                     {'"', "\\textquotedbl{}"},
                                     {'`', "\\textasciigrave{}"}});
  // Fonts join these pairs into dashes and quotation marks.
  for (const std::string_view pair : {"--", "''", ",,"}) {
    for (auto at = tex.find(pair); at != tex.npos; at = tex.find(pair, at)) {
      tex.insert(at + 1, "\\mbox{}");
    }
  }
  return tex;
}

std::string markdown_code(std::string_view text) {
  const std::string fence = fence_for(text, 1);
  // Markdown strips one space from each end if both ends have one.
  const bool padded = fence.size() > 1 || (text.starts_with(' ') && text.ends_with(' '));
  return fmt::format("{0}{1}{2}{1}{0}", fence, padded ? " " : "", text);
}

std::string markdown_block(std::string_view lines) {
  return fmt::format("{0}\n{1}{0}\n", fence_for(lines, 3), lines);
}

std::string cpp_string(std::string_view bytes) {
  std::string literal;
  for (const unsigned char byte : bytes) {
    // A question mark could start a trigraph.
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?';
    literal += is_plain       ? std::string(1, static_cast<char>(byte))
               : byte == '\n' ? "\\n"
                              : fmt::format("\\{:03o}", byte);
  }
  return '"' + literal + '"';
}

}  // namespace fillsquare
