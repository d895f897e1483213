// Subtasks in each format, and how boards are packed into tests.
#include <set>

#include "export/problems.hpp"
#include "harness/catch.hpp"
#include "support/words.hpp"

namespace fillsquare::test {
namespace {

std::vector<Subtask> three_subtasks() {
  return {{parse_sizes("3..4"), 20}, {parse_sizes("3..10"), 30}, {parse_sizes("3..15"), 50}};
}

/// One test for each of the sizes 4, 7 and 12.
Problem scored_problem(Rules rules = {.subtasks = three_subtasks()}, Details details = {}) {
  return problem_of(cases_of_sizes({4, 7, 12}, 1), std::move(rules), std::move(details));
}

}  // namespace

TEST_CASE("each format scores subtasks in its own way", "[export]") {
  const auto [format, file, part] = GENERATE(table<std::string, std::string, std::string>(
      {{"kattis", "problem.yaml", "type: scoring\n"},
       {"kattis", "data/secret/subtask2/testdata.yaml",
        "on_reject: break\nrange: 0 30\ngrader_flags: min\naccept_score: "
        "30\ninput_validator_flags: --group 2\n"},
       {"kattis", "data/secret/testdata.yaml",
        "range: 0 100\ngrader_flags: first_error accept_if_any_accepted\n"},
       {"kattis", "data/secret/subtask3/001.in", "4\n"},
       {"kattis", "submissions/verdicts.txt", "accepted/accepted.cpp AC 100\n"},
       {"kattis", "problem_statement/problem.en.tex", "2 & 30 & $3 \\le N \\le 10$"},
       {"domjudge", "data/secret/testdata.yaml", "grader_flags: sum\n"},
       {"domjudge", "submissions/verdicts.txt", "wrong_answer/all-dark-goal.cpp WA 0\n"},
       {"domjudge", "problem.html", "<td>3</td><td>50</td>"},
       {"icpc", "data/secret/subtask3/test_group.yaml",
        "[--group, \"3\"]\nmax_score: 50\nrequire_pass: [secret/subtask1, secret/subtask2]\n"},
       {"icpc", "submissions/submissions.yaml", "accepted/accepted.cpp:\n  score: 100\n"},
       {"polygon", "problem.xml",
        "sample=\"true\" group=\"0\" points=\"0\"/>\n        <test method=\"manual\" group=\"1\" "
        "points=\"20\"/>"},
       {"polygon", "problem.xml",
        "name=\"2\" points=\"30\" points-policy=\"complete-group\">\n          <dependencies>\n    "
        "        <dependency group=\"1\"/>"},
       {"polygon", "problem.xml",
        "\"wrong-answer\">\n        <source path=\"solutions/first-valid-row.cpp\""},
       {"cms", "task.yaml",
        "GroupMin\nscore_type_parameters:\n  - [20, (000)$]\n  - [30, (000|001)$]\n"},
       {"dmoj", "init.yml",
        "- points: 50\n    dependencies: [1, 2]\n    batched:\n      - in: 003.in\n"},
       {"dmoj", "statement.md", "| 1 | 20 | ~3 \\le N \\le 4~ |"},
       {"hydro", "config.yaml",
        "- id: 2\n    score: 30\n    type: min\n    if: [1]\n    cases:\n      - input: 2.in\n"},
       {"flat", "config.yml",
        "6.in:\n  timeLimit: 2000\n  memoryLimit: 262144\n  score: 50\n  subtaskId: 3\n"},
       {"handout", "README.txt", "30 points for subtask 2 (sizes 3..10):"},
       {"flat", "4.in", "4\n"}}));
  CAPTURE(format, file);
  CHECK_THAT(files_of(format, scored_problem()).at(file), contains(part));
}

TEST_CASE("a format without subtasks says so", "[export]") {
  const auto missing = package_of(GENERATE("hackerrank", "codingame"), scored_problem()).missing;
  CHECK_THAT(missing.back().text, contains("the subtasks, which"));
}

TEST_CASE("a group depends only on earlier ones within it, and has tests of its own", "[export]") {
  using Indices = std::vector<std::size_t>;
  const Problem problem = scored_problem(
      {.subtasks = {{{4, 7}, 1}, {{7, 12}, 1}, {{4}, 1}, {{4, 7, 12}, 1}, {{4, 12}, 1}}});
  const std::vector<std::pair<Indices, Indices>> expected = {
      {{}, {0, 1}}, {{}, {1, 2}}, {{}, {0}}, {{}, {0, 1, 2}}, {{2}, {2}}};
  for (std::size_t i = 0; i < expected.size(); ++i)
    CHECK(std::pair(problem.groups[i].depends, problem.groups[i].own) == expected[i]);
  CHECK(problem.samples.at(0).input.starts_with("4\n"));
}

TEST_CASE("the table of points goes where the setter's statement asks for it, or else beside it",
          "[export]") {
  const auto files = [](const std::string& text, std::vector<Subtask> subtasks) {
    return files_of("dmoj", scored_problem({.subtasks = std::move(subtasks)}),
                    {{StatementKind::markdown, text}});
  };
  const auto beside = files("Story\n", three_subtasks());
  CHECK(beside.at("statement.md") == "Story\n");
  CHECK_THAT(beside.at("subtasks.md"), contains("| 3 | 50 |"));
  CHECK(files("A\n<!-- subtasks -->B", three_subtasks()).at("statement.md") ==
        "A\n\n" + beside.at("subtasks.md") + "B");
  CHECK(files("A\n <!-- subtasks -->B", {}).at("statement.md") == "A\n B");
}

TEST_CASE("boards are packed large before small and heavy before light, within their subtasks",
          "[export]") {
  const std::size_t per_test = GENERATE(2, 3, 7, 100);
  const Sizes sizes = GENERATE(Sizes{7}, Sizes{3, 4, 7, 10, 12, 15});
  std::vector<Subtask> subtasks = three_subtasks();
  if (sizes.size() == 1) subtasks.clear();
  const Problem problem =
      problem_of(cases_of_sizes(sizes, 6), {.dialect = parse_dialect("boards = 'counted'", "batch"),
                                            .subtasks = subtasks,
                                            .boards_per_test = per_test});
  std::multiset<std::string> packed;
  int rises = 0;
  int falls = 0;
  for (const TestFiles& test : problem.tests) {
    const std::vector<Board>& boards = test.boards.boards;
    CHECK(boards.size() <= per_test);
    for (const Board& board : boards) packed.insert(to_text(board));
    for (const Board& board : boards)
      CHECK(subtasks_holding(subtasks, {&board, 1}) == subtasks_holding(subtasks, boards));
    if (per_test > 2) CHECK(std::ranges::is_sorted(boards, std::greater(), &Board::size));
    for (std::size_t i = 1; i < boards.size(); ++i) {
      const int change = solve(boards[i])->pattern.count() - solve(boards[i - 1])->pattern.count();
      rises += change > 0 ? 1 : 0;
      falls += change < 0 ? 1 : 0;
    }
  }
  CHECK(packed.size() == problem.cases.size());
  for (const NamedBoard& each : problem.cases) CHECK(packed.count(to_text(each.board)) == 1);
  CHECK((rises > 0 && falls > rises));
  CHECK(problem.samples.at(0).boards.size() == 2);
}

}  // namespace fillsquare::test
