// The report draws the review of a round, in the round's dialect.
#include "round/round_bench.hpp"

namespace fillsquare::test {
namespace {

/// The first part of `page` between `start` and `end`.
std::string between(const std::string& page, const std::string& start, const std::string& end) {
  const std::size_t first = page.find(start);
  REQUIRE(first != page.npos);
  return page.substr(first + start.size(), page.find(end, first) - first - start.size());
}

std::string card_of(const std::string& page, const std::string& name) {
  return between(page, "<h3>" + name + "</h3>", "</article>");
}

}  // namespace

TEST_CASE("a report is green just where verify says ready, and has each subtask", "[review]") {
  const RoundBench bench;
  bench.passes("fillsquare extend r --size 1..2 --strengthen");
  CHECK_THAT(bench.passes("fillsquare report r --out -"),
             contains("✓ r is ready") && !contains("✗"));
  bench.passes("rm -r r/tests; cp -r $EXAMPLES/../../corpus/strong r/tests");
  bench.write("r/round.toml", "subtasks = ['3:20', '3..15:80']");
  const std::string page = bench.passes("fillsquare report r --out -");
  CHECK_THAT(page, contains("✗ r is not ready") && contains("1 of 2</b> subtasks strong"));
  CHECK_THAT(between(page, R"(<section id="subtasks">)", "</section>"),
             contains("<td>3</td><td>20</td><td class=\"bad\">✗ It lets") &&
                 contains("<td>3..15</td><td>80</td><td class=\"good\">✓ It catches all"));
}

TEST_CASE("a report of a translated set marks the case that is faulty", "[review]") {
  const RoundBench bench("dialect = 'luogu2040'");
  bench.passes(
      "rm -r r/tests; fillsquare generate --seed 1 --count 8 --size 2..3 --out r/tests; : > "
      "r/tests/007.out");
  const std::string page = bench.passes("fillsquare report r --out -");
  CHECK_THAT(page, contains("<b>4</b> cases") && !contains("<h3>004</h3>"));
  CHECK_THAT(card_of(page, "007"), contains("Faulty"));
  for (const std::string name : {"005", "006", "008"})
    CHECK_THAT(card_of(page, name), !contains("Faulty"));
}

TEST_CASE("a report samples a large set that is translated", "[review]") {
  const RoundBench bench("dialect = 'poj1681'");
  bench.passes("rm -r r/tests; fillsquare generate --seed 1 --count 5000 --size 9 --out r/tests");
  CHECK_THAT(bench.passes("fillsquare report r --out -"),
             contains("A sample of 2,000 of the 5,000 cases"));
}

TEST_CASE("a report shows someone else's set in its dialect, with its answers and rules",
          "[review]") {
  const RoundBench bench;
  // The second board takes 15 touches, which is more than AcWing's 6.
  bench.write("s/1.in",
              "2\n00111\n01111\n11111\n11111\n11111\n\n00000\n00000\n00000\n00000\n00000\n");
  bench.write("s/1.out", "1\n-1\n");
  const std::string page = bench.passes("fillsquare report s --dialect acwing95 --out -");
  CHECK_THAT(card_of(page, "1, board 1"), contains("Answer: <code>1</code>"));
  CHECK_THAT(card_of(page, "1, board 2"), contains("Answer: <code>-1</code>"));
  CHECK_THAT(page, contains("lit, <code>1</code>") && contains("more than 6 touches") &&
                       contains("No faults"));

  bench.write("t/1.in", "1 2\n1 1\n");
  bench.write("t/1.out", "0 1\n");
  CHECK_THAT(bench.passes("fillsquare report t --dialect poj3279 --size 1x2 --out -"),
             contains("No faults") && contains("lexicographically smallest") &&
                 contains("touch, <code>1</code>, or else <code>0</code>"));
}

TEST_CASE("a report's recipe command works for a round, a zip and shards", "[review]") {
  const RoundBench bench;
  const std::string suite = "fillsquare generate --suite strong --size 1..2 --count 4 --seed 7 ";
  bench.passes("rm -r r/tests; " + suite + "--out r/tests; (cd r/tests; zip -q ../../z.zip *); " +
               suite + "--shard 1/2 --out parts/1; " + suite + "--shard 2/2 --out parts/2");
  for (const std::string name : {"r", "z.zip", "parts"}) {
    const std::string page = bench.passes("fillsquare report " + name + " --out -");
    bench.passes(between(page, R"(<pre id="command">)", "</pre>"));
    CHECK(bench.files(name.substr(0, name.find('.')) + "-again") == bench.files("r/tests"));
  }
  // Nothing could confirm it, so a suite's seed is not shown.
  CHECK_THAT(bench.passes("sed -i 's/\"seed\": 7/\"seed\": 424242/' r/tests/manifest.json; "
                          "fillsquare report r --out -"),
             !contains("424242"));
}

TEST_CASE("no command overwrites a part of the round that it reads", "[review]") {
  const RoundBench bench("dialect = 'my.toml'");
  bench.write("r/my.toml", "sizes = '1..2'");
  bench.write("r/statement/statement.en.md", "Text");
  bench.write("class/ada/001.out", "X\n");
  bench.add_solution("accepted/a.cpp");
  const auto before = bench.files("r");
  for (const std::string part : {"round.toml", "my.toml", "statement/statement.en.md",
                                 "solutions/accepted/a.cpp", "tests/001.in"}) {
    for (const std::string command :
         {"report r --out", "grade r class --csv", "export r --format codingame --out"}) {
      CAPTURE(part, command);
      CHECK_THAT(bench.play("fillsquare " + command + " r/" + part + " --force").err,
                 contains("overlaps"));
    }
  }
  CHECK(bench.files("r") == before);
}

}  // namespace fillsquare::test
