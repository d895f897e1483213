// Boards whose minimum has an exact number of touches.
#include <algorithm>

#include "generate/families/candidates.hpp"
#include "generate/families/stream.hpp"
#include "generate/permutation.hpp"
#include "puzzle/rule.hpp"
#include "solve/plan.hpp"

namespace fillsquare {
namespace {

/// Up to this many patterns, a stream walks through them all. It is far above the most cases that a
/// recipe may ask for, so a larger supply can be drawn at random without running out.
constexpr std::uint64_t most_patterns_walked = 1 << 26;

/// The ways to choose some of a shape's cells, numbered.
class Combinations {
 public:
  /// The ways to choose `touches` cells, or nothing if there are too many to walk.
  static std::optional<Combinations> of(Shape shape, int touches) {
    const int cells = shape.cells();
    Combinations all(shape, touches);
    all.binomial_.emplace_back(cells + 1, 1);
    for (int chosen = 1; chosen <= std::min(touches, cells - touches); ++chosen) {
      std::vector<std::uint64_t> row(cells + 1);
      for (int n = 1; n <= cells; ++n) row[n] = row[n - 1] + all.binomial_.back()[n - 1];
      if (row.back() > most_patterns_walked) return std::nullopt;
      all.binomial_.push_back(std::move(row));
    }
    return all;
  }

  [[nodiscard]] std::uint64_t count() const { return binomial_.back().back(); }

  /// The pattern of this rank in the combinatorial number system: the rank is the sum of C(cell,
  /// i), where `cell` is the i-th lowest chosen cell, counted from 1.
  [[nodiscard]] Pattern operator[](std::uint64_t rank) const {
    Pattern pattern(shape_);
    for (std::size_t chosen = binomial_.size() - 1; chosen > 0; --chosen) {
      const auto& row = binomial_[chosen];
      const int cell = static_cast<int>(std::ranges::upper_bound(row, rank) - row.begin()) - 1;
      rank -= row[cell];
      pattern.flip(cell / shape_.columns, cell % shape_.columns);
    }
    return chooses_untouched_ ? ~pattern : pattern;
  }

 private:
  Combinations(Shape shape, int touches)
      : shape_(shape), chooses_untouched_(2 * touches > shape.cells()) {}

  Shape shape_;
  bool chooses_untouched_;
  std::vector<std::vector<std::uint64_t>> binomial_;  // [chosen][cells]
};

}  // namespace

std::optional<Board> board_with_touches(Draw& draw, int touches) {
  if (nullity(draw.shape) == 0 || touches <= touch_limits(draw.shape).typical) {
    return board_solved_by(some_cells(~Pattern(draw.shape), touches, draw.random));
  }
  const std::optional<Pattern> found = search_unique_minimum(touches, draw);
  if (!found) return std::nullopt;
  return board_solved_by(*found);
}

BoardStream exact_touches_stream(Shape shape, int touches, std::uint64_t key) {
  const TouchRange exactly{touches, touches};
  const std::optional<Combinations> patterns = Combinations::of(shape, touches);
  if (!patterns) {
    BoardStream stream = random_stream(shape, key, exactly, [](Draw& draw, std::optional<int> aim) {
      return board_with_touches(draw, *aim);
    });
    stream.wasted_work_limit = search_work_limit;
    return stream;
  }
  const auto fill = [shape, all = *patterns, order = Permutation(key, patterns->count() - 1)](
                        std::uint64_t chunk, Batch& batch) -> std::uint64_t {
    const std::uint64_t first = chunk * chunk_candidates;
    batch.shape = shape;
    batch.count = static_cast<int>(std::min<std::uint64_t>(chunk_candidates, all.count() - first));
    std::array<std::uint64_t, chunk_candidates> ranks;
    order.fill(first, std::span(ranks).first(batch.count));
    for (int lane = 0; lane < batch.count; ++lane) {
      batch.boards.put(lane, board_solved_by(all[ranks[lane]]));
    }
    return batch.count * batch_work(shape);
  };
  return {.shape = shape,
          .fill = fill,
          .touches = exactly,
          .chunks = (patterns->count() - 1) / chunk_candidates + 1};
}

}  // namespace fillsquare
