#include "generate/suites/suite.hpp"

#include <algorithm>
#include <map>

#include "corpus/write_corpus.hpp"
#include "harness/catch.hpp"
#include "harness/recipes.hpp"
#include "harness/shell.hpp"
#include "puzzle/rule.hpp"
#include "round/dialect_file.hpp"
#include "solve/chase.hpp"

namespace fillsquare::test {
namespace {

/// Enough hill climbing for climbed boards to be picked, but too little to make a suite strong.
constexpr int brief_search_percent = 1;

std::vector<Case> cases_in(const Layout& layout) {
  std::vector<Case> cases;
  generate_layout(layout, [&](const Case& each) { cases.push_back(each); }, {});
  return cases;
}

/// The cases of a suite that is built with little search, for tests of its structure.
std::vector<Case> quick_suite(const Recipe& recipe, int threads = 0) {
  const std::vector<Pick> picks = suite_cases(recipe, own_dialect(), {.threads = threads},
                                              {.search_percent = brief_search_percent});
  return cases_in(layout_of(recipe, {}, own_dialect(), &picks));
}

/// The cases of the suite "strong" or "contest" for seed 1, at full strength. They are read from
/// corpus/, which a golden test holds to be just what the program makes.
std::vector<Case> stored_suite_cases(const std::string& suite) {
  return cases_in(
      contents_of(read_manifest(source_path("corpus") / suite / manifest_name), {}).layout);
}

/// Checks a suite of the contest's sizes, and returns the wrong solvers that it catches.
SolverSet check_suite(const std::vector<Case>& cases, std::size_t count) {
  INFO(count << " cases");
  REQUIRE(cases.size() == count);
  CHECK(are_valid(cases));
  CHECK(std::ranges::count(cases, example_board(), &Case::board) == 0);
  CHECK(std::ranges::is_sorted(cases, {}, [](const Case& each) { return each.board.size(); }));
  std::set<int> sizes;
  SolverSet caught;
  for (const Case& each : cases) {
    sizes.insert(each.board.size());
    caught |= caught_by(each.board, ~caught);
  }
  CHECK(sizes.size() == 13);
  return caught;
}

}  // namespace

TEST_CASE("the contest suite is the strong one with 60 cases, on any number of threads",
          "[generate]") {
  const std::vector<Case> cases = quick_suite({.seed = 2026, .suite = "contest"}, 1);
  CHECK(std::ranges::equal(cases, quick_suite({.seed = 2026, .count = 60, .suite = "strong"}, 3),
                           {}, &Case::board, &Case::board));
  CHECK(std::ranges::count(cases, "climbed", &Case::family) > 0);
  check_suite(cases, 60);
}

TEST_CASE("a suite has the lit board at a singular size and at a regular one", "[generate]") {
  std::set<bool> kinds;
  for (const Case& each : stored_suite_cases("contest")) {
    if (each.board == ~Board(each.board.shape())) kinds.insert(nullity(each.board.shape()) > 0);
  }
  CHECK(kinds.size() == 2);
}

TEST_CASE("the suite adapts to its sizes and to included boards", "[generate]") {
  for (const Sizes& sizes : {Sizes{1}, {2, 3}, {9}, {6, 15, 16}}) {
    const std::vector<Case> cases =
        quick_suite({.sizes = sizes, .included = {~Board(sizes.back())}, .suite = "contest"});
    std::set<Shape> seen;
    for (const Case& each : cases) seen.insert(each.board.shape());
    CHECK(std::ranges::equal(seen, sizes));
    CHECK(are_valid(cases));
  }
}

TEST_CASE("a suite holds the public example only if it is included", "[generate]") {
  const auto examples_in = [](const Recipe& recipe) {
    return std::ranges::count(quick_suite(recipe), example_board(), &Case::board);
  };
  CHECK(examples_in({.count = 511, .sizes = {3}, .suite = "strong"}) == 0);
  CHECK(examples_in({.sizes = {3}, .included = {example_board()}, .suite = "contest"}) == 1);
}

TEST_CASE("sixty cases make three subtasks strong, and init then adds none", "[generate]") {
  const Scratch scratch;
  const Outcome outcome = scratch.run(
      "fillsquare init r --seed 1 --count 60 --subtask 3..4:20 --subtask 3..8:30 --subtask "
      "3..15:50 "
      "&& rm -r r/solutions && fillsquare verify r");
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.out, contains(": 60 cases from seed 1\n"));
}

