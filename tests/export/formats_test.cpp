#include <yaml-cpp/yaml.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <set>

#include "export/problems.hpp"
#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "support/markup.hpp"
#include "text/read.hpp"

namespace fillsquare::test {
namespace {

using namespace packages;

const std::string awkward_text = "O'Neil & Sons: 100% <b>#1</b>";

/// The first `count` boards of size 3, which hold the puzzle's example as the ninth.
Problem small_boards(int count, Details details = {}, Rules rules = {}) {
  std::vector<NamedBoard> tests;
  tests.reserve(count);
  for (int bits = 0; bits < count; ++bits) tests.push_back(case_of(grid_from_bits<Board>(3, bits)));
  return problem_of(std::move(tests), std::move(rules), std::move(details));
}

}  // namespace

TEST_CASE("each format names its tests as its judge does", "[export]") {
  const auto [format, first, last, inputs] =
      GENERATE(table<std::string, std::string, std::string, int>({
          {"kattis", "data/secret/001.in", "data/secret/120.ans", 120},
          {"icpc", "data/secret/001.in", "data/secret/120.ans", 120},
          {"domjudge", "data/secret/001.in", "data/secret/120.ans", 120},
          {"polygon", "tests/02", "tests/121.a", 121},
          {"cms", "input/input0.txt", "output/output119.txt", 120},
          {"dmoj", "001.in", "120.out", 120},
          {"hackerrank", "input000.txt", "output119.txt", 120},
          {"hackerrank-contest", "input/input00.txt", "output/output119.txt", 120},
          {"hydro", "1.in", "120.out", 120},
          {"flat", "1.in", "120.out", 120},
      }));
  CAPTURE(format);
  const Problem problem = small_boards(120);
  const auto files = files_of(format, problem);
  CHECK(files.at(first) == to_text(problem.cases.front().board));
  CHECK(files.at(last) == to_text(solve(problem.cases.back().board).value().pattern));
  CHECK(std::ranges::count_if(files, [&, &name = first](const auto& file) {
          return file.first.starts_with(name.substr(0, name.find_first_of("0123456789"))) &&
                 exact_board(file.second);
        }) == inputs);
  if (format == "flat" || format == "hackerrank") CHECK(files.size() == 240);
}

TEST_CASE("every YAML, XML and JSON file of every package parses, and keeps the title",
          "[export]") {
  int parsed = 0;
  for (const Format& format : formats()) {
    for (const std::vector<Subtask>& subtasks :
         {std::vector<Subtask>{}, {{{3}, 40}, {{3, 4}, 60}}}) {
      const Problem problem = problem_of(cases_of_sizes({3, 4}, 2), {.subtasks = subtasks},
                                         {.title = awkward_text, .author = "no", .license = "cc0"});
      for (const auto& [path, bytes] : files_of(format.name, problem)) {
        CAPTURE(format.name, path);
        if (path.ends_with(".yaml") || path.ends_with(".yml")) {
          const YAML::Node tree = YAML::Load(bytes);
          CHECK(tree.IsMap());
          if (path == "problem.yaml") CHECK(tree["name"].as<std::string>() == awkward_text);
          if (path == "task.yaml") CHECK(tree["title"].as<std::string>() == awkward_text);
        } else if (path.ends_with(".xml")) {
          pugi::xml_document tree;
          CHECK(tree.load_string(bytes.c_str()));
          CHECK(tree.select_node("//name").node().attribute("value").value() == awkward_text);
        } else if (path.ends_with(".json")) {
          CHECK(Json::parse(bytes).value("title", awkward_text) == awkward_text);
        } else {
          continue;
        }
        ++parsed;
      }
    }
  }
  CHECK(parsed > 35);
}

TEST_CASE("the sample is no case of the set, nor one turned round", "[export]") {
  CHECK(small_boards(2).samples.at(0).input == to_text(example_board()));
  for (const int count : {9, 100, 511}) {
    const Problem problem = small_boards(count);
    const Board sample = parse_board(problem.samples.at(0).input);
    CHECK(std::ranges::count(problem.cases, sample, &NamedBoard::board) == 0);
    if (count == 9)
      CHECK(std::ranges::count(problem.cases, mirrored(sample), &NamedBoard::board) == 0);
    CHECK(files_of("kattis", problem).at("data/secret/009.in") == to_text(example_board()));
  }
  CHECK_THROWS_WITH(files_of("handout", small_boards(512)), contains("every board"));
}

TEST_CASE("judges are kept from showing a secret case, and use our checker", "[export]") {
  const Problem problem = small_boards(3);
  const auto hydro = files_of("hydro", problem);
  CHECK_THAT(hydro.at("config.yaml"),
             contains("detail: case\nchecker_type: testlib\nchecker: checker.cpp\n") &&
                 contains("score: 33.333333334\n") && !contains("score: 34"));
  CHECK(hydro.at("checker.cpp") == checker_source(own_dialect()));
  CHECK_THAT(files_of("dmoj", problem).at("init.yml"), contains("output_prefix_length: 0\n"));
}

TEST_CASE("what a judge still needs is named as missing", "[export]") {
  const auto missing = [](std::string_view format, const Details& details, const Rules& rules) {
    std::string text;
    for (const Remark& each : package_of(format, small_boards(3, details, rules)).missing)
      text += each.text + "\n";
    return text;
  };
  const Rules scored = {.subtasks = {{{3}, 100}}};
  CHECK_THAT(missing("dmoj", {}, {}), contains("partial points"));
  CHECK(missing("domjudge", {}, {}).empty());
  CHECK_THAT(missing("domjudge", {}, scored), contains("DOMjudge 10"));
  CHECK_THAT(missing("hydro", {}, {.memory_mib = 513}), contains("memory limit"));
  CHECK_THAT(missing("hydro", {}, {.memory_mib = 512}), !contains("memory limit"));
  CHECK_THAT(missing("codingame", {}, scored), contains("the subtasks"));
  CHECK_THAT(missing("flat", {}, {}), contains("a checker"));
}

TEST_CASE("the sample, the statement and the validator follow the sizes of the set", "[export]") {
  for (int size = 1; size <= max_size; ++size) {
    const TestFiles sample = problem_of({case_of(~Board(size))}).samples.at(0);
    const Board board = parse_board(sample.input);
    CHECK(board.size() == size);
    CHECK((solve(board)->unique() && to_text(solve(board)->pattern) == sample.answer));
  }
  const auto files = files_of("kattis", problem_of({case_of(Board(12)), case_of(Board(6))}));
  CHECK(files.at("data/sample/1.in").starts_with("6\n"));
  CHECK_THAT(files.at("problem_statement/problem.en.tex"),
             contains("$6 \\le N \\le 12$") && contains("Wildcat-SC"));
  CHECK_THAT(files.at("input_validators/validator.cpp"),
             contains("{{6, 6}, {7, 7}, {8, 8}, {9, 9}, {10, 10}, {11, 11}, {12, 12}},"));
}

TEST_CASE("limits are written in each judge's units", "[export]") {
  const Problem problem = small_boards(2, {}, {.cpu_seconds = 2.5, .memory_mib = 4096});
  CHECK_THAT(files_of("kattis", problem).at("problem.yaml"),
             contains("  memory: 4096\n") && !contains("time_limit"));
  CHECK_THAT(files_of("icpc", problem).at("problem.yaml"),
             contains("  time_limit: 2.5\n") && contains("  time_resolution: 2.5\n"));
  CHECK(files_of("domjudge", problem).at("domjudge-problem.ini") == "timelimit = 2.5\n");
  CHECK_THAT(files_of("polygon", problem).at("problem.xml"),
             contains("<time-limit>2500<") && contains("<memory-limit>4294967296<"));
  CHECK_THAT(files_of("cms", problem).at("task.yaml"),
             contains("n_input: 2\ntime_limit: 2.5\nmemory_limit: 4096\ninfile: \"\"\n"));
}

TEST_CASE("the setter's text stays text in every file", "[export]") {
  const Problem problem =
      small_boards(2, {.title = awkward_text, .author = "{title} \"A\" \\ <i>"});
  const std::string tex =
      R"(O'Neil \& Sons: 100\% \textless{}b\textgreater{}\#1\textless{}/b\textgreater{})";
  const std::string xml = "O'Neil &amp; Sons: 100% &lt;b&gt;#1&lt;/b&gt;";
  const auto domjudge = files_of("domjudge", problem);
  CHECK_THAT(domjudge.at("problem.yaml"), contains("name: \"" + awkward_text + "\"\n") &&
                                              contains(R"(author: "{title} \"A\" \\ <i>")"));
  CHECK_THAT(domjudge.at("problem_statement/problem.en.tex"),
             contains("\\problemname{" + tex + "}\n"));
  CHECK_THAT(domjudge.at("problem.html"),
             contains("<h1>" + xml + "</h1>") && contains("{title} &quot;A&quot; \\ &lt;i&gt;"));
  CHECK_THAT(files_of("polygon", problem).at("problem.xml"), contains("value=\"" + xml + "\""));
  CHECK_THAT(files_of("cms", problem).at("task.yaml"),
             contains("title: \"" + awkward_text + "\"\n"));
  CHECK(nlohmann::json::parse(files_of("codingame", problem).at("puzzle.json"))["title"] ==
        awkward_text);
  CHECK_THAT(package_of("icpc", problem).notes.at(0).text, contains("bt pdf"));
  CHECK(package_of("icpc", small_boards(2)).notes.empty());
  CHECK(tex_text("\\x{_$}---") == R"(\textbackslash{}x\{\_\$\}-\mbox{}-\mbox{}-)");
}

TEST_CASE("the setter's PDF goes where the judge looks for it", "[export]") {
  const Problem problem = small_boards(1);
  const std::vector<Statement> pdf = {{StatementKind::pdf, "%PDF-1.4"}};
  CHECK(files_of("cms", problem, pdf).at("statement/statement.pdf") == "%PDF-1.4");
  CHECK(files_of("polygon", problem, pdf).at("statements/.pdf/english/problem.pdf") == "%PDF-1.4");
  CHECK(files_of("domjudge", problem, pdf).at("problem.pdf") == "%PDF-1.4");
  CHECK(package_of("cms", problem, pdf).missing.empty());
  CHECK_THAT(package_of("cms", small_boards(1)).missing.at(0).text, contains("statement.pdf"));
}

TEST_CASE("codingame follows each visible test with another valid board of its size", "[export]") {
  std::vector<NamedBoard> tests = small_boards(GENERATE(1, 2, 9, 10, 512)).cases;
  for (int r = 0; r < 5; ++r) {
    Board board(6);
    board.set(r, 0);
    tests.push_back(case_of(board, r % 2 == 0 ? "even" : "odd"));
  }
  tests.push_back(case_of(Board(7)));
  const auto cases = nlohmann::json::parse(
      files_of("codingame", problem_of(tests)).at("puzzle.json"))["testCases"];

  std::map<std::string, std::size_t> places;
  REQUIRE(cases.size() % 2 == 0);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::string input = cases[i]["testIn"].get<std::string>() + "\n";
    const Board board = parse_board(input);
    CHECK(input == to_text(board));
    CHECK(cases[i]["testOut"].get<std::string>() + "\n" == to_text(solve(board)->pattern));
    CHECK((cases[i]["isTest"] == (i % 2 == 0) && cases[i]["isValidator"] == (i % 2 == 1)));
    CHECK(board.size() == parse_board(cases[i ^ 1]["testIn"].get<std::string>()).size());
    CHECK(places.emplace(input, i).second);
  }
  for (const NamedBoard& test : tests) CHECK(places.contains(to_text(test.board)));
  CHECK(places.at(problem_of(tests).samples.at(0).input) == 0);
  const auto pair_of = [&](int from_end) {
    return places.at(to_text(tests.end()[-from_end].board)) / 2;
  };
  CHECK(pair_of(5) == pair_of(3));  // The two of the family "odd".
}

TEST_CASE("each judge gets the kind of statement that it takes, or is told which", "[export]") {
  using enum StatementKind;
  const auto [format, kind, place] = GENERATE(table<std::string, StatementKind, std::string>(
      {{"kattis", tex, "problem_statement/problem.en.tex"},
       {"icpc", tex, "statement/problem.en.tex"},
       {"polygon", tex, "statement-sections/english/legend.tex"},
       {"dmoj", markdown, "statement.md"},
       {"handout", tex, "statement.tex"}}));
  CAPTURE(format, place);
  const auto files = files_of(format, small_boards(1), {{kind, "Mine {0}\n"}});
  CHECK(files.at(place) == "Mine {0}\n");
  for (const auto& [path, bytes] : files) CHECK_THAT(bytes, !contains("Wildcat-SC"));
  CHECK_THAT(package_of("cms", small_boards(1), {{tex, "Mine"}}).missing.at(0).text,
             contains("it takes Markdown or a PDF"));
}

TEST_CASE("a statement that will not build is named as missing something", "[export]") {
  const auto missing = [](const std::string& tex) {
    const Details details = {.title = "A", .author = "Me", .license = "cc0"};
    const Package package =
        package_of("kattis", small_boards(1, details), {{StatementKind::tex, tex}});
    return package.missing.empty() ? "" : package.missing[0].text;
  };
  CHECK(missing("\\problemname{A}").empty());
  CHECK_THAT(missing("Story"), contains("\\problemname{A}"));
  CHECK_THAT(missing("\\documentclass{article}\\problemname{A}"), contains("preamble"));
  CHECK(missing("% \\documentclass{article}\n\\problemname{A}").empty());
}

TEST_CASE("Polygon's importers find the sections and the sample", "[export]") {
  const auto files = files_of("polygon", small_boards(2));
  const auto properties =
      nlohmann::json::parse(files.at("statements/english/problem-properties.json"));
  for (const char* key : {"legend", "input", "output", "notes", "tutorial"})
    CHECK(properties.at(key).is_string());
  CHECK((properties.at("interaction").is_null() && properties.at("scoring").is_null()));
  const auto& sample = properties.at("sampleTests").at(0);
  CHECK(files.at("statements/english/" + sample["inputFile"].get<std::string>()) ==
        files.at("tests/01"));
  CHECK(files.at("statements/english/" + sample["outputFile"].get<std::string>()) ==
        sample["output"].get<std::string>());
}

TEST_CASE("a dialect's symbols stay text in each statement", "[export]") {
  const Dialect dialect = parse_dialect("lit = '`'\ndark = '$'\ntouch = '<'\nleave = '{'", "odd");
  const Problem problem = problem_of({case_of(Board(3))}, {.dialect = dialect});
  CHECK_THAT(files_of("kattis", problem).at("problem_statement/problem.en.tex"),
             contains("\\texttt{\\$} for a dark") && contains("\\texttt{\\{} for every"));
  CHECK_THAT(files_of("domjudge", problem).at("problem.html"),
             contains("<code>&lt;</code> for each") && contains("<pre>&lt;{{\n"));
  CHECK_THAT(files_of("dmoj", problem).at("statement.md"), contains("`` ` `` for a lit"));
  CHECK(markdown_block("```\n") == "````\n```\n````\n");
}

}  // namespace fillsquare::test
