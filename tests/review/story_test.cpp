// One round from its first draft, through review, to a leaked seed.
#include <set>

#include "round/round_bench.hpp"

namespace fillsquare::test {
namespace {

std::set<std::string> inputs_in(const Scratch& scratch, const std::string& folder) {
  std::set<std::string> inputs;
  for (const auto& [name, bytes] : scratch.files(folder)) {
    if (name.ends_with(".in")) inputs.insert(bytes);
  }
  return inputs;
}

}  // namespace

TEST_CASE("a round follows its setter from the first draft to a leaked seed", "[round]") {
  const RoundBench bench;
  if (!bench.has_tool("pandoc")) return;
  bench.passes(
      "fillsquare init lamps --title Lamps --subtask 3..4:20 --subtask 3..6:80 --count 30 --seed 1 "
      "&& fillsquare verify lamps");
  CHECK(inputs_in(bench, "lamps/samples").size() == 2);
  CHECK_THAT(bench.read("lamps/samples/2.in"), Catch::StartsWith("4\n"));

  // The setter explains the samples, translates the statement, and adds a case and a solution.
  bench.write("lamps/samples/1.en.md", "Three touches do. <!-- Secret -->");
  bench.write("lamps/samples/2.de.md", "Es gibt 16 Wege.");
  bench.write("lamps/statement/statement.de.md",
              "Es gilt <!-- bounds -->.\n\n<!-- subtasks -->\n\n<!-- samples -->\n");
  bench.write("mine.in", "5\n*****\n**.**\n*...*\n**.**\n*****\n");
  bench.passes("fillsquare extend lamps --include mine.in");
  bench.add_solution("partially_accepted/small.cpp", "}\nif (size > 4) { std::exit(1);");
  bench.passes("mv r/solutions/partially_accepted lamps/solutions");

  // A co-author reviews it.
  bench.passes("fillsquare report lamps --out page.html");
  const std::string page = bench.read("page.html");
  for (const std::string part : {"<h1>Lamps</h1>", "lamps is ready", "Three touches do.",
                                 "Erklärung zu Beispiel 2", "4×4, 3 touches, several solutions",
                                 "<b>AC</b> 20 points", ">RE</b> 0 points", "limit of 2 s"})
    CHECK_THAT(page, contains(part));
  CHECK_THAT(page, !contains("Secret"));
  bench.passes("fillsquare report lamps --no-solutions --out page.html");
  CHECK_THAT(bench.read("page.html"),
             contains("Es gibt 16 Wege.") && contains("were not run") && !contains("small.cpp"));

  // The sizes and the points change, and the statements need no edit.
  bench.passes("sed -i 's/3..6:80/3..5:70/' lamps/round.toml");
  CHECK_THAT(bench.play("fillsquare verify lamps").out, contains("\n  fillsquare update lamps\n"));
  CHECK_THAT(bench.passes("fillsquare update lamps --seed 1"), contains("dropped  size 6"));
  bench.passes("fillsquare verify lamps && fillsquare export lamps --format handout --out a");
  CHECK_THAT(bench.read("a/statement.de.md"), contains(R"(Es gilt $3 \le N \le 5$.)") &&
                                                  contains("| 2 | 70 |") && !contains("Scoring"));

  // The seed leaks.
  const std::set<std::string> leaked = inputs_in(bench, "lamps/tests");
  const auto samples = bench.files("lamps/samples");
  const std::string said = bench.passes("fillsquare update lamps --redraw --seed 2");
  const std::set<std::string> redrawn = inputs_in(bench, "lamps/tests");
  const auto remaining = std::ranges::count_if(
      redrawn, [&](const std::string& input) { return leaked.contains(input); });
  CHECK(redrawn.contains(bench.read("mine.in")));
  CHECK_THAT(said, contains(fmt::format("; {} old board", remaining - 1)));
  CHECK(remaining <= 8);
  CHECK(redrawn.size() <= leaked.size() + 1);
  CHECK(bench.files("lamps/samples") == samples);
  bench.passes(
      "fillsquare verify lamps && fillsquare generate --manifest lamps/tests/manifest.json --out "
      "again");
  CHECK(inputs_in(bench, "again") == redrawn);

  bench.passes("fillsquare export lamps --format icpc --out b");
  CHECK(inputs_in(bench, "b/data/sample") == inputs_in(bench, "lamps/samples"));
  CHECK_THAT(bench.read("b/statement/problem.en.tex"),
             contains("\\nextsample{}\n\nThree touches do.") && !contains("Secret"));
}

}  // namespace fillsquare::test
