#include "statement/statement.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <tuple>

#include "external/language_codes.hpp"
#include "external/regex.hpp"
#include "round/round_file.hpp"
#include "statement/comments.hpp"
#include "support/lines.hpp"
#include "support/random.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

// These two find the files that a statement names. Each matches code first, so that a name within
// code is passed over.
constexpr const char* markdown_files = R"re((?xsm)
  ^[\ \t]*(`{3,}|~{3,}).*?^[\ \t]*\1 | (`+)[^\n]*?\2 | \\. |
  !\[(?:[^\[\]]|\[[^\]]*\])*\]\(\s*(?!data:)<?(?<inline>(?:[^()\n]|\([^()\n]*\))+?)>?
    (?:\s+["'][^\n]*?["'])?\s*\) |
  <img\s[^>]*?src\s*=\s*["']?(?!data:)(?<tag>(?<=["'])[^"']+|[^"'\s>]+) |
  ^\ {0,3}\[[^\]^]+\]:\s*<?(?<reference>[^\n<>]+?\.(?i:png|jpe?g|svg|gif))\b )re";
constexpr const char* tex_files = R"re((?xs)
  \\\\ | \\begin\{verbatim\}.*?\\end\{verbatim\} |
  \\(?:includegraphics\*?\s*(?:\[[^\]]*\])?|illustration\s*\{[^}]*\})\s*\{(?<picture>[^}\#]+)\} |
  \\(?:input|include)\s*\{(?!subtasks(?:\.tex)?\})(?<input>[^}\#]+)\} )re";

std::string extension_of(const fs::path& file) { return lower_case(file.extension()); }

/// Empty unless it is named NAME.LANGUAGE.EXTENSION.
std::string language_in_name(const fs::path& file) {
  const std::string code = file.stem().extension();
  return code.empty() || language_name(code.substr(1)).empty() ? "" : code.substr(1);
}

/// The extension tells TeX and Markdown. Any other file is tried as a PDF.
StatementKind kind_of(const fs::path& file) {
  const std::string extension = extension_of(file);
  if (extension == ".tex") return StatementKind::tex;
  return extension == ".md" || extension == ".markdown" ? StatementKind::markdown
                                                        : StatementKind::pdf;
}

std::string read_text(const fs::path& file) {
  const std::u32string text = decode(read_file(file, max_statement_bytes));
  const auto is_no_text = [](char32_t letter) {
    return letter == 0 || (letter >= 0xD800 && letter <= 0xDFFF);
  };
  if (const auto stray = std::ranges::find_if(text, is_no_text); stray != text.end()) {
    throw BadInput(
        fmt::format("{}:{}: this line is not UTF-8, which judges need; save the file as that",
                    shown(file), std::count(text.begin(), stray, U'\n') + 1));
  }
  return encode(text);
}

/// No statement nests its \input so deep, unless its files input each other in a loop.
constexpr int deepest_input = 8;

/// Gathers the files that a statement names.
struct FileCollector {
  Statement& statement;
  /// The names in the statement are relative to this folder.
  fs::path folder;
  /// No file outside this folder is read.
  fs::path root;
  /// The statements that were read before. A package may put their pictures into the same folder.
  std::span<const Statement> earlier;

  /// The text of `file`, with each picture under the name that it has in a package. A file that
  /// TeX inputs is pasted in, because most judges would not find it.
  std::string text_of(const fs::path& file, int depth = 0) {
    const bool is_tex = statement.kind == StatementKind::tex;
    const std::string text = read_text(file);
    // A file that only a comment names is the jury's, and must not ship.
    const std::string visible = with_blank_comments(text, statement.kind);
    for (TextFault& fault : is_tex ? unclosed_tex_comments(text) : std::vector<TextFault>()) {
      statement.faults.push_back(
          {StatementFault::Kind::garbled, file, fault.line, std::move(fault.cause)});
    }
    std::string result;
    std::size_t done = 0;
    for (Matches match(is_tex ? tex_files : markdown_files, visible); match.next();) {
      for (const char* const group :
           is_tex ? std::vector{"picture", "input"} : std::vector{"inline", "tag", "reference"}) {
        const std::string_view name = match.text(group);
        if (name.empty()) continue;
        const bool is_input = is_tex && !match.text("input").empty();
        const std::size_t line = std::count(visible.data(), name.data(), '\n') + 1;
        if (is_input && is_marker(name)) continue;
        const fs::path found = find(std::string(name), is_input, file, line);
        if (found.empty()) continue;
        if (depth == deepest_input)
          throw BadInput(
              fmt::format("{}:{}: files that input each other go on too deep", shown(file), line));
        const std::string_view old = is_input ? match.text() : name;
        const std::size_t start = old.data() - visible.data();
        result.append(text, done, start - done);
        result += is_input ? text_of(found, depth + 1) : add_picture(found);
        done = start + old.size();
      }
    }
    // A comment on the last line of an input must not swallow what follows the \input.
    const bool ends_in_comment = depth > 0 && !text.empty() && text.back() != visible.back();
    return result + text.substr(done) + (ends_in_comment ? "\n" : "");
  }

  /// Whether an \input of `name` asks for a phrase of ours, and not for a file of the setter's.
  [[nodiscard]] bool is_marker(std::string_view name) const {
    const fs::path file = fs::path(name).replace_extension(".tex");
    return (file == "bounds.tex" || file == "boards.tex") && !fs::exists(folder / file);
  }

  /// The file that `name` stands for. If it cannot be taken, this notes a fault and returns an
  /// empty path.
  fs::path find(std::string name, bool is_input, const fs::path& named_in, std::size_t line) {
    using Words = std::vector<std::string>;
    static const Words pictures = {".pdf", ".png", ".jpg", ".jpeg", ".svg", ".gif", ".eps"};
    const Words known = is_input ? Words{".tex"} : pictures;
    for (std::size_t at = 0; (at = name.find("%20")) != name.npos;) name.replace(at, 3, " ");
    fs::path file = folder / name;
    std::error_code absent;
    for (const std::string& extension : known) {
      if (!fs::is_regular_file(file, absent) &&
          fs::is_regular_file(folder / (name + extension), absent))
        file += extension;
    }
    const fs::path real = fs::weakly_canonical(fs::absolute(file), absent);
    std::string fault;
    fs::path wanted = folder / file.filename();
    if (name.find("://") != name.npos || !is_within(real, real_place(root))) {
      fault = "lies outside " + shown(root);
    } else if (!fs::is_regular_file(file, absent)) {
      fault = "does not exist";
      wanted = file;
    } else if (std::ranges::count(known, extension_of(real)) == 0) {
      fault = fmt::format("is none of {}", fmt::join(known, ", "));
      wanted.clear();
    } else {
      statement.places.push_back(real);
      return file;
    }
    statement.faults.push_back(
        {StatementFault::Kind::missing_file, named_in, line,
         fmt::format("the {} {} {}", is_input ? "file" : "picture", printable(name), fault),
         wanted});
    return {};
  }

  /// Adds the picture and returns its name in a package. That is its own name, unless some judge
  /// would refuse that or another picture has it.
  std::string add_picture(const fs::path& file) {
    std::string bytes = read_file(file, max_statement_bytes);
    std::string name = file.lexically_normal().lexically_relative(folder.lexically_normal());
    const auto has_other = [&](const Statement& other) {
      return other.pictures.contains(name) && other.pictures.at(name) != bytes;
    };
    if (!Matches(R"((?:[A-Za-z0-9_][A-Za-z0-9_.-]*(?:/|(?=\.)))+\.[a-z]+)", name).whole() ||
        std::ranges::any_of(earlier, has_other))
      name = fmt::format("picture-{:016x}{}", derive(0, bytes), extension_of(real_place(file)));
    statement.pictures[name] = std::move(bytes);
    return name;
  }
};

}  // namespace

std::string_view kind_name(StatementKind kind) {
  constexpr std::array<std::string_view, 4> names = {"TeX", "Markdown", "a PDF", "HTML"};
  return names.at(static_cast<std::size_t>(kind));
}

std::vector<fs::path> statement_files(const fs::path& round) {
  std::vector<fs::path> files;
  fs::path other;
  const auto misnamed = [](const fs::path& file) {
    return BadInput(fmt::format(
        "{} is not named as a statement is: statement.en.md, statement.de.tex or statement.fr.pdf",
        shown(file)));
  };
  for (const fs::directory_entry& entry : exists(round / statement_folder)
                                              ? fs::directory_iterator(round / statement_folder)
                                              : fs::directory_iterator()) {
    const fs::path& file = entry.path();
    const std::string stem = file.stem();
    const bool is_of_a_kind = kind_of(file) != StatementKind::pdf || extension_of(file) == ".pdf";
    const bool is_so_named = lower_case(stem).starts_with("statement");
    if (stem.starts_with('.') || (!is_of_a_kind && !is_so_named)) continue;
    if (!is_of_a_kind || !is_so_named) {
      other = std::max(other, file);
    } else if (stem != "statement" && stem != "statement." + language_in_name(file)) {
      throw misnamed(file);
    } else if (!is_within(real_place(file), real_place(round))) {
      throw BadInput(fmt::format("{} leads outside {}; copy it in", shown(file), shown(round)));
    } else {
      files.push_back(file);
    }
  }
  // That file was probably meant as the statement, and ours would silently ship in its place.
  if (files.empty() && !other.empty()) throw misnamed(other);
  for (const fs::directory_entry& entry : fs::directory_iterator(round)) {
    if (!files.empty() || !lower_case(entry.path().filename()).starts_with("statement.")) continue;
    throw BadInput(fmt::format("{} would be ignored; move it into {}", shown(entry.path()),
                               shown(round / statement_folder)));
  }
  std::ranges::sort(files);
  return files;
}

std::vector<Statement> read_statements(std::span<const fs::path> files, const fs::path& round) {
  std::vector<Statement> all;
  const auto order = [](const Statement& each) {
    return std::tuple(each.language != "en", each.language, each.kind);
  };
  for (const fs::path& file : files) {
    Statement statement = {.kind = kind_of(file), .file = file, .places = {real_place(file)}};
    if (const std::string language = language_in_name(file); !language.empty())
      statement.language = language;
    if (statement.kind == StatementKind::pdf) {
      // PDF viewers accept the header anywhere in the first KiB.
      statement.bytes = read_file(file, max_statement_bytes);
      if (statement.bytes.find("%PDF-") >= 1024)
        throw BadInput(fmt::format("{} is not a PDF, nor named .tex or .md", shown(file)));
    } else {
      const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
      statement.bytes =
          FileCollector{statement, folder, round.empty() ? folder : round, all}.text_of(file);
      if (Line first; !Lines(decode(statement.bytes)).next(first))
        throw BadInput(fmt::format("{} is empty", shown(file)));
    }
    if (std::ranges::count(all, order(statement), order) > 0) {
      throw BadInput(fmt::format(
          "{} is the second statement of its kind and language; German, say, is NAME.de{}",
          shown(file), shown(file.extension())));
    }
    all.push_back(std::move(statement));
  }
  std::ranges::sort(all, {}, order);
  return all;
}

std::vector<Explanation> read_explanations(const Round& round,
                                           std::span<const Statement> statements) {
  std::vector<Explanation> all;
  std::vector<Statement> earlier(statements.begin(), statements.end());
  for (const OwnSample& sample : round.samples.all) {
    for (const auto& [language, file] : sample.explanations) {
      Statement text = {.kind = StatementKind::markdown,
                        .language = language,
                        .file = file,
                        .places = {real_place(file)}};
      text.bytes =
          FileCollector{text, file.parent_path(), round.settings.folder, earlier}.text_of(file);
      if (Line first; !Lines(decode(text.bytes)).next(first)) continue;
      all.push_back({sample.name, text});
      earlier.push_back(std::move(text));
    }
  }
  return all;
}

}  // namespace fillsquare
