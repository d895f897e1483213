// solve, check and verify, through the real program.
#include <nlohmann/json.hpp>
#include <sstream>

#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "harness/sets.hpp"

namespace fillsquare::test {
namespace {

/// "NAME VERDICT, " for each line, all of which must be JSON objects with a reason.
std::string json_verdicts(const std::string& lines) {
  std::string text;
  std::istringstream stream(lines);
  for (std::string line; std::getline(stream, line);) {
    const auto object = nlohmann::json::parse(line);
    CHECK_FALSE(object.at("reason").get<std::string>().empty());
    text += object.at("name").get<std::string>() + " " + object.at("verdict").get<std::string>();
    text += ", ";
  }
  return text;
}

}  // namespace

TEST_CASE("solve is a contest solution, from stdin or a file", "[validate]") {
  const Scratch scratch;
  scratch.write("board", as_utf16("Input:\r\n3\r\n...\r\n*..\r\n..."));
  for (const char* line : {"fillsquare solve", "fillsquare solve -", "fillsquare solve board"}) {
    const Outcome outcome = scratch.run(line, "3\n...\n*..\n...\n");
    CHECK(outcome.status == 0);
    CHECK(outcome.out == "X..\n..X\nX..\n");
    CHECK(outcome.err.empty());
  }
  const Outcome bad = scratch.run("fillsquare solve", "3\n...\n*...\n...\n");
  CHECK(bad.status == 2);
  CHECK(bad.err == "fillsquare: stdin:3:4: this row has 4 cells, but the size on line 1 is 3\n");
}

TEST_CASE("solve notes a tie, and proves a board unsolvable", "[validate]") {
  const Scratch scratch;
  const Outcome tie = scratch.run("fillsquare solve", to_text(Board(4)));
  CHECK(tie.status == 0);
  CHECK(std::ranges::count(tie.out, 'X') == 4);
  CHECK_THAT(tie.err, contains("a tie"));
  CHECK(scratch.run("fillsquare solve --quiet", to_text(Board(4))).err.empty());

  const auto board = grid_of<Board>("*.../..../..../....");
  const auto proof = grid_of<Pattern>("X.../XX../X.X./.XXX");
  REQUIRE(naive_touched(board, proof) == board);
  const Outcome unsolvable = scratch.run("fillsquare solve", to_text(board));
  CHECK(unsolvable.status == 1);
  CHECK(unsolvable.out.empty());
  CHECK_THAT(unsolvable.err, contains("7 are dark"));
  CHECK_THAT(unsolvable.err, contains("*...    X...\n....    XX..\n....    X.X.\n....    .XXX\n"));
}

TEST_CASE("check draws a wrong answer beside the minimum, with the faults marked", "[validate]") {
  const Scratch scratch;
  scratch.write("007.in", to_text(example_board()));
  const Outcome right = scratch.run("fillsquare check 007.in -", "X..\n..X\nX..\n");
  CHECK(right.status == 0);
  CHECK_THAT(right.out, contains("007  AC  lights the board with 3 touches, the minimum\n"));

  const Outcome wrong = scratch.run("fillsquare check 007.in -", "X..\n..X\n.X.\n");
  CHECK(wrong.status == 1);
  CHECK(wrong.out ==
        "007  WA  leaves 3 LEDs dark, the first at row 2, column 1\n\n"
        "board   submitted   result   minimum\n"
        "...     X..         ***      X..\n"
        "*..     ..X         !!*      ..X\n"
        "...     _#.         **!      X..\n\n"
        "# touched, but not in the minimum   _ in the minimum, but not touched   ! left dark\n");

  const Outcome json = scratch.run("fillsquare check --json 007.in -", "say \"\x1B[2J\xFF\\\n");
  CHECK(json.status == 1);
  CHECK(json_verdicts(json.out) == "007 PE, ");
  CHECK(json.out.find('\x1B') == std::string::npos);
}

TEST_CASE("the jury's faults and swapped arguments exit 2 without a verdict", "[validate]") {
  const Scratch scratch;
  write_pair(scratch, "set/1.in", "outs/1.out", 1);
  scratch.write("lit.in", "3\n***\n***\n***\n");
  scratch.write("lit.out", "...\n...\n...\n");
  scratch.write("bad/1.in", "4\n*...\n....\n....\n....\n");
  scratch.write("junk/1.in", "3\n..\n");
  scratch.run("mkdir none");
  const std::vector<std::pair<std::string, std::string>> refusals = {
      {"outs/1.out set/1.in", "swapped: outs/1.out is an output and set/1.in a board"},
      {"lit.out lit.in", "try fillsquare check lit.in lit.out"},
      {"outs set", "swapped: the boards are in set"},
      {"bad/1.in outs/1.out", "bad/1.in: the board is unsolvable"},
      {"bad none", "bad/1.in: the board is unsolvable"},
      {"junk/1.in outs/1.out", "junk/1.in:2:3: this row has 2 cells"},
      {"junk outs", "junk/1.in:2:3: this row has 2 cells"},
      {"absent.in outs/1.out", "cannot read absent.in"},
      {"set absent", "absent does not exist"},
      {"set outs/1.out", "give two files or two folders"},
      {"none outs", "none holds no cases"},
      {"- -", "only one of the two can be stdin"},
      {"/dev/zero outs/1.out", "larger than the limit of 1 MiB"},
  };
  for (const auto& [arguments, message] : refusals) {
    const Outcome outcome = scratch.run("fillsquare check " + arguments);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, contains(message));
  }
}

