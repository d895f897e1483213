// Measures of how unusual a board or its minimum looks. Each comment names the kind of program that
// fails where the measure is high.
#include <algorithm>

#include "generate/suites/criteria.hpp"
#include "solve/chase.hpp"

namespace fillsquare {
namespace {

/// Adds measures that are each taken in so many `places`.
struct PatternMeasures {
  std::vector<Criterion>& all;
  std::size_t places;

  template <class Value>
  void operator()(int weight, std::vector<int> steps, Value value) const {
    all.push_back({Criterion::Tier::measure, Criterion::Needs::minimum,
                   shared_weight(weight, places),
                   [value](const Subject& subject) -> int { return value(subject.survey); },
                   std::move(steps)});
  }
};

/// The most rows in a row for which `holds(r)`, with some other row above them and below them.
template <class Holds>
int longest_inner_band(int rows, Holds holds) {
  int longest = 0;
  for (int first = 0, end = 0; first < rows; first = ++end) {
    while (end < rows && holds(end)) ++end;
    if (first > 0 && end < rows) longest = std::max(longest, end - first);
  }
  return longest;
}

int longest_run(const Pattern& pattern) {
  int longest = 0;
  for (int r = 0; r < pattern.rows(); ++r) {
    int length = 0;
    for (Row row = pattern.row(r); row != 0; row &= row >> 1) ++length;
    longest = std::max(longest, length);
  }
  return longest;
}

/// The side of the largest square of touches.
int largest_block(const Survey& survey) {
  int side = 0;
  for (Pattern corners = survey.minimum(); corners != Pattern(corners.shape()); ++side) {
    for (int r = 0; r < corners.rows(); ++r) {
      const Row both = r + 1 < corners.rows() ? corners.row(r) & corners.row(r + 1) : 0;
      corners.set_row(r, both & both >> 1);
    }
  }
  return side;
}

/// The steps from the farthest touch to a dark cell.
int reach(const Survey& survey) {
  const Pattern& minimum = survey.minimum();
  Board near = ~survey.board();
  for (int steps = 0;; ++steps) {
    Row beyond = 0;
    for (int r = 0; r < near.rows(); ++r) beyond |= minimum.row(r) & ~near.row(r);
    if (beyond == 0) return steps;
    Row above = 0;
    for (int r = 0; r < near.rows(); ++r) {
      const Row row = near.row(r);
      near.set_row(r,
                   row | row << 1 | row >> 1 | above | near.row(std::min(r + 1, near.rows() - 1)));
      above = row;
    }
  }
}

std::vector<int> lengths() { return {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14}; }

void add_side_patterns(const PatternMeasures& add, Order side) {
  // It tries only light first rows, or gives up if the first touch comes late.
  add(2, lengths(), [side](const Survey& survey) { return cells_in(survey.minimum(side).row(0)); });
  add(2, lengths(), [side](const Survey& survey) {
    return survey.fewest() == 0 ? 0 : leading_rows(survey.minimum(side), 0);
  });
  // It touches nothing far above the first dark cell.
  add(4, {0, 1, 2, 3, 4, 5, 6, 8, 10}, [side](const Survey& survey) {
    const Board& board = survey.board(side);
    return leading_rows(board, full_row(board.columns())) - leading_rows(survey.minimum(side), 0);
  });
  // It takes a board for mirrored after a look at its first rows.
  add(2, {0, 1, 2, 3}, [side](const Survey& survey) {
    const Row first = survey.minimum(side).row(0);
    if (first == reversed(first, survey.board(side).columns())) return 0;
    return leading_rows(survey.board(side) ^ mirrored(survey.board(side)), 0);
  });
}

void add_axis_patterns(const PatternMeasures& add, Order axis) {
  // It has a narrow counter or table for the touches side by side.
  add(2, lengths(), [axis](const Survey& survey) { return longest_run(survey.minimum(axis)); });
  // It ends the chase after some untouched rows, or splits the board at some lit rows.
  add(2, lengths(), [axis](const Survey& survey) {
    const Pattern& minimum = survey.minimum(axis);
    return longest_inner_band(minimum.rows(), [&](int r) { return minimum.row(r) == 0; });
  });
  add(4, {0, 1, 2, 3, 4, 5, 6, 8}, [axis](const Survey& survey) {
    const Board& board = survey.board(axis);
    return longest_inner_band(board.rows(), [&](int r) {
      return board.row(r) == full_row(board.columns()) && survey.minimum(axis).row(r) != 0;
    });
  });
  // It reuses its work on a row that is like the one before.
  add(2, {0, 1, 2, 3, 5, 7}, [axis](const Survey& survey) {
    const Board& board = survey.board(axis);
    return longest_inner_band(board.rows() - 1, [&](int r) {
      return board.row(r) == board.row(r + 1) && board.row(r) != full_row(board.columns());
    });
  });
}

}  // namespace

void add_pattern_measures(std::vector<Criterion>& all) {
  for (const Order side : all_sides) add_side_patterns({all, all_sides.size()}, side);
  for (const Order axis : both_axes) add_axis_patterns({all, both_axes.size()}, axis);

  const PatternMeasures add = {all, 1};
  // It rules out crowded touches, or touches far from the dark.
  add(4, {1, 2, 3, 4, 5, 6, 8}, largest_block);
  add(4, {0, 1, 2, 3, 4, 6, 8}, reach);
  // It bounds the touches from above or from below by the dark cells.
  add(4, {0, 1, 2, 3, 5, 7, 11, 15, 31},
      [](const Survey& survey) { return survey.fewest() / std::max(survey.dark_cells(), 1); });
  add(4, {20, 25, 30, 35, 40, 45},
      [](const Survey& survey) { return 10 * survey.dark_cells() / (survey.fewest() + 2); });
  // It has too little room for the touches, or for the dark cells.
  add(4, {30, 40, 50, 60, 70, 80, 90},
      [](const Survey& survey) { return 100 * survey.fewest() / survey.cells(); });
  add(4, {60, 70, 80, 90, 95},
      [](const Survey& survey) { return 100 * survey.dark_cells() / survey.cells(); });
  // It has a wrong entry in its table of the inverse, which only this bit of the residue uses.
  // Each size has a table of its own, so this weighs enough to give each size a second case.
  for (int c = 0; c < max_size; ++c) {
    add(64, {0}, [c](const Survey& survey) { return chase(survey.board(), 0).residue >> c & 1; });
  }
}

}  // namespace fillsquare
