#include "generate/suites/survey.hpp"

#include <algorithm>

#include "fillsquare/solve.hpp"

namespace fillsquare {

/// What a survey needs for one shape.
struct Survey::Tables {
  /// For each order and each of its choices, the quiet pattern that leads there from its choice 0.
  std::array<std::vector<std::uint16_t>, order_count> choices;
  /// The same for each route and each place on it.
  std::vector<std::vector<std::uint16_t>> places;
  /// Row r of quiet pattern q is at r * count + q. The second table has the columns.
  std::array<std::vector<Row>, 2> quiet_lines;
};

namespace {

std::vector<std::uint16_t> choices_along(Loop loop, int nullity) {
  std::vector<std::uint16_t> choices;
  const Row last = full_row(nullity);
  for (Row place = 0; place <= last; ++place) {
    choices.push_back(static_cast<std::uint16_t>(loop == Loop::down        ? last - place
                                                 : loop == Loop::gray_code ? place ^ place >> 1
                                                 : loop == Loop::depth_first
                                                     ? reversed(place, nullity)
                                                     : place));
  }
  if (loop == Loop::lightest_first)
    std::ranges::stable_sort(choices, {}, [](std::uint16_t each) { return std::popcount(each); });
  return choices;
}

Survey::Tables survey_tables(Shape shape) {
  const Plan& plan = plan_for(shape);
  Survey::Tables tables;
  for (std::size_t i = 0; i < order_count; ++i) {
    const auto order = static_cast<Order>(i);
    std::vector<std::uint16_t>& ours = tables.choices[i] = {0};
    for (const Pattern& quiet : plan_for(into(order, Pattern(shape)).shape()).quiet) {
      const Row choice = out_of(order, quiet).row(0) >> (shape.columns - plan.nullity());
      for (std::size_t known = ours.size(), q = 0; q < known; ++q)
        ours.push_back(static_cast<std::uint16_t>(ours[q] ^ choice));
    }
  }
  for (const auto& [order, loop] : all_routes()) {
    for (std::uint16_t& choice : tables.places.emplace_back(choices_along(loop, plan.nullity())))
      choice = tables.choices[static_cast<std::size_t>(order)][choice];
  }
  for (std::size_t axis = 0; axis < both_axes.size(); ++axis) {
    std::vector<Row>& lines = tables.quiet_lines[axis];
    lines.resize(std::size_t{max_size} * plan.choices());
    for (std::uint32_t choice = 0; choice < plan.choices(); ++choice) {
      const Pattern quiet = into(both_axes[axis], plan.quiet_pattern(choice));
      for (int r = 0; r < quiet.rows(); ++r) lines[r * plan.choices() + choice] = quiet.row(r);
    }
  }
  return tables;
}

RouteWalk walk_along(std::span<const std::uint16_t> places, std::uint32_t start,
                     std::span<const std::int16_t> touches) {
  RouteWalk walk;
  std::uint32_t best = places[0] ^ start;
  for (int place = 0; best != 0;) {
    const int lowest = touches[best];
    while (touches[places[++place] ^ start] >= lowest) {
    }
    const std::uint32_t next = places[place] ^ start;
    const int gain = next == 0 ? 0 : 100 - 100 * touches[next] / lowest;
    walk = {place, walk.improvements + 1, std::max(walk.longest_wait, place - walk.place - 1),
            std::max(walk.largest_gain, gain), best};
    best = next;
  }
  return walk;
}

}  // namespace

std::span<const Route> all_routes() {
  static const std::vector<Route> routes = [] {
    std::vector<Route> all;
    for (const Loop loop : {Loop::up, Loop::down, Loop::gray_code}) {
      for (const Order order : usual_orders) all.push_back({order, loop});
    }
    all.insert(all.end(), {{Order::elimination, Loop::depth_first},
                           {Order::first_rows, Loop::lightest_first},
                           {Order::elimination_by_recursion, Loop::up},
                           {Order::column_recursion, Loop::up}});
    return all;
  }();
  return routes;
}

std::uint32_t Survey::solution(Order order, std::uint32_t number) const {
  return tables_->choices[index(order)][number ^ choice(order)];
}

const RouteWalk& Survey::walk(std::size_t route) const {
  if (!walks_[route]) {
    walks_[route] =
        walk_along(tables_->places[route], solution(all_routes()[route].order, 0), touches());
  }
  return *walks_[route];
}

// The counts from the opposite side follow by subtraction.
void Survey::count_rows(Order order, std::span<const Row> quiet_rows) {
  const int rows = minimum(order).rows();
  const std::size_t all = count();
  std::vector<std::int16_t>& down = above_[index(order) / 2];
  std::vector<std::int16_t>& up = above_[index(order) / 2 + 1];
  down.assign((rows + 1) * all, 0);
  up.resize(down.size());
  for (int r = 0; r < rows; ++r) {
    const Row row = minimum(order).row(r);
    for (std::size_t i = r * all; i < (r + 1) * all; ++i)
      down[i + all] = static_cast<std::int16_t>(down[i] + cells_in(row ^ quiet_rows[i]));
  }
  for (int r = 0; r <= rows; ++r) {
    for (std::size_t q = 0; q < all; ++q)
      up[r * all + q] =
          static_cast<std::int16_t>(down[rows * all + q] - down[(rows - r) * all + q]);
  }
}

void Survey::look_at(const Solution& minimum) {
  boards_.clear();
  minima_.clear();
  for (const Order axis : both_axes) {
    const Pattern pattern = into(axis, minimum.pattern);
    const Board lights = board_solved_by(pattern);
    for (std::size_t reflection = 0; reflection < order_count / 2; ++reflection) {
      minima_.push_back(into(static_cast<Order>(reflection), pattern));
      boards_.push_back(into(static_cast<Order>(reflection), lights));
    }
  }
  fewest_ = minimum.pattern.count();
  dark_cells_ = cells() - board().count();
  nullity_ = fillsquare::nullity(board().shape());
  has_rivals_ = minimum.unique() && nullity_ > 0 && nullity_ <= most_surveyed_nullity;
  if (!has_rivals_) return;
  tables_ = &once_per_shape<survey_tables>(board().shape());
  for (std::size_t axis = 0; axis < both_axes.size(); ++axis)
    count_rows(both_axes[axis], tables_->quiet_lines[axis]);
  walks_.assign(all_routes().size(), std::nullopt);
}

}  // namespace fillsquare
