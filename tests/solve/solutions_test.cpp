#include "solve/solutions.hpp"

#include "harness/catch.hpp"
#include "harness/grids.hpp"

namespace fillsquare::test {
namespace {

/// The first solution of the lowest `cost(choice)` among those that are `tried(choice)`.
Answer naive_best(const Solutions& all, auto tried, auto cost) {
  std::optional<std::uint32_t> best;
  for (std::uint32_t choice = 0; choice < all.count(); ++choice) {
    if (tried(choice) && (!best || cost(choice) < cost(*best))) best = choice;
  }
  return best ? Answer(all.pattern(*best)) : std::nullopt;
}

Pattern naive_best_of_draws(const Solutions& all, std::uint32_t draws) {
  Random random(fingerprint(all.board()));
  std::uint32_t best = 0;
  for (; draws > 0; --draws) {
    const std::uint32_t choice = random.below(static_cast<int>(all.count()));
    if (all.touches(choice) < all.touches(best)) best = choice;
  }
  return all.pattern(best);
}

}  // namespace

TEST_CASE("solutions are numbered in the order of their first rows", "[solve]") {
  Random random(1);
  for (const int size : {4, 5, 9, 11}) {
    const Board board = random_solvable_board(size, random);
    std::vector<Pattern> naive = naive_solutions(board);
    std::ranges::sort(naive, {}, [](const Pattern& pattern) { return pattern.row(0); });
    const Solutions solutions(board);
    REQUIRE(solutions.count() == naive.size());
    for (std::uint32_t choice = 0; choice < solutions.count(); ++choice) {
      REQUIRE(solutions.pattern(choice) == naive[choice]);
    }
  }
}

TEST_CASE("each search among the solutions agrees with a scan of all", "[solve]") {
  Random random(3);
  for (int round = 0; round < 120; ++round) {
    const int size = std::array{3, 4, 5, 9, 11, 29}[round % 6];
    const Solutions all(random_solvable_board(size, random));
    const std::uint32_t end = random.between(0, static_cast<int>(all.count()));
    const auto any = [](std::uint32_t) { return true; };
    const auto early = [&](std::uint32_t choice) { return choice < end; };
    const auto odd = [](std::uint32_t choice) { return choice % 2 == 1; };
    const auto touches = [&](std::uint32_t choice) { return all.touches(choice); };
    const auto weight = [&](std::uint32_t choice) { return std::popcount(all.first_row(choice)); };
    const auto both = [&](std::uint32_t choice) { return touches(choice) + weight(choice); };
    const auto rank = [](int count) { return count % 7; };
    CHECK(all.best_before(end) == naive_best(all, early, touches));
    CHECK(all.best_among(odd) == naive_best(all, odd, touches));
    CHECK(all.best_by(both) == naive_best(all, any, both));
    CHECK(all.best_by_rank(rank) ==
          naive_best(all, any, [&](std::uint32_t choice) { return rank(touches(choice)); }));
    for (const std::uint32_t draws : {end, 2 * end, 2 * end, end / 2, 0U, 4 * end}) {
      CHECK(all.best_of_draws(draws) == naive_best_of_draws(all, draws));
    }
  }
}

}  // namespace fillsquare::test
