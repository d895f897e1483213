// The report of a round in a browser. round_driver.js measures; this file knows the answers.
#include "report/browser.hpp"
#include "round/round_bench.hpp"

namespace fillsquare::test {

TEST_CASE("a round's report shows its statements whole, and stays readable with 39 shapes",
          "[report][browser]") {
  const Browser browser = {.is_firefox = GENERATE(false, true)};
  const RoundBench bench("title = { en = 'Lamps <i>', de = 'Lampen' }\ndialect = 'poj3279'");
  if (!browser.is_installed(bench) || !bench.has_tool("pandoc")) return;
  bench.write("r/statement/a.png", read_file(source_path("corpus/lamps/statement/lamps.png")));
  bench.write("r/statement/statement.en.md",
              "Story[^1]\n\n![A](a.png)\n\n<!-- samples -->\n\n[^1]: Note");
  bench.write("r/statement/statement.de.md", "Geschichte");
  bench.write("r/solutions/wrong_answer/a_long_name_for_a_solution.cpp", "int main() {}");
  bench.passes(
      "fillsquare generate --seed 1 --dialect poj3279 --size 3..15x13..15 --count 117 --force "
      "--out r/tests && fillsquare report r --out page.html");

  auto seen = browser.drive(bench, "round_driver.js");
  CAPTURE(browser.is_firefox);
  REQUIRE(seen["error"].empty());
  CHECK(seen["title"] == (browser.is_firefox ? "Lamps <i>" : "Lamps &lt;i&gt;"));
  CHECK(seen["statements"] == seen["title"] + ",Lampen");
  CHECK(std::stoi(seen["picture's width"]) > 0);
  CHECK(seen["a footnote's link scrolls"] == "true");
  CHECK(seen["labels"] == "39");
  CHECK(seen["rows"] == "39");
  for (const std::string key :
       {"statements that scroll", "fetched", "labels that overlap", "labels outside",
        "hidden part of the table", "overflow on a phone"}) {
    CAPTURE(key);
    CHECK(seen[key] == "0");
  }
}

}  // namespace fillsquare::test
