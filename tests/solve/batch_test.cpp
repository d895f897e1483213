#include "solve/batch.hpp"

#include <memory>

#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "puzzle/sizes.hpp"
#include "solve/elimination.hpp"

namespace fillsquare::test {
namespace {

using Minima = std::vector<std::optional<Solution>>;

/// Lanes keep what earlier batches left in them, as they do in use.
Minima solve_on(const VectorPath& path, const std::vector<Board>& boards) {
  static const auto batch = std::make_unique<Batch>();
  Minima solutions;
  batch->shape = boards.front().shape();
  for (std::size_t first = 0; first < boards.size(); first += batch_lanes) {
    batch->count = static_cast<int>(std::min<std::size_t>(batch_lanes, boards.size() - first));
    for (int lane = 0; lane < batch->count; ++lane) batch->boards.put(lane, boards[first + lane]);
    path.solve(*batch);
    for (int lane = 0; lane < batch->count; ++lane) {
      const auto& solution = solutions.emplace_back(batch->solution(lane));
      if (solution) REQUIRE(batch->touches[lane] == solution->pattern.count());
    }
  }
  return solutions;
}

bool agrees(const std::optional<Solution>& solution, const std::vector<Pattern>& naive) {
  if (!solution || naive.empty()) return !solution && naive.empty();
  std::optional<int> margin;
  if (naive.size() > 1) margin = naive[1].count() - naive[0].count();
  return solution->margin == margin && solution->pattern.count() == naive[0].count() &&
         std::ranges::find(naive, solution->pattern) != naive.end();
}

/// Every path gives the same, which is returned.
Minima solve_on_every_path(const std::vector<Board>& boards) {
  Minima plain = solve_on(vector_paths().back(), boards);
  for (const VectorPath& path : vector_paths().first(vector_paths().size() - 1)) {
    INFO(path.name << " at size " << boards.front().shape());
    REQUIRE((solve_on(path, boards) == plain));
  }
  return plain;
}

void require_naive_results(const std::vector<Board>& boards) {
  const Minima solutions = solve_on_every_path(boards);
  for (std::size_t i = 0; i < boards.size(); ++i) {
    if (!agrees(solutions[i], naive_solutions(boards[i]))) FAIL(to_text(boards[i]));
  }
}

std::vector<Board> every_board(int size) {
  std::vector<Board> boards;
  for (std::uint64_t bits = 0; bits < 1U << size * size; ++bits) {
    boards.push_back(grid_from_bits<Board>(size, bits));
  }
  return boards;
}

/// The extremes, which overflow narrow counters if anything does, then random boards.
std::vector<Board> assorted_boards(Shape size, int count) {
  Random random(key_of(size));
  std::vector<Board> boards = {board_solved_by(~Pattern(size)), ~Board(size), Board(size),
                               random_grid<Board>(size, random)};
  while (std::ssize(boards) < count) boards.push_back(random_solvable_board(size, random));
  return boards;
}

}  // namespace

TEST_CASE("every path agrees with the naive twin on all boards up to size 4", "[solve]") {
  for (int size = 1; size <= 4; ++size) require_naive_results(every_board(size));
}

TEST_CASE("every path agrees with the naive twin up to size 16", "[solve]") {
  for (int size = 5; size <= 16; ++size) {
    require_naive_results(assorted_boards(size, size <= 11 ? 100 : size == 14 ? 12 : 5));
  }
}

TEST_CASE("every path agrees with the plain chase, and lights the board, at every size",
          "[solve]") {
  for (int size = 1; size <= max_size; ++size) {
    const std::vector<Board> boards = assorted_boards(size, nullity(size) > 10 ? 35 : 301);
    const Minima solutions = solve_on_every_path(boards);
    for (std::size_t i = 0; i < boards.size(); ++i) {
      REQUIRE(solutions[i].has_value() != unsolvability_proof(boards[i]).has_value());
      if (solutions[i]) REQUIRE(naive_touched(boards[i], solutions[i]->pattern) == ~Board(size));
    }
  }
}

TEST_CASE("every path, the chase and elimination agree with the naive twin on rectangles",
          "[solve]") {
  // Beyond 12x12, these have nullities 1, 5, 7, 3, 13 and 8.
  for (const Shape shape : parse_sizes("1..12x1..12,20x1,14x9,15x7,31x5,17x13,15x11")) {
    CAPTURE(shape);
    const std::vector<Board> boards = assorted_boards(shape, shape.columns > 9 ? 8 : 40);
    const Minima solutions = solve_on_every_path(boards);
    // The naive twin tries each first row, so it gets the board with its short side on top.
    const Minima turned = solve_on_every_path({transposed(boards.back())});
    CHECK(turned[0].value().pattern.count() == solutions.back().value().pattern.count());
    CHECK(turned[0].value().margin == solutions.back().value().margin);
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const std::vector<Pattern> naive = naive_solutions(boards[i]);
      for (const auto& solution :
           {solutions[i], solve(boards[i]), solve_by_elimination(boards[i])}) {
        if (!agrees(solution, naive)) FAIL(to_text(boards[i]));
      }
    }
  }
}

TEST_CASE("every path lights every shape, and agrees with elimination", "[solve]") {
  int singular = 0;
  int odd = 0;
  for (const Shape shape : parse_sizes("1..32x1..32")) {
    CAPTURE(shape);
    singular += nullity(shape) > 0 ? 1 : 0;
    odd += nullity(shape) % 2;
    const std::vector<Board> boards = assorted_boards(shape, 5);
    const Minima solutions = solve_on_every_path(boards);
    for (std::size_t i = 0; i < boards.size(); ++i) {
      if (solutions[i])
        REQUIRE(naive_touched(boards[i], solutions[i].value().pattern) == ~Board(shape));
      // Its first use at a shape is costly.
      if (nullity(shape) % 2 == 0 && shape.cells() > 400) continue;
      const std::optional<Solution> other = solve_by_elimination(boards[i]);
      REQUIRE(solutions[i].has_value() == other.has_value());
      if (other)
        REQUIRE((solutions[i].value().margin == other->margin &&
                 solutions[i].value().pattern.count() == other->pattern.count()));
    }
  }
  CHECK(singular == 375);
  CHECK(odd == 188);
}

TEST_CASE("the census of size 4 is the published one", "[solve]") {
  std::vector<int> solvable(8);
  std::vector<int> unique(8);
  for (const auto& solution : solve_all(every_board(4))) {
    if (!solution) continue;
    ++solvable.at(solution->pattern.count());
    unique.at(solution->pattern.count()) += solution->unique() ? 1 : 0;
  }
  CHECK(solvable == std::vector{1, 16, 120, 560, 1387, 1440, 540, 32});
  CHECK(unique == std::vector{1, 16, 120, 560, 976, 160, 0, 0});
}

TEST_CASE("solve_all keeps the order of boards of mixed sizes", "[solve]") {
  Random random(5);
  std::vector<Board> boards;
  Minima expected;
  for (int i = 0; i < 1200; ++i) {
    expected.push_back(
        solve(boards.emplace_back(random_grid<Board>(random.between(3, 6), random))));
  }
  CHECK((solve_all(boards) == expected));
}

TEST_CASE("a CPU with vector instructions gets a vector path", "[solve]") {
  CHECK(vector_paths().back().name == "scalar");
#if defined(FILLSQUARE_PORTABLE)
  CHECK(vector_paths().size() == 1);
#elif defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) CHECK(vector_paths().front().name.starts_with("avx"));
#elif defined(__aarch64__)
  CHECK(vector_paths().front().name == "neon");
#endif
}

}  // namespace fillsquare::test
