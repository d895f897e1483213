// fillsquare stress, from the search to the replay.
#include <csignal>
#include <nlohmann/json.hpp>

#include "harness/arena.hpp"
#include "harness/catch.hpp"

namespace fillsquare::test {

TEST_CASE("a solver that takes the first valid row comes back as one touch at size 4", "[judge]") {
  const Arena arena;
  const Outcome outcome =
      arena.play("fillsquare stress --seed 5 --count 1000 --shrink-time 600 -- quirky first-row");
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, contains("seed 5"));
  CHECK_THAT(outcome.out, contains("shrunk to size 4, 1 touch: WA"));
  CHECK_THAT(outcome.out, contains("..**    _...        ****     X...\n"));
  CHECK(arena.files("failures/1") ==
        std::map<std::string, std::string>{{"failure.in", "4\n..**\n.***\n****\n****\n"},
                                           {"failure.out", "X...\n....\n....\n....\n"},
                                           {"failure.got", "....\nXX..\nX.X.\n.XXX\n"}});
}

TEST_CASE("a tie that is broken the wrong way is shown as printed, beside the wanted answer",
          "[stress]") {
  const Outcome outcome = Arena().play(
      "fillsquare stress --dialect poj3279 --size 1x2 --count 99 -- judges poj3279 "
      "ties-from-right");
  CHECK_THAT(outcome.out, contains("2 answers have 1 touch, and the lexicographically smallest is "
                                   "wanted, which has 0 at row 1, column 1\n"));
  CHECK_THAT(outcome.out, contains("board   submitted   wanted\n11      1 0         0 1\n") &&
                              !contains("in the minimum"));
}

TEST_CASE("one seed finds one failure on any number of jobs", "[judge]") {
  const auto report = [](const std::string& jobs) {
    return Arena()
        .play("fillsquare stress --seed 3 --size 5,6 --count 1000 --shrink-time 600 --jobs " +
              jobs + R"( -- sh -c 'a=$(chase); case $a in *X.X*) exit 4;; esac; echo "$a"')")
        .out;
  };
  const std::string alone = report("1");
  CHECK_THAT(alone, contains("shrunk to size 5, 2 touches: RE  exit status 4"));
  CHECK(report("5") == alone);
}

TEST_CASE("a right solver passes until the count, the duration or the last board", "[judge]") {
  const Arena arena;
  const Outcome counted = arena.play("fillsquare stress --seed 1 --count 150 -- chase");
  CHECK(counted.status == 0);
  CHECK(counted.out.starts_with("no failure in 150 cases (seed 1, size 3..15)\nslowest: case "));
  CHECK_THAT(arena.play("fillsquare stress --duration 0.1 -- chase").out, contains("no failure"));
  CHECK_THAT(arena.play("fillsquare stress --size 1,2 --count 99 -- chase").out,
             contains("no failure in 18 cases, and there are no more"));
  CHECK_FALSE(std::filesystem::exists(arena / "failures"));
}

TEST_CASE("a run that is under way when the duration ends still counts", "[judge]") {
  const Outcome outcome = Arena().play(
      "fillsquare stress --duration 0.001 --size 1 --jobs 5 --shrink-time 0 -- sleep 0.02");
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, contains("its output: nothing"));
}

TEST_CASE("the shards of a stress test try every board once between them", "[judge]") {
  const Outcome outcome = Arena().play(
      "for i in 1 2 3; do fillsquare stress --seed 9 --size 2 --count 99 --shard $i/3 -- "
      R"(sh -c 'b=$(cat); echo "$b" | chase; set -f; echo $b >>seen$0' $i >/dev/null; done; )"
      "ls seen? | wc -l; cat seen? | wc -l; sort -u seen? | wc -l");
  CHECK(outcome.out == "3\n16\n16\n");
}

TEST_CASE("the printed command replays a failure, whatever its words hold", "[judge]") {
  const Arena arena;
  const Outcome outcome = arena.play(
      R"(fillsquare stress --size 3 --time-limit 9 --save "-it's here" -- )"
      R"(sh -c 'echo "$0" >&2; exit 5' '$(x) "y"' >report; tail -1 report | tee /dev/stderr | bash)");
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, contains("--time-limit 9"));
  CHECK_THAT(outcome.out, contains(R"(exit status 5; stderr ends: $(x) "y")"));
  CHECK_THAT(arena.read("report"), contains("the end of its stderr:\n  $(x) \"y\"\n"));
}

TEST_CASE("an earlier finding is never overwritten", "[judge]") {
  const Arena arena;
  arena.write("mine/failure.got", "kept");
  arena.play(
      "for word in a b; do fillsquare stress --size 1 -- echo $word; "
      "fillsquare stress --size 1 --save mine -- echo $word; done");
  CHECK(arena.read("failures/1/failure.got") == "a\n");
  CHECK(arena.read("failures/2/failure.got") == "b\n");
  CHECK(arena.read("mine/failure.got") == "kept");
  CHECK(arena.read("mine/2/failure.got") == "a\n");
  CHECK(arena.read("mine/3/failure.got") == "b\n");
  CHECK(arena.files("mine").size() == 7);
}

TEST_CASE("a folder that cannot be saved in is refused before any run", "[judge]") {
  const Arena arena;
  const Outcome outcome = arena.play("fillsquare stress --save one/1.in/x -- touch ran");
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, contains("cannot use one/1.in/x: Not a directory"));
  CHECK_FALSE(std::filesystem::exists(arena / "ran"));
}

