#include "generate/families/families.hpp"

#include <algorithm>

#include "generate/families/candidates.hpp"
#include "generate/format2/solvers.hpp"
#include "generate/sampler.hpp"
#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "harness/recipes.hpp"
#include "solve/plan.hpp"

namespace fillsquare::test {
namespace {

Recipe with_touches(int size, int touches, std::uint64_t count, std::string family = "random") {
  return {.seed = 1,
          .count = count,
          .sizes = {size},
          .family = std::move(family),
          .touches = TouchRange{touches, touches}};
}

std::vector<Case> sample(Sampler&& sampler, std::size_t most) {
  std::vector<Case> cases;
  for (std::optional<Sample> next; cases.size() < most && (next = sampler.next());) {
    cases.push_back({"", std::string(next->family), next->board, solve(next->board).value()});
  }
  return cases;
}

}  // namespace

TEST_CASE("every family gives valid cases of its kind", "[generate]") {
  for (const Family& family : families()) {
    INFO(family.name);
    const std::vector<Case> cases =
        cases_of({.seed = 9, .count = 260, .family = std::string(family.name)});
    REQUIRE(cases.size() == 260);
    CHECK(are_valid(cases));
    for (const Case& each : cases) {
      const int touches = each.solution.pattern.count();
      const Board& board = each.board;
      REQUIRE(each.family == family.name);
      if (family.name == "sparse") REQUIRE(touches <= std::max(2, board.size() * board.size() / 8));
      if (family.name == "dense") REQUIRE(touches > touch_limits(board.size()).typical);
      if (family.name == "near-tie") REQUIRE(each.solution.margin == 2);
      if (family.name == "symmetric") REQUIRE(is_symmetric(board));
    }
  }
}

TEST_CASE("traps catch the wrong solvers that uniform boards nearly always let through",
          "[generate]") {
  const auto solvers = format2::trap_solvers();
  const auto catches_of = [&](const std::string& family) {
    std::vector<int> catches(solvers.size());
    for (const Case& each :
         cases_of({.seed = 9, .count = 600, .sizes = {9, 11}, .family = family})) {
      const Solutions all(each.board);
      for (std::size_t i = 0; i < solvers.size(); ++i)
        catches[i] += solvers[i].can_fail_at(all.shape()) && solvers[i].fails(all) ? 1 : 0;
    }
    return catches;
  };
  const std::vector<int> uniform = catches_of("random");
  const std::vector<int> traps = catches_of("trap");
  int rare = 0;
  for (std::size_t i = 0; i < solvers.size(); ++i) {
    INFO(solvers[i].name);
    if (!(solvers[i].can_fail_at(9) || solvers[i].can_fail_at(11)) || uniform[i] > 6) continue;
    ++rare;
    CHECK(traps[i] > uniform[i]);
  }
  CHECK(rare >= 10);
}

TEST_CASE("drawn boards are far more regular than uniform ones", "[generate]") {
  // In a figure, the 3x3 windows repeat; of a uniform board's 169, about 144 differ.
  const auto distinct_windows = [](const Board& board) {
    std::set<Row> windows;
    for (int r = 0; r + 3 <= board.size(); ++r) {
      for (int c = 0; c + 3 <= board.size(); ++c) {
        windows.insert((board.row(r) >> c & 7) | (board.row(r + 1) >> c & 7) << 3 |
                       (board.row(r + 2) >> c & 7) << 6);
      }
    }
    return windows.size();
  };
  const auto regular_boards = [&](const std::string& family) {
    return std::ranges::count_if(
        cases_of({.seed = 9, .sizes = {15}, .family = family}),
        [&](const Case& each) { return distinct_windows(each.board) < 110; });
  };
  CHECK(regular_boards("drawn") >= 90);
  CHECK(regular_boards("random") == 0);
}

TEST_CASE("each of the square's symmetries is recognised, and nothing else", "[generate]") {
  for (const char* rows :
       {"*.*/.../.*.", "*../..*/*..", "**./*../...", ".**/..*/...", "**./.../.**"}) {
    CHECK(is_symmetric(grid_of<Board>(rows)));
  }
  CHECK_FALSE(is_symmetric(grid_of<Board>("**./.../...")));
}

TEST_CASE("the edge family starts with the lit, dark, full and corner boards", "[generate]") {
  const std::vector<Case> cases = cases_of({.count = 7, .sizes = {6}, .family = "edge"});
  CHECK(cases[0].board == ~Board(6));
  CHECK(cases[1].board == Board(6));
  CHECK(cases[2].solution.pattern == ~Pattern(6));
  CHECK((cases[6].solution.pattern.count() == 1 && cases[6].solution.pattern.at(5, 5)));
}

TEST_CASE("a family that cannot exist at a size leaves its share, or says why", "[generate]") {
  const Summary summary = generate({.count = 50, .family = "near-tie"}, [](const Case&) {});
  CHECK(summary.kept_by_size ==
        std::map<Shape, std::uint64_t>{{4, 10}, {5, 10}, {9, 10}, {11, 10}, {14, 10}});
  CHECK_THROWS_WITH(cases_of({.sizes = {3, 6}, .family = "near-tie"}),
                    contains("none exists") && contains("only one solution"));
  CHECK_THROWS_WITH(cases_of(with_touches(9, 12, 1, "near-tie")), contains("at least 13 touches"));
  CHECK_THROWS_WITH(cases_of(with_touches(9, 20, 1, "sparse")), contains("sparse means 1..7"));
}

TEST_CASE("every number of touches up to the published extreme is reached", "[generate]") {
  for (const auto& [size, most] :
       {std::pair{4, 5}, {5, 13}, {9, 34}, {11, 59}, {14, 121}, {15, 225}}) {
    const std::vector<Case> cases = cases_of({.count = static_cast<std::uint64_t>(most + 1),
                                              .sizes = {size},
                                              .touches = TouchRange{0, 1000}});
    CHECK(are_valid(cases));
    for (int touches = 0; touches <= most; ++touches) {
      REQUIRE(cases.at(touches).solution.pattern.count() == touches);
    }
  }
}

TEST_CASE("the search reaches what the limits promise at the large sizes", "[generate]") {
  for (const int size : {16, 17, 19, 23, 24, 29, 30, 32}) {
    const TouchLimits limits = touch_limits(size);
    const std::vector<Case> cases = cases_of(with_touches(size, limits.reached, 1));
    CHECK(are_valid(cases));
    CHECK(cases.at(0).solution.pattern.count() == limits.reached);
    CHECK(limits.reached <= limits.at_most);
  }
}

TEST_CASE("families aim at the touches that are asked for", "[generate]") {
  for (const Recipe& recipe :
       {with_touches(9, 13, 5, "near-tie"), with_touches(9, 34, 5, "near-tie"),
        with_touches(15, 225, 1, "symmetric"), with_touches(11, 20, 5, "edge"),
        with_touches(14, 100, 5, "trap")}) {
    for (const Case& each : cases_of(recipe)) {
      CHECK(each.solution.pattern.count() == recipe.touches->least);
    }
  }
}

TEST_CASE("small pools of exact touches are exhausted exactly", "[generate]") {
  for (const auto& [size, touches, pool] :
       {std::array{4, 5, 160}, {4, 4, 976}, {9, 1, 81}, {9, 2, 3240}, {15, 224, 225}}) {
    CHECK(are_valid(cases_of(with_touches(size, touches, pool))));
    CHECK_THROWS_WITH(cases_of(with_touches(size, touches, pool + 1)),
                      contains("has only " + std::to_string(pool) + " boards"));
  }
}

TEST_CASE("a refusal tells none exists from none was found", "[generate]") {
  for (const auto& [size, touches] :
       {std::pair{4, 6}, {5, 14}, {9, 39}, {11, 60}, {14, 122}, {17, 198}}) {
    CHECK_THROWS_WITH(cases_of(with_touches(size, touches, 1)), contains("none exists"));
  }
  CHECK_THROWS_WITH(cases_of(with_touches(9, 38, 1)), contains("none was found"));
  CHECK_THROWS_WITH(cases_of({.count = 600, .sizes = {3}, .family = "edge"}),
                    contains("the search found only"));
}

TEST_CASE("the sampler gives distinct valid cases of every family, edges first", "[generate]") {
  const std::vector<Case> cases = sample(Sampler(1, Recipe{}.sizes), 1500);
  CHECK(cases.size() == 1500);
  CHECK(are_valid(cases));
  CHECK(cases[0].board == ~Board(3));
  std::set<std::string> seen;
  for (const Case& each : cases) seen.insert(each.family);
  CHECK(seen.size() == families().size());
}

TEST_CASE("one of very many shards still has boards of a large size", "[generate]") {
  CHECK(sample(Sampler(2, {8}, {5, 20'000}), 10).size() == 10);
}

TEST_CASE("the sampler's shards split a small size exactly, and then end", "[generate]") {
  std::vector<Case> all;
  for (std::uint64_t index = 1; index <= 3; ++index) {
    const std::vector<Case> part = sample(Sampler(2, {4}, {index, 3}), 5000);
    CHECK(part.size() > 500);
    all.insert(all.end(), part.begin(), part.end());
  }
  CHECK(all.size() == 1833);
  CHECK(are_valid(all));
}

}  // namespace fillsquare::test
