#include "generate/suites/suite.hpp"

#include <algorithm>
#include <map>

#include "corpus/write_corpus.hpp"
#include "harness/catch.hpp"
#include "harness/recipes.hpp"
#include "harness/shell.hpp"
#include "puzzle/rule.hpp"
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
  const std::vector<Pick> picks =
      suite_cases(recipe, own_dialect(), {.threads = threads}, ~MutantSet(), brief_search_percent);
  return cases_in(layout_of(recipe, {}, own_dialect(), &picks));
}

/// The cases of the suite "strong" or "contest" for seed 1, at full strength. They are read from
/// corpus/, which a golden test holds to be just what the program makes.
std::vector<Case> stored_suite_cases(const std::string& suite) {
  return cases_in(
      contents_of(read_manifest(source_path("corpus") / suite / manifest_name), {}).layout);
}

/// Checks a suite of the contest's sizes, and returns the wrong solvers that it catches.
MutantSet check_suite(const std::vector<Case>& cases, std::size_t count) {
  INFO(count << " cases");
  REQUIRE(cases.size() == count);
  CHECK(are_valid(cases));
  CHECK(cases.front().board == example_board());
  CHECK(std::ranges::is_sorted(cases, {}, [](const Case& each) { return each.board.size(); }));
  std::set<int> sizes;
  MutantSet caught;
  for (const Case& each : cases) {
    sizes.insert(each.board.size());
    caught |= wrong_solvers().caught_by(each.board, ~caught);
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

TEST_CASE("the contest suite has the lit board of the largest size", "[generate]") {
  CHECK(std::ranges::count(stored_suite_cases("contest"), ~Board(15), &Case::board) == 1);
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

TEST_CASE("a suite built against no listed wrong solver still catches 90% of them", "[generate]") {
  const MutantSet listed = wrong_solvers().all() & ~wrong_solvers().composed();
  MutantSet caught;
  for (const Pick& pick : suite_cases({.seed = 1, .suite = "contest"}, own_dialect(), {},
                                      wrong_solvers().composed(), brief_search_percent)) {
    caught |= wrong_solvers().caught_by(pick.board, listed & ~caught);
  }
  CHECK(caught.count() * 100 >= listed.count() * 90);
}

TEST_CASE("the example stays first in a suite that also includes it", "[generate]") {
  const auto cases = quick_suite({.sizes = {3}, .included = {example_board()}, .suite = "contest"});
  CHECK(cases.front().board == example_board());
  CHECK(are_valid(cases));
}

TEST_CASE("the strong suite has the count asked for, and from 60 on catches each wrong solver",
          "[generate]") {
  const MutantSet all = wrong_solvers().all();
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

// This needs a full search of its own, since corpus/strong has only five of the six.
TEST_CASE("the strong suite of seed 5 has each symmetry without the others", "[generate]") {
  std::set<Symmetry> alone;
  for (const Case& each : cases_of({.seed = 5, .suite = "strong"})) {
    std::vector<Symmetry> held;
    std::ranges::copy_if(all_symmetries, std::back_inserter(held), [&](Symmetry symmetry) {
      return image(symmetry, each.board) == each.board;
    });
    if (held.size() == 1 || held == std::vector{Symmetry::half_turn, Symmetry::quarter_turn})
      alone.insert(held.back());
  }
  CHECK(alone.size() == all_symmetries.size());
}

TEST_CASE("the strong suite fills its count from any sizes that have the boards", "[generate]") {
  CHECK(quick_suite({.count = 530, .sizes = {1, 2, 3}, .suite = "strong"}).size() == 530);
  CHECK(quick_suite({.count = 1000, .sizes = {2, 4}, .suite = "strong"}).size() == 1000);
  CHECK(quick_suite({.count = 3, .sizes = {19}, .suite = "strong"}).size() == 3);
  CHECK_THROWS_WITH(quick_suite({.count = 513, .sizes = {3}, .suite = "strong"}),
                    contains("only 512 boards"));
  CHECK_THROWS_WITH(cases_of({.count = 12, .suite = "strong"}), contains("at least 13"));
  CHECK_THROWS_WITH(cases_of({.count = 1001, .suite = "strong"}), contains("limited to 1000"));
}

}  // namespace fillsquare::test
