#include "statement/fonts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unicode/uscript.h>

#include <algorithm>
#include <set>
#include <vector>

#include "external/regex.hpp"
#include "process/toolchain.hpp"
#include "statement/own_text.hpp"
#include "statement/statement.hpp"
#include "statement/tex_symbols.hpp"
#include "support/lines.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

using Characters = std::set<char32_t>;

/// The characters of `text` that need a glyph.
Characters visible_characters(std::string_view text) {
  const std::string visible = replace_matches(R"([\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]+)",
                                              text, [](const Matches&) { return ""; });
  const std::u32string characters = decode(visible);
  return {characters.begin(), characters.end()};
}

/// The script that most of `characters` have, such as "arab", by whose rules they are shaped.
std::string main_script(const Characters& characters) {
  std::map<UScriptCode, int> counts = {{USCRIPT_LATIN, 0}};
  for (const char32_t character : characters) {
    UErrorCode status = U_ZERO_ERROR;
    const UScriptCode script = uscript_getScript(static_cast<UChar32>(character), &status);
    // Digits, signs and Latin letters look right by the rules of any script.
    if (script > USCRIPT_INHERITED && script != USCRIPT_LATIN) ++counts[script];
  }
  const auto most =
      std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; });
  return lower_case(uscript_getShortName(most->first));
}

class FontChooser {
 public:
  FontChooser(std::string_view tex, const std::string& language, const RunOptions& options)
      : characters_(visible_characters(tex)), language_(lower_case(language)), pool_(options) {}

  /// fontspec's options for one face, such as "Bold", in the font that fontconfig has for `pattern`
  /// and `language`. Characters which that font lacks come from further ones.
  std::string face(std::string_view name, const std::string& pattern, const std::string& language) {
    Characters left = characters_;
    const auto take = [&](const Font& font) {
      std::erase_if(left, [&](char32_t each) { return font.characters.contains(each); });
    };
    const Font first = match(pattern, language, left);
    take(first);
    std::vector<std::string> others;
    while (!left.empty()) {
      const char32_t wanted = *left.begin();
      const Font font = match(
          fmt::format("{}:charset={:x}", pattern, static_cast<unsigned>(wanted)), language_, left);
      if (!font.characters.contains(wanted)) {
        throw BadInput(fmt::format("needs a font that has {}; install one, such as Noto",
                                   printable(encode({&wanted, 1}))));
      }
      take(font);
      others.push_back(fmt::format("\"[./{}]({}):mode=harf;script={}\"", font.file, font.index,
                                   main_script(font.characters)));
    }
    std::string features = "script=" + main_script(first.characters);
    if (!others.empty()) {
      const std::string list = fmt::format("others{}", ++fallback_count_);
      fallbacks += fmt::format("\\directlua{{luaotfload.add_fallback(\"{}\", {{{}}})}}\n", list,
                               fmt::join(others, ", "));
      features += ";fallback=" + list;
    }
    return fmt::format("{0}Font={1}, {0}Features={{FontIndex={2}, RawFeature={{{3}}}}}", name,
                       first.file, first.index, features);
  }

  /// A copy of each font, under a name that needs no quoting in TeX or Lua.
  std::map<std::string, std::string> files;
  /// The TeX that defines the lists of further fonts.
  std::string fallbacks;

 private:
  struct Font {
    std::string file;
    /// Its place in a file that has several fonts.
    std::uint64_t index;
    /// Those of the wanted characters that it has.
    Characters characters;
  };

  /// The best font for `pattern`.
  Font match(const std::string& pattern, const std::string& language, const Characters& wanted) {
    const std::optional<std::string> tool = look_up("fc-match");
    if (!tool) {
      throw BadInput(
          "needs fc-match, which is not on PATH; install it (on Debian, the package fontconfig)");
    }
    const Program program = {
        {.limits = {.cpu_seconds = 60, .memory_mib = 2048}},
        *tool,
        {*tool, "-f", "%{file}\n%{index}\n%{charset}",
         fmt::format("{}:lang={}:scalable=true:variable=false", pattern, language)}};
    const Run run = pool_.run_one({std::make_shared<Program>(program)});
    Matches answer(R"((?<file>.+)\n(?<index>\d+)\n(?<ranges>.*))", run.output);
    if (!answer.next())
      throw BadInput("needs a font, and none is installed; install one, such as Noto");
    Characters covered;
    for (Matches range(R"((?<first>\w+)(?:-(?<last>\w+))?)", answer.text("ranges"));
         range.next();) {
      const auto code = [&](const char* group) {
        return static_cast<char32_t>(std::stoul(std::string(range.text(group)), nullptr, 16));
      };
      covered.insert(wanted.lower_bound(code("first")),
                     wanted.upper_bound(code(range.text("last").empty() ? "first" : "last")));
    }
    const std::filesystem::path file = answer.text("file");
    const auto [copy, is_new] =
        names_.emplace(file, fmt::format("_font{}{}", names_.size(), lower_case(file.extension())));
    if (is_new) files[copy->second] = read_file(file, max_statement_bytes);
    return {copy->second, parse_decimal(answer.text("index")).value_or(0), std::move(covered)};
  }

  Characters characters_;
  std::string language_;
  ProcessPool pool_;
  /// The name of each font's copy, by its path.
  std::map<std::filesystem::path, std::string> names_;
  int fallback_count_ = 0;
};

}  // namespace

std::map<std::string, std::string> font_files(std::string_view tex, const std::string& language,
                                              const RunOptions& options) {
  if (characters_beyond_pdflatex(tex).empty()) return {{"fonts.tex", ""}};
  FontChooser chooser(tex, language, options);
  std::string families;
  // For a language that has no font of fixed width, fontconfig would give a proportional one, and
  // the columns of a sample would not line up.
  for (const auto& [command, family, for_language] :
       {std::tuple("main", "serif", lower_case(language)), {"mono", "monospace", "en"}}) {
    std::vector<std::string> faces;
    for (const auto& [name, style] : {std::pair("Upright", ""),
                                      {"Bold", ":bold"},
                                      {"Italic", ":italic"},
                                      {"BoldItalic", ":bold:italic"}})
      faces.push_back(chooser.face(name, std::string(family) + style, for_language));
    families += fmt::format("\\set{0}font{{{0}}}[Path=./, Renderer=HarfBuzz, {1}]\n", command,
                            fmt::join(faces, ", "));
  }
  chooser.files["fonts.tex"] = replaced(std::string(statement_asset("language.tex")), "LANGUAGE",
                                        language.substr(0, language.find('-'))) +
                               chooser.fallbacks + families;
  return std::move(chooser.files);
}

}  // namespace fillsquare
