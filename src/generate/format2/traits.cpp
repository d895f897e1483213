#include "generate/format2/traits.hpp"

#include <algorithm>

#include "puzzle/rule.hpp"
#include "solve/plan.hpp"

namespace fillsquare::format2 {
namespace {

/// Whether an answer has over half the typical number of touches. A nearly empty answer has empty
/// lines and an early choice anyway, and tests little else, so it does not earn those traits.
bool is_busy(const Pattern& pattern) {
  return 2 * pattern.count() > touch_limits(pattern.shape()).typical;
}

void add_touch_traits(const Case& solved, Traits& out) {
  const TouchLimits limits = touch_limits(solved.board.shape());
  const int touches = solved.solution.pattern.count();
  out.add(touches == 0);
  out.add(touches > 0 && touches <= std::max(1, limits.typical / 8));
  out.add(2 * touches > limits.typical + limits.reached);
  out.add(touches >= limits.reached);
  out.add(solved.solution.margin == 2);
}

void add_line_traits(const Case& solved, Traits& out) {
  const Pattern& pattern = solved.solution.pattern;
  const int size = pattern.columns();
  bool empty_row = false;
  bool two_empty_rows = false;
  bool full_middle_row = false;
  bool lit_row = false;
  bool dark_row = false;
  // Only where touches follow can a solver go wrong by stopping.
  Row below = pattern.row(pattern.rows() - 1);
  for (int r = pattern.rows() - 2; r > 0; below |= pattern.row(r--)) {
    if (below == 0) continue;
    empty_row |= pattern.row(r) == 0;
    two_empty_rows |= (pattern.row(r) | pattern.row(r - 1)) == 0;
    full_middle_row |= pattern.row(r) == full_row(size);
    lit_row |= solved.board.row(r) == full_row(size);
    dark_row |= solved.board.row(r) == 0;
  }
  for (const bool yes : {empty_row, two_empty_rows, full_middle_row, lit_row, dark_row}) {
    out.add(yes && is_busy(pattern));
  }
  const int lit = solved.board.count();
  for (const int special : {0, 1, pattern.shape().cells() - 1}) out.add(lit == special);
  out.add(is_busy(pattern) && pattern == mirrored(pattern));
  out.add(pattern != mirrored(pattern) && pattern != transposed(pattern));
}

/// Adds the traits of the minimum's first row, and of its place among the solutions, in one order
/// of search.
void add_order_traits(const Solutions& all, Traits& out) {
  const int size = all.columns();
  const Row row = all.minimum().row(0);
  const int fewest = all.minimum().count();
  out.add(row == 0 && is_busy(all.minimum()));
  out.add(row == full_row(size));
  out.add(row != full_row(size) && (row & 1) != 0 && row >> (size - 1) != 0);
  const Row lights = all.board().row(0);
  out.add(lights == full_row(size) && row != 0);
  out.add(lights == 0 && row != full_row(size));
  out.add(lights == reversed(lights, size) && row > reversed(row, size));

  const bool singular = all.nullity() > 0;
  const auto choice = static_cast<std::uint32_t>(std::uint64_t{row} >> (size - all.nullity()));
  const std::uint32_t last = all.count() - 1;
  out.add(singular && choice == 0 && is_busy(all.minimum()));
  out.add(singular && choice == last);
  out.add(singular && choice == 1);
  out.add(singular && choice == all.count() / 2);
  out.add(singular && choice != last && std::popcount(choice) >= all.nullity() - 1);

  bool close_rival_before = false;
  bool close_rival_after = false;
  bool lighter_rival = false;
  int close_rivals = 0;
  for (std::uint32_t rival = 0; rival <= last; ++rival) {
    if (all.touches(rival) != fewest + 2) continue;
    ++close_rivals;
    (rival < choice ? close_rival_before : close_rival_after) = true;
    lighter_rival |= std::popcount(all.first_row(rival)) + 2 < std::popcount(row);
  }
  for (const bool yes : {close_rival_before, close_rival_after, lighter_rival}) out.add(yes);
  out.add(close_rival_before && close_rivals >= all.nullity());
  out.add(singular && choice != 0 && all.touches(0) == fewest + 2);
}

}  // namespace

void add_common_traits(const Case& solved, const Solutions& all, Traits& out) {
  add_touch_traits(solved, out);
  add_line_traits(solved, out);
  for (const Order order : all_orders) add_order_traits(all.seen_in(order), out);
}

}  // namespace fillsquare::format2