TEST_CASE("a suite is strong in a dialect of the user's own", "[generate]") {
  const Scratch scratch;
  scratch.write("my.toml",
                GENERATE("sizes = '2..5x2..6'\ngoal = 'either'\nties = 'least'",
                         "sizes = '4..6'\nunsolvable = 'no'\nmost_touches = 5",
                         "sizes = '3..9'\nunsolvable = 'no'\nmost_touches = 3\nanswer = 'count'",
                         "sizes = '1..3x1..9'\nanswer = 'count'"));
  CHECK(scratch
            .run("fillsquare generate --dialect my.toml --suite strong --count 40 --seed 1 --out "
                 "set && "
                 "fillsquare verify set --require-strong")
            .status == 0);
}

TEST_CASE("a suite for Fliptile has the edges of each class of shapes", "[generate]") {
  const Dialect dialect = built_in_dialect("poj3279").value();
  std::set<std::string> seen;
  for (const auto& [board, family] :
       suite_cases({.seed = 1, .sizes = dialect.sizes, .suite = "contest"}, dialect, {},
                   {.search_percent = brief_search_percent})) {
    const Shape shape = board.shape();
    const std::string kind = board == ~Board(shape) ? "lit" : family;
    if (shape == 1) seen.insert(board.at(0, 0) ? "lit cell" : "dark cell");
    if (shape.rows == 1) seen.insert(kind + " row");
    if (shape.columns == 1) seen.insert(kind + " column");
    if (nullity(shape) > 0 && shape.cells() <= 16) seen.insert(kind + " small singular");
  }
  for (const char* const edge : {"lit cell", "dark cell", "tied row", "tied column",
                                 "unsolvable row", "unsolvable column", "lit small singular"}) {
    CAPTURE(edge);
    CHECK(seen.contains(edge));
  }
}

TEST_CASE("the strong suite has the count asked for, and from 60 on catches each wrong solver",
          "[generate]") {
  const SolverSet all = solvers_tried_at(Recipe().sizes);
  check_suite(quick_suite({.seed = 13, .count = 13, .suite = "strong"}), 13);
  CHECK(check_suite(stored_suite_cases("contest"), 60) == all);
  CHECK(check_suite(stored_suite_cases("strong"), 100) == all);
  CHECK(check_suite(quick_suite({.seed = 1000, .count = 1000, .suite = "strong"}), 1000) == all);
}

TEST_CASE("the strong suite uses every bit of a residue and every basis quiet pattern",
          "[generate]") {
  for (const std::string suite : {"contest", "strong"}) {
    std::map<int, Row> residues;
    std::map<int, std::uint32_t> choices;
    for (const Case& each : stored_suite_cases(suite)) {
      residues[each.board.size()] |= chase(each.board, 0).residue;
      choices[each.board.size()] |= Solutions(each.board).best_choice();
    }
    for (int size = 3; size <= 15; ++size) {
      INFO("size " << size << " of " << suite);
      if (suite == "strong" && nullity(size) == 0) CHECK(residues[size] == full_row(size));
      CHECK(choices[size] == full_row(nullity(size)));
    }
  }
}

TEST_CASE("the strong suite has each reflection and the half turn without the others",
          "[generate]") {
  std::set<Symmetry> alone;
  for (const Case& each : stored_suite_cases("strong")) {
    std::vector<Symmetry> held;
    std::ranges::copy_if(all_symmetries, std::back_inserter(held), [&](Symmetry symmetry) {
      return image(symmetry, each.board) == each.board;
    });
    if (held.size() == 1) alone.insert(held.back());
  }
  CHECK(alone.size() == 5);
}

TEST_CASE("the strong suite fills its count from any sizes that have the boards", "[generate]") {
  CHECK(quick_suite({.count = 529, .sizes = {1, 2, 3}, .suite = "strong"}).size() == 529);
  CHECK(quick_suite({.count = 1000, .sizes = {2, 4}, .suite = "strong"}).size() == 1000);
  CHECK(quick_suite({.count = 3, .sizes = {19}, .suite = "strong"}).size() == 3);
  CHECK_THROWS_WITH(cases_of({.count = 512, .sizes = {3}, .suite = "strong"}),
                    contains("only 511 boards"));
  CHECK_THROWS_WITH(cases_of({.count = 12, .suite = "strong"}), contains("at least 13"));
  CHECK_THROWS_WITH(cases_of({.count = 1001, .suite = "strong"}), contains("limited to 1000"));
}

}  // namespace fillsquare::test
