// Streams of the boards that have just one right answer in a dialect. They include kinds that our
// own puzzle never has, such as unsolvable and tied boards.
#include "generate/families/candidates.hpp"
#include "generate/families/families.hpp"
#include "generate/permutation.hpp"
#include "puzzle/rule.hpp"
#include "solve/answers.hpp"
#include "solve/plan.hpp"

namespace fillsquare {
namespace {

/// A random subset of `cells`, which is more often small than large.
Pattern random_subset(const Pattern& cells, Random& random) {
  return some_cells(cells, random.between(0, random.between(0, cells.count())), random);
}

/// Half of these boards are one cell away from a solvable board, so that only a solver's last step
/// can tell that they are not.
Board probably_unsolvable(Draw& draw, const Dialect& /*dialect*/) {
  if (draw.random.coin()) return any_grid<Board>(draw);
  Board board = board_solved_by(random_subset(~Pattern(draw.shape), draw.random));
  const int row = draw.random.below(board.rows());
  board.flip(row, draw.random.below(board.columns()));
  return board;
}

/// A pattern that covers half of a quiet pattern ties with the one that covers the other half.
Board probably_tied(Draw& draw, const Dialect& /*dialect*/) {
  const Plan& plan = plan_for(draw.shape);
  if (plan.nullity() == 0 || draw.random.coin()) return board_solved_by(any_grid<Pattern>(draw));
  const Pattern quiet =
      plan.quiet_pattern(draw.random.between(1, static_cast<int>(plan.choices()) - 1));
  const Pattern half = some_cells(quiet, quiet.count() / 2, draw.random);
  return board_solved_by(half ^ random_subset(~quiet, draw.random));
}

/// A board made from the most touches that the dialect allows, from one more, or from any number.
Board near_the_limit(Draw& draw, const Dialect& dialect) {
  const int beyond = draw.random.below(3);
  if (beyond == 2) return board_solved_by(any_grid<Pattern>(draw));
  return board_solved_by(
      some_cells(~Pattern(draw.shape), dialect.most_touches.value() + beyond, draw.random));
}

Board probably_darkened(Draw& draw, const Dialect& /*dialect*/) {
  return ~board_solved_by(random_subset(~Pattern(draw.shape), draw.random));
}

Board probably_plain(Draw& draw, const Dialect& dialect) {
  if (!dialect.most_touches) return board_solved_by(any_grid<Pattern>(draw));
  return board_solved_by(
      some_cells(~Pattern(draw.shape), draw.random.between(0, *dialect.most_touches), draw.random));
}

/// A stream that gives every board of a small shape once, solvable or not.
BoardStream all_boards(Shape shape, std::uint64_t key) {
  const std::uint64_t count = std::uint64_t{1} << shape.cells();
  const auto fill = [=, order = Permutation(key, count - 1)](std::uint64_t chunk,
                                                             Batch& batch) -> std::uint64_t {
    batch.shape = shape;
    batch.count = static_cast<int>(std::min<std::uint64_t>(chunk_candidates, count));
    std::array<std::uint64_t, chunk_candidates> cells;
    order.fill(chunk * chunk_candidates, std::span(cells).first(batch.count));
    for (int lane = 0; lane < batch.count; ++lane)
      batch.boards.put(lane, grid_where<Board>(shape, [&](int r, int c) {
                         return cells[lane] >> (r * shape.columns + c) & 1;
                       }));
    return batch.count;
  };
  return {.shape = shape, .fill = fill, .chunks = (count - 1) / chunk_candidates + 1};
}

}  // namespace

std::string_view family_in(const Dialect& dialect, const Board& board,
                           const std::optional<Solution>& minimum) {
  if (!minimum) return "unsolvable";
  if (dialect.most_touches && minimum->pattern.count() >= *dialect.most_touches) return "limit";
  if (!minimum->unique()) return "tied";
  return dialect.either_goal && board_solved_by(minimum->pattern) != board ? "all-dark" : "random";
}

std::vector<NamedStream> dialect_streams(const Dialect& dialect, Shape shape, std::uint64_t key) {
  // Up to here a shape has at most 65,536 boards, which are quickly walked through.
  constexpr int most_listed_cells = 16;
  std::vector<NamedStream> all;
  // Where a family has two streams, `half` splits its boards between them by their hash.
  const auto add = [&](std::string_view family, auto make, std::optional<unsigned> half = {}) {
    const std::uint64_t own_key = derive(key, all.size());
    BoardStream stream =
        shape.cells() <= most_listed_cells
            ? all_boards(shape, own_key)
            : random_stream(shape, own_key, {}, [make, dialect](Draw& draw, std::optional<int>) {
                return make(draw, dialect);
              });
    stream.takes_any = true;
    stream.keeps = [=](const Board& board, const std::optional<Solution>& lit) {
      const std::optional<Solution> minimum =
          dialect.either_goal ? minimum_in(dialect, board) : lit;
      return has_one_answer(dialect, minimum) && family_in(dialect, board, minimum) == family &&
             (!half || derive(key, fingerprint(board)) % 2 == *half);
    };
    all.push_back({family, std::move(stream)});
  };
  for (const unsigned half : {0, 1}) add("random", probably_plain, half);
  const bool is_singular = nullity(shape) > 0;
  if (is_singular && !dialect.unsolvable.empty()) add("unsolvable", probably_unsolvable);
  if ((is_singular || dialect.either_goal) && (dialect.counts || dialect.least_of_ties))
    add("tied", probably_tied);
  if (dialect.most_touches) add("limit", near_the_limit);
  if (dialect.either_goal) add("all-dark", probably_darkened);
  return all;
}

}  // namespace fillsquare
