#include "statement/tex_symbols.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <vector>

#include "external/regex.hpp"
#include "statement/comments.hpp"
#include "statement/own_text.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// The formula for each symbol.
const std::map<std::string_view, std::string_view>& tex_symbol_formulas() {
  static const auto formulas = [] {
    std::map<std::string_view, std::string_view> all;
    for (Matches pair(R"((?<symbol>\S+) (?<formula>\S+))", statement_asset("tex_symbols.txt"));
         pair.next();)
      all.emplace(pair.text("symbol"), pair.text("formula"));
    // Thin and narrow spaces, which the list cannot show.
    all.insert({{"\u2009", "\\,"}, {"\u202F", "\\,"}, {"\u200B", ""}, {"\uFE0F", ""}});
    return all;
  }();
  return formulas;
}

}  // namespace

std::string with_tex_symbols(std::string_view tex) {
  const char* verbatim_end = tex.data();
  return replace_matches(R"(%.*|\\[\x00-\x7F]|[^\x00-\x7F])", tex, [&](const Matches& match) {
    const std::string_view text = match.text();
    if (text.data() < verbatim_end) return std::string(text);
    if (text[0] == '\\')
      verbatim_end = text.data() + tex_verbatim_length(tex.substr(text.data() - tex.data()));
    const auto formula = tex_symbol_formulas().find(text);
    return formula == tex_symbol_formulas().end()
               ? std::string(text)
               : fmt::format("\\ensuremath{{{}}}", formula->second);
  });
}

std::string characters_beyond_pdflatex(std::string_view text) {
  // LaTeX's font encodings T1 and TS1 cover these.
  constexpr const char* unknown =
      R"([^\x00-\x7F\u00A0-\u0125\u0128-\u0137\u0139-\u013E\u0141-\u0148\u014A-\u0165\u0168-\u017E)"
      R"(\u0192\u01C4-\u01D4\u0218-\u021B\u1E9E\u2010-\u2016\u2018-\u201A\u201C-\u201E\u2020-\u2022)"
      R"(\u2026\u2030\u2039\u203A\u20AC\u2116\u2122\u2190-\u2193])";
  // So many are enough to recognise the script.
  constexpr std::size_t most_shown = 5;
  std::vector<std::string_view> found;
  for (Matches match(unknown, text); found.size() < most_shown && match.next();) {
    if (std::ranges::count(found, match.text()) == 0) found.push_back(match.text());
  }
  return printable(fmt::to_string(fmt::join(found, " ")));
}

}  // namespace fillsquare
