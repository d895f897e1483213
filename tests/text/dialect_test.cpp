#include <fmt/format.h>

#include "check/attempt.hpp"
#include "fillsquare/text.hpp"
#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "harness/sets.hpp"
#include "round/dialect_file.hpp"
#include "text/read.hpp"

namespace fillsquare::test {
namespace {

Dialect built_in(std::string_view name) { return built_in_dialect(name).value(); }

std::string with_line_ends(std::string text, std::string_view old = "/",
                           std::string_view end = "\n") {
  for (std::size_t at = 0; (at = text.find(old, at)) != text.npos; at += end.size())
    text.replace(at, old.size(), end);
  return text;
}

std::string verdict_line(const Dialect& dialect, const std::string& input,
                         const std::string& output) {
  const Judgement result = check_output(dialect, read_input(dialect, with_line_ends(input), "in"),
                                        with_line_ends(output))
                               .judgement;
  return fmt::format("{} {}", to_string(result.verdict), result.reason);
}

}  // namespace

TEST_CASE("each built-in dialect answers an example of its problem", "[text]") {
  const auto [name, input, output] = GENERATE(table<std::string, std::string, std::string>(
      {{"batch", "1/3/.../*../.../", "X../..X/X../"},
       {"poj1681", "2/2/ww/wy/4/wyyy/yyyy/yyyy/yyyy/", "1/inf/"},
       {"poj1753", "bbww/bwww/wwww/wwww/", "1/"},
       {"poj1753", "wwbb/wbbb/bbbb/bbbb/", "1/"},
       {"boj14927", "2/1 1/1 0/", "1/"},
       {"uva10309",
        "a/OO########/O#########/##########/##########/##########/##########/##########/##########/"
        "##########/##########/end/",
        "a 1/"},
       {"acwing95", "2/00111/01111/11111/11111/11111//00000/00000/00000/00000/00000/", "1/-1/"},
       {"luogu2040", "0 0 1/0 1 1/1 1 1/", "1/"},
       {"flipfive", "1/**./*../.../", "1/"}}));
  INFO(name);
  const Dialect dialect = built_in(name);
  const Input read = read_input(dialect, with_line_ends(input), "in");
  CHECK(input_text(dialect, read) == with_line_ends(input));
  CHECK(right_output(dialect, read) == with_line_ends(output));
}

TEST_CASE("each built-in dialect reads back what it writes, also as people save it", "[text]") {
  CHECK(built_in_dialects().size() == 16);
  for (const BuiltInDialect& each : built_in_dialects()) {
    INFO(each.name);
    const Dialect dialect = built_in(each.name);
    for (int seed = 0; seed < 10; ++seed) {
      Random random(seed);
      Input input;
      while (input.size() < std::min<std::size_t>(1 + seed, dialect.boards_per_file())) {
        const Shape size = dialect.sizes[random.below(static_cast<int>(dialect.sizes.size()))];
        input.boards.push_back(dialect.unsolvable.empty() ? random_solvable_board(size, random)
                                                          : random_grid<Board>(size, random));
      }
      const std::string text = input_text(dialect, input);
      const std::string output = right_output(dialect, input);
      CHECK(departures(text, text).empty());
      const auto forms = [](const std::string& exact) {
        return std::vector{exact,
                           as_utf16(exact),
                           "\xEF\xBB\xBF" + with_line_ends(exact, "\n", "\r\n"),
                           with_line_ends(exact, "\n", "\r"),
                           with_line_ends(exact, "\n", " \t\n\n\xC2\xA0"),
                           with_line_ends(exact, " ", " \t"),
                           exact.substr(0, exact.size() - 1)};
      };
      for (const std::string& form : forms(text))
        REQUIRE(read_input(dialect, form, "in").boards == input.boards);
      // The spaces within a label or a sentence are part of its text.
      const bool has_words = !dialect.label.empty() || dialect.count_text(0) != "0";
      for (const std::string& form : forms(output)) {
        if (has_words && form == with_line_ends(output, " ", " \t")) continue;
        REQUIRE(check_output(dialect, input, form).passed());
      }
    }
  }
}

TEST_CASE("a long output gets one verdict on any number of threads", "[text]") {
  const int threads = GENERATE(1, 3);
  const Dialect dialect = built_in("poj1222");
  Random random(1);
  Input input;
  while (input.size() < 2500) input.boards.push_back(random_grid<Board>({5, 6}, random));
  std::vector<BoardAnswer> answers = right_answers(dialect, input);
  const std::string output = output_text(dialect, input, answers);
  const auto check = [&](const std::string& text) {
    return check_output(dialect, input, text, threads);
  };
  CHECK(check(output).passed());
  CHECK(check(output).answers == answers);
  CHECK(check(output + "0\n").judgement.verdict == Verdict::presentation_error);
  CHECK(check(output.substr(0, output.find("PUZZLE #2049"))).place == 2048);

  answers[2400].pattern.value().flip(0, 0);
  const Attempt wrong = check(output_text(dialect, input, answers));
  CHECK(wrong.judgement.verdict == Verdict::wrong_answer);
  CHECK(wrong.place == 2400);
}

TEST_CASE("a fault in a dialect's input names the line and the board", "[text]") {
  const auto [name, input, error] = GENERATE(table<std::string, std::string, std::string>(
      {{"poj1681", "", "in:1:1: the file is empty"},
       {"poj1681", "21/", "in:1:1: 21 boards, but a file holds 1 to 20"},
       {"poj1681", "2/1/y/2/yy/yb",
        "in:6:2: board 2 of 2: 'b' is not a cell; poj1681 has y for lit"},
       {"poj1681", "2/1/y", "in:4:1: board 2 of 2: the file ends where the size belongs"},
       {"poj1681", "1/1/y/1/y", "in:4:1: '1' after the last board; the first line announces 1"},
       {"poj1681", "1/16/", "in:2:1: board 1 of 1: size 16, but poj1681 allows 1..15"},
       {"poj1681", "1/2/yyy/yyy", "in:3:1: board 1 of 1: this row has 3 cells, but the size is 2"},
       {"poj1681", "1/2/yy/yy/yy", "in:5:1: board 1 of 1: this row is one too many: the size is 2"},
       {"boj14927", "2 3/0 0 0/0 0 0", "in:1:1: '2 3' where the size belongs"},
       {"luogu2040", "0 0 0/0 0 0", "in:3:1: the file ends after 2 rows, but the size is 3"},
       {"uva10309", "two words/", "in:1:1: board 1: 'two words' where its name belongs"},
       {"batch", "2/../../", "this file is in the puzzle's own text"},
       {"flipfive", "1/.../.../.../.../.../...", "the first line announces 1"},
       {"uva10309", "end/", "in:1:1: the file holds no board"}}));
  CHECK_THROWS_WITH(read_input(built_in(name), with_line_ends(input), "in"), contains(error));
}

TEST_CASE("verdicts speak the dialect", "[text]") {
  const std::string two = "2/2/ww/wy/4/wyyy/yyyy/yyyy/yyyy";
  const Dialect painter = built_in("poj1681");
  CHECK(verdict_line(painter, two, "1/inf") == "AC all 2 answers are right");
  CHECK(verdict_line(painter, two, "3/junk") == "WA board 1 of 2: printed 3, but 1 touch suffices");
  CHECK(verdict_line(painter, two, "0/inf") == "WA board 1 of 2: printed 0, but it takes 1 touch");
  CHECK(verdict_line(painter, two, "inf/inf") ==
        "WA board 1 of 2: printed inf, but 1 touch suffices");
  CHECK(verdict_line(painter, two, "1/-1") ==
        "WA board 2 of 2: printed -1, but the board is unsolvable, so the answer is inf");
  CHECK(verdict_line(painter, two, "1/INF") ==
        "PE board 2 of 2: line 2, column 1: 'INF' where the number of touches or 'inf' belongs");
  CHECK_THAT(verdict_line(painter, two, "01/inf"), contains("PE board 1 of 2"));
  CHECK_THAT(verdict_line(painter, two, "1"),
             contains("PE board 2 of 2") && contains("ends after 1 answer"));
  CHECK_THAT(verdict_line(painter, two, "1/inf/0"),
             contains("PE board 2 of 2") && contains("after the last answer"));
  CHECK(verdict_line(built_in("acwing95"), "1/00000/00000/00000/00000/00000", "15") ==
        "WA printed 15, but it takes 15 touches, more than 6, so the answer is -1");

  const Dialect own = parse_dialect(
      "sizes = '1..2'\nname_line = true\ngoal = 'either'\nseparator = ', '\nlit = 'on'\ndark = "
      "'○'\ntouch = '1'\nleave = '10'",
      "own");
  CHECK_THAT(verdict_line(own, "n/2/on, on/on, ○", "n 1, 10/10,10,"), contains("AC"));
  CHECK_THAT(verdict_line(own, "n/2/on, on/on, ○", "n 10, 1/1, 1"),
             contains("all lit with 3 touches, but 1 touch suffices"));
  CHECK_THAT(verdict_line(own, "n/2/on, on/on, ○", "n 10, 10/10, 10"),
             contains("leaves 3 LEDs lit and 1 dark"));
  CHECK_THAT(verdict_line(own, "n/2/on, on/on, ○", "n 1 10/10 10"),
             contains("PE line 1, column 4"));
  CHECK_THAT(verdict_line(own, "n/2/on, on/on, ○", "m 1, 10/10, 10"),
             contains("where 'n ' and the answer belong"));
}

TEST_CASE("a bad dialect file is refused with its line", "[text]") {
  const auto [file, error] = GENERATE(table<std::string, std::string>(
      {{"lit = 'o'/colour = 1", "d:2:1: unknown key 'colour'"},
       {"lit = o", "d:1:7:"},
       {"lit = é", "d:1:7:"},
       {"# свет//  свет = 1", "d:3:3:"},
       {"'é' = 1", "d:1:1: unknown key 'é'"},
       {"lit = 'é' é", "d:1:11:"},
       {"sizes = 1979-05-27 ", "d:1:1: sizes is wrong"},
       {"[lit]/a = 1", "lit must be text"},
       {"most-boards = 2", "d:1:1: unknown key 'most-boards'"},
       {"separator = ' | | '", "d:1:1: separator may have white space only at its ends"},
       {"lit = “o”", "d:1:7:"},
       {"lit = 'o/dark = 'x'", "d:1:9:"},
       {"sizes = 3..15", "d:1:11:"},
       {"sizes = [}", "d:1:10:"},
       {"[[[", "d:1:3:"},
       {"# one//  colour = 1", "d:3:3: unknown key"},
       {"/lit = 1", "d:2:1: lit must be text"},
       {"size_line = 'no'", "d:1:1: size_line must be true or false"},
       {"sizes = '3..40'", "d:1:1: sizes is wrong: it must be from 1 to 32"},
       {"boards = 'many'", "d:1:1: boards must be \"one\" or"},
       {"boards = 'counted'/most_boards = 0", "d:2:1: most_boards must be a whole number"},
       {"sizes = '3..4'/size_line = false", "d:2:1: size_line = false needs a single size"},
       {"lit = '.'", "d:1:1: lit makes lit and dark the same"},
       {"touch = 'o'/leave = 'o'", "d:2:1: leave makes"},
       {"lit = 'on'", "one character, unless there is a separator"},
       {"dark = ' '", "dark must not be empty"},
       {"separator = '.'", "separator shares a character with dark"},
       {"most_boards = 5", "most_boards needs boards"},
       {"blank_between = true", "blank_between needs boards"},
       {"boards = 'counted'/last_line = 'end'", "d:2:1: last_line needs"},
       {"boards = 'until-end'/last_line = '3'", "could be the start of a board"},
       {"answer = 'count'/touch = 'o'", "d:2:1: touch has no use"},
       {"most_touches = 6", "most_touches needs unsolvable"},
       {"answer = 'count'/unsolvable = '0'", "d:2:1: unsolvable could be the answer"},
       {"unsolvable = 'XXX'", "unsolvable could be the answer"},
       {"unsolvable = \"a\\nb\"", "on one line"}}));
  CHECK_THROWS_WITH(parse_dialect(with_line_ends(file), "d"), contains(error));
}

TEST_CASE("a dialect file reads as people save it, and an empty one is our text", "[text]") {
  CHECK(parse_dialect(as_utf16("lit = 'o'\r\nsizes = 4\r\n"), "d").sizes == Sizes{4});
  const Dialect pasted = parse_dialect(
      "\u00A0lit\u00A0= '#' # it's [lit]\ndark = 'é'\ntouch = \"\\\"\"\nleave = '\\' # é", "d");
  CHECK(pasted.cells.set + pasted.cells.clear + pasted.touches.set + pasted.touches.clear ==
        "#é\"\\");
  CHECK(parse_dialect("\"lit\" = '''\né'''", "d").cells.set == "é");
  CHECK(parse_dialect("lit = \"\"\"\\\n  я\"\"\"", "d").cells.set == "я");
  const Board board = grid_of<Board>(".../*../...");
  CHECK(input_text(parse_dialect("", "d"), {{board}}) == to_text(board));
}

}  // namespace fillsquare::test
