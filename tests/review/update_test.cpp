// `update` brings the tests of a round in line with its rules, and loses nothing of the setter's.
#include <fmt/ranges.h>

#include <set>

#include "curate/leaked_boards.hpp"
#include "puzzle/rule.hpp"
#include "round/round_bench.hpp"

namespace fillsquare::test {
namespace {

const std::string dark_board = "3\n...\n...\n...\n";

/// The round is ready, and its manifest alone gives its tests again.
void check_whole(const RoundBench& bench) {
  bench.passes(
      "fillsquare verify r && fillsquare generate --manifest r/tests/manifest.json --out again "
      "--force");
  for (const auto& [name, bytes] : bench.files("again"))
    CHECK(bench.read("r/tests/" + name) == bytes);
}

}  // namespace

TEST_CASE("update keeps the recipe and the names while it only mends and adds", "[update]") {
  const RoundBench bench("sizes = '1..2'");
  const auto old_files = bench.files("r/tests");
  bench.write("r/tests/002.out", "wrong");
  bench.write("r/tests/003.in", "broken");
  bench.write("r/tests/README.md", "Mine");
  CHECK_THAT(bench.passes("fillsquare update r"),
             contains("002 -> 002  answer recomputed") &&
                 contains("003 -> 003  restored from the manifest") && contains("\n005  size 2") &&
                 contains("saved r/dropped/1/003.in"));
  check_whole(bench);
  for (const auto& [name, bytes] : old_files) {
    if (name[0] == '0') CHECK(bench.read("r/tests/" + name) == bytes);
  }
  CHECK_THAT(bench.read("r/tests/manifest.json"), contains(R"("seed": 1,)"));
  CHECK(bench.read("r/tests/README.md") == "Mine");
  CHECK(bench.read("r/dropped/1/003.in") == "broken");

  const auto ready = bench.files("r");
  CHECK_THAT(bench.passes("fillsquare update r"), contains("nothing was changed"));
  CHECK(bench.files("r") == ready);
}

TEST_CASE("update drops the cases that are no longer allowed, and saves the setter's", "[update]") {
  const RoundBench bench("sizes = '1..3'");
  bench.write("mine.in", dark_board);
  bench.passes("fillsquare extend r --include mine.in && fillsquare update r");
  bench.write("r/tests/by-hand.in", "2\n*.\n.*\n");
  bench.write("r/round.toml", "sizes = 2");
  CHECK_THAT(bench.passes("fillsquare update r"),
             contains("001  dropped  size 1 is not among the allowed sizes") &&
                 contains("saved r/dropped/1/005.in"));
  check_whole(bench);
  CHECK(bench.read("r/dropped/1/005.in") == dark_board);
  CHECK(bench.files("r/dropped").size() == 2);
  CHECK_THAT(bench.read("r/tests/manifest.json"), contains(R"("2\n*.\n.*\n")"));
}

TEST_CASE("update saves each file that it mends, and a manifest that it cannot read", "[update]") {
  const RoundBench bench("sizes = '1..2'");
  const std::string manifest = bench.read("r/tests/manifest.json") + "<<<<<<< HEAD\n";
  const std::string input = bench.read("r/tests/003.in") + "# From Bob\n";
  bench.write("r/tests/manifest.json", manifest);
  bench.write("r/tests/002.out", "mine");
  bench.write("r/tests/003.in", input);
  bench.passes("fillsquare update r");
  check_whole(bench);
  CHECK(bench.read("r/dropped/1/manifest.json") == manifest);
  CHECK(bench.read("r/dropped/1/002.out") == "mine");
  CHECK(bench.read("r/dropped/1/003.in") == input);
  CHECK(bench.files("r/dropped").size() == 3);
}

TEST_CASE("update makes the tests of a round that has lost their folder", "[update]") {
  const RoundBench bench("sizes = '1..2'");
  CHECK_THAT(bench.play("rm -r r/tests && fillsquare verify r").err,
             contains("fillsquare update r"));
  bench.passes("fillsquare update r");
  check_whole(bench);
}

TEST_CASE("a redraw keeps the setter's cases, and only such old boards as it names", "[update]") {
  const RoundBench bench;
  const std::string recipe = GENERATE("--count 24", "--count 24 --family random");
  bench.write("mine.in", "6\n*..*..\n..**..\n.***..\n****..\n......\n*....*\n");
  bench.write("dark.in", dark_board);
  bench.passes(
      "rm -r r; fillsquare init r --seed 1 --subtask 3:40 --subtask 3..6:60 --include dark.in " +
      recipe + " && rm -r r/solutions && fillsquare extend r --include mine.in");
  const auto inputs = [&] {
    std::map<std::string, std::string> names;
    for (const auto& [name, bytes] : bench.files("r/tests")) {
      if (name.ends_with(".in")) names[bytes] = name.substr(0, name.size() - 3);
    }
    return names;
  };
  const auto old = inputs();
  CHECK(bench.play("fillsquare update r --redraw --seed 1").status == 2);
  const std::string out = bench.passes("fillsquare update r --redraw --seed 2");
  check_whole(bench);
  auto now = inputs();
  CHECK(now.erase(bench.read("mine.in")) + now.erase(dark_board) == 2);
  std::set<std::string> remaining;
  for (const auto& [bytes, name] : now) {
    if (old.contains(bytes)) remaining.insert(name);
  }
  // Subtask 1 needs the lit board of size 3.
  CHECK(remaining.contains(now["3\n***\n***\n***\n"]));
  CHECK(3 * remaining.size() <= old.size());
  CHECK(now.size() >= 24);
  CHECK_THAT(out, contains("kept 2 cases of yours"));
  CHECK_THAT(out, contains(fmt::format("; {} old boards remain for want of a stand-in: {}\n",
                                       remaining.size(), fmt::join(remaining, ", "))));
}

TEST_CASE("a redraw of sizes that have no other boards leaves a ready round", "[update]") {
  const RoundBench bench("sizes = 1");
  bench.passes("fillsquare update r");
  CHECK_THAT(bench.passes("fillsquare update r --redraw"), contains("2 old boards remain"));
  check_whole(bench);
}

TEST_CASE("a redraw avoids the boards of deleted files, and never passes off old tests as new",
          "[update]") {
  const RoundBench bench("sizes = 6");
  bench.passes(
      "fillsquare generate --seed 1 --size 6 --count 9 --force --out r/tests && cp -r r old");
  const std::string manifest = bench.read("r/tests/manifest.json");
  CHECK_THAT(bench.passes("rm r/tests/0*; fillsquare update r --redraw --seed 2"),
             contains("redrew 9 cases; none of their boards remains"));
  CHECK(bench.read("r/dropped/1/manifest.json") == manifest);

  const Outcome outcome = bench.play("rm old/tests/*.json*; fillsquare update old --redraw");
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, contains("no case in old/tests is known to come from a seed"));
  bench.passes("mv old/tests aside && fillsquare update old && fillsquare verify old");
}

