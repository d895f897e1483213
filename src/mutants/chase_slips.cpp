// Wrong solvers with a mistake in the chase itself, or in the test of its last row.
#include <algorithm>
#include <utility>

#include "mutants/listing.hpp"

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

Row whole_row(Shape shape) { return full_row(shape.columns); }

/// The first rows for which `residue` gives 0. It must be an affine function, so that elimination
/// can find them.
template <class Residue>
std::vector<Row> accepted_rows(int columns, Residue residue) {
  // An entry has a first row in its low half, and that row's effect on the residue in its high
  // half. The basis is kept in descending order.
  std::vector<WideRow> basis;
  const auto reduce = [&](WideRow entry) {
    for (const WideRow pivot : basis) entry = std::min(entry, entry ^ pivot);
    return entry;
  };
  const WideRow offset = residue(0);
  for (int c = 0; c < columns; ++c) {
    basis.push_back(reduce((residue(Row{1} << c) ^ offset) << 32 | Row{1} << c));
    std::ranges::sort(basis, std::greater());
  }
  const WideRow first = reduce(offset << 32);
  if (first >> 32 != 0) return {};
  std::vector<Row> rows = {static_cast<Row>(first)};
  for (const WideRow entry : basis) {
    if (entry >> 32 != 0) continue;
    for (std::size_t i = 0, known = rows.size(); i < known; ++i)
      rows.push_back(rows[i] ^ static_cast<Row>(entry));
  }
  return rows;
}

OnGoal chasing_with(Spread spread_of, Tested tested) {
  return [=](const Goal& goal) {
    const Board dark = ~goal.board;
    Pattern pattern(goal.shape());
    // Leaves the touches in `pattern`.
    const auto residue = [&](WideRow touches) {
      WideRow above = 0;
      for (int r = 0; r < dark.rows(); ++r) {
        pattern.set_row(r, static_cast<Row>(touches));
        above = std::exchange(touches, dark.row(r) ^ above ^ spread_of(touches, dark.columns()));
      }
      return touches & tested(goal.shape());
    };
    BoardAnswer best = nothing_found;
    for (const Row first_row : accepted_rows(dark.columns(), residue)) {
      residue(first_row);
      const int count = pattern.count();
      if (count > best.touches.value_or(count)) continue;
      // The program meets the first rows in ascending order.
      const bool wins_tie =
          count == best.touches && (goal.dialect.least_of_ties ? is_less(pattern, *best.pattern)
                                                               : first_row < best.pattern->row(0));
      if (count != best.touches || wins_tie) best = {count, pattern};
    }
    return best;
  };
}

}  // namespace

void add_chase_slips(Listing& list) {
  list.start_kind("the chase", "solvers that chase wrongly");
  const auto add_spread = [&](const char* name, const char* mistake, Spread spread_of) {
    list.add(name, mistake, {.shapes = is_narrow}, chasing_with(spread_of, whole_row));
  };
  add_spread("unmasked-shift", "lets a shifted bit leave the row and come back", unmasked_spread);
  add_spread("mask-one-short", "never toggles the last column from its left",
             [](WideRow touches, int columns) -> WideRow {
               return touches ^ (touches << 1 & full_row(columns - 1)) ^ touches >> 1;
             });
  add_spread("rows-wrap-around", "takes the two ends of a row for neighbours",
             [](WideRow touches, int columns) -> WideRow {
               const WideRow ends = touches >> (columns - 1) ^ touches << (columns - 1);
               return right_spread(touches, columns) ^ (ends & full_row(columns));
             });

  list.add("left-corner-untested", "tests the last row without its first cell",
           {.shapes = is_narrow},
           chasing_with(right_spread, [](Shape shape) { return whole_row(shape) & ~Row{1}; }));
  list.add("right-corner-untested", "tests the last row without its last cell",
           {.shapes = is_narrow},
           chasing_with(right_spread, [](Shape shape) { return whole_row(shape) >> 1; }));
  list.add("last-row-tested-by-height",
           "tests only as many cells of the last row as there are rows",
           {.shapes = [](Shape shape) { return is_narrow(shape) && is_wide(shape); }},
           chasing_with(right_spread, [](Shape shape) { return full_row(shape.rows); }));
}

}  // namespace fillsquare::mutants
