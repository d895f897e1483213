// The setter's samples: how they are read, what is wrong with them, and where each format has them.
#include "harness/sets.hpp"
#include "round/round_bench.hpp"

namespace fillsquare::test {
namespace {

const std::string example_in = "3\n...\n*..\n...\n";
const std::string example_out = "X..\n..X\nX..\n";
/// It has 16 solutions.
const std::string singular_in = "4\n..**\n.**.\n.*..\n..*.\n";
const std::string singular_out = "X...\n....\n...X\nX...\n";

/// A round of sizes 1 to 4 with two samples. Its tests are sound, but not strong.
struct SampleBench : RoundBench {
  SampleBench() : RoundBench("sizes = '1..4'") {
    write("r/samples/1.in", example_in);
    write("r/samples/2.in", singular_in);
  }

  std::string exports(const std::string& format) const {
    return passes("fillsquare export r --force --out a --format " + format + " 2>&1");
  }
};

}  // namespace

TEST_CASE("samples are read as people save them, and in the order of their numbers", "[samples]") {
  const SampleBench bench;
  bench.run("rm r/samples/*");
  bench.write("r/samples/9.in",
              "\xEF\xBB\xBF"
              "3\r\n... \r\n*..\r\n...");
  bench.write("r/samples/9.ans", "X..\r\n..X\r\nX..\r\n\r\n");
  bench.write("r/samples/10.in", as_utf16(singular_in));
  for (const std::string name : {"README.md", ".DS_Store", "9.in~", "figures/wall.png"})
    bench.write("r/samples/" + name, "Not a sample");
  bench.exports("kattis");
  const std::map<std::string, std::string> expected = {
      {"1.in", example_in}, {"1.ans", example_out}, {"2.in", singular_in}, {"2.ans", singular_out}};
  CHECK(bench.files("a/data/sample") == expected);
}

TEST_CASE("a faulty sample is named, and stops verify and export", "[samples]") {
  const auto [name, bytes, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"1.out", "XXX\n...\n...\n", "r/samples/1.out: the answer is wrong"},
      {"2.out", ".X..\n..X.\nX.X.\n..X.\n", "with 5 touches where 3 suffice"},
      {"3.in", "3\n...\n*...\n...\n", "r/samples/3.in:3: this row has 4 cells"},
      {"3.in", "4\n....\n....\n....\n....\n", "3.in: the minimum is not unique"},
      {"3.in", "4\n.***\n****\n****\n****\n", "3.in: the board is unsolvable"},
      {"3.in", example_in, "3.in: it is the same as 1.in"},
      {"3.in", "5\n*****\n*****\n*****\n*****\n*****\n", "it has size 5, but the problem has"},
      {"3.in", "1\n.\n", "sample 3"},
      {"3.en.md", "Story", "3.en.md: there is no sample 3.in for it"},
      {"2.english.md", "Story", "2.english.md: it would be ignored"},
      {"more/3.in", example_in, "it would be ignored in a subfolder"},
      {"2.en.md", "\nIt has $2^10$ ways.", "r/samples/2.en.md:2: "},
  }));
  CAPTURE(name, bytes);
  const SampleBench bench;
  bench.write("r/samples/" + name, bytes);
  for (const std::string command : {"verify r", "export r --format dmoj --out a"}) {
    const Outcome outcome = bench.play("fillsquare " + command);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out + outcome.err, contains(cause));
  }
  CHECK_FALSE(std::filesystem::exists(bench / "a"));
}

TEST_CASE("every format has both samples, or says that it has no place for them", "[samples]") {
  const SampleBench bench;
  bench.write("r/statement/statement.en.md", "Story\n\n<!-- samples -->\n");
  bench.write("r/samples/2.en.md", "Sixteen ways.\n\n![A wall](wall.png)\n");
  bench.write("r/samples/wall.png", read_file(source_path("corpus/lamps/statement/lamps.png")));
  if (!bench.has_tool("pandoc")) return;
  const auto [format, samples,
              explanation] = GENERATE(table<std::string, std::string, std::string>({
      {"kattis", "data/sample/2.in", "problem_statement/problem.en.tex"},
      {"icpc", "data/sample/2.in", "statement/problem.en.tex"},
      {"domjudge", "data/sample/2.in", "problem.html"},
      {"polygon", "statement-sections/english/example.02", "statement-sections/english/notes.tex"},
      {"dmoj", "statement.md", "statement.md"},
      {"handout", "sample2.in", "statement.md"},
  }));
  CAPTURE(format);
  bench.exports(format);
  CHECK_THAT(bench.read("a/" + samples), contains(singular_in));
  CHECK_THAT(bench.read("a/" + explanation),
             contains("Sixteen ways.") && (contains("wall.png") || contains("data:image/png")));
}

