#include "statement/convert.hpp"

#include <fmt/format.h>

#include "external/regex.hpp"
#include "external/yaml.hpp"
#include "process/build.hpp"
#include "statement/fonts.hpp"
#include "statement/own_text.hpp"
#include "statement/rewrite_markdown.hpp"
#include "statement/tex_symbols.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// Runs `tool` with the arguments `words` in a folder that holds only `files`. Returns the file
/// `result` that the tool writes there.
std::string run_tool(const Converter& converter, const Tool& tool, Words words,
                     const std::map<std::string, std::string>& files, std::string_view result) {
  ProcessPool pool(converter.run);
  const Words environment = {
      // TeX writes only here and runs no other program, even without the sandbox.
      "openout_any=p", "TEXMFVAR=.", "TEXMFCACHE=.", "MKTEXTFM=0", "MKTEXPK=0", "MKTEXFMT=0",
      // LuaTeX indexes every font on these paths before it starts, which can take minutes.
      "OPENTYPEFONTS=.:$TEXMF/fonts/opentype/public/lm", "TTFONTS=.", "OSFONTDIR=.",
      // The PDF has no date, and an error stays on one line.
      "SOURCE_DATE_EPOCH=0", "FORCE_SOURCE_DATE=1", "max_print_line=200", "LC_ALL=C.UTF-8"};
  const Toolchain toolchain =
      find_toolchain({.tools = {tool},
                      .reads = {"/etc/texmf", "/var/lib/texmf", "/usr/local/texlive",
                                "/opt/texlive", "~/.TinyTeX"},
                      .environment = environment},
                     pool);
  if (!toolchain.trouble.empty()) throw BadInput(toolchain.trouble);
  const TemporaryFolder folder;
  for (const auto& [name, bytes] : files) write_file(folder.path() / name, bytes);
  words.insert(words.begin(), tool.name);
  Program program = confined_program(words, toolchain, {}, {compile_limits, converter.sandboxed});
  program.work_folder = WorkFolder::given;
  program.folder = folder.path();
  program.merges_errors = true;
  const Run run = pool.run_one({std::make_shared<Program>(program)});
  if (run.succeeded()) return read_file(folder.path() / result, max_statement_bytes);
  // Both TeX and our filter start the line of an error with "!".
  Matches error("(?m)(?<=^!).*", run.output);
  throw BadInput(
      fmt::format("failed in {}:{}", tool.name,
                  printable(error.next() ? error.text()
                                         : " " + ending_text(run, compile_limits) + "; " +
                                               run.output.substr(0, run.output.find('\n')))));
}

std::string run_pandoc(const Converter& converter, const Statement& markdown, const std::string& to,
                       bool has_verbatim = true) {
  // The extensions that are switched off give plain text a meaning that only pandoc sees, such as a
  // superscript to the middle of 2^N+2^M, or a citation to @name.
  const std::string from =
      "--from=markdown-raw_tex-raw_attribute-implicit_figures-auto_identifiers-fancy_lists"
      "-superscript-subscript-citations-example_lists-task_lists-inline_notes-yaml_metadata_block"
      "-pandoc_title_block-native_divs-native_spans-blank_before_header-blank_before_blockquote"
      "+lists_without_preceding_blankline";
  // The first three words stop the timer of pandoc's runtime, which the sandbox does not offer.
  return run_tool(converter, {"pandoc", "pandoc"},
                  {"+RTS", "-V0", "-RTS", from, "--to=" + to, "--lua-filter=filter.lua",
                   fmt::format("--metadata=verbatim:{}", has_verbatim), "--wrap=preserve",
                   "--output=body", "text.md"},
                  {{"text.md", rewrite_markdown(markdown.bytes, MarkdownReader::pandoc)},
                   {"filter.lua", std::string(statement_asset("filter.lua"))}},
                  "body");
}

}  // namespace

std::string Converter::tex(const Statement& markdown) const {
  return run_pandoc(*this, markdown, "latex");
}

std::string Converter::tex_argument(const Statement& markdown) const {
  return run_pandoc(*this, markdown, "latex", /*has_verbatim=*/false);
}

std::string Converter::html(const Statement& markdown) const {
  std::string page = run_pandoc(*this, markdown, "html");
  for (const auto& [name, bytes] : markdown.pictures) {
    const std::string type = name.substr(name.rfind('.') + 1);
    const std::string link = fmt::format("src=\"{}\"", name);
    const std::string inside = fmt::format("src=\"data:image/{};base64,{}\"",
                                           type == "svg"   ? "svg+xml"
                                           : type == "jpg" ? "jpeg"
                                                           : type,
                                           to_base64(bytes));
    for (std::size_t at = 0; (at = page.find(link, at)) != page.npos;)
      page.replace(at, link.size(), inside);
  }
  return page;
}

std::string Converter::pdf(const Statement& document) const {
  std::map<std::string, std::string> files = document.pictures;
  const std::string& tex = files["document.tex"] = with_tex_symbols(document.bytes);
  files.merge(font_files(tex, document.language, run));
  return run_tool(*this, {"lualatex", "texlive-luatex, with texlive-latex-recommended"},
                  {"-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error",
                   "-jobname=_result", "document.tex"},
                  files, "_result.pdf");
}

}  // namespace fillsquare