TEST_CASE("a failure that happens once is reported as flaky, and saved", "[judge]") {
  const Arena arena;
  const Outcome outcome =
      arena.play("fillsquare stress --jobs 1 -- sh -c 'mkdir once 2>&- && echo oops || chase'");
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, contains("flaky: the failure came back in 0 of 5 reruns"));
  CHECK(arena.read("failures/1/failure.got") == "oops\n");
}

TEST_CASE("an interruption while shrinking keeps the failure", "[judge]") {
  const Arena arena;
  const Outcome outcome = arena.play(
      "fillsquare stress --jobs 1 --count 1 --time-limit 100 -- sh -c "
      "'mkdir once && echo oops || { touch again; sleep 100; }' & "
      "until [ -e again ]; do kill -0 $! || exit; sleep 0.01; done; kill $!; wait $!");
  CHECK(outcome.status == 128 + SIGTERM);
  CHECK_THAT(outcome.out, contains("shrinking was cut short"));
  CHECK(arena.read("failures/1/failure.got") == "oops\n");
}

TEST_CASE("the bug of the manual's example solver shows on the manual's board", "[judge]") {
  const Arena arena;
  if (!arena.has_tool("python3")) return;
  arena.write("one/2.in", "4\n****\n****\n**..\n*.**\n");
  const Outcome outcome = arena.play(R"(fillsquare judge one -- python3 "$EXAMPLES/greedy.py")");
  CHECK_THAT(outcome.out, contains("with 6 touches where 2 suffice\n2 cases: 1 AC, 1 WA"));
}

TEST_CASE("a finding is saved even if nobody reads about it", "[judge]") {
  const std::string reader = GENERATE("| head -n 1", "| true", "2>&1 | true", ">/dev/full", ">&-");
  const Scratch scratch;
  scratch.run(
      "fillsquare stress --seed 1 --size 3 --save found -- "
      "sh -c 'head -c 30000 /dev/zero | fold -w 200' " +
      reader);
  CHECK(scratch.files("found").size() == 3);
  CHECK(scratch.read("found/failure.in") == "3\n***\n***\n***\n");
}

TEST_CASE("trouble while shrinking keeps the failure", "[judge]") {
  const Scratch scratch;
  const Outcome outcome = scratch.run(
      "fillsquare stress --jobs 1 --count 1 -- sh -c 'mkdir once && echo oops || kill -9 $PPID'");
  CHECK(outcome.status == 2);
  CHECK(scratch.read("failures/1/failure.got") == "oops\n");
}

TEST_CASE("stress names the slowest case when nothing fails", "[judge]") {
  const Outcome outcome = Arena().play(
      "fillsquare stress --size 1,2 --count 3 --time-limit 30 -- "
      R"(sh -c 'b=$(cat); case $b in 2*) quirky spike 100;; esac; echo "$b" | chase')");
  CHECK_THAT(outcome.out, contains("slowest: case 2 (size 2, 0 touches; "));
}

TEST_CASE("stress takes a source, and prints one JSON object", "[judge]") {
  const Arena arena;
  arena.write("dots.c", "#include <stdio.h>\nint main(void) { puts(\"...\\n...\\n...\"); }");
  const Outcome failed = arena.play("fillsquare stress dots.c --size 3 --seed 4 --json");
  CHECK(failed.status == 1);
  const auto found = nlohmann::json::parse(failed.out);
  CHECK(found.at("verdict") == "WA");
  CHECK(found.at("cases") == 2);
  CHECK(found.at("seed") == 4);
  CHECK(found.at("input") == arena.read("failures/1/failure.in"));
  CHECK(found.at("output") == arena.read("failures/1/failure.out"));
  CHECK(found.at("got") == "...\n...\n...\n");
  CHECK(found.at("saved") == "failures/1");
  CHECK_THAT(failed.err, contains("  fillsquare judge failures/1 dots.c\n"));

  CHECK(arena.play("fillsquare stress --seed 4 --count 9 --size 3,4 --json -- chase").out ==
        "{\"verdict\":\"AC\",\"cases\":9,\"seed\":4,\"cases_by_size\":{\"3\":5,\"4\":4}}\n");
  const Outcome broken = arena.play("echo oops >oops.c; fillsquare stress oops.c --json");
  CHECK(broken.status == 1);
  CHECK(nlohmann::json::parse(broken.out).at("verdict") == "CE");
}

TEST_CASE("stress tries every size before any twice, and claims only those", "[stress]") {
  const Arena arena;
  const std::string logging = " --jobs 1 -- sh -c 'tee in | chase; head -n 1 in >> sizes'";
  CHECK_THAT(arena.play("fillsquare stress --count 7 --size 3..5 --json" + logging).out,
             contains(R"("cases_by_size":{"3":3,"4":2,"5":2})"));
  CHECK(arena.read("sizes") == "3\n4\n5\n3\n4\n5\n3\n");
  CHECK_THAT(arena.play("fillsquare stress --seed 1 --count 2 -- chase").out,
             contains("(seed 1, size 3,4)\nnot tried: sizes 5..15\n"));
  CHECK_THAT(arena.play("fillsquare stress --size 16 --duration 0.01 -- chase").err,
             !contains("batch"));
}

}  // namespace fillsquare::test
