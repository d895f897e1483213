// fillsquare judge: its listing, and commands that cannot start.
#include <algorithm>

#include "harness/arena.hpp"
#include "harness/catch.hpp"

namespace fillsquare::test {
namespace {

/// Three cases of size 3 and three of size 4, where `quirky first-row` fails on 004 and 006.
void write_six_cases(const Arena& arena) {
  const std::string hard = "4\n..**\n.***\n****\n****\n";
  const std::string easy = "3\n***\n***\n***\n";
  for (const char* name : {"001", "002", "003"}) arena.write(fmt::format("six/{}.in", name), easy);
  arena.write("six/004.in", hard);
  arena.write("six/005.in", "4\n****\n****\n****\n****\n");
  arena.write("six/006.in", hard);
}

}  // namespace

TEST_CASE("judge lists every case with its figures, then sums up", "[judge]") {
  const Arena arena;
  write_six_cases(arena);
  const Outcome outcome = arena.play(
      "set -o pipefail; fillsquare judge six -- quirky first-row | "
      R"(sed -E 's/ +[0-9]+\.[0-9]{3} s +[0-9]+\.[0-9] MiB/ FIGURES/; s/00[1-6] \([^)]*\)/CASE/g')");
  CHECK(outcome.status == 1);
  CHECK(outcome.out == R"(001  AC FIGURES  lights the board with 0 touches, the minimum
002  AC FIGURES  lights the board with 0 touches, the minimum
003  AC FIGURES  lights the board with 0 touches, the minimum
004  WA FIGURES  lights the board, but with 7 touches where 1 suffices
005  AC FIGURES  lights the board with 0 touches, the minimum
006  WA FIGURES  lights the board, but with 7 touches where 1 suffices
6 cases: 4 AC, 2 WA
failures by size: 4 (2 of 3)
slowest: CASE; most memory: CASE

the first failure, 004:

board   submitted   result   minimum
..**    _...        ****     X...
.***    ##..        ****     ....
****    #.#.        ****     ....
****    .###        ****     ....

# touched, but not in the minimum   _ in the minimum, but not touched
)");
}

TEST_CASE("judge names failing families, and the slowest and the largest case", "[judge]") {
  const Outcome outcome = Arena().play(
      "fillsquare generate --quiet --seed 1 --size 6..8 --count 3 --family sparse --out c && "
      "fillsquare judge c -- sh -c 'read n; [ $n != 7 ] || quirky spike 100'");
  CHECK_THAT(outcome.out, contains("failures by family: sparse (3 of 3)\nslowest: 002 ("));
  CHECK_THAT(outcome.out, contains("most memory: 002 ("));
}

TEST_CASE("judge runs cases at once and still lists them in order", "[judge]") {
  const Arena arena;
  // The first case cannot end before the last has begun.
  arena.write("wait.sh", R"(board=$(cat)
    case $board in 3*) until [ -e last ]; do sleep 0.01; done;; 12*) touch last;; esac
    echo "$board" | chase)");
  const Outcome outcome = arena.play(
      "fillsquare generate --quiet --seed 1 --size 3..12 --count 10 --out c && "
      "fillsquare judge c --jobs 2 --time-limit 30 --json -- sh wait.sh | cut -d'\"' -f4,8");
  std::string expected;
  for (int i = 1; i <= 10; ++i) expected += fmt::format("{:03}\"AC\n", i);
  CHECK(outcome.out == expected);
  CHECK_THAT(outcome.err, contains("10 cases: 10 AC"));
}

TEST_CASE("judge with --fail-fast ends at the first failure in case order", "[judge]") {
  const Arena arena;
  write_six_cases(arena);
  const std::string jobs = GENERATE("1", "6");
  const Outcome outcome =
      arena.play("fillsquare judge six --fail-fast --jobs " + jobs + " -- quirky first-row");
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, contains("suffices\n4 cases: 3 AC, 1 WA; --fail-fast left out 2 more"));
}

TEST_CASE("judge with --fail-fast does not wait for later cases", "[judge]") {
  const Arena arena;
  arena.write("one/2.in", "1\n*\n");
  const Outcome outcome = arena.play(
      "timeout 500 fillsquare judge one --fail-fast --jobs 2 --time-limit 1000 --sandbox -- sh -c "
      "'read n; [ $n != 1 ] || sleep 1000'");
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, contains("1 case: 1 PE"));
}

TEST_CASE("arguments reach the solver as given, and the board as exact text", "[judge]") {
  const Arena arena;
  arena.write("one/1.in",
              "\xEF\xBB\xBF"
              "3\r\n. . .\r\n* . .\r\n. . .");
  arena.play(R"(fillsquare judge one -- sh -c 'cat >seen; printf "<%s>" "$@" >>seen' - )"
             R"('a b' '' '$HOME;*' -- --json)");
  CHECK(arena.read("seen") == "3\n...\n*..\n...\n<a b><><$HOME;*><--><--json>");
}

