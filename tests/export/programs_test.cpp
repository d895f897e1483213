// The programs that ship in packages, run as judges run them.
#include "check/attempt.hpp"
#include "export/one_unit.hpp"
#include "export/problems.hpp"
#include "fillsquare/check.hpp"
#include "fillsquare/solve.hpp"
#include "generate/layout.hpp"
#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "harness/shell.hpp"
#include "judge/grading.hpp"
#include "mutants/catalogue.hpp"
#include "support/words.hpp"

namespace fillsquare::test {
namespace {

std::string shipped(std::string_view name) {
  return shell_word(FILLSQUARE_PACKAGE_PROGRAMS "/" + std::string(name));
}

/// One of every size, and more where there is a choice of solutions.
std::vector<Board> boards_with_one_minimum() {
  Random random(6);
  std::vector<Board> boards;
  for (int size = 1; size <= max_size; ++size) {
    for (int wanted = size == 4 || size == 5 ? 8 : 1; wanted > 0;) {
      const Board board = random_solvable_board(size, random);
      if (!solve(board)->unique()) continue;
      boards.push_back(board);
      --wanted;
    }
  }
  return boards;
}

/// What `program` prints for each board. It must exit with 0.
std::vector<std::string> outputs_of(OwnSolution program, const std::vector<Board>& boards) {
  const Scratch scratch;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    scratch.write(std::to_string(i) + ".in", to_text(boards[i]));
  }
  scratch.write("a.cpp", solution_source(program, own_dialect()));
  REQUIRE(scratch
              .run(shell_word(FILLSQUARE_COMPILER) +
                   " -O2 a.cpp; for f in *.in; do ./a.out <$f >$f.out || exit 1; done")
              .status == 0);
  std::vector<std::string> outputs;
  outputs.reserve(boards.size());
  for (std::size_t i = 0; i < boards.size(); ++i) {
    outputs.push_back(scratch.read(std::to_string(i) + ".in.out"));
  }
  return outputs;
}

/// Twelve cases of few sizes, with several to a test where the dialect allows that.
Problem small_problem(const Dialect& dialect) {
  std::vector<NamedBoard> cases;
  const Sizes sizes = dialect.sizes.size() == 1
                          ? dialect.sizes
                          : common_sizes(dialect.sizes, parse_sizes("4,2x3,5x3"));
  generate_layout(layout_of({.count = 12, .sizes = sizes}, {}, dialect),
                  [&](const Case& each) { cases.push_back(case_of(each.board)); }, {});
  const std::size_t per_test = std::min<std::size_t>(dialect.boards_per_file(), 3);
  return problem_of(cases, {.dialect = dialect, .boards_per_test = per_test});
}

/// A board of size 4 that one touch lights, with outputs that earn each verdict.
void write_checker_files(const Scratch& scratch) {
  const auto best = grid_of<Pattern>("X.../..../..../....");
  const Board board = board_solved_by(best);
  scratch.write("in", to_text(board));
  scratch.write("best", to_text(best));
  scratch.write("longer", to_text(naive_solutions(board).at(1)));
  scratch.write("dark", to_text(Pattern(4)));
  scratch.write("junk", "<hello>\n");
}

}  // namespace

TEST_CASE("the shipped solution and validator work at every size", "[export]") {
  const std::vector<Board> boards = boards_with_one_minimum();
  const std::vector<std::string> outputs = outputs_of(OwnSolution::accepted, boards);
  for (std::size_t i = 0; i < boards.size(); ++i)
    CHECK(outputs[i] == to_text(solve(boards[i])->pattern));
  const Scratch scratch;
  scratch.write("a.cpp",
                validator_source(problem_of(cases_of_sizes({1, 32}, 1)), Protocol::testlib));
  scratch.run(shell_word(FILLSQUARE_COMPILER) + " -O2 a.cpp");
  for (const Board& board : boards) CHECK(scratch.run("./a.out", to_text(board)).status == 0);
}

