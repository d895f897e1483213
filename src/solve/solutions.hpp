// All solutions of a board, in the order in which a solver might find them. The wrong solvers pick
// from here, and so need not repeat their search of 2^N first rows.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "puzzle/rule.hpp"
#include "solve/plan.hpp"
#include "support/random.hpp"

namespace fillsquare {

/// The order in which a solver meets the solutions. Each is `first_rows` on a reflected board: bit
/// 2 of the value transposes the board, bit 1 turns it upside down, and bit 0 mirrors it.
enum class Order {
  /// First rows counted upwards, with the left column as the lowest bit.
  first_rows,
  /// First rows with the left column as the highest bit, as in a recursion over the cells.
  recursion,
  /// By the free variables of an elimination in reading order: the last cells of the last row.
  elimination,
  /// Last rows with the left column as the highest bit.
  elimination_by_recursion,
  /// First columns counted upwards, with the top row as the lowest bit. This order and the next
  /// three are the four above on the transposed board.
  first_columns,
  column_recursion,
  last_columns,
  last_column_recursion,
};

inline constexpr std::size_t order_count = 8;

/// `grid` turned so that `order` becomes that of first rows.
template <class Kind>
[[nodiscard]] Grid<Kind> into(Order order, Grid<Kind> grid) {
  const int bits = static_cast<int>(order);
  if ((bits & 4) != 0) grid = transposed(grid);
  if ((bits & 2) != 0) grid = upside_down(grid);
  return (bits & 1) != 0 ? mirrored(grid) : grid;
}

/// Undoes `into`.
template <class Kind>
[[nodiscard]] Grid<Kind> out_of(Order order, const Grid<Kind>& grid) {
  const int bits = static_cast<int>(order);
  const Grid<Kind> upright = into(static_cast<Order>(bits & 3), grid);
  return (bits & 4) != 0 ? transposed(upright) : upright;
}

/// What a wrong solver prints; empty if it finds nothing.
using Answer = std::optional<Pattern>;

/// The solutions of one board. A solution's number is called its choice, and choices ascend with
/// the first rows. Use an object from one thread only.
class Solutions {
 public:
  /// Throws Error if `board` is unsolvable.
  explicit Solutions(const Board& board);
  ~Solutions();

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Shape shape() const { return board_.shape(); }
  [[nodiscard]] int rows() const { return board_.rows(); }
  [[nodiscard]] int columns() const { return board_.columns(); }
  [[nodiscard]] int nullity() const { return plan_.nullity(); }
  [[nodiscard]] std::uint32_t count() const { return plan_.choices(); }

  [[nodiscard]] int touches(std::uint32_t choice) const { return touches_[choice]; }
  [[nodiscard]] Row first_row(std::uint32_t choice) const;
  [[nodiscard]] Pattern pattern(std::uint32_t choice) const;
  /// The first minimum.
  [[nodiscard]] const Pattern& minimum() const { return minimum_; }

  [[nodiscard]] std::uint32_t best_choice() const { return best_choice_; }

  /// The solutions of the board as `into` reflects it.
  [[nodiscard]] const Solutions& seen_in(Order order) const;

  /// The first choice from `start` on with fewer touches than `bound`, or else `count()`.
  [[nodiscard]] std::uint32_t next_below(int bound, std::uint32_t start) const;

  /// The first solution with the fewest touches among the choices below `end`.
  [[nodiscard]] Answer best_before(std::uint32_t end) const;

  /// The first solution with the fewest touches among those that are `tried(choice)`.
  template <class Tried>
  [[nodiscard]] Answer best_among(Tried tried) const {
    if (tried(best_choice_)) return minimum_;
    return best_by([&](std::uint32_t choice) { return tried(choice) ? touches(choice) : never; });
  }

  /// The first solution of the lowest `cost(choice)`, which must be at least `touches(choice)`.
  template <class Cost>
  [[nodiscard]] Answer best_by(Cost cost) const {
    std::uint32_t best = 0;
    int lowest = never;
    for (std::uint32_t choice = 0; choice < count(); choice = next_below(lowest, choice + 1)) {
      if (cost(choice) >= lowest) continue;
      lowest = cost(choice);
      best = choice;
    }
    return lowest == never ? std::nullopt : Answer(pattern(best));
  }

  /// The first solution of the lowest `rank(touches)`. Each number of touches is ranked once.
  [[nodiscard]] Pattern best_by_rank(int (*rank)(int touches)) const;

  /// The first solution with the fewest touches among choice 0 and `draws` random choices. The
  /// board seeds the draws, so that the answer is repeatable. The `trap` family depends on these
  /// draws.
  [[nodiscard]] Pattern best_of_draws(std::uint32_t draws) const;

 private:
  static constexpr int never = std::numeric_limits<int>::max();

  /// Where `best_of_draws` stopped. A call for more draws goes on from here.
  struct Sample {
    Random random{0};
    std::uint32_t draws = 0;
    std::uint32_t best = 0;
  };

  Board board_;
  const Plan& plan_;
  Pattern base_;
  std::vector<std::int16_t> touches_;
  std::uint32_t best_choice_;
  Pattern minimum_;
  mutable Sample sample_;
  mutable std::array<std::unique_ptr<Solutions>, order_count> reflected_;
};

}  // namespace fillsquare