TEST_CASE("a second redraw names every board that comes back from before the first", "[update]") {
  const RoundBench bench("sizes = 6");
  const auto inputs = [&] {
    std::map<std::string, std::string> names;
    for (const auto& [name, bytes] : bench.files("r/tests")) {
      if (name.ends_with(".in")) names[bytes] = name.substr(0, name.size() - 3);
    }
    return names;
  };
  bench.passes("fillsquare generate --seed 1 --suite contest --size 6 --force --out r/tests");
  const auto first = inputs();
  bench.passes("fillsquare update r --redraw --seed 2");
  const std::string report = bench.passes("fillsquare update r --redraw --seed 3");
  const std::string remaining = report.substr(report.find("redrew"));
  std::size_t back = 0;
  for (const auto& [bytes, name] : inputs()) {
    if (!first.contains(bytes)) continue;
    ++back;
    CHECK_THAT(remaining, contains(name));
  }
  CHECK(4 * back < first.size());
  check_whole(bench);

  // Stored lists depend on this number, which is that of the dark board of size 3.
  bench.write("r/leaked-boards.txt", "\xEF\xBB\xBF# Saved on Windows\r\n8883187925210353900\r\n");
  Settings settings;
  settings.folder = bench / "r";
  CHECK(read_leaked_boards(settings) == BoardSet{fingerprint(Board(3))});
  CHECK_THAT(bench.play("echo x >> r/leaked-boards.txt; fillsquare update r --redraw").err,
             contains("r/leaked-boards.txt:3: "));
}

TEST_CASE("update follows a change of dialect", "[update]") {
  const RoundBench bench("dialect = 'poj1681'\nsizes = '1..4'");
  CHECK_THAT(bench.passes("fillsquare update r"), contains("translated the tests into poj1681"));
  check_whole(bench);
  CHECK_THAT(bench.passes("cat r/tests/*.out"), contains("inf\n"));
  bench.write("r/round.toml", "dialect = 'batch'\nsizes = '3..4'");
  bench.passes("fillsquare update r");
  check_whole(bench);
  CHECK_THAT(bench.passes("cat r/tests/*.out"), !contains("inf") && contains("X"));
}

TEST_CASE("update that is killed leaves the old tests or the new", "[update]") {
  const RoundBench bench("sizes = 2");
  if (!bench.has_tool("strace")) return;
  const std::string update =
      "ASAN_OPTIONS=detect_leaks=0 $tracer fillsquare update r --seed 1 --threads 1";
  const auto old_files = bench.files("r/tests");
  bench.passes("cp -r r old; " + update);
  const auto new_files = bench.files("r/tests");
  for (const std::string call : {"write:when=3", "renameat2:when=1", "unlinkat:when=1"}) {
    CAPTURE(call);
    CHECK(bench
              .play("rm -r r; cp -r old r; tracer='strace -o /dev/null -e inject=" + call +
                    ":signal=KILL'; " + update)
              .status != 0);
    CHECK((bench.files("r/tests") == old_files || bench.files("r/tests") == new_files));
    bench.passes(update);
    CHECK(bench.files("r/tests") == new_files);
  }
}

}  // namespace fillsquare::test
