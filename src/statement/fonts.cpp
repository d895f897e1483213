#include "statement/fonts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>
#include <vector>

#include "external/regex.hpp"
#include "process/toolchain.hpp"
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

class FontChooser {
 public:
  FontChooser(std::string_view tex, const std::string& language, const RunOptions& options)
      : characters_(visible_characters(tex)), language_(lower_case(language)), pool_(options) {}

  /// fontspec's options for one face, such as "Bold", in the font that fontconfig has for
  /// `pattern`. Characters which that font lacks come from further ones.
  std::string face(std::string_view name, const std::string& pattern) {
    Characters left = characters_;
    const Font first = match(pattern, left);
    std::vector<std::string> others;
    while (!left.empty()) {
      const char32_t wanted = *left.begin();
      const Font font =
          match(fmt::format("{}:charset={:x}", pattern, static_cast<unsigned>(wanted)), left);
      if (left.contains(wanted)) {
        throw BadInput(fmt::format("needs a font that has {}; install one, such as Noto",
                                   printable(encode({&wanted, 1}))));
      }
      others.push_back(fmt::format("\"[./{}]({}):mode=harf\"", font.file, font.index));
    }
    std::string features = fmt::format("FontIndex={}", first.index);
    if (!others.empty()) {
      const std::string list = fmt::format("others{}", ++fallback_count_);
      fallbacks += fmt::format("\\directlua{{luaotfload.add_fallback(\"{}\", {{{}}})}}\n", list,
                               fmt::join(others, ", "));
      features += fmt::format(", RawFeature={{fallback={}}}", list);
    }
    return fmt::format("{0}Font={1}, {0}Features={{{2}}}", name, first.file, features);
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
  };

  /// The best font for `pattern`. The characters that it has are taken out of `left`.
  Font match(const std::string& pattern, Characters& left) {
    const std::optional<std::string> tool = look_up("fc-match");
    if (!tool) {
      throw BadInput(
          "needs fc-match, which is not on PATH; install it (on Debian, the package fontconfig)");
    }
    const Program program = {
        {.limits = {.cpu_seconds = 60, .memory_mib = 2048}},
        *tool,
        {*tool, "-f", "%{file}\n%{index}\n%{charset}",
         fmt::format("{}:lang={}:scalable=true:variable=false", pattern, language_)}};
    const Run run = pool_.run_one({std::make_shared<Program>(program)});
    Matches answer(R"((?<file>.+)\n(?<index>\d+)\n(?<ranges>.*))", run.output);
    if (!answer.next())
      throw BadInput("needs a font, and none is installed; install one, such as Noto");
    for (Matches range(R"((?<first>\w+)(?:-(?<last>\w+))?)", answer.text("ranges"));
         range.next();) {
      const auto code = [&](const char* group) {
        return static_cast<char32_t>(std::stoul(std::string(range.text(group)), nullptr, 16));
      };
      left.erase(left.lower_bound(code("first")),
                 left.upper_bound(code(range.text("last").empty() ? "first" : "last")));
    }
    const std::filesystem::path file = answer.text("file");
    const auto [copy, is_new] =
        names_.emplace(file, fmt::format("_font{}{}", names_.size(), lower_case(file.extension())));
    if (is_new) files[copy->second] = read_file(file, max_statement_bytes);
    return {copy->second, parse_decimal(answer.text("index")).value_or(0)};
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
  for (const auto& [command, family] : {std::pair("main", "serif"), {"mono", "monospace"}}) {
    std::vector<std::string> faces;
    for (const auto& [name, style] : {std::pair("Upright", ""),
                                      {"Bold", ":bold"},
                                      {"Italic", ":italic"},
                                      {"BoldItalic", ":bold:italic"}})
      faces.push_back(chooser.face(name, std::string(family) + style));
    families += fmt::format("\\set{0}font{{{0}}}[Path=./, Renderer=HarfBuzz, {1}]\n", command,
                            fmt::join(faces, ", "));
  }
  // babel knows in which direction a language is written, and where its lines may break.
  const std::string code = language.substr(0, language.find('-'));
  chooser.files["fonts.tex"] = fmt::format(
      "\\IfFileExists{{babel-{0}.ini}}{{\\usepackage[bidi=basic]{{babel}}"
      "\\babelprovide[import={0},main]{{statement}}}}{{}}\n{1}{2}",
      code, chooser.fallbacks, families);
  return std::move(chooser.files);
}

}  // namespace fillsquare