TEST_CASE("each shipped wrong solution gets WA on just the boards that catch its mutant",
          "[export]") {
  const std::vector<Board> boards = boards_with_one_minimum();
  using enum OwnSolution;
  for (const auto& each : {std::pair{first_valid_row, "first-solution"},
                           {last_valid_row, "last-solution"},
                           {lower_half_of_rows, "half-of-the-first-rows"},
                           {all_dark_goal, "all-dark-goal"},
                           {transposed_output, "transposed-output"}}) {
    const OwnSolution solution = each.first;
    const std::string name = each.second;
    CAPTURE(name);
    const auto mutant = std::ranges::find(wrong_solvers(), name, &WrongSolver::name);
    REQUIRE(mutant != wrong_solvers().end());
    const SolverSet only = SolverSet().set(mutant - wrong_solvers().begin());
    const std::vector<std::string> outputs = outputs_of(solution, boards);
    int catches = 0;
    for (std::size_t i = 0; i < boards.size(); ++i) {
      CAPTURE(boards[i]);
      const bool caught = caught_by(boards[i], only).any();
      CHECK(to_string(check(boards[i], outputs[i]).verdict) == (caught ? "WA" : "AC"));
      catches += caught ? 1 : 0;
    }
    CHECK(catches > 0);
  }
}

TEST_CASE("the shipped validator takes only the exact text of a board with one minimum",
          "[export]") {
  const auto [input, cause] = GENERATE(table<std::string, std::string>({
      {"", "line 1"},
      {"0\n", "line 1"},
      {"33\n", "line 1"},
      {"3 3\n...\n...\n...\n", "line 1"},
      {"3 4\n****\n****\n****\n", "size is not allowed"},
      {"01\n.\n", "line 1"},
      {"+1\n.\n", "line 1"},
      {"1 \n.\n", "line 1"},
      {"1\r\n.\r\n", "line 1"},
      {"1\n\n.\n", "line 2"},
      {"1\n.", "line 2"},
      {"1\nX\n", "line 2"},
      {"2\n..\n...\n", "line 3"},
      {"1\n.\n\n", "line 3 is not the end"},
      {"1\n.\n.", "line 3 is not the end"},
      {"4\n.***\n****\n****\n****\n", "no pattern lights"},
      {"5\n.....\n.....\n.....\n.....\n.....\n", "4 patterns tie"},
  }));
  CAPTURE(input);
  const Outcome outcome = Scratch().run(shipped("validator") + " --testset tests", input);
  CHECK(outcome.status == 3);
  CHECK_THAT(outcome.err, contains(cause));
}

TEST_CASE("the shipped checker speaks the protocols of testlib and Kattis", "[export]") {
  struct Expected {
    std::string output, answer, prefix, outcome;
    int testlib, kattis;
  };
  const Scratch scratch;
  write_checker_files(scratch);
  scratch.write("feedback/judgemessage.txt", "");
  for (const Expected& expected : std::vector<Expected>{
           {"best", "best", "ok ", "accepted", 0, 42},
           {"longer", "best", "wrong answer ", "wrong-answer", 1, 43},
           {"dark", "best", "wrong answer ", "wrong-answer", 1, 43},
           {"junk", "best", "wrong output format ", "presentation-error", 2, 43},
           {"best", "longer", "FAIL ", "fail", 3, 3},
           {"dark", "dark", "FAIL ", "fail", 3, 3},
           {"best", "absent", "FAIL ", "fail", 3, 3},
       }) {
    CAPTURE(expected.output, expected.answer);
    const std::string files = " in " + expected.output + " " + expected.answer;
    const Outcome plain = scratch.run(shipped("checker") + files + " report");
    CHECK(plain.status == expected.testlib);
    const std::string reason = scratch.read("report");
    CHECK(plain.err == expected.prefix + reason + "\n");

    CHECK(scratch.run(shipped("checker") + " --testset a --group b" + files + " report -appes")
              .status == expected.testlib);
    CHECK_THAT(scratch.read("report"), contains("?><result outcome = \"" + expected.outcome +
                                                "\">" + reason + "</result>"));

    for (const char* folder : {" feedback", " feedback/ case_sensitive"}) {
      scratch.write("feedback/judgemessage.txt", "");
      CHECK(
          scratch
              .run(shipped("checker") + " in " + expected.answer + folder + " <" + expected.output)
              .status == expected.kattis);
      CHECK(scratch.read("feedback/judgemessage.txt") == reason + "\n");
    }
  }
  CHECK(scratch.run(shipped("checker") + " in best").status == 3);
  CHECK(scratch.run(shipped("checker") + " junk best best").status == 3);
  CHECK(scratch.run(shipped("checker") + " in absent best").status == 2);
  CHECK(scratch.run("yes | " + shipped("checker") + " in best feedback").status == 43);
}

