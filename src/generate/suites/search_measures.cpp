// Measures of how hard the minimum is to find among the solutions of a board. Each comment names
// the kind of program that fails where the measure is high. The steps reach as far as a climb does.
#include <algorithm>

#include "generate/suites/criteria.hpp"

namespace fillsquare {
namespace {

/// Adds measures that are each taken in so many `places`.
struct SearchMeasures {
  std::vector<Criterion>& all;
  std::size_t places;

  template <class Value>
  Criterion& operator()(int weight, std::vector<int> steps, Value value) const {
    return all.emplace_back(
        Criterion{Criterion::Tier::measure, Criterion::Needs::rivals, shared_weight(weight, places),
                  [value](const Subject& subject) -> int { return value(subject.survey); },
                  std::move(steps)});
  }
};

/// A program may prune after so many ninths of the rows.
constexpr std::array pruned_ninths = {1, 3, 6};

std::span<const std::int16_t> touches_so_far(const Survey& survey, Order order, int ninths) {
  return survey.touches_above(order, std::max(1, survey.board(order).rows() * ninths / 9));
}

/// How far the best rival beats the minimum, if each solution costs `cost(solution)`.
template <class Cost>
int lead_of_rivals(const Survey& survey, Cost cost) {
  std::int16_t lowest = std::numeric_limits<std::int16_t>::max();
  for (int q = 1; q < survey.count(); ++q)
    lowest = std::min(lowest, static_cast<std::int16_t>(cost(q)));
  return cost(0) - lowest;
}

int margin_of(const Survey& survey) {
  return -lead_of_rivals(survey, [touches = survey.touches()](int q) { return touches[q]; });
}

/// From how many starts a program must flip free variables, while that helps, to find the minimum.
int descents_needed(const Survey& survey, Order order, bool in_pairs) {
  constexpr int most_starts = 8;
  const auto touches = survey.touches();
  const int k = survey.nullity();
  std::array<std::uint32_t, most_surveyed_nullity> basis{};
  for (int i = 0; i < k; ++i) basis[i] = survey.solution(order, survey.choice(order) ^ 1U << i);
  for (int start = 0; start < most_starts; ++start) {
    // All variables at 0, all at 1, and then scattered values.
    std::uint32_t now = survey.solution(order, (start == 1 ? ~0U : start * 91U) & full_row(k));
    for (std::uint32_t before = ~0U; now != before;) {
      before = now;
      for (int i = 0; i < k; ++i) {
        for (int j = in_pairs ? 0 : i; j <= i; ++j) {
          const std::uint32_t next = now ^ basis[i] ^ (j < i ? basis[j] : 0);
          now = touches[next] < touches[now] ? next : now;
        }
      }
    }
    if (now == 0) return start + 1;
  }
  return most_starts + 1;
}

/// After r rows the minimum may use only so many more touches before the runner-up is as good. This
/// is the highest ratio, in tenths, that `still_needed(r)` has to those.
template <class StillNeeded>
int tightest_bound(const Survey& survey, Order side, StillNeeded still_needed) {
  const int runner_up = survey.fewest() + margin_of(survey);
  int highest = 0;
  for (int r = 1; r < survey.board(side).rows(); ++r)
    highest =
        std::max(highest, 10 * still_needed(r) / (runner_up - survey.touches_above(side, r)[0]));
  return highest;
}

void add_walk_measures(const SearchMeasures& add, std::size_t route) {
  const auto rival_touches = [route](const Survey& survey) {
    return survey.walk(route).place == 0 ? survey.cells()
                                         : survey.touches()[survey.walk(route).rival];
  };
  // It tries only a share of the solutions, skips one of them, or skips one in every four.
  add(2, {25, 50, 75, 85, 90, 95, 99}, [route](const Survey& survey) {
    return 100 * (survey.walk(route).place + 1) / survey.count();
  });
  add(2, {0, 1, 2, 3, 4, 7, 8, 15, 16, 31, 32, 63, 64, 127, 128, 254, 255},
      [route](const Survey& survey) { return survey.walk(route).place; })
      .is_exact = true;
  add(2, {0, 1, 2, 3}, [route](const Survey& survey) {
    return survey.walk(route).place % 4;
  }).is_exact = true;
  // It stops after a long wait, after several improvements, or after a large one.
  add(4, {1, 3, 7, 11, 15, 23, 31, 47, 63, 99, 127, 199},
      [route](const Survey& survey) { return survey.walk(route).longest_wait; });
  add(8, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12},
      [route](const Survey& survey) { return survey.walk(route).improvements; });
  add(4, {10, 20, 30, 40, 45, 50, 55, 60, 65},
      [route](const Survey& survey) { return survey.walk(route).largest_gain; });
  // It stops at a solution that is light for the size, or for the dark cells.
  add(6, {50, 55, 60, 63, 66, 69, 72, 75, 78, 81},
      [=](const Survey& survey) { return 100 - 100 * rival_touches(survey) / survey.cells(); });
  add(6, {10, 15, 19, 24, 29, 34, 39},
      [=](const Survey& survey) { return 10 * survey.dark_cells() / rival_touches(survey); });
}

void add_order_measures(const SearchMeasures& add, std::size_t route) {
  const Order order = usual_orders[route];
  // It sets few free variables at once, or descends from few starts.
  add(4, {1, 2, 3, 4, 5, 6, 7},
      [order](const Survey& survey) { return std::popcount(survey.choice(order)); });
  for (const bool in_pairs : {false, true}) {
    add(6, {1, 2, 3, 4, 6, 8},
        [=](const Survey& survey) { return descents_needed(survey, order, in_pairs); });
  }
  // It has a wrong entry in a table for some bits of the choice.
  for (const int shift : {0, 2, 4}) {
    add(2, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}, [=](const Survey& survey) {
      return static_cast<int>(survey.choice(order) >> shift & 15);
    }).is_exact = true;
  }
  // It gives a chase up that is behind the best so far, or has used a share of its touches.
  for (const int ninths : pruned_ninths) {
    add(3, {0, 2, 4, 6, 8, 10, 12, 15}, [=](const Survey& survey) {
      const auto so_far = touches_so_far(survey, order, ninths);
      return so_far[0] - so_far[survey.walk(route).rival];
    });
    add(4, {25, 35, 45, 55, 65, 75, 85, 90}, [=](const Survey& survey) {
      const RouteWalk& walk = survey.walk(route);
      if (walk.place == 0) return 0;
      return 100 * touches_so_far(survey, order, ninths)[0] / survey.touches()[walk.rival];
    });
  }
}

