// The claim behind "caught": each model fails just the boards that its running twin fails.
#include <map>
#include <set>

#include "generate/suites/drawn_boards.hpp"
#include "generate/suites/witnesses.hpp"
#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "mutants/assets/twin.hpp"
#include "mutants/catalogue.hpp"
#include "round/dialect_file.hpp"
#include "solve/elimination.hpp"

namespace fillsquare::test {
namespace {

struct Trials {
  Dialect dialect;
  std::string sizes;
};

/// Between them, these have every rule that a dialect can have, and every class of shape.
std::vector<Trials> all_trials() {
  const auto own = [](const std::string& keys) {
    return parse_dialect("sizes = '1..17x1..17'\n" + keys, "test.toml");
  };
  return {
      {own_dialect(), "1..17"},
      {built_in_dialect("poj3279").value(),
       "1..6,9,1x2,2x1,1x3,3x1,1x5,5x1,1x6,6x1,1x14,14x1,2x3,3x2,2x8,8x2,3x5,5x3,5x6,6x5,5x7,7x5,"
       "6x8,8x6,7x11,11x7,15x11,9x14"},
      {built_in_dialect("hdu1882").value(), "1..5,9,1x2,5x1,2x3,3x5,8x6"},
      {built_in_dialect("acwing95").value(), "5"},
      {built_in_dialect("poj1753").value(), "4"},
      {own("goal = 'either'"), "1..5,2x3"},
      {own("goal = 'either'\nties = 'least'\nunsolvable = 'no'\nmost_touches = 4"), "2..5,1x5,3x2"},
      {own("answer = 'count'"), "1..5,17,3x5"}};
}

/// How many boards that a solver fails, and how many that it passes, its twin is run on. The twin's
/// time doubles with each column.
std::size_t runs_at(Shape shape) {
  const int side = std::max(shape.rows, shape.columns);
  return side > 13 ? 2 : side > 8 ? 4 : 12;
}

/// The first of `indices`, which is the plainest edge among them, and others that are evenly
/// spread.
std::vector<std::size_t> some_of(const std::vector<std::size_t>& indices, std::size_t count) {
  std::vector<std::size_t> some;
  count = std::min(count, indices.size());
  for (std::size_t i = 0; i < count; ++i) some.push_back(indices[i * indices.size() / count]);
  return some;
}

SolverSet solver_named(std::string_view name) {
  const auto found = std::ranges::find(wrong_solvers(), name, &WrongSolver::name);
  REQUIRE(found != wrong_solvers().end());
  return SolverSet().set(found - wrong_solvers().begin());
}

}  // namespace

TEST_CASE("each wrong solver fails just where its running twin does, and is like no other",
          "[mutants]") {
  const std::span<const WrongSolver> solvers = wrong_solvers();
  // For each solver, the numbers of all boards that it fails.
  std::vector<std::vector<std::size_t>> failures(solvers.size());
  std::size_t boards_before = 0;
  for (const auto& [dialect, sizes] : all_trials()) {
    for (const Shape shape : parse_sizes(sizes)) {
      const std::vector<Pick> boards = drawn_boards(dialect, shape, 0);
      std::vector<SolverSet> caught;
      caught.reserve(boards.size());
      for (const Pick& pick : boards)
        caught.push_back(caught_by(pick.board, ~SolverSet(), dialect));
      for (std::size_t i = 0; i < solvers.size(); ++i) {
        // Some models stop at 16 columns, and make no claim beyond.
        if (shape.columns > 16 && !solvers[i].exposure.includes(dialect, shape)) continue;
        std::map<bool, std::vector<std::size_t>> by_verdict;
        for (std::size_t b = 0; b < boards.size(); ++b) by_verdict[caught[b][i]].push_back(b);
        for (const std::size_t b : by_verdict[true]) failures[i].push_back(boards_before + b);
        for (const auto& [is_caught, indices] : by_verdict) {
          for (const std::size_t b : some_of(indices, runs_at(shape))) {
            const Board& board = boards[b].board;
            const BoardAnswer right = right_answer(dialect, minimum_in(dialect, board));
            if ((twin::run(solvers[i].name, dialect, board) != right) == is_caught) continue;
            FAIL_CHECK(solvers[i].name << (is_caught ? " really passes" : " really fails") << " in "
                                       << dialect.keys << "\n"
                                       << to_text(board));
            break;
          }
        }
      }
      boards_before += boards.size();
    }
  }
  std::map<std::vector<std::size_t>, std::string> by_failures = {{{}, "a right solver"}};
  for (std::size_t i = 0; i < solvers.size(); ++i) {
    const auto [first, is_new] = by_failures.emplace(failures[i], solvers[i].name);
    if (!is_new) FAIL_CHECK(solvers[i].name << " fails the same boards as " << first->second);
  }
  CHECK(boards_before > 10'000);
}

TEST_CASE("no quick test and no known minimum changes which boards a wrong solver fails",
          "[mutants]") {
  std::size_t failures = 0;
  for (const auto& [dialect, sizes] : all_trials()) {
    for (const Shape shape : parse_sizes(sizes)) {
      for (const Pick& pick : drawn_boards(dialect, shape, 0)) {
        const Instance solved(dialect, pick.board);
        const Instance told(dialect, pick.board,
                            minimum_in(dialect, pick.board, solve_by_elimination));
        REQUIRE(told.right == solved.right);
        for (const WrongSolver& solver : wrong_solvers()) {
          if (!solver.exposure.boards || !solver.exposure.includes(dialect, shape)) continue;
          const bool fails = solver.prints(solved) != solved.right;
          failures += fails ? 1 : 0;
          if (solver.fails(told) != fails) FAIL_CHECK(solver.name << "\n" << to_text(pick.board));
        }
      }
    }
  }
  CHECK(failures > 1000);
}

TEST_CASE("wrong solvers have distinct names, and each has one kind", "[mutants]") {
  std::set<std::string> names;
  for (const WrongSolver& solver : wrong_solvers()) names.insert(solver.name);
  CHECK(names.size() == wrong_solvers().size());
  SolverSet sorted;
  for (const MistakeKind& kind : mistake_kinds()) sorted ^= kind.members;
  CHECK(sorted.count() == wrong_solvers().size());
}

TEST_CASE("a best of 0 for none yet fails only a lit board that has a second solution",
          "[mutants]") {
  const SolverSet solver = solver_named("zero-means-none");
  for (int size = 3; size <= 15; ++size)
    CHECK(caught_by(~Board(size), solver).any() == (nullity(size) > 0));
}

TEST_CASE("the swapped index in pivoting shows at size 8 alone", "[mutants]") {
  WitnessSearch search(own_dialect(), {});
  for (const auto& [size, failing] :
       search.failing(solver_named("pivot-index-swapped"), Recipe().sizes))
    CHECK(failing.any() == (size == 8));
}

TEST_CASE("solvers that fail only a few boards of a narrow problem have witnesses", "[mutants]") {
  const auto has_witness = [](std::string_view name, const Dialect& dialect, int size) {
    return WitnessSearch(dialect, {}).failing(solver_named(name), {size}).at(size).any();
  };
  CHECK(has_witness("best-starts-at-dark-cells", built_in_dialect("acwing95").value(), 5));
  CHECK(has_witness("best-starts-at-dark-cells", own_dialect(), 4));
  CHECK(has_witness("prunes-by-pace-backtracking", own_dialect(), 5));
  CHECK(has_witness("bound-of-dark-rows-backtracking", own_dialect(), 11));
}

TEST_CASE("every solver that is tried on the puzzle or on Fliptile has a witness", "[mutants]") {
  for (const Dialect& dialect : {own_dialect(), built_in_dialect("poj3279").value()}) {
    const Sizes sizes = dialect.is_own() ? Recipe().sizes : dialect.sizes;
    SolverSet left = solvers_tried_at(sizes, dialect);
    WitnessSearch search(dialect, {});
    for (const auto& [size, failing] : search.failing(left, sizes_needing_a_case(sizes)))
      left &= ~failing;
    for (const std::size_t i : members_of(left)) FAIL_CHECK(wrong_solvers()[i].name);
    CHECK(left.none());
  }
}

}  // namespace fillsquare::test
