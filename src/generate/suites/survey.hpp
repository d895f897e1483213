// A minimum as solvers meet it: from each side of the board, and among its rivals in each order.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "fillsquare/solve.hpp"
#include "solve/solutions.hpp"

namespace fillsquare {

/// Beyond this nullity the rivals are too many to be surveyed.
inline constexpr int most_surveyed_nullity = 10;

/// The orders that start at the top, the bottom, the left and the right.
inline constexpr std::array all_sides = {Order::first_rows, Order::elimination,
                                         Order::first_columns, Order::last_columns};
/// The orders that go by rows and by columns.
inline constexpr std::array both_axes = {Order::first_rows, Order::first_columns};
/// The orders of the four approaches that most programs take.
inline constexpr std::array usual_orders = {Order::first_rows, Order::recursion, Order::elimination,
                                            Order::first_columns};

/// How a loop goes through the choices of an order.
enum class Loop { up, down, gray_code, depth_first, lightest_first };

struct Route {
  Order order;
  Loop loop;
};

/// The ways in which programs go through the solutions. The first are the `usual_orders`, upwards.
[[nodiscard]] std::span<const Route> all_routes();

/// What a solver that keeps the best so far has seen when it comes to the minimum.
struct RouteWalk {
  /// The solutions before it.
  int place = 0;
  int improvements = 0;
  /// The most solutions in a row that were no better.
  int longest_wait = 0;
  /// The largest share, in percent, that an improvement saved without reaching the minimum.
  int largest_gain = 0;
  /// The best before it, or else the minimum itself.
  std::uint32_t rival = 0;
};

/// A solution is known here by the quiet pattern that leads to it from the minimum, which is thus
/// solution 0. The other solutions are its rivals.
class Survey {
 public:
  /// It keeps its memory from one board to the next.
  void look_at(const Solution& minimum);

  /// As a solver of that order has turned them.
  [[nodiscard]] const Board& board(Order order = {}) const { return boards_[index(order)]; }
  [[nodiscard]] const Pattern& minimum(Order order = {}) const { return minima_[index(order)]; }
  [[nodiscard]] int cells() const { return board().shape().cells(); }
  [[nodiscard]] int fewest() const { return fewest_; }
  [[nodiscard]] int dark_cells() const { return dark_cells_; }
  [[nodiscard]] int nullity() const { return nullity_; }
  /// Whether the minimum is unique, and the nullity from 1 to `most_surveyed_nullity`. The
  /// functions below need that.
  [[nodiscard]] bool has_rivals() const { return has_rivals_; }

  [[nodiscard]] int count() const { return 1 << nullity_; }
  /// The touches of each solution.
  [[nodiscard]] std::span<const std::int16_t> touches() const {
    return touches_above(Order::first_rows, board().rows());
  }
  /// The same within the first `rows` rows of an order.
  [[nodiscard]] std::span<const std::int16_t> touches_above(Order order, int rows) const {
    return std::span(above_[index(order) / 2])
        .subspan(static_cast<std::size_t>(rows) << nullity_, count());
  }
  /// The choice that the minimum is in an order.
  [[nodiscard]] std::uint32_t choice(Order order) const {
    return minimum(order).row(0) >> (minimum(order).columns() - nullity_);
  }
  /// The solution that is choice `number` in an order.
  [[nodiscard]] std::uint32_t solution(Order order, std::uint32_t number) const;
  /// `route` is an index into `all_routes`.
  [[nodiscard]] const RouteWalk& walk(std::size_t route) const;

  struct Tables;

 private:
  static std::size_t index(Order order) { return static_cast<std::size_t>(order); }
  void count_rows(Order order, std::span<const Row> quiet_rows);

  std::vector<Board> boards_;
  std::vector<Pattern> minima_;
  int fewest_ = 0;
  int dark_cells_ = 0;
  int nullity_ = 0;
  bool has_rivals_ = false;
  const Tables* tables_ = nullptr;
  /// An order and its mirror image have the same rows, and share an entry.
  std::array<std::vector<std::int16_t>, order_count / 2> above_;
  /// Each is walked when it is first asked for.
  mutable std::vector<std::optional<RouteWalk>> walks_;
};

}  // namespace fillsquare
