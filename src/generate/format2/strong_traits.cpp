// The traits that only the strong suite looks for.
#include <algorithm>

#include "generate/format2/traits.hpp"
#include "puzzle/rule.hpp"
#include "solve/chase.hpp"
#include "solve/plan.hpp"

namespace fillsquare::format2 {
namespace {

/// Whether some cell is set, and none outside rows `one` and `other`.
bool lies_in_rows(const Board& cells, int one, int other) {
  int inside = std::popcount(cells.row(one));
  if (other != one) inside += std::popcount(cells.row(other));
  return inside > 0 && inside == cells.count();
}

void add_heavy_traits(const Solutions& all, Traits& out) {
  constexpr int heavy = 128;  // The least count that overflows a signed byte.
  const std::uint32_t best = all.best_choice();
  const std::uint32_t last = all.count() - 1;
  const auto is_heavy = [&](std::uint32_t choice) { return all.touches(choice) >= heavy; };
  const auto any_heavy = [&](std::uint32_t from, std::uint32_t to) {
    while (from < to && !is_heavy(from)) ++from;
    return from < to;
  };
  out.add(best > 0 && is_heavy(0));
  out.add(best > 0 && is_heavy(best - 1));
  out.add(any_heavy(0, best) && !any_heavy(best, last + 1));
  out.add(best < last && is_heavy(best + 1));
  out.add(best < last && is_heavy(last));
}

}  // namespace

void add_symmetry_traits(const Solutions& all, Traits& out) {
  const int last = all.rows() - 1;
  const int right = all.columns() - 1;
  std::vector<Board> misses;
  misses.reserve(all_symmetries.size());
  for (const Symmetry symmetry : all_symmetries) misses.push_back(asymmetry(symmetry, all.board()));
  const auto held = std::ranges::count(misses, 0, &Board::count);
  for (std::size_t i = 0; i < misses.size(); ++i) {
    // A quarter turn brings the half turn with it.
    const bool alone =
        misses[i].count() == 0 && held == (all_symmetries[i] == Symmetry::quarter_turn ? 2 : 1);
    out.add(alone && right % 2 == 0);
    out.add(alone && right % 2 == 1);
    out.add(alone && all.nullity() > 0);
    out.add(misses[i].count() == 2);
  }
  const Board& mirror = misses[static_cast<std::size_t>(Symmetry::mirror)];
  out.add(lies_in_rows(mirror, 0, 0));
  out.add(lies_in_rows(mirror, last, last));
  out.add(mirror.count() == 0 && held == 1 && right % 2 == 0 && all.minimum().at(0, right / 2));
  for (const Board& rows : {transposed(mirror), misses[static_cast<std::size_t>(Symmetry::flip)]}) {
    const int inner = std::max(rows.rows() / 2 - 1, 0);
    out.add(lies_in_rows(rows, 0, rows.rows() - 1));
    out.add(lies_in_rows(rows, inner, rows.rows() - 1 - inner));
  }
}

void add_rival_traits(const Solutions& all, Traits& out) {
  const bool light = all.nullity() > 0 &&
                     all.minimum().count() <= once_per_shape<lightest_near_tie>(all.shape()) + 1;
  for (const Order order : all_orders) {
    const Solutions& seen = all.seen_in(order);
    add_heavy_traits(seen, out);
    const int close = seen.minimum().count() + 3;
    out.add(light && seen.next_below(close, 0) < seen.best_choice());
    out.add(light && seen.next_below(close, seen.best_choice() + 1) < seen.count());
  }
}

void add_border_traits(const Solutions& all, Traits& out) {
  const Board dark = ~all.board();
  for (const Order order : all_orders) {
    const Row row = all.seen_in(order).minimum().row(0);
    for (const Row rest : {row, row ^ full_row(all.seen_in(order).columns())}) {
      out.add(rest == 1);
      out.add(std::popcount(rest) == 1 || std::popcount(rest) == 2);
    }
  }
  for (const Board& rows : {dark, transposed(dark)}) {
    out.add(lies_in_rows(rows, 0, 0));
    out.add(lies_in_rows(rows, rows.rows() - 1, rows.rows() - 1));
  }
  out.add(all.minimum().count() == all.shape().cells() - 1);
}

void add_easy_traits(const Solutions& all, Traits& out) {
  const Pattern& minimum = all.minimum();
  const int dark = (~all.board()).count();
  const bool slanted =
      minimum != transposed(minimum) && minimum != image(Symmetry::other_diagonal, minimum);
  // One touch darkens three cells in a corner, four at a border and five inside.
  for (const int cells : {3, 4, 5})
    out.add(minimum.count() == 1 && dark == cells && (slanted || cells == 3));
  for (const int cells : {1, 2, 3, 4, 5}) out.add(minimum.count() > 1 && dark == cells);
  out.add(minimum.count() == 2 && slanted);
  out.add(dark == 0);
  out.add(all.board().count() == 0);
}

void add_table_traits(const Solutions& all, Traits& out) {
  for (const Order order : all_orders) {
    const Solutions& seen = all.seen_in(order);
    out.add_bits(seen.best_choice(), all.nullity());
    // A mirrored board has the same residue, mirrored.
    if (order != Order::recursion) out.add_bits(chase(seen.board(), 0).residue, seen.columns());
  }
}

void add_cell_traits(const Solutions& all, Traits& out) {
  for (int r = 0; r < all.rows(); ++r) {
    for (const Row row : {all.board().row(r), all.minimum().row(r)}) {
      out.add_bits(row, all.columns());
      out.add_bits(~row, all.columns());
    }
  }
}

}  // namespace fillsquare::format2