TEST_CASE("a format that holds only tests names the samples as missing", "[samples]") {
  const SampleBench bench;
  for (const std::string format : {"flat", "hydro"}) {
    CAPTURE(format);
    CHECK_THAT(bench.exports(format),
               Catch::Matchers::Matches(R"([^]*Missing: [^\n]*samples[^]*)"));
  }
}

TEST_CASE("someone else's package keeps its samples as samples", "[samples]") {
  const SampleBench bench;
  const std::string format = GENERATE("kattis", "polygon");
  CAPTURE(format);
  bench.exports(format);
  bench.passes("fillsquare export a --format kattis --out b");
  CHECK(bench.read("b/data/sample/1.in") == example_in);
  CHECK(bench.read("b/data/sample/2.ans") == singular_out);
  CHECK(bench.files("b/data/secret").size() == 8);
  CHECK_THAT(bench.passes("fillsquare repair a --out c"),
             contains("dropped  it is a sample") && contains("4 cases in c"));
}

TEST_CASE("no command that adds cases takes the board of a sample", "[samples]") {
  const SampleBench bench;
  const Outcome included = bench.play("fillsquare extend r --include r/samples/2.in");
  CHECK(included.status == 2);
  CHECK_THAT(included.err, contains("r/samples/2.in shows that board"));

  bench.passes("fillsquare update r --seed 1 && fillsquare verify r");
  // The last case of size 4 becomes a sample.
  bench.passes("cp $(grep -lx 4 r/tests/*.in | tail -1) r/samples/3.in");
  CHECK_THAT(bench.play("fillsquare verify r").out, contains("fillsquare update r"));
  CHECK_THAT(bench.passes("fillsquare update r --seed 1"), contains("1 dropped"));
  bench.passes(
      "fillsquare verify r && fillsquare update r --redraw --seed 2 && fillsquare verify r");
}

TEST_CASE("a sample whose board the tests need is named by update and by verify", "[samples]") {
  const SampleBench bench;
  bench.write("r/round.toml", "sizes = '3..4'");
  bench.write("r/samples/3.in", "3\n...\n...\n...\n");
  for (const std::string command : {"update r --seed 1", "verify r"}) {
    const Outcome outcome = bench.play("fillsquare " + command);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out, contains("r/samples/3.in"));
  }
}

TEST_CASE("samples follow a change of dialect", "[samples]") {
  const SampleBench bench;
  bench.write("r/round.toml", "sizes = '1..4'\ndialect = 'poj3279'");
  bench.passes("fillsquare update r --seed 1");
  bench.exports("kattis");
  const std::string translated = "3 3\n1 1 1\n0 1 1\n1 1 1\n";
  CHECK(bench.read("a/data/sample/1.in") == translated);
  CHECK(bench.read("r/samples/1.in") == example_in);

  bench.write("r/samples/1.in", translated);
  bench.write("r/round.toml", "sizes = '1..4'\ndialect = 'poj1681'");
  CHECK_THAT(bench.passes("fillsquare update r --seed 1"), contains("translated the samples"));
  CHECK(bench.read("r/samples/1.in") == "1\n3\nwww\nyww\nwww\n");
  bench.passes("grep -rqx '0 1 1' r/dropped/*/samples && fillsquare verify r");

  // Only while the tests are in its text can a sample of two boards be told from a damaged one.
  bench.write("r/samples/3.in", "2\n1\nw\n1\ny\n");
  bench.write("r/round.toml", "sizes = '1..4'\ndialect = 'own'");
  const auto before = bench.files("r");
  CHECK_THAT(bench.play("fillsquare update r").out, contains("3.in: it has 2 boards"));
  CHECK(bench.files("r") == before);
  bench.passes("rm r/samples/3.in && fillsquare update r --seed 1 && fillsquare verify r");
  CHECK(bench.read("r/samples/1.in") == example_in);
  CHECK_THAT(bench.passes("cat r/tests/*.in"), !contains("w"));
}

}  // namespace fillsquare::test
