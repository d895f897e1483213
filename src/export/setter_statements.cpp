#include "export/setter_statements.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "export/assets.hpp"
#include "support/markup.hpp"

namespace fillsquare::packages {
namespace {

std::string kinds_taken(const Format& format) {
  std::vector<std::string_view> kinds;
  for (std::size_t i = 0; i < format.statements.size(); ++i) {
    if (!format.statements[i].empty()) kinds.push_back(statement_kind_names[i]);
  }
  return kinds.empty() ? "it takes no statement of yours; paste that on the site"
                       : fmt::format("it takes {}", fmt::join(kinds, " or "));
}

void place_points(const Problem& problem, StatementKind kind, const std::string& path,
                  Package& package) {
  if (problem.groups.empty()) return;
  if (kind == StatementKind::pdf) {
    package.notes.push_back(
        {fmt::format("{} is used as it is, so see that it gives each subtask's points", path)});
    return;
  }
  const bool is_tex = kind == StatementKind::tex;
  const std::string table =
      std::filesystem::path(path).replace_filename(is_tex ? "subtasks.tex" : "subtasks.md");
  package.files[table] = scoring_section(problem, is_tex ? Markup::tex : Markup::markdown);
  if (package.files[path].find("{subtasks") != std::string::npos) return;
  package.notes.push_back({fmt::format("the table of points is in {}; {}", table,
                                       is_tex ? "\\input{subtasks.tex} puts it into your statement"
                                              : "paste it into your statement")});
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
    if (path.empty()) {
      package.notes.push_back({fmt::format(
          "{} has no place for {}, so that statement is left out; {}", format.name,
          statement_kind_names.at(static_cast<std::size_t>(kind)), kinds_taken(format))});
      continue;
    }
    // A problem package has one statement for each language.
    const bool is_kattis = path.find("problem.en.") != path.npos;
    if (is_kattis && package.has_own_statement) {
      package.notes.push_back(
          {fmt::format("{} takes one statement, so {} is left out", format.name, path)});
      continue;
    }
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
}

}  // namespace fillsquare::packages