TEST_CASE("an endless file is refused at the size limit", "[validate]") {
  const Scratch scratch;
  scratch.write("1.in", to_text(example_board()));
  CHECK(scratch.run("fillsquare solve < /dev/zero").status == 2);
  const Outcome outcome = scratch.run("yes X.. | fillsquare check 1.in -");
  CHECK(outcome.status == 1);
  CHECK(outcome.out == "1  OLE  the output is larger than the limit of 1 MiB\n");
}

TEST_CASE("check lists a folder's failures and strays, and ends with a tally", "[validate]") {
  const Scratch scratch;
  write_set(scratch, "set");
  CHECK(scratch.run("mkdir all; cp set/*.out all; fillsquare check set all").out ==
        "6 cases: 6 AC\n");
  scratch.run(
      "mkdir set/mine; cd set/mine; cp ../001.out .; cp ../002.out 002.ans; cp ../003.out 003.txt;"
      "cp ../003.out 004.out; echo x > 005.out; touch 001.ans 099.out log .DS_Store");
  const Outcome outcome = scratch.run("fillsquare check set set/mine");
  CHECK(outcome.status == 1);
  CHECK(outcome.out ==
        "004  WA  leaves 5 LEDs dark, the first at row 1, column 4\n"
        "005  PE  line 1, column 1: lower-case x; a touch is a capital X\n"
        "006  MISSING  there is no 006.out, .ans or .txt\n"
        "stray file, not checked: 001.ans\n"
        "stray file, not checked: 099.out\n"
        "stray file, not checked: log\n"
        "6 cases: 3 AC, 1 MISSING, 1 PE, 1 WA; 3 stray files\n");
  CHECK(json_verdicts(scratch.run("fillsquare check set set/mine --json --threads 3").out) ==
        "001 AC, 002 AC, 003 AC, 004 WA, 005 PE, 006 MISSING, ");
  // The corpus's own answers are not taken for submitted ones.
  CHECK_THAT(scratch.run("rm -r set/mine all; fillsquare check set .").out,
             contains("6 cases: 6 MISSING"));
}

TEST_CASE("an output may leave out its folders where that fits one case", "[validate]") {
  const Scratch scratch;
  write_pair(scratch, "set/data/sample/1.in", "outs/sample/1.out", 1);
  write_pair(scratch, "set/data/secret/2.in", "outs/2.out", 2);
  write_pair(scratch, "set/data/secret/3.in", "outs/3.out", 3);
  write_pair(scratch, "set/data/sample/3.in", "outs/3.out", 4);
  CHECK(json_verdicts(scratch.run("fillsquare check set outs --json").out) ==
        "data/sample/1 AC, data/sample/3 MISSING, data/secret/2 AC, data/secret/3 MISSING, ");
}

TEST_CASE("verify exits 0, 1 or 2, and with JSON prints just one object per case", "[validate]") {
  const Scratch scratch;
  write_set(scratch, "set");
  const Outcome sound = scratch.run("fillsquare verify set");
  CHECK(sound.status == 0);
  CHECK_THAT(sound.out, contains("   5         6       0       1..6"));
  CHECK_THAT(sound.out, contains("set is sound: 6 cases: 6 OK\n"));
  CHECK(scratch.run("fillsquare verify set --size 6..9").status == 1);
  CHECK(scratch.run("fillsquare verify absent").status == 2);
  CHECK(scratch.run("mkdir empty; fillsquare verify empty").status == 1);

  scratch.run("rm set/002.*");
  scratch.write("set/\x1B[2J\"\xFF.out", "");
  const Outcome faulty = scratch.run("fillsquare verify set");
  CHECK(faulty.status == 1);
  CHECK_THAT(faulty.out, contains("002  FAULT  listed in cases.jsonl"));
  CHECK(faulty.out.find('\x1B') == std::string::npos);
  const Outcome json = scratch.run("fillsquare verify set --json --quiet");
  CHECK(json.status == 1);
  CHECK(json_verdicts(json.out) ==
        "001 OK, 002 FAULT, 003 OK, 004 OK, 005 OK, 006 OK, \\x1b[2J\"\\xff FAULT, ");
  CHECK(json.err == "fillsquare: manifest.json counts 6 cases of size 5, but the files hold 5\n");
}

