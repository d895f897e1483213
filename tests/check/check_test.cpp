#include "fillsquare/check.hpp"

#include "check/attempt.hpp"
#include "fillsquare/solve.hpp"
#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "harness/sets.hpp"
#include "puzzle/rule.hpp"
#include "support/words.hpp"

namespace fillsquare::test {

TEST_CASE("an output is accepted in every form that a judge forgives", "[validate]") {
  for (const std::string& output :
       std::vector<std::string>{"X..\n..X\nX..\n", "X..\n..X\nX..", "X..\r\n..X\r\nX..\r\n",
                                "X..\r..X\rX..", "\n  X..  \n\n\t..X\nX..\u00A0\n\n",
                                "\xEF\xBB\xBFX..\n..X\nX..\n", as_utf16("X..\r\n..X\r\nX..\r\n")}) {
    INFO(printable(output));
    CHECK(check(example_board(), output).verdict == Verdict::accepted);
  }
}

TEST_CASE("a wrong shape or character is PE, with its place and the likely slip", "[validate]") {
  const std::vector<std::pair<std::string, std::string>> slips = {
      {" \n", "line 1, column 1: the output is empty"},
      {"X..\n..x\nX..\n", "line 2, column 3: lower-case x"},
      {"X....XX..\n", "line 1, column 4: all rows on one line"},
      {"X.. ..X X..\n", "line 1, column 4: all rows on one line"},
      {R"(X..\n..X\nX..)", "with \\n printed as two characters"},
      {"3\nX..\n..X\nX..\n", "line 1, column 1: the size is echoed on line 1"},
      {"27\nX..\n..X\nX..\n", "the number '27' where a row belongs"},
      {"100\n001\n100\n", "digits for cells"},
      {"0 0\n1 2\n2 0\n", "not coordinates"},
      {"X . .\n. . X\nX . .\n", "line 1, column 2: white space between the cells"},
      {"X,.,.\n", "commas between the cells"},
      {"['X', '.', '.']\n", "brackets or quotes"},
      {"*..\n..*\n*..\n", "'*' is a lit LED"},
      {"Enter the size:\nX..\n..X\nX..\n", "the text 'Enter the size:' where a row belongs"},
      {"X..\n..X\nX..\ndone\n", "line 4, column 1: the text 'done' after the last row"},
      {"X..\n..X\nX..\n...\n", "line 4, column 1: a row too many"},
      {"X..\n..X\n", "line 3, column 1: the output ends after 2 rows"},
      {"X..\n  ..X.\nX..\n", "line 2, column 6: this row has 4 cells, but the size is 3"},
      {"X.\n..\n", "line 1, column 3: this row has 2 cells"},
      {"X..\n.O.\n", "line 2, column 2: 'O' is not a cell"},
      {"X..\n\u2026\n", "an ellipsis"},
      {"\x1B[31mX..\n", "an escape code"},
      {std::string("X..\0\n", 5), "line 1, column 4: a NUL byte"},
      {"bad \x07\xFF\u202E text", R"('bad \x07\xff\xe2\x80\xae text')"},
      {std::string((1 << 20) + 1, '\n'), "larger than the limit of 1 MiB"},
  };
  for (const auto& [output, slip] : slips) {
    const Judgement judgement = check(example_board(), output);
    CHECK(judgement.verdict == Verdict::presentation_error);
    CHECK_THAT(judgement.reason, contains(slip));
  }
  CHECK(check(example_board(), Pattern(4)).verdict == Verdict::presentation_error);
}

TEST_CASE("every minimum of a tie is accepted, and every longer solution is not", "[validate]") {
  const Board all_dark(4);
  int accepted = 0;
  for (const Pattern& solution : naive_solutions(all_dark)) {
    const Judgement judgement = check(all_dark, solution);
    if (solution.count() == 4) {
      CHECK(judgement.verdict == Verdict::accepted);
      ++accepted;
    } else {
      CHECK(judgement.verdict == Verdict::wrong_answer);
      CHECK(judgement.reason == "lights the board, but with " + std::to_string(solution.count()) +
                                    " touches where 4 suffice");
    }
  }
  CHECK(accepted == 2);
}

TEST_CASE("where the least of a tie is wanted, the message counts all tied answers", "[validate]") {
  Dialect dialect;
  dialect.least_of_ties = true;
  dialect.either_goal = GENERATE(false, true);
  Random random(7);
  std::size_t most_tied = 0;
  for (int round = 0; round < 60; ++round) {
    const Board board = random_solvable_board(4, random);
    const std::optional<Solution> least = minimum_in(dialect, board);
    std::vector<Pattern> tied = naive_solutions(board);
    if (dialect.either_goal) std::ranges::copy(naive_solutions(~board), std::back_inserter(tied));
    std::erase_if(tied, [&](const Pattern& each) { return each.count() > least->pattern.count(); });
    most_tied = std::max(most_tied, tied.size());
    for (const Pattern& answer : tied) {
      const auto mistake = why_wrong(dialect, board, least, {answer.count(), answer});
      REQUIRE(mistake.has_value() == (answer != least->pattern));
      if (mistake) CHECK_THAT(*mistake, contains(fmt::format(": {} answers have", tied.size())));
    }
  }
  CHECK(most_tied > 2);
}

TEST_CASE("dark LEDs are counted, and a reflection or the wrong goal is named", "[validate]") {
  CHECK(check(example_board(), "X..\n..X\n...\n").reason ==
        "leaves 3 LEDs dark, the first at row 2, column 1");
  const Board board = set_board(3);
  const Pattern answer = set_answer(3);
  CHECK_THAT(check(board, transposed(answer)).reason, contains("right if transposed"));
  CHECK_THAT(check(board, mirrored(answer)).reason, contains("right if mirrored left to right"));
  CHECK_THAT(check(board, upside_down(answer)).reason, contains("right if mirrored top to bottom"));
  CHECK_THAT(check(board, mirrored(upside_down(answer))).reason, contains("180 degrees"));
  CHECK_THAT(check(board, ~answer).reason, contains("right if X and . were exchanged"));
  CHECK_THAT(check(board, solve(~board)->pattern).reason, contains("aims at all-dark"));
  CHECK_THAT(check(board, transposed(naive_solutions(board).back())).reason,
             contains("would light the board, with too many touches, if transposed"));
}

TEST_CASE("an answer is accepted, and changing any one of its cells is rejected", "[validate]") {
  Random random(6);
  for (int size = 1; size <= max_size; ++size) {
    if (nullity(size) > 10) continue;  // A thousand solves of these would take minutes.
    const Board board = random_solvable_board(size, random);
    Pattern answer = solve(board)->pattern;
    CHECK(check(board, to_text(answer)).verdict == Verdict::accepted);
    int rejected = 0;
    for (int cell = 0; cell < size * size; ++cell) {
      answer.flip(cell / size, cell % size);
      if (check(board, to_text(answer)).verdict == Verdict::wrong_answer) ++rejected;
      answer.flip(cell / size, cell % size);
    }
    CHECK(rejected == size * size);
  }
}

TEST_CASE("an unsolvable board gives no verdict, whatever the output", "[validate]") {
  const auto board = grid_of<Board>("*.../..../..../....");
  CHECK_THROWS_WITH(check(board, Pattern(4)), contains("unsolvable"));
  CHECK_THROWS_WITH(check(board, "nonsense"), contains("unsolvable"));
}

}  // namespace fillsquare::test
