#include "export/setter_statements.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "export/assets.hpp"
#include "support/markup.hpp"

namespace fillsquare::packages {
namespace {

void note_no_place(const Format& format, const Details& details, Package& package) {
  std::vector<std::string_view> given;
  std::vector<std::string_view> taken;
  for (std::size_t i = 0; i < statement_kind_names.size(); ++i) {
    if (details.statements.contains(static_cast<StatementKind>(i)))
      given.push_back(statement_kind_names[i]);
    if (!format.statements[i].empty()) taken.push_back(statement_kind_names[i]);
  }
  package.notes.push_back(
      {fmt::format("{} has no place for {}, so your statement is left out; {}", format.name,
                   fmt::join(given, " or "),
                   taken.empty() ? "paste it on the site"
                                 : fmt::format("it takes {}", fmt::join(taken, " or ")))});
}

void place_points(const Problem& problem, StatementKind kind, const std::string& path,
                  Package& package) {
  if (kind == StatementKind::pdf) {
    if (problem.groups.empty()) return;
    package.notes.push_back(
        {fmt::format("{} is used as it is, so see that it gives each subtask's points", path)});
    return;
  }
  // Most judges would not find a file that the statement inputs.
  const bool is_tex = kind == StatementKind::tex;
  const std::string_view marker = is_tex ? "\\input{subtasks.tex}" : "<!-- subtasks -->";
  const std::string table = scoring_section(problem, is_tex ? Markup::tex : Markup::markdown);
  std::string& text = package.files[path];
  if (const std::size_t at = ("\n" + text).find(fmt::format("\n{}", marker)); at != text.npos) {
    text.replace(at, marker.size(), table);
  } else if (!table.empty()) {
    const std::string beside =
        std::filesystem::path(path).replace_filename(is_tex ? "subtasks.tex" : "subtasks.md");
    package.files[beside] = table;
    package.notes.push_back({fmt::format(
        "the table of points is in {}; to have it in your statement, give that the line {}", beside,
        marker)});
  }
}

/// For the TeX of a Kattis package, which is set within the judge's own document.
void check_problem_name(const Problem& problem, const std::string& path, Package& package) {
  const std::string& text = package.files[path];
  const std::string name = fmt::format("\\problemname{{{}}}", tex_text(problem.details.title));
  if (text.find("\\problemname") == text.npos) {
    package.missing.push_back({fmt::format("the line {} at the top of your statement", name)});
  } else if (text.find(name) == text.npos && text.find("\\problemname{}") == text.npos) {
    package.notes.push_back({"your statement's \\problemname is not the problem's title",
                             Remedy::give_title, "with the same text"});
  }
}

}  // namespace

void place_statements(const Format& format, const Problem& problem, Package& package) {
  for (const auto& [kind, text] : problem.details.statements) {
    const std::string path(format.place_of(kind));
    // A problem package has one statement for each language.
    const bool is_kattis = path.find("problem.en.") != path.npos;
    if (path.empty() || (is_kattis && package.has_own_statement)) continue;
    package.has_own_statement = true;
    package.files[path] = text;
    place_points(problem, kind, path, package);
    if (kind == StatementKind::pdf) continue;
    if (is_kattis && kind == StatementKind::tex) check_problem_name(problem, path, package);
    if (kind == StatementKind::tex && !format.names_cases() &&
        text.find("\\documentclass") != text.npos) {
      package.missing.push_back(
          {"a statement without \\documentclass and its preamble, since the judge sets it in a "
           "document of its own"});
    }
    const auto has = [&statement = text](std::string_view part) {
      return statement.find(part) != statement.npos;
    };
    if (has("\\includegraphics") || has("\\illustration") || has("![")) {
      package.missing.push_back(
          {fmt::format("the pictures of your statement, which go beside {}", path)});
    }
  }
  if (!package.has_own_statement && !problem.details.statements.empty())
    note_no_place(format, problem.details, package);
}

}  // namespace fillsquare::packages