void add_side_measures(const SearchMeasures& add, Order side) {
  // It keeps only the chases that are near the cheapest, or among the cheapest.
  for (const int ninths : pruned_ninths) {
    add(2, {0, 1, 2, 4, 6, 8, 10, 12, 15}, [=](const Survey& survey) {
      return lead_of_rivals(
          survey, [so_far = touches_so_far(survey, side, ninths)](int q) { return so_far[q]; });
    });
    add(2, {5, 10, 25, 50, 74, 90, 97}, [=](const Survey& survey) {
      const auto so_far = touches_so_far(survey, side, ninths);
      const auto is_cheaper = [&](std::int16_t touches) { return touches < so_far[0]; };
      return static_cast<int>(100 * std::ranges::count_if(so_far, is_cheaper) / survey.count());
    });
  }
  // It prunes by the dark cells or by the rows that are left.
  add(8, {9, 14, 19, 24, 29, 34, 39, 44}, [side](const Survey& survey) {
    const Board& board = survey.board(side);
    int dark = survey.dark_cells();
    return tightest_bound(
        survey, side, [&](int r) { return dark -= board.columns() - cells_in(board.row(r - 1)); });
  });
  add(8, {4, 9, 14, 19, 24}, [side](const Survey& survey) {
    return tightest_bound(survey, side, [&](int r) { return survey.board(side).rows() - r; });
  });
  // It starts its touches as late as it can.
  add(8, {0, 1, 2, 3}, [side](const Survey& survey) {
    const int own = leading_rows(survey.minimum(side), 0);
    int rows = own;
    while (rows < survey.board(side).rows() &&
           std::ranges::count(survey.touches_above(side, rows + 1), 0) > 0)
      ++rows;
    return rows - own;
  });
}

/// It leaves row `r` out of the count, or counts it twice.
void add_row_measures(const SearchMeasures& add, Order axis, int r) {
  for (const int extra : {-1, 1}) {
    add(4, {0}, [=](const Survey& survey) {
      if (r >= survey.board(axis).rows()) return 0;
      const auto all = survey.touches();
      const auto before = survey.touches_above(axis, r);
      const auto after = survey.touches_above(axis, r + 1);
      return lead_of_rivals(survey, [&](int q) { return all[q] + extra * (after[q] - before[q]); });
    });
  }
}

/// It counts at most `most` touches in a row.
int lead_with_rows_capped(const Survey& survey, Order axis, std::int16_t most) {
  std::array<std::int16_t, 1 << most_surveyed_nullity> sums;
  std::fill_n(sums.begin(), survey.count(), 0);
  for (int r = 0; r < survey.board(axis).rows(); ++r) {
    const auto before = survey.touches_above(axis, r);
    const auto after = survey.touches_above(axis, r + 1);
    for (std::size_t q = 0; q < after.size(); ++q) {
      const auto in_row = static_cast<std::int16_t>(after[q] - before[q]);
      sums[q] = static_cast<std::int16_t>(sums[q] + std::min(in_row, most));
    }
  }
  return lead_of_rivals(survey, [&](int q) { return sums[q]; });
}

}  // namespace

void add_search_measures(std::vector<Criterion>& all) {
  for (std::size_t route = 0; route < all_routes().size(); ++route)
    add_walk_measures({all, all_routes().size()}, route);
  for (std::size_t route = 0; route < usual_orders.size(); ++route)
    add_order_measures({all, usual_orders.size()}, route);
  for (const Order side : all_sides) add_side_measures({all, all_sides.size()}, side);

  // The largest of the contest's sizes that has several solutions.
  constexpr int rows = 14;
  for (const Order axis : both_axes) {
    for (int r = 0; r < rows; ++r) add_row_measures({all, both_axes.size() * rows}, axis, r);
    for (const int most : {3, 7}) {
      SearchMeasures{all, 4}(4, {0}, [=](const Survey& survey) {
        return lead_with_rows_capped(survey, axis, static_cast<std::int16_t>(most));
      });
    }
  }
  // It has a wrong entry in its table of the quiet patterns, which only this bit of the choice
  // uses.
  for (int bit = 0; bit < most_surveyed_nullity; ++bit) {
    SearchMeasures{all, 1}(32, {0}, [bit](const Survey& survey) {
      return survey.choice(Order::first_rows) >> bit & 1;
    });
  }
  // Any miscount has more chances the more rivals are close.
  for (const int gap : {2, 4}) {
    SearchMeasures{all, 2}(
        6, {0, 1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48}, [gap](const Survey& survey) {
          return static_cast<int>(std::ranges::count(survey.touches(), survey.fewest() + gap));
        });
  }
}

}  // namespace fillsquare
