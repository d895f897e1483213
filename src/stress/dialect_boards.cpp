#include "stress/dialect_boards.hpp"

#include "generate/families/candidates.hpp"
#include "generate/permutation.hpp"
#include "puzzle/rule.hpp"
#include "solve/plan.hpp"
#include "validate/attempt.hpp"

namespace fillsquare {
namespace {

using BelongsTest = std::function<bool(const std::optional<Solution>& minimum)>;

/// Few cells more often than many.
Pattern some_of(const Pattern& cells, Random& random) {
  return some_cells(cells, random.between(0, random.between(0, cells.count())), random);
}

/// One cell away from a solvable board, so that only the last step of a solver can tell.
Board nearly_solvable(Draw& draw) {
  Board board = board_solved_by(some_of(~Pattern(draw.size), draw.random));
  const int row = draw.random.between(0, draw.size - 1);
  board.flip(row, draw.random.between(0, draw.size - 1));
  return board;
}

/// A pattern that covers half of a quiet pattern ties with the one that covers the other half.
Board probably_tied(Draw& draw) {
  const Plan& plan = plan_for(draw.size);
  const Pattern quiet =
      plan.quiet_pattern(draw.random.between(1, static_cast<int>(plan.choices()) - 1));
  const Pattern half = some_cells(quiet, quiet.count() / 2, draw.random);
  return board_solved_by(half ^ some_of(~quiet, draw.random));
}

class SupplyList {
 public:
  SupplyList(const Dialect& dialect, int size, std::uint64_t seed)
      : dialect_(&dialect), size_(size), key_(derive(derive(seed, size), "dialect")) {}

  /// The candidates that belong, until none has for long.
  void add(std::string_view family, std::function<Board(Draw&)> candidate, BelongsTest belongs) {
    auto next =
        [dialect = dialect_, candidate = std::move(candidate), belongs = std::move(belongs),
         draw = Draw{size_, Random(derive(key_, all.size()))}]() mutable -> std::optional<Board> {
      for (int attempt = 0; attempt < 1000; ++attempt) {
        const Board board = candidate(draw);
        if (belongs(minimum_in(*dialect, board))) return board;
      }
      return std::nullopt;
    };
    all.push_back({family, std::move(next)});
  }

  /// Up to size 5 every board that belongs, in a random order; beyond, uniform candidates.
  void add_uniform(std::string_view family, std::function<Board(Draw&)> candidate,
                   BelongsTest belongs) {
    if (size_ > 5) return add(family, std::move(candidate), std::move(belongs));
    const std::uint64_t count = std::uint64_t{1} << size_ * size_;
    auto next = [dialect = dialect_, size = size_, belongs = std::move(belongs), count,
                 order = Permutation(derive(key_, all.size()), count - 1),
                 index = std::uint64_t{0}]() mutable -> std::optional<Board> {
      while (index < count) {
        std::uint64_t bits = 0;
        order.fill(index++, {&bits, 1});
        Board board(size);
        for (int r = 0; r < size; ++r) board.set_row(r, static_cast<Row>(bits >> r * size));
        if (belongs(minimum_in(*dialect, board))) return board;
      }
      return std::nullopt;
    };
    all.push_back({family, std::move(next), true});
  }

  std::vector<DialectBoards> all;

 private:
  const Dialect* dialect_;
  int size_;
  std::uint64_t key_;
};

}  // namespace

std::vector<DialectBoards> dialect_boards(const Dialect& dialect, int size, std::uint64_t seed) {
  SupplyList supplies(dialect, size, seed);
  if (nullity(size) > 0 && !dialect.unsolvable.empty()) {
    const auto is_unsolvable = [](const auto& minimum) { return !minimum; };
    supplies.add("unsolvable", nearly_solvable, is_unsolvable);
    supplies.add_uniform("unsolvable", any_grid<Board>, is_unsolvable);
  }
  if (nullity(size) > 0 && dialect.counts) {
    const auto is_tied = [](const auto& minimum) { return minimum && !minimum->unique(); };
    supplies.add("tied", probably_tied, is_tied);
    supplies.add_uniform(
        "tied", [](Draw& draw) { return board_solved_by(any_grid<Pattern>(draw)); }, is_tied);
  }
  for (int beyond = 0; dialect.most_touches && beyond <= 1; ++beyond) {
    const int touches = *dialect.most_touches + beyond;
    supplies.add(
        "limit",
        [=](Draw& draw) {
          return board_solved_by(some_cells(~Pattern(size), touches, draw.random));
        },
        [=](const auto& minimum) { return minimum && minimum->pattern.count() == touches; });
  }
  if (dialect.either_goal) {
    supplies.add(
        "all-dark",
        [=](Draw& draw) { return ~board_solved_by(some_of(~Pattern(size), draw.random)); },
        [&dialect](const auto& minimum) { return has_one_answer(dialect, minimum); });
  }
  return std::move(supplies.all);
}

}  // namespace fillsquare
