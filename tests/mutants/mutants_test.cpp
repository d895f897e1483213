#include <set>

#include "generate/format2/near_misses.hpp"
#include "generate/suites/suite.hpp"
#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "mutants/catalogue.hpp"
#include "mutants/solutions.hpp"

namespace fillsquare::test {
namespace {

const Mutant& mutant_named(std::string_view name) {
  const auto found = std::ranges::find(wrong_solvers(), name, &Mutant::name);
  REQUIRE(found != wrong_solvers().end());
  return *found;
}

/// The textbook solver as a contestant would write it, with no mask on its shifts.
Answer really_unmasked(const Board& board) {
  const int size = board.size();
  Answer best;
  for (Row first_row = 0; first_row <= full_row(size); ++first_row) {
    Pattern pattern(size);
    Row above = 0;
    Row row = first_row;
    for (int r = 0; r < size; ++r) {
      pattern.set_row(r, row);
      const Row next = full_row(size) ^ board.row(r) ^ above ^ row ^ row << 1 ^ row >> 1;
      above = row;
      row = next;
    }
    if ((row & full_row(size)) == 0 && (!best || pattern.count() < best->count())) best = pattern;
  }
  return best;
}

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

TEST_CASE("wrong solvers have distinct names, and come in nine kinds", "[mutants]") {
  std::set<std::string> names;
  for (const Mutant& mutant : wrong_solvers()) {
    names.insert(mutant.name);
  }
  CHECK(names.size() == wrong_solvers().size());
  MutantSet sorted;
  for (const MistakeKind& kind : wrong_solvers().kinds()) sorted ^= kind.members;
  CHECK(wrong_solvers().kinds().size() == 9);
  CHECK(sorted.count() == wrong_solvers().size());
  CHECK(wrong_solvers().all().count() > 2000);
}

TEST_CASE("a listed wrong solver fails at just the sizes that it claims", "[mutants]") {
  for (int size = 1; size <= 17; ++size) {
    MutantSet caught;
    const MutantSet listed = ~wrong_solvers().composed();
    const auto candidates = suite_candidates({strong_suite, 1, listed}, {size}, 63);
    for (const SuiteCandidate& candidate : candidates[0]) {
      caught |= candidate.catches;
      const Solutions solutions(candidate.board);
      for (const Mutant& mutant : wrong_solvers()) {
        if (!mutant.answer || mutant.can_fail_at(size) ||
            mutant.answer(solutions) == solutions.minimum())
          continue;
        FAIL(mutant.name << " fails on\n" << to_text(candidate.board));
      }
    }
    INFO("size " << size);
    CHECK(caught == (wrong_solvers().failing_at(Sizes{size}) & listed));
  }
}

TEST_CASE("solutions are numbered in the order of their first rows", "[mutants]") {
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
    CHECK(*mutant_named("first-valid-row").answer(solutions) == naive.front());
    CHECK(*mutant_named("last-valid-row").answer(solutions) == naive.back());
    const Pattern eliminated = *mutant_named("free-variables-zero").answer(solutions);
    CHECK(board_solved_by(eliminated) == board);
    CHECK(eliminated.row(size - 1) >> (size - solutions.nullity()) == 0);
  }
}

TEST_CASE("each search among the solutions agrees with a scan of all", "[mutants]") {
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
    const auto gray_place = [&](std::uint32_t choice) {
      Row place = 0;
      for (Row row = all.first_row(choice); row != 0; row >>= 1) place ^= row;
      return place;
    };
    CHECK(all.best_before(end) == naive_best(all, early, touches));
    CHECK(all.best_among(odd) == naive_best(all, odd, touches));
    CHECK(all.best_by(both) == naive_best(all, any, both));
    CHECK(all.best_by_rank(rank) ==
          naive_best(all, any, [&](std::uint32_t choice) { return rank(touches(choice)); }));
    CHECK(mutant_named("lightest-first-row").answer(all) == naive_best(all, any, weight));
    CHECK(mutant_named("first-in-gray-order").answer(all) == naive_best(all, any, gray_place));
    for (const std::uint32_t draws : {end, 2 * end, 2 * end, end / 2, 0U, 4 * end}) {
      CHECK(all.best_of_draws(draws) == naive_best_of_draws(all, draws));
    }
  }
}

TEST_CASE("the unmasked shift answers as the real slip does", "[mutants]") {
  Random random(2);
  for (int i = 0; i < 100; ++i) {
    const Board board = random_solvable_board(random.between(3, 8), random);
    const Answer real = really_unmasked(board);
    const Answer modelled = mutant_named("unmasked-shift").answer(Solutions(board));
    REQUIRE(real.has_value() == modelled.has_value());
    if (real) CHECK(real->count() == modelled->count());
  }
}

TEST_CASE("the swapped index in pivoting shows at size 8 alone", "[mutants]") {
  for (int size = 3; size <= 15; ++size) {
    CHECK(mutant_named("pivot-index-swapped").can_fail_at(size) == (size == 8));
  }
}

TEST_CASE("a best count in a signed byte answers as the real slips do", "[mutants]") {
  Draw draw{14, Random(4)};
  int wrong = 0;
  for (int round = 0; round < 200; ++round) {
    const Solutions all(format2::heavy_rival_candidate(draw, {}).value());
    if (!solve(all.board())->unique()) continue;
    std::uint32_t stuck = 0;
    std::uint32_t restarted = 0;
    const auto byte = [&](std::uint32_t choice) {
      return static_cast<std::int8_t>(all.touches(choice));
    };
    for (std::uint32_t choice = 1; choice < all.count(); ++choice) {
      if (all.touches(choice) < byte(stuck)) stuck = choice;
      if (byte(restarted) < 0 || byte(choice) < byte(restarted)) restarted = choice;
    }
    CHECK(mutant_named("byte-best-in-chase").answer(all) == all.pattern(stuck));
    CHECK((mutant_named("negative-means-none-in-chase").answer(all) == all.minimum()) ==
          (restarted == all.best_choice()));
    wrong += stuck != all.best_choice() ? 1 : 0;
  }
  CHECK(wrong > 0);
}

}  // namespace fillsquare::test
