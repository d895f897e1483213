// Wrong solvers with a mistake in the chase itself, or in the test of its last row.
#include <algorithm>
#include <utility>

#include "mutants/listing.hpp"
#include "solve/chase.hpp"

namespace fillsquare::mutants {
namespace {

/// Such a solver may accept every first row, so its model is run only where those are few enough.
bool is_narrow(Shape shape) { return shape.columns <= 16; }

using WideRow = std::uint64_t;

/// What a solver takes the touches of a row to toggle in that row.
using Spread = WideRow (*)(WideRow touches, int columns);
/// The cells of the last row that a solver tests.
using Tested = Row (*)(Shape shape);

WideRow unmasked_spread(WideRow touches, int /*columns*/) {
  return touches ^ touches << 1 ^ touches >> 1;
}

WideRow right_spread(WideRow touches, int columns) {
  return unmasked_spread(touches, columns) & full_row(columns);
}

WideRow short_spread(WideRow touches, int columns) {
  return touches ^ (touches << 1 & full_row(columns - 1)) ^ touches >> 1;
}

WideRow wrapping_spread(WideRow touches, int columns) {
  const WideRow ends = touches >> (columns - 1) ^ touches << (columns - 1);
  return right_spread(touches, columns) ^ (ends & full_row(columns));
}

Row whole_row(Shape shape) { return full_row(shape.columns); }
Row without_left_cell(Shape shape) { return whole_row(shape) & ~Row{1}; }
Row without_right_cell(Shape shape) { return whole_row(shape) >> 1; }
Row as_many_as_rows(Shape shape) { return full_row(shape.rows); }

/// The solver's own chase. It accepts a first row that leaves no residue.
template <Spread SpreadOf, Tested TestedCells>
Chase wrong_chase(const Board& board, Row first_row) {
  const Board dark = ~board;
  Pattern pattern(board.shape());
  WideRow touches = first_row;
  WideRow above = 0;
  for (int r = 0; r < dark.rows(); ++r) {
    pattern.set_row(r, static_cast<Row>(touches));
    above = std::exchange(touches, dark.row(r) ^ above ^ SpreadOf(touches, dark.columns()));
  }
  return {pattern, static_cast<Row>(touches & TestedCells(board.shape()))};
}

/// A wrong chase is still an affine function of its first row, so elimination finds the rows that
/// it accepts. This is the part that depends on the shape alone.
struct WrongPlan {
  /// An entry has a first row in its low half, and that row's effect on the residue in its high
  /// half. The entries descend.
  std::vector<WideRow> basis;
  /// A basis of the differences between the patterns that are accepted.
  std::vector<Pattern> quiet;

  [[nodiscard]] WideRow reduced(WideRow entry) const {
    for (const WideRow pivot : basis) entry = std::min(entry, entry ^ pivot);
    return entry;
  }
};

template <auto WrongChase>
WrongPlan wrong_plan(Shape shape) {
  const Board lit = ~Board(shape);
  WrongPlan plan;
  for (int c = 0; c < shape.columns; ++c) {
    const Row unit = Row{1} << c;
    const WideRow entry = plan.reduced(WideRow{WrongChase(lit, unit).residue} << 32 | unit);
    if (entry >> 32 == 0) plan.quiet.push_back(WrongChase(lit, static_cast<Row>(entry)).pattern);
    plan.basis.push_back(entry);
    std::ranges::sort(plan.basis, std::greater());
  }
  return plan;
}

template <Spread SpreadOf, Tested TestedCells>
BoardAnswer chasing_with(const Goal& goal) {
  constexpr auto run = wrong_chase<SpreadOf, TestedCells>;
  const WrongPlan& plan = once_per_shape<wrong_plan<run>>(goal.shape());
  const WideRow first_row = plan.reduced(WideRow{run(goal.board, 0).residue} << 32);
  if (first_row >> 32 != 0) return nothing_found;
  Pattern pattern = run(goal.board, static_cast<Row>(first_row)).pattern;
  Pattern best = pattern;
  int fewest = best.count();
  // In Gray code order, each accepted pattern differs from the one before by one quiet pattern.
  for (std::uint32_t step = 1; step >> plan.quiet.size() == 0; ++step) {
    const Pattern& quiet = plan.quiet[std::countr_zero(step)];
    int count = 0;
    for (int r = 0; r < pattern.rows(); ++r) {
      pattern.set_row(r, pattern.row(r) ^ quiet.row(r));
      count += cells_in(pattern.row(r));
    }
    if (count > fewest) continue;
    // The program meets the first rows in ascending order.
    const bool wins_tie =
        goal.dialect.least_of_ties ? is_less(pattern, best) : pattern.row(0) < best.row(0);
    if (count == fewest && !wins_tie) continue;
    best = pattern;
    fewest = count;
  }
  return {fewest, best};
}

}  // namespace

void add_chase_slips(Listing& list) {
  list.start_kind("the chase", "solvers that chase wrongly");
  const Exposure narrow = {.shapes = is_narrow};
  list.add("unmasked-shift", "lets a shifted bit leave the row and come back", narrow,
           chasing_with<unmasked_spread, whole_row>);
  list.add("mask-one-short", "never toggles the last column from its left", narrow,
           chasing_with<short_spread, whole_row>);
  list.add("rows-wrap-around", "takes the two ends of a row for neighbours", narrow,
           chasing_with<wrapping_spread, whole_row>);
  list.add("left-corner-untested", "tests the last row without its first cell", narrow,
           chasing_with<right_spread, without_left_cell>);
  list.add("right-corner-untested", "tests the last row without its last cell", narrow,
           chasing_with<right_spread, without_right_cell>);
  list.add("last-row-tested-by-height",
           "tests only as many cells of the last row as there are rows",
           {.shapes = [](Shape shape) { return is_narrow(shape) && is_wide(shape); }},
           chasing_with<right_spread, as_many_as_rows>);
}

}  // namespace fillsquare::mutants
