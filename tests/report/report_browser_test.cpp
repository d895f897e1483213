// The report in headless Chromium and Firefox. report_driver.js clicks and types; this file knows
// the answers.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "corpus/manifest.hpp"
#include "fillsquare/solve.hpp"
#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "harness/shell.hpp"
#include "mutants/catalogue.hpp"
#include "report/browser.hpp"

namespace fillsquare::test {
namespace {

Pattern touches_at(int size, std::initializer_list<std::pair<int, int>> cells) {
  Pattern pattern(size);
  for (const auto& [r, c] : cells) pattern.flip(r, c);
  return pattern;
}

void check_in_browser(bool firefox) {
  const Scratch scratch;
  if (!Browser{firefox}.is_installed(scratch)) return;
  struct Entry {
    std::string name;
    std::string family;
    Board board;
  };
  Random random(7);
  const Pattern middle_touches = touches_at(5, {{0, 4}, {2, 1}, {4, 3}});
  const Board middle = board_solved_by(middle_touches);
  const Board unsolvable = grid_of<Board>(".***/****/****/****");
  const Board large = random_solvable_board(31, random);
  const std::vector<Entry> entries = {{"001", "edge", example_board()},
                                      {"002", "sparse", middle},
                                      {"003", "edge", ~Board(5)},
                                      {"004", "sparse", board_solved_by(touches_at(6, {{5, 5}}))},
                                      {"005", std::string(70, 'w'), Board(4)},
                                      {"006", "</script><img src=x>", unsolvable},
                                      {"7<img src=x onerror=alert(1)>", "not listed", large}};
  // The first three are sound.
  std::string records;
  for (const Entry& entry : entries) {
    const bool is_sound = entry.name < "004";
    const Solution minimum = is_sound ? solve(entry.board).value() : Solution{Pattern(1), {}};
    if (is_sound) scratch.write("<b>set/" + entry.name + ".out", to_text(minimum.pattern));
    scratch.write("<b>set/" + entry.name + ".in", to_text(entry.board));
    records += fmt::format(R"({{"name":"{}","size":{},"family":"{}","touches":{},"margin":{}}})"
                           "\n",
                           entry.name, entry.board.size(), entry.family, minimum.pattern.count(),
                           minimum.margin ? std::to_string(*minimum.margin) : "null");
  }
  scratch.write("<b>set/cases.jsonl", records);
  scratch.write("<b>set/manifest.json",
                to_json(Manifest{.recipe = {.family = "<img src=x>"}, .total = 6, .count = 6}));
  REQUIRE(scratch.run("fillsquare report '<b>set' --out page.html").status == 0);

  const bool dark = GENERATE(false, true);
  auto seen = Browser{firefox, dark}.drive(scratch, "report_driver.js");
  CAPTURE(firefox, dark);
  INFO(seen["error"]);
  REQUIRE(seen["error"].empty());
  CHECK(seen["background"] == (dark ? "rgb(13, 16, 24)" : "rgb(245, 244, 240)"));
  CHECK(seen["overflow on a phone"] == "0");
  CHECK(seen["fetched"] == "0");
  CHECK(seen["injected"] == "0");

  // Chromium's dump spells the text's brackets as entities.
  const std::string last_name =
      firefox ? entries.back().name : "7&lt;img src=x onerror=alert(1)&gt;";
  const std::string names = "001,002,003,004,005,006," + last_name;
  CHECK(seen["names"] == names);
  CHECK(seen["size 5"] == "002,003");
  CHECK(seen["size 5 sparse"] == "002");
  CHECK(seen["count"] == "1 of 7 cases");
  CHECK(seen["sparse"] == "002,004");
  CHECK(seen["last row of the table"] == last_name);
  CHECK(seen["unfiltered"] == names);
  CHECK(seen["menu in order"] == "true");
  CHECK(seen["none matches"] == "true");
  CHECK(seen["after a fault's link"] == names + " false");
  CHECK(seen["back"] == "0 of 7 cases false false");
  CHECK(seen["faulty"] == names.substr(12));

  const auto mistakes = wrong_solvers();
  const auto solver = std::ranges::find(mistakes, seen["solver"], &WrongSolver::name);
  REQUIRE(solver != mistakes.end());
  std::vector<std::string> catchers;
  for (const Entry& entry : std::span(entries).first(3)) {
    if (caught_by(entry.board)[solver - mistakes.begin()]) catchers.push_back(entry.name);
  }
  CHECK(seen["solver's cases"] == fmt::to_string(fmt::join(catchers, ",")));

  const auto expect = [&](const std::string& key, const Board& start, const Pattern& made,
                          const std::string& status) {
    INFO(key);
    const Board now = naive_touched(start, made);
    const std::optional<Solution> solution = solve(start);
    CHECK(grid_of<Board>(seen[key + " lit"]) == now);
    CHECK(grid_of<Pattern>(seen[key + " marks"]) ==
          (solution ? solution->pattern ^ made : Pattern(start.size())));
    CHECK_THAT(seen[key + " status"], contains(status));
  };
  expect("start", example_board(), Pattern(3), "3 touches");
  expect("centre", example_board(), touches_at(3, {{1, 1}}), "1 touch made, 5 still dark");
  expect("reset", example_board(), Pattern(3), "3 touches");
  expect("solved", example_board(), grid_of<Pattern>("X../..X/X.."),
         "Lit with 3 touches, the fewest");
  expect("detour", example_board(), grid_of<Pattern>("X../..X/X.."),
         "Lit with 5 touches; 3 will do");
  expect("large", large, touches_at(31, {{0, 30}, {30, 0}, {17, 30}, {9, 20}}), "4 touches made");
  expect("unsolvable", unsolvable, touches_at(4, {{0, 0}}), "1 touch made, 2 still dark");
  expect("keys", middle, touches_at(5, {{1, 2}}), "1 touch made");
  expect("close-up", middle, touches_at(5, {{1, 2}, {4, 4}}), "2 touches made");
  expect("restarted", middle, Pattern(5), "3 touches, margin");
  CHECK_THAT(seen["tied"], contains("Tied at 4 touches"));
  CHECK(seen["marks visible"] == "false");

  // Those that no other case catches come first, with a star.
  std::vector<std::string> listed;
  std::vector<std::string> shared;
  const SolverSet caught = caught_by(middle);
  const SolverSet alone = caught & ~caught_by(entries[0].board) & ~caught_by(entries[2].board);
  for (const std::size_t i : members_of(caught))
    (alone[i] ? listed : shared).push_back(mistakes[i].name);
  CHECK_FALSE(listed.empty());
  CHECK(seen["close-up stars"] == fmt::to_string(fmt::join(listed, ",")));
  listed.insert(listed.end(), shared.begin(), shared.end());
  CHECK(seen["close-up"] == "002");
  CHECK(seen["close-up catches"] == fmt::to_string(fmt::join(listed, ",")));
  CHECK(seen["after the close-up"] == names);
  expect("after a double click", middle, Pattern(5), "3 touches, margin");
  CHECK(seen["page behind the close-up"] == "hidden");
  CHECK(seen["jump"] == "0");
  CHECK(seen["copy button"] == "Copy");
  CHECK(seen["printed"] == "Filtered to 1 of 7 cases: size 5×5, family sparse.");
  CHECK(seen["focus returned"] == "true");
  CHECK(seen["close stays in view"] == "true");
  CHECK(seen["close is clear of the contents"] == "true");
  CHECK(seen["after a reload"] == "002,003 false");
  CHECK_THAT(seen["copied"], contains("-repaired' --strengthen"));
}

}  // namespace

TEST_CASE("in Chromium the report filters its cases and plays its boards", "[report][browser]") {
  check_in_browser(false);
}

TEST_CASE("in Firefox the report filters its cases and plays its boards", "[report][browser]") {
  check_in_browser(true);
}

}  // namespace fillsquare::test
