// --dialect on each command, against naive solvers of the judges' problems.
#include <nlohmann/json.hpp>

#include "harness/arena.hpp"
#include "harness/catch.hpp"
#include "round/dialect_file.hpp"

namespace fillsquare::test {
namespace {

nlohmann::json stress_judges(const Arena& arena, const std::string& dialect, const std::string& bug,
                             const std::string& options = "") {
  return nlohmann::json::parse(
      arena
          .play(fmt::format(
              "fillsquare stress --json --seed 1 --count 400 --dialect {0} {2} -- judges {0} {1}",
              dialect, bug, options))
          .out);
}

}  // namespace

TEST_CASE("each built-in dialect agrees with a naive solver of its problem", "[cli]") {
  const Arena arena;
  const std::string help = arena.play("fillsquare help dialects").out;
  for (const BuiltInDialect& each : built_in_dialects()) {
    const std::string name(each.name);
    INFO(name);
    const Dialect dialect = built_in_dialect(name).value();
    const char* const sizes = dialect.sizes.size() == 1 ? ""
                              : dialect.both_sides      ? "--size 1..7x1..9"
                                                        : "--size 3..9";
    const nlohmann::json result = stress_judges(arena, name, "", sizes);
    CHECK(result["verdict"] == "AC");
    CHECK(result["cases"] == 400);
    CHECK_THAT(help, contains(name) && contains(std::string(each.problem)));
  }
}

TEST_CASE("a best count that is not reset shrinks to two boards of size 3", "[cli]") {
  const Arena arena;
  const nlohmann::json result = stress_judges(arena, "batch", "stale", "--size 3..8");
  CHECK(result["input"] == "2\n3\n***\n***\n***\n3\n..*\n.**\n***\n");
  CHECK(result["output"] == "...\n...\n...\nX..\n...\n...\n");
  CHECK(arena.play("fillsquare judge failures/1 --dialect batch -- judges batch stale").status ==
        1);
  CHECK(arena.play("fillsquare verify failures/1 --dialect batch").status == 0);
  // Neither of the first two boards that fail together is as simple as it can be.
  const std::string input =
      stress_judges(arena, "poj1681", "stale", "--size 6..7 --shard 2/3")["input"];
  CHECK(input.starts_with("2\n6\nyyyyyy\n"));
  CHECK(std::ranges::count(input, 'w') <= 5);
  CHECK_THAT(stress_judges(arena, "batch", "holds-five", "--size 3..5")["input"].get<std::string>(),
             Catch::StartsWith("6\n3\n***\n***\n***\n3\n***"));
}

TEST_CASE("stress feeds and shrinks the boards that only a dialect has", "[cli]") {
  const Arena arena;
  const nlohmann::json unsolvable = stress_judges(arena, "poj1681", "silent", "--size 4..6");
  CHECK(unsolvable["output"] == "inf\n");
  CHECK(std::ranges::count(unsolvable["input"].get<std::string>(), 'w') == 1);
  CHECK(stress_judges(arena, "poj1681", "adds-ties", "--size 4..5")["reason"] ==
        "printed 5, but 4 touches suffice");
  CHECK(stress_judges(arena, "acwing95", "one-less")["reason"] ==
        "printed -1, but 6 touches suffice");
  CHECK_THAT(stress_judges(arena, "acwing95", "one-more")["reason"].get<std::string>(),
             contains("printed 7, but it takes 7"));
  CHECK(stress_judges(arena, "poj1753", "one-goal")["input"] == "bbbb\nbbbb\nbbbb\nbbbb\n");
  CHECK(stress_judges(arena, "boj14927", "skips-a-cell", "--size 3..5")["verdict"] == "WA");
}

TEST_CASE("stress ends with the last board of a small dialect, and keeps to its sizes", "[cli]") {
  const Arena arena;
  CHECK_THAT(arena.play("fillsquare stress --dialect flipfive -- judges flipfive").out,
             contains("512 cases, and there are no more"));
  arena.write(
      "four.toml",
      "sizes = 4\nboards = 'counted'\nlit = 'y'\ndark = 'w'\nanswer = 'count'\nunsolvable = 'inf'");
  CHECK_THAT(
      arena.play("fillsquare stress --dialect four.toml --count 70000 -- judges poj1681").out,
      contains("65536 cases, and there are no more"));
  CHECK_THAT(arena.play("fillsquare stress --dialect flipfive --size 4 -- true").err,
             contains("flipfive has only size 3"));
  CHECK_THAT(arena.play("fillsquare stress --dialect poj -- true").err,
             contains("did you mean poj1222 or poj1681"));
}

TEST_CASE("a plain search that runs out of time says how to go faster", "[cli]") {
  const Arena arena;
  CHECK_THAT(arena.play("fillsquare stress --duration 0.1 -- chase").err,
             contains("--dialect batch"));
  CHECK_THAT(arena.play("fillsquare stress --size 3 --count 600 -- chase").err,
             !contains("faster"));
}

TEST_CASE("solve and check take a dialect, and draw the board that is wrong", "[cli]") {
  const Arena arena;
  arena.write("1.in", "2\n1\ny\n2\nww\nwy\n");
  CHECK(arena.play("fillsquare solve --dialect poj1681 1.in").out == "0\n1\n");
  const Outcome wrong = arena.play("printf '0\\n3\\n' | fillsquare check 1.in - --dialect poj1681");
  CHECK(wrong.status == 1);
  CHECK(wrong.out ==
        "1  WA  board 2 of 2: printed 3, but 1 touch suffices\n\nboard   minimum\nww      X.\nwy   "
        "   ..\n");
  arena.write("2.in", "2\n3\n***\n***\n***\n4\n.***\n****\n****\n****\n");
  const Outcome unsolvable = arena.play("fillsquare solve --dialect batch 2.in");
  CHECK(unsolvable.out.empty());
  CHECK_THAT(unsolvable.err, contains("board 2 of 2: the board is unsolvable"));
  CHECK(arena.play("fillsquare check 2.in 1.in --dialect batch").status == 2);
}

TEST_CASE("a file with the most boards that its dialect allows is within the limits", "[cli]") {
  const Arena arena;
  arena.play(
      R"sh(mkdir big; { echo 10000; yes "$(echo 15; yes ............... | head -n 15)" | head -n 160000; } > big/1.in
      fillsquare solve --dialect batch big/1.in > big/1.out)sh");
  CHECK_THAT(arena.play("fillsquare check big/1.in big/1.out --dialect batch").out,
             contains("all 10000 answers are right"));
  CHECK(arena
            .play("fillsquare judge big --dialect batch --time-limit 60 -- fillsquare solve "
                  "--dialect batch")
            .status == 0);
}

TEST_CASE("a solver that fails the very first case may speak a dialect", "[cli]") {
  const Arena arena;
  const std::string hint = "give that as --dialect";
  const std::string stress = "fillsquare stress --seed 1 --size 3..4 --count 20 --shrink-time 0 ";
  CHECK_THAT(arena.play(stress + "-- true").out, contains(hint));
  CHECK_THAT(arena.play(stress + "--save failures -- echo 3").out, contains(hint));
  CHECK_THAT(arena.play(stress + "--dialect poj1681 -- true").out, !contains(hint));
  CHECK_THAT(
      arena
          .play("fillsquare judge failures --dialect poj1681 -- fillsquare solve --dialect poj1681")
          .out,
      contains("3 cases: 3 AC"));
}

TEST_CASE("a full test of named boards has a name of the greatest length", "[cli]") {
  const Arena arena;
  REQUIRE(
      arena.play("fillsquare generate --dialect uva10309 --count 10 --seed 1 --out set").status ==
      0);
  const auto status_with_buffer = [&](int length) {
    return arena
        .play(fmt::format(
            "fillsquare judge set -- sh -c 'cut -c1-{} | fillsquare solve --dialect uva10309'",
            length))
        .status;
  };
  CHECK(status_with_buffer(100) == 0);
  CHECK(status_with_buffer(99) == 1);
}

TEST_CASE("our corpus is translated, less the sizes that the dialect lacks", "[cli]") {
  const Arena arena;
  arena.play(
      "fillsquare generate --seed 1 --size 3..5 --count 12 --out set; fillsquare generate --seed 1 "
      "--size 3..5 --count 12 --out - > set.jsonl");
  for (const char* const line :
       {"judge set --dialect poj1753 -- judges poj1753",
        "judge set.jsonl --dialect poj1753 -- judges poj1753", "verify set --dialect poj1753"}) {
    const Outcome run = arena.play(fmt::format("fillsquare {}", line));
    CHECK(run.status == 0);
    CHECK_THAT(run.out, contains("4 cases: 4 "));
    CHECK_THAT(run.err, contains("left out 8 cases of sizes 3,5"));
  }
  CHECK(arena.play("fillsquare judge set --dialect aoj0131 -- true").status == 2);
}

TEST_CASE("a long input can wait for its turn while a long output comes back", "[cli]") {
  const Outcome outcome = Arena().play(
      "timeout 100 fillsquare stress --dialect batch --size 8 --count 150000 --jobs 2 -- "
      "fillsquare solve --dialect batch");
  CHECK_THAT(outcome.out, contains("no failure in 150000 cases"));
}

TEST_CASE("verify audits another judge's data board by board", "[cli]") {
  const Arena arena;
  arena.write("poj/1.in", "4\n1\ny\n2\nww\nwy\n1\ny\n4\nwyyy\nyyyy\nyyyy\nyyyy\n");
  arena.write("poj/1.out", "0\n1\n0\ninf\n");
  CHECK(arena.play("fillsquare verify poj --dialect poj1681").status == 0);
  CHECK(arena.play("fillsquare judge poj --dialect poj1681 -- judges poj1681").status == 0);
  CHECK(arena.play("fillsquare verify poj --dialect poj1681 --require-strong").status == 1);
  arena.write("poj/1.out", "0\n2 \n0\n7\n");
  const Outcome run = arena.play("fillsquare verify poj --dialect poj1681 --size 2..4");
  CHECK(run.status == 1);
  CHECK_THAT(run.out,
             contains("board 2 of 4: the answer in 1.out printed 2, but 1 touch suffices") &&
                 contains("board 4 of 4: the answer in 1.out printed 7") &&
                 contains("board 3 of 4: size 1 is not among") &&
                 contains("1.out:2:2: trailing white space") &&
                 contains("--size 2..4 --dialect poj1681"));

  const std::string lit = "11111\n11111\n11111\n11111\n11111\n";
  arena.write("ac/1.in", "2\n" + lit + "\n" + lit);
  arena.write("ac/1.out", "0\n0\n");
  CHECK(arena.play("fillsquare verify ac --dialect acwing95").status == 0);
  arena.write("ac/2.in", "2\n" + lit + lit);
  CHECK_THAT(
      arena.play("fillsquare verify ac --dialect acwing95").out,
      contains("2.in:7:1: no blank line between boards") && contains("the same boards as 1"));
}

}  // namespace fillsquare::test
