// A round is held to the sizes that it promises, and nothing in its folder is silently ignored.
#include "generate/suites/witnesses.hpp"
#include "round/round_bench.hpp"

namespace fillsquare::test {

TEST_CASE("a widened round is not ready until each of its sizes has a case", "[review]") {
  const std::string keys = GENERATE("sizes = '6..8'", "subtasks = ['6:40', '6..8:60']");
  const RoundBench bench;
  bench.passes(
      "rm -r r; fillsquare init r --size 6 --count 2 --seed 1; rm -r r/statement r/solutions");
  bench.write("r/round.toml", keys);
  const Outcome widened = bench.play("fillsquare verify r");
  CHECK(widened.status == 1);
  CHECK_THAT(widened.out, contains("has no case of sizes 7,8") && contains("r is not ready."));
  CHECK_THAT(bench.passes("fillsquare export r --format kattis --out a"),
             contains("r is not ready.") && !contains("Nothing is missing"));
  CHECK_THAT(bench.read("a/input_validators/validator.cpp"), contains("{8, 8}"));

  bench.passes("fillsquare extend r --strengthen && fillsquare verify r");
  const std::string stops_above_6 =
      "bash -c 'input=$(cat); ((${input%%[!0-9]*} <= 6)) && fillsquare solve <<<\"$input\"'";
  CHECK_THAT(bench.play("fillsquare judge r --fail-fast --time-limit 20 -- " + stops_above_6).out,
             contains("failures by size: 7") || contains("failures by size: 8"));
}

TEST_CASE("a range of rectangles needs the shapes that the default suite takes", "[review]") {
  const Sizes needed = sizes_needing_a_case(parse_sizes("1..15x1..15"));
  CHECK(needed.size() < 50);
  CHECK(std::ranges::includes(needed, parse_sizes("1..15,1x15,15x1,11x15,15x11")));
  CHECK(sizes_needing_a_case(parse_sizes("1..2x1..3")).size() == 6);

  const RoundBench bench("sizes = '1..2x1..2'");
  CHECK_THAT(bench.play("fillsquare verify r").out, contains("has no case of sizes "));
  bench.passes("fillsquare update r && fillsquare verify r");
  CHECK_THAT(bench.read("r/tests/cases.jsonl"), contains(R"("1x2")") && contains(R"("2x1")"));
}

TEST_CASE("no solver is scored on a case that the round does not allow", "[review]") {
  const RoundBench bench("sizes = 2");
  for (const std::string command : {"judge r -- chase", "grade r $EXAMPLES"}) {
    const Outcome outcome = bench.play("fillsquare " + command);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, contains("case 001 has size 1") && contains("\n  fillsquare update r"));
  }
  bench.write("r/round.toml", "sizes = '1..3'\nsubtasks = ['1..2:100']");
  CHECK_THAT(bench.play("fillsquare verify r").err,
             contains("r/round.toml:1:1: sizes '1..3': no subtask has size 3"));
}

TEST_CASE("a statement for other sizes or another text stops verify and export", "[review]") {
  const RoundBench bench("sizes = '1..2'");
  bench.passes("fillsquare update r");
  const auto stops = [&](const std::string& comment, const std::string& flags = "") {
    bench.write("r/statement/statement.en.md", "Text\n\n<!-- written for " + comment + " -->\n");
    const Outcome verified = bench.play("fillsquare verify r " + flags);
    const Outcome exported =
        bench.play("rm -rf a; fillsquare export r --format dmoj --out a " + flags);
    const bool is_named =
        verified.out.find("FAULT  r/statement/statement.en.md:3: ") != std::string::npos;
    CHECK(exported.status == (is_named ? 1 : 0));
    CHECK(std::filesystem::exists(bench / "a") != is_named);
    if (is_named) CHECK(verified.status == 1);
    return is_named;
  };
  CHECK_FALSE(stops("sizes 1..2"));
  CHECK_FALSE(stops("sizes 1,2"));
  CHECK(stops("size 1"));
  CHECK(stops("sizes 1..15"));
  CHECK(stops("sizes 1..2", "--dialect poj1681"));
  CHECK(stops("sizes 1..2, dialect 0000, 20 boards to a test"));
}

TEST_CASE("a part of a round under nearly the right name is refused, and named", "[review]") {
  const RoundBench bench("subtasks = ['1..2:100']");
  for (const std::string name : {"Round.toml", "round.toml.txt", "ROUND.TOML", "round (1).toml"}) {
    std::filesystem::rename(bench / "r/round.toml", bench / "r" / name);
    for (const std::string command :
         {"verify r", "grade r $EXAMPLES", "judge r -- chase", "update r",
          "export r --format flat --out a.zip", "report r --out -"}) {
      const Outcome outcome = bench.play("fillsquare " + command);
      CAPTURE(name, command);
      CHECK(outcome.status == 2);
      CHECK_THAT(outcome.err, contains("r/" + name + " would be ignored; rename it to round.toml"));
    }
    std::filesystem::rename(bench / "r" / name, bench / "r/round.toml");
  }
  CHECK_THAT(bench.play("fillsquare verify .").err, contains("holds a round, ./r"));
  CHECK_THAT(bench.play("mkdir r/Solutions; fillsquare verify r").err,
             contains("r/Solutions would be ignored; rename it to solutions"));
}

TEST_CASE("dialects are compared by what they mean", "[review]") {
  const RoundBench bench;
  bench.write("my.toml", "sizes = 2\nlit = '#'");
  bench.passes("rm -rf r; fillsquare init r --count 2 --dialect my.toml; rm -r r/solutions");
  bench.write("r/dialect.toml", "lit = \"#\"\ndark = '.'\nsizes = '2'");
  const auto before = bench.files("r");
  bench.passes("fillsquare verify r && fillsquare extend r --strengthen && fillsquare update r");
  CHECK(bench.files("r") == before);
}

TEST_CASE("a gap in the numbers of a stream of ours is a fault", "[review]") {
  const RoundBench bench;
  const std::string generate = "fillsquare generate --quiet --seed 1 --size 3 --count 9 --out - ";
  const Outcome outcome = bench.play(generate + "| sed '3,4d;7d' | fillsquare verify -");
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, contains(":3: case 005 follows case 002; the stream lacks 3 cases"));
  bench.passes(generate + "--shard 2/3 | fillsquare verify - --size 3");
  bench.passes(generate + "| tac | fillsquare verify - --size 3");
}

TEST_CASE("an included file may be as long as its dialect allows", "[review]") {
  const RoundBench bench;
  std::string board = "15\n";
  for (int row = 0; row < 15; ++row) board += std::string(15, '*') + '\n';
  std::string file = "5000\n";
  for (int i = 0; i < 5000; ++i) file += board;
  REQUIRE(file.size() > max_text_bytes);
  bench.write("many/big.in", file);
  for (const std::string path : {"many/big.in", "many"}) {
    CHECK_THAT(
        bench.passes("fillsquare generate --dialect batch --count 0 --out - --include " + path),
        contains(R"("family":"included")"));
  }
}

}  // namespace fillsquare::test
