#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <set>
#include <sstream>

#include "fillsquare/text.hpp"
#include "grade/classroom.hpp"
#include "harness/arena.hpp"
#include "harness/catch.hpp"
#include "harness/sets.hpp"
#include "puzzle/rule.hpp"
#include "support/files.hpp"

namespace fillsquare::test {
namespace {

/// Whether `now` has every file of `before` unchanged, except that the manifest may differ and the
/// records may have more lines.
bool keeps_cases(const std::map<std::string, std::string>& before,
                 std::map<std::string, std::string> now) {
  return std::ranges::all_of(before, [&](const auto& file) {
    const auto& [name, bytes] = file;
    return name == "manifest.json" ||
           (name == "cases.jsonl" ? now[name].starts_with(bytes) : now[name] == bytes);
  });
}

/// A right solver in C, except that it prints nothing where `condition` holds of the size `n` and
/// the rows of the `board`.
std::string solver_stopping_at(const std::string& condition) {
  return "#include <string.h>\n" + chase_after(R"(char board[9][16];
      for (int r = 0; r < n; ++r) scanf("%s", board[r]);
      if ()" + condition + R"() return 0;
      rewind(stdin);
      scanf("%d", &n);)");
}

/// Line `number` of `text`, counted from 0.
std::string line_at(const std::string& text, int number) {
  std::istringstream lines(text);
  std::string line;
  for (int i = 0; i <= number; ++i) std::getline(lines, line);
  return line;
}

}  // namespace

TEST_CASE("a corpus of format 1 is extended in place, and rebuilt from its manifest", "[curate]") {
  const Arena arena;
  arena.run("cp -r " + shell_word(source_path("tests/data/format-1/whole").native()) +
            " set; mkdir set/notes; echo x > set/notes/a.md; ln -s notes/a.md set/link.md");
  const auto before = arena.files("set");
  const Outcome extended = arena.run("fillsquare extend set --strengthen --size 3..15,17 --seed 1");
  CHECK_THAT(extended.out, contains("006  size"));
  CHECK(keeps_cases(before, arena.files("set")));
  CHECK_THAT(arena.read("set/manifest.json"), contains(R"("format": 3)"));
  CHECK(arena.run("fillsquare verify set --require-strong").status == 0);
  CHECK(arena
            .run("test -L set/link.md && rm -r set/link.md set/notes && fillsquare generate "
                 "--manifest set/manifest.json --out again")
            .status == 0);
  CHECK(arena.files("again") == arena.files("set"));
  CHECK(arena
            .run("fillsquare generate --manifest set/manifest.json --out - | fillsquare verify - "
                 "--require-strong")
            .status == 0);
  CHECK_THAT(arena.run("fillsquare report set --out -").out,
             contains("generate --manifest set/manifest.json"));
  CHECK_THAT(arena.run("fillsquare extend set --strengthen").out, contains("0 cases added"));
  CHECK(arena.files("again") == arena.files("set"));
}

TEST_CASE("generating a recipe again does not drop the cases that were added", "[curate]") {
  const Arena arena;
  const std::string generate = "fillsquare generate --count 2 --size 3 --seed 1 --out set";
  REQUIRE(arena.run(generate + " && fillsquare extend set --include one").status == 0);
  CHECK_THAT(arena.run(generate).err, contains("its 3 cases, 1 of them added"));
  CHECK(arena.read("set/003.in") == arena.read("one/1.in"));
}

TEST_CASE("extend names every unusable board, and then adds none", "[curate]") {
  const Arena arena;
  arena.run("fillsquare generate --count 4 --size 3..6 --seed 1 --out set");
  const auto before = arena.files("set");
  arena.write("mine/good.txt", "*..\r\n...\r\n..*\r\n");
  arena.write("mine/tied.in", "4\n....\n....\n....\n....\n");
  arena.write("mine/deep/unsolvable.in", "4\n.***\n****\n****\n****\n");
  arena.write("small.in", "2\n..\n..\n");
  const Outcome refused = arena.run(
      "fillsquare extend set --include mine --include small.in --include lost.in --strengthen");
  CHECK(refused.status == 2);
  for (const char* const words : {"4 files", "mine/tied.in: this board's minimum",
                                  "deep/unsolvable.in: this board is unsolvable",
                                  "small.in: size 2 is outside sizes 3..6", "lost.in", "--size"}) {
    CHECK_THAT(refused.err, contains(words));
  }
  CHECK(arena.files("set") == before);

  arena.play("fillsquare stress --size 5 -- true");
  const Outcome added = arena.run(
      "fillsquare extend set --size 2..5 --include mine/good.txt --include small.in --include "
      "failures --include set/001.in");
  CHECK_THAT(added.out, contains("007  size 5, 0 touches: 1/failure.in"));
  CHECK_THAT(added.out, contains("3 cases added to 4"));
  CHECK_THAT(added.err, contains("set/001.in is case 001 already"));
  CHECK(arena.run("fillsquare verify set").status == 0);
}

TEST_CASE("names that outgrow their width get longer, and the old ones stay", "[curate]") {
  const Arena arena;
  arena.run("fillsquare generate --count 999 --size 6 --seed 1 --out set");
  const auto before = arena.files("set");
  CHECK_THAT(arena.run("fillsquare extend set --include one --size 3").err,
             contains("1000 is longer than 001"));
  CHECK(keeps_cases(before, arena.files("set")));
  CHECK_THAT(arena.run("fillsquare verify set --json | tail -1").out,
             contains(R"("name":"1000","verdict":"OK")"));
  CHECK(arena
            .run("fillsquare repair set --out even && fillsquare verify even && cmp set/001.in "
                 "even/0001.in")
            .status == 0);
}

TEST_CASE("extend keeps to the set's range of sizes, and leaves other sets to repair", "[curate]") {
  const Arena arena;
  arena.run(
      "fillsquare generate --count 2 --size 6,8 --seed 1 --out set; cp -r set faulty; rm "
      "faulty/001.out;"
      "fillsquare generate --count 4 --seed 1 --shard 1/2 --out shard");
  CHECK_THAT(arena.run("fillsquare extend set --strengthen").out,
             contains("not known to fail at sizes 6..8"));
  CHECK(arena.run("fillsquare verify set --size 6..8 --require-strong").status == 0);
  const Outcome weak = arena.run("fillsquare verify set --require-strong");
  CHECK(weak.status == 1);
  CHECK(weak.out.ends_with("fillsquare extend set --strengthen --size 3..15\n"));
  for (const auto& [set, status] : {std::pair{"faulty", 1}, {"one", 2}, {"shard", 2}}) {
    const auto before = arena.files(set);
    const Outcome refused = arena.run(fmt::format("fillsquare extend {} --strengthen", set));
    CHECK(refused.status == status);
    CHECK_THAT(refused.err, contains(fmt::format("fillsquare repair {0} --out {0}-repaired", set)));
    CHECK(arena.files(set) == before);
  }
}

TEST_CASE("one shrunk board fails two solvers that pass the strong suite", "[curate]") {
  const Arena arena;
  arena.run("fillsquare generate --suite strong --size 3,6 --count 8 --seed 1 --out set");
  const auto before = arena.files("set");
  // Ann and Bob fail only on a middle row that no case of the set has.
  std::set<std::string> unused_rows = {"...", "..*", ".*.", ".**", "*..", "*.*", "**."};
  for (const auto& [name, text] : before) {
    if (name.ends_with(".in")) unused_rows.erase(line_at(text, 2));
  }
  REQUIRE_FALSE(unused_rows.empty());
  const std::string row = *unused_rows.begin();
  const std::string has_row = fmt::format("!strcmp(board[1], \"{}\")", row);
  arena.write("class/ann.c", solver_stopping_at(has_row));
  arena.write("class/bob.c", solver_stopping_at(has_row + " && board[0][0] == '.'"));
  arena.write("class/cy.c", solver_stopping_at("n == 3"));
  arena.write("class/dan.c", "not C");
  arena.write("right.c", solver_stopping_at("0"));

  // Size 3 has only 512 boards, so each search ends by a count and never by this duration.
  const Outcome outcome = arena.play(
      "fillsquare extend set --against class --against right.c --size 3 --seed 2 --duration 1000");
  INFO(outcome.out << outcome.err);
  CHECK(outcome.status == 0);
  for (const char* const words :
       {"fails ann.c, bob.c", "ann.c  now fails 009: PE", "bob.c  now fails 009",
        "cy.c  already fails 001", "dan.c  left out: CE",
        "right.c  still standing after 512 fresh cases", "1 case added to 8"}) {
    CHECK_THAT(outcome.out, contains(words));
  }
  int fewest = 9;
  for (int cells = 0; cells < 512; ++cells) {
    const auto touches =
        grid_where<Pattern>(3, [&](int r, int c) { return (cells >> (3 * r + c) & 1) != 0; });
    const std::string board = to_text(board_solved_by(touches));
    if (line_at(board, 2) == row && line_at(board, 1)[0] == '.')
      fewest = std::min(fewest, touches.count());
  }
  CHECK(std::ranges::count(arena.read("set/009.out"), 'X') == fewest);
  CHECK(keeps_cases(before, arena.files("set")));
  CHECK(arena.play("fillsquare judge set class/bob.c").status == 1);
}

TEST_CASE("extend keeps to the sizes that are allowed and that a subtask has", "[curate]") {
  const Scratch scratch;
  scratch.run("fillsquare generate --seed 1 --size 6..7 --count 4 --out set");
  const std::string extend = "fillsquare extend set --strengthen --seed 1 ";
  CHECK_THAT(scratch.run(extend + "--size 6..10 --subtask 6..7:100").err,
             contains("sizes 8..10, which no subtask has"));
  CHECK_THAT(scratch.run(extend + "--subtask 6:100").err, contains("in no subtask"));
  CHECK_THAT(scratch.run(extend + "--subtask 6..7:50 --subtask 8:50").err,
             contains("would be empty"));
  CHECK(scratch.run(extend + "--size 6..7 --subtask 3..15:100").status == 0);
  CHECK(scratch.run("fillsquare verify set --size 6..7 --subtask 3..15:100").status == 0);
}

TEST_CASE("extend touches only the new cases, the records and the manifest", "[curate]") {
  const Scratch scratch;
  scratch.write("a.in", to_text(Board(3)));
  const Outcome outcome = scratch.run(
      "fillsquare generate --seed 1 --size 3 --count 2 --out set; chmod 600 set/manifest.json "
      "set/*.out; "
      "before=$(stat -c %i set set/001.in); fillsquare extend set --include a.in >&2; "
      "[[ $before == $(stat -c %i set set/001.in) ]] && stat -c %a set/manifest.json set/003.out "
      "&& ls -A set | wc -l");
  CHECK(outcome.out == "600\n600\n8\n");
}

TEST_CASE("extend that is killed at any step leaves all of the new cases or none", "[curate]") {
  const Scratch scratch;
  if (!scratch.has_tool("strace")) return;
  scratch.write("more/a.in", to_text(Board(3)));
  scratch.write("more/b.in", to_text(~Board(3)));
  const std::string extend =
      "ASAN_OPTIONS=detect_leaks=0 $tracer fillsquare extend set --jobs 1 --include more";
  scratch.run("fillsquare generate --seed 1 --size 3 --count 2 --out old; cp -r old set; " +
              extend);
  const auto whole = scratch.files("set");
  std::set<std::string> seen;
  for (const std::string call : {"write", "chmod", "rename", "fsync"}) {
    for (int step = 1;; ++step) {
      CAPTURE(call, step);
      const std::string tracer =
          fmt::format("strace -o /dev/null -e inject=/^f?{}:signal=KILL:when={}", call, step);
      if (scratch.run("set -f; rm -r set; cp -r old set; tracer='" + tracer + "'; " + extend)
              .status != 128 + SIGKILL)
        break;
      seen.insert(
          scratch.run("set -o pipefail; fillsquare verify set --json | wc -l && echo sound").out);
      scratch.run(extend);
      CHECK(scratch.files("set") == whole);
    }
  }
  CHECK(seen == std::set<std::string>{"2\nsound\n", "4\nsound\n"});
}

}  // namespace fillsquare::test