TEST_CASE("a command that cannot start is one error that says what to type", "[judge]") {
  const auto [prepare, solver, advice] = GENERATE(table<std::string, std::string, std::string>({
      {"touch mine.py", "mine.py -v", "type -- python3 mine.py -v"},
      {"touch mine.py", "./mine.py", "type -- python3 ./mine.py"},
      {"echo pass >mine.py; chmod +x mine.py", "./mine.py", "type -- python3 ./mine.py"},
      {"touch mine.cpp", "mine.cpp", "leave out the -- before it"},
      {"touch Main.java", "Main.java", "leave out the -- before it"},
      {"cp $(command -v chase) mine", "mine", "type -- ./mine"},
      {"touch mine", "./mine", "chmod +x ./mine"},
      {"echo chase >mine; chmod +x mine", "./mine", "#!/bin/sh"},
      {R"(printf '#!/usr/bin/env sh\r\n' >s; chmod +x s)", "./s", "carriage return"},
      {R"(printf '\xef\xbb\xbf#!/bin/sh\n' >s; chmod +x s)", "./s", "byte order mark"},
      {"echo '#!/usr/bin/env no-such' >s; chmod +x s", "./s", "names no-such, which is not"},
      {"echo '#!/no/such' >s; chmod +x s", "./s", "names /no/such, which is not"},
      {"true", "'sh mine.sh'", "without the quotes, type -- sh mine.sh"},
      {"true", "'cat | chase'", "type -- sh -c 'cat | chase'"},
      {"true", "DEBUG=1 chase", "type -- sh -c 'DEBUG=1 chase'"},
      {"true", "no-such", "no such program on PATH"},
      {"true", "./no-such", "No such file"},
      {"true", "./one", "it is a folder"},
  }));
  const Arena arena;
  write_six_cases(arena);
  const Outcome outcome = arena.play(prepare + "; fillsquare judge six -- " + solver);
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  CHECK(std::ranges::count(outcome.err, '\n') == 1);
  CHECK_THAT(outcome.err, contains(advice));
}

TEST_CASE("a faulty board ends judge in its turn, and is not the solver's fault", "[judge]") {
  const auto [board, cause] = GENERATE(table<std::string, std::string>(
      {{"4\n.***\n****\n****\n****\n", "unsolvable"}, {"3\n...\n..\n...\n", "2.in:3"}}));
  const Arena arena;
  arena.write("one/2.in", board);
  const Outcome outcome = arena.play("fillsquare judge one --jobs 2 -- chase");
  CHECK(outcome.status == 2);
  CHECK(outcome.out.starts_with("1  AC"));
  CHECK_THAT(outcome.err, contains(cause));
}

TEST_CASE("judge refuses an empty corpus and limits that make no sense", "[judge]") {
  const auto [words, cause] = GENERATE(table<std::string, std::string>({
      {"empty", "empty"},
      {"one --time-limit 0", "--time-limit"},
      {"one --memory-limit 256M", "--memory-limit"},
      {"one --jobs 0", "--jobs"},
  }));
  const Outcome outcome = Arena().play("mkdir empty; fillsquare judge " + words + " -- chase");
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, contains(cause));
}

TEST_CASE("judge works from a copy of the program alone", "[judge]") {
  CHECK(Arena().play("cp $(command -v fillsquare) copy && ./copy judge one -- chase").status == 0);
}

TEST_CASE("a right command with a scratch file gets the verdicts of one job", "[judge]") {
  const Arena arena;
  write_six_cases(arena);
  // The first run holds the lock until a second has failed to get it. A lock dies with its holder,
  // so a run that was abandoned leaves nothing in the way.
  arena.write("locks.sh",
              R"(flock -n scratch sh -c 'until [ -e clashed ]; do sleep 0.01; done; chase' ||
    { touch clashed; exit 1; })");
  for (const std::string command : {"judge six", "stress --count 4"}) {
    const Outcome outcome = arena.play("rm -f clashed; fillsquare " + command +
                                       " --jobs 2 --time-limit 100 -- sh locks.sh");
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.err, contains("passes when it runs alone") && contains("--jobs 1"));
    CHECK_THAT(arena.play("fillsquare " + command + " --jobs 2 -- false").err, !contains("alone"));
  }
}

TEST_CASE("judge warns once that it cleaned the text of a set", "[judge]") {
  const Arena arena;
  write_six_cases(arena);
  CHECK(arena.play("fillsquare judge six -- chase").err.empty());
  const Outcome outcome =
      arena.play("sed -i 's/$/\\r/' six/00[2-6].in; fillsquare judge six -- chase");
  CHECK(outcome.status == 0);
  CHECK(std::ranges::count(outcome.err, '\n') == 1);
  CHECK_THAT(outcome.err, contains("cleaned text") && contains("002.in:1:2: CRLF"));
}

}  // namespace fillsquare::test