TEST_CASE("verify says which wrong solvers pass, and exits 0 all the same", "[validate]") {
  const Scratch scratch;
  scratch.run("fillsquare generate --count 4 --size 3,6,10,15 --seed 1 --out weak");
  const Outcome weak = scratch.run("fillsquare verify weak");
  CHECK(weak.status == 0);
  CHECK_THAT(weak.out, contains("solvers that never minimise pass"));
  CHECK_THAT(weak.out, contains("the set has no board of sizes 4,5,9,11,14: first-solution"));
  CHECK_THAT(scratch.run("fillsquare verify weak --explain").out,
             contains("forgets-size-9: minimises at the sizes on its list, which lacks 9 "
                      "(can fail at size 9)"));
  const Outcome json = scratch.run("fillsquare verify weak --json");
  CHECK(json_verdicts(json.out) == "001 OK, 002 OK, 003 OK, 004 OK, ");
  CHECK_THAT(json.err, contains("never minimise pass"));

  scratch.run("fillsquare generate --suite strong --seed 1 --out strong");
  CHECK_THAT(scratch.run("fillsquare verify strong").out, contains("Strength: catches all"));
}

TEST_CASE("verify accepts what generate writes, whole or in shards", "[validate]") {
  const Scratch scratch;
  scratch.write("mine.in", to_text(set_board(2)));
  const Outcome outcome = scratch.run(
      "set -e; for i in 1 2 3; do"
      "  fillsquare generate --count 700 --size 1..18 --seed 7 --include mine.in --shard $i/3"
      "    --out parts/$i; done;"
      "fillsquare verify parts/2; fillsquare verify parts; mkdir got; cp parts/*/*.out got; "
      "fillsquare check parts got");
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.out, contains("parts/2 is sound: shard 2/3, "));
  CHECK_THAT(outcome.out, contains("Outside the contest's sizes: 1,2,16..18."));
  CHECK_THAT(outcome.out,
             contains("parts is sound: 701 cases: 701 OK\n") && contains("\n701 cases: 701 AC\n"));
  CHECK(scratch.run("rm -r parts/3; fillsquare verify parts").status == 1);
}

TEST_CASE("check and judge warn of a set that lacks a shard", "[validate]") {
  const Scratch scratch;
  scratch.run(
      "for i in 1 3; do fillsquare generate --seed 1 --count 6 --shard $i/3 --out set/$i; "
      "done; mkdir got; cp set/*/*.out got");
  for (const char* line :
       {"fillsquare check set got", "fillsquare judge set -- fillsquare solve"}) {
    CHECK_THAT(scratch.run(line).err, contains("shard 2/3 is missing"));
  }
}

TEST_CASE("check goes on past an unreadable output", "[validate]") {
  const Scratch scratch;
  scratch.run(
      "fillsquare generate --count 3 --out set; mkdir got; cp set/*.out got; ln -sf nowhere "
      "got/002.out");
  const Outcome outcome = scratch.run("fillsquare check set got");
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, contains("2 AC, 1 MISSING"));
}

TEST_CASE("verify holds records and counts against what is left of a manifest", "[validate]") {
  const Scratch scratch;
  scratch.run("fillsquare generate --count 3 --size 6 --out set; cp -r set other");
  CHECK(scratch.run("rm set/manifest.json; fillsquare verify set").status == 0);
  const Outcome lost = scratch.run("rm set/002.*; fillsquare verify set");
  CHECK(lost.status == 1);
  CHECK_THAT(lost.out, contains("002  FAULT"));
  CHECK_THAT(scratch.run("sed -i 's/^ *6$/7/' other/manifest.json; fillsquare verify other").out,
             contains("has size 6, but the recipe does not"));
}

TEST_CASE("every case of a large set counts for its strength", "[cli]") {
  const Scratch scratch;
  const Outcome before = scratch.run(
      "fillsquare generate --size 6 --count 100001 --seed 1 --out - >set && fillsquare verify set");
  CHECK_THAT(before.out, contains("lit-board-prints-nothing"));
  const nlohmann::json lit = {{"name", "lit"},
                              {"input", "6\n******\n******\n******\n******\n******\n******\n"},
                              {"output", "......\n......\n......\n......\n......\n......\n"}};
  scratch.write("last", lit.dump() + "\n");
  const Outcome after = scratch.run("cat set last | fillsquare verify -");
  CHECK_THAT(after.out, contains("100002 OK") && !contains("lit-board-prints-nothing"));
}

}  // namespace fillsquare::test
