// CMS: a task for its italy_yaml loader.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "export/package.hpp"
#include "external/regex.hpp"

namespace fillsquare::packages::cms {
namespace {

constexpr std::string_view single_statement = "statement/statement.pdf";

/// The code under which CMS imports one of several statements, or "" if it passes it over. It goes
/// by the language's name, so norwegian.pdf becomes "no" whether ours is "no", "nb" or "nn".
std::string imported_code(const std::string& language) {
  constexpr std::string_view known_codes =
      "af ar az be bg bn bs ca cs da de el en es et fa fi fil fr ga he hi hr hu hy id is it ja ka "
      "kk ko ky lb lt lv mk mn ms nl no pl pt ro ru si sk sl sr sv ta tg th tk tr uk ur uz vi zh";
  const std::string name = language_name(language);
  for (Matches code("[a-z]+", known_codes); code.next();) {
    if (language_name(std::string(code.text())) == name) return std::string(code.text());
  }
  return "";
}

/// CMS refuses a task unless it imports a statement in this language.
std::string primary_language(const Package& package) {
  for (const std::string& language : package.languages) {
    if (std::string code = imported_code(language); !code.empty()) return code;
  }
  if (package.languages.empty()) return "en";
  return package.languages[0].substr(0, package.languages[0].find('-'));
}

void add_statements(const Problem& problem, Package& package) {
  package.files.emplace("statement/statement.html",
                        statement_page(problem, "statement.html", Markup::html));
  // A statement that was given but could not be used is named already.
  if (package.languages.empty() && package.missing.empty()) {
    package.missing.push_back(
        {"statement/statement.pdf, which CMS requires; it is made from a statement in Markdown",
         Hint::give_statement});
  }
  for (const auto& [language, kind, path] : package.statements) {
    if (kind != StatementKind::pdf || path == single_statement || !imported_code(language).empty())
      continue;
    package.missing.push_back(
        {fmt::format("{} on the site, as CMS does not import that language", path)});
  }
}

void write_package(const Problem& problem, Package& package) {
  const std::string language = package.languages.empty() ? "en" : package.languages[0];
  package.add_tests(format.tests, problem.tests);
  // Without the empty file names, CMS would want input.txt and output.txt.
  Json task = {{"name", package.short_name},
               {"title", problem.details.title_in(language)},
               {"n_input", problem.tests.size()},
               {"time_limit", problem.milliseconds() / 1000.0},
               {"memory_limit", problem.memory_mib},
               {"infile", ""},
               {"outfile", ""},
               {"public_testcases", "all"},
               {"score_mode", problem.groups.empty() ? "max" : "max_subtask"},
               {"token_mode", "disabled"},
               {"primary_language", primary_language(package)}};
  // Each group names its tests by a regular expression, so groups can share them.
  for (const SubtaskTests& group : problem.groups) {
    task["score_type"] = "GroupMin";
    task["score_type_parameters"].push_back(
        {group.points, fmt::format("({:03})$", fmt::join(group.tests, "|"))});
  }
  package.files["task.yaml"] = to_yaml(task);
  package.built_checker = "check/checker";
  package.files["check/checker.cpp"] = "#define CMS\n" + checker_source(problem.dialect);
  package.add_solutions(problem, "sol");
  add_statements(problem, package);
}

}  // namespace

const Format format = {
    .name = "cms",
    .judges = "CMS: the italy_yaml task",
    .container = Container::folder,
    .tests = {"input/input{0}.txt", "output/output{0}.txt", 0},
    .statements = {{StatementKind::pdf, "statement/{name_if_several}.pdf", true}},
    .further_statements = {{StatementKind::html, "statement/statement{suffix}.html", true}},
    .has_title = true,
    .has_author = true,
    .has_license = true,
    .write_package = write_package,
    .upload = "run cmsImportTask on the folder"};

}  // namespace fillsquare::packages::cms
