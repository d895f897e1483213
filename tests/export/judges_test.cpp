// What single judges and importers need of a package.
#include <fmt/format.h>

#include "export/problems.hpp"
#include "harness/catch.hpp"
#include "harness/shell.hpp"
#include "statement/complete.hpp"
#include "statement/markdown_faults.hpp"
#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare::test {
namespace {

Problem one_board_problem(Rules rules = {}, Details details = {}) {
  return problem_of({case_of(Board(3))}, std::move(rules), std::move(details));
}

std::string remark_lines(const std::vector<packages::Remark>& remarks) {
  std::string text;
  for (const packages::Remark& each : remarks) text += each.text + '\n';
  return text;
}

}  // namespace

TEST_CASE("DMOJ gets its own formulas, and is told of pictures to upload", "[export]") {
  const Statement statement = {StatementKind::markdown, "$N$ ![](a.png)", "en", {{"a.png", ""}}};
  const packages::Package package = package_of("dmoj", one_board_problem(), {statement});
  CHECK(package.files.at("statement.md") == "~N~ ![](a.png)");
  CHECK_THAT(remark_lines(package.missing), contains("upload a.png"));
}

TEST_CASE("Polygon's importers get the main title first, and the sections apart", "[export]") {
  const Statement english = {
      StatementKind::tex, "A ■\n\\section*{Input}\nB\n\\section*{Output}\nC\n\\section*{Hint}\n"};
  const Statement dutch = {StatementKind::tex, "A\n\\InputFile\nB\n\\OutputFile\nC\n", "nl"};
  const Problem problem = one_board_problem({.subtasks = {{{3}, 100}}});
  const packages::Package package = package_of("polygon", problem, {english, dutch});
  CHECK_THAT(package.files.at("problem.xml"), contains("<names>\n    <name language=\"english\""));
  const auto sections =
      nlohmann::json::parse(package.files.at("statements/english/problem-properties.json"));
  CHECK(sections.at("legend") == "A \\ensuremath{\\blacksquare}\n");
  CHECK(sections.at("input") == "B\n");
  CHECK(sections.at("output") == "C\n\\section*{Hint}\n");
  CHECK(package.files.at("statement-sections/dutch/input.tex") == "B\n");
  CHECK_THAT(remark_lines(package.notes), contains("ignores the subtasks, and finds no statement"));
  CHECK_THAT(remark_lines(package.missing), !contains("English"));
  CHECK_THAT(remark_lines(package_of("polygon", problem, {dutch}).missing),
             contains("English, as TeX or Markdown, which pol2dom needs"));
}

TEST_CASE("CMS's main language is one that it imports", "[export]") {
  const packages::Package package =
      package_of("cms", one_board_problem(),
                 {{StatementKind::pdf, "%PDF-", "eo"}, {StatementKind::pdf, "%PDF-", "nb"}});
  CHECK_THAT(package.files.at("task.yaml"), contains("primary_language: \"no\""));
  CHECK_THAT(remark_lines(package.missing), contains("esperanto.pdf") && !contains("norwegian"));
}

TEST_CASE("what pdflatex cannot set is named as missing", "[export]") {
  const auto missing = [](const Problem& problem, const std::vector<Statement>& statements = {}) {
    return remark_lines(package_of("icpc", problem, statements).missing);
  };
  CHECK_THAT(missing(one_board_problem(), {{StatementKind::tex, "Свет", "ru"}}),
             contains("С в е т in statement/problem.ru.tex; pdflatex stops"));
  CHECK_THAT(missing(one_board_problem(), {{StatementKind::tex, "■ % Свет"}}), !contains("fonts"));
  CHECK_THAT(missing(one_board_problem({.dialect = parse_dialect("lit = '●'", "mine")})),
             contains("● in the sample"));
}

TEST_CASE("the boards to a test that are advised for Hydro make a package that fits", "[export]") {
  const std::vector<NamedBoard> cases = cases_of_sizes({6, 7, 8, 10}, 31);
  const std::vector<Subtask> overlapping = {{{6, 7}, 30}, {{7, 8}, 30}, {{8, 10}, 40}};
  for (const std::vector<Subtask>& subtasks : {std::vector<Subtask>(), overlapping}) {
    Rules rules = {.dialect = built_in_dialect("batch").value(), .subtasks = subtasks};
    const auto last_missing = [&] {
      return package_of("hydro", problem_of(cases, rules)).missing.back();
    };
    const packages::Remark advice = last_missing();
    REQUIRE(std::get<Key>(advice.advice) == Key::boards_per_test);
    rules.boards_per_test = parse_decimal(advice.value).value();
    CHECK_THAT(last_missing().text, !contains("fewer tests"));
    --rules.boards_per_test;
    CHECK_THAT(last_missing().text, contains("fewer tests"));
  }
}

TEST_CASE("Hydro's advice keeps a dialect that has one board to a test", "[export]") {
  Rules rules = {.dialect = built_in_dialect("poj3279").value()};
  const auto package = [&](int cases) {
    return package_of("hydro", problem_of(cases_of_sizes({6}, cases), rules));
  };
  CHECK(std::get<Hint>(package(49).missing.back().advice) == Hint::fewer_tests);
  CHECK(package(49).notes.empty());
  const packages::Remark advice = package(48).missing.back();
  REQUIRE(std::get<Key>(advice.advice) == Key::time_limit);
  rules.cpu_seconds = std::stod(advice.value);
  CHECK_THAT(remark_lines(package(48).missing), !contains("fewer tests"));
  rules = {};
  CHECK_THAT(package(49).notes.at(0).value, contains("batch"));
}

TEST_CASE("the name of a board has 1 to 100 characters", "[export]") {
  const Dialect dialect = built_in_dialect("uva10309").value();
  const Problem problem = problem_of({case_of(Board(10))}, {.dialect = dialect});
  CHECK_THAT(files_of("dmoj", problem).at("statement.md"), contains("1 to 100 characters"));
  const Scratch scratch;
  scratch.write("a.cpp", validator_source(problem, Protocol::testlib));
  REQUIRE(scratch.run(shell_word(FILLSQUARE_COMPILER) + " a.cpp").status == 0);
  const auto named = [&](const std::string& name) {
    return input_text(dialect, {{Board(10)}, {name}});
  };
  for (const std::string& name :
       {std::string("1"), std::string("all_off"), std::string(100, 'a')}) {
    CHECK(scratch.run("./a.out", named(name)).status == 0);
    CHECK(read_input(dialect, named(name), "in").names.at(0) == name);
  }
  const std::string too_long = named(std::string(101, 'a'));
  CHECK(scratch.run("./a.out", too_long).status == 3);
  CHECK_THROWS_WITH(read_input(dialect, too_long, "in"), contains("at most 100"));
}

TEST_CASE("in every dialect our statement has no fault, and our solution no stray empty line",
          "[export]") {
  for (const Dialect& dialect : package_dialects()) {
    CAPTURE(dialect.name);
    const Problem problem =
        problem_of({case_of(~Board(dialect.sizes.back()))}, {.dialect = dialect});
    const std::string statement = editable_statement(problem).bytes;
    CHECK(markdown_faults(statement, dialect).empty());
    const std::string complete =
        complete_statement(editable_statement(problem), problem, {}, SamplesShown::in_markdown)
            .statement.bytes;
    CHECK(rewrite_markdown(complete, MarkdownReader::common) == complete);
    const std::string solution = solution_source(OwnSolution::accepted, dialect);
    CHECK_THAT(solution, !contains("\n\n\n") && !contains("\n\n "));
  }
}

}  // namespace fillsquare::test