TEST_CASE("exported programs compile alone as C++14, with their package's settings", "[export]") {
  const Scratch scratch;
  write_checker_files(scratch);
  scratch.write("check.cpp", checker_source(own_dialect()));
  scratch.write("validator.cpp", validator_source(problem_of(cases_of_sizes({2, 3}, 1),
                                                             {.subtasks = {{{2}, 1}, {{2, 3}, 1}}}),
                                                  Protocol::kattis));
  scratch.write("accepted.cpp", solution_source(OwnSolution::accepted, own_dialect()));
  const std::string compile = shell_word(FILLSQUARE_COMPILER) + " -std=c++14 -Wall -Werror -DCMS";
  REQUIRE(scratch.run("for p in check validator accepted; do " + compile + " -o $p $p.cpp; done")
              .err.empty());

  CHECK(scratch.run("./accepted <in").out == scratch.read("best"));
  for (int size = 1; size <= 4; ++size) {
    CHECK(scratch.run("./validator", to_text(~Board(size))).status ==
          (size == 2 || size == 3 ? 42 : 43));
    CHECK(scratch.run("./validator --testset a --group 1", to_text(~Board(size))).status ==
          (size == 2 ? 42 : 43));
  }
  // CMS's importer of Polygon packages builds the checker so, and passes the answer second.
  const Outcome right = scratch.run("./check in best best");
  CHECK((right.status == 0 && right.out == "1.0\n" && right.err == "translate:success\n"));
  const Outcome wrong = scratch.run("./check in best longer");
  CHECK((wrong.status == 0 && wrong.out == "0.0\n" && wrong.err == "translate:wrong\n"));
  CHECK(scratch.run("./check in longer best").status == 3);
}

TEST_CASE(
    "in each kind of dialect the validator takes the tests, and each solution gets its verdicts",
    "[export]") {
  std::vector<Problem> problems;
  std::vector<std::string> sources;
  for (const Dialect& dialect : package_dialects()) {
    const Problem& problem = problems.emplace_back(small_problem(dialect));
    sources.push_back(validator_source(problem, Protocol::testlib));
    for (const packages::ShippedSolution& solution : packages::shipped_solutions(problem, {})) {
      CHECK(std::ranges::count(solution.source.text, '\n') <= 80);
      sources.push_back(solution.source.text);
    }
  }
  const Scratch scratch;
  scratch.write("all.cpp", in_one_program(sources));
  REQUIRE(scratch.run(shell_word(FILLSQUARE_COMPILER) + " -std=c++14 -Wall -o all all.cpp")
              .err.empty());

  int programs = 0;
  const auto next_program = [&] { return fmt::format("./all {}", programs++); };
  for (const Problem& problem : problems) {
    const Dialect& dialect = problem.dialect;
    CAPTURE(dialect.name);
    const std::string validator = next_program();
    const auto solutions = packages::shipped_solutions(problem, {});
    CHECK(solutions.size() > 1);
    for (std::size_t i = 0; i < solutions.size(); ++i) {
      const packages::ShippedSolution& solution = solutions[i];
      CAPTURE(solution.source.name);
      const std::string program = next_program();
      for (std::size_t t = 0; t < problem.tests.size() && solution.marks[t] != not_run_mark; ++t) {
        const std::string output = scratch.run(program, problem.tests[t].input).out;
        CHECK(mark_of(check_output(dialect, problem.tests[t].boards, output).judgement.verdict) ==
              solution.marks[t]);
        if (i == 0)
          CHECK((output == problem.tests[t].answer &&
                 scratch.run(validator, problem.tests[t].input).status == 0));
      }
    }
    const std::string& exact = problem.samples.at(0).input;
    CHECK(scratch.run(validator, exact).status == 0);
    for (const std::string& inexact :
         {exact + "\n", " " + exact, (dialect.name_line ? "\t" : "0") + exact,
          exact.substr(0, exact.size() - 1)})
      CHECK(scratch.run(validator, inexact).status == 3);
    CHECK(scratch
              .run(validator, input_text(dialect, {std::vector(problem.boards_per_test + 1,
                                                               problem.cases[0].board)}))
              .status == 3);
  }
}

}  // namespace fillsquare::test
