// Wrong solvers that find the fewest touches, but not the lexicographically smallest of tied
// minima.
#include "mutants/listing.hpp"

namespace fillsquare::mutants {
namespace {

/// Of tied minima, drops the one that it has kept for a later one if `wins(later, kept)`.
template <class Wins>
OnSearch breaking_ties(Wins wins) {
  return [wins](const Search& search) {
    std::uint32_t kept = search.all.best_choice();
    for (auto later = search.next_minimum(kept); later < search.all.count();
         later = search.next_minimum(later)) {
      if (wins(search.upright(later), search.upright(kept))) kept = later;
    }
    return search.answer(kept);
  };
}

/// Compares only the cells of the first row that `cells(columns)` has.
template <class Cells>
OnSearch comparing_first_row(Cells cells) {
  return breaking_ties([cells](const Pattern& later, const Pattern& kept) {
    const Row differences = (later.row(0) ^ kept.row(0)) & cells(later.columns());
    return differences != 0 && kept.at(0, std::countr_zero(differences));
  });
}

}  // namespace

void add_tie_slips(Listing& list) {
  list.start_kind("ties", "solvers that break ties wrongly");
  const Exposure tied = {.nullity = 1, .dialects = has_ties};
  list.add("first-of-ties", "keeps the first of tied minima", tied,
           {chasing, by_columns, eliminating},
           breaking_ties([](const Pattern&, const Pattern&) { return false; }));
  list.add("last-of-ties", "keeps the last of tied minima", tied,
           {chasing, backtracking, by_columns, eliminating},
           breaking_ties([](const Pattern&, const Pattern&) { return true; }));
  list.add("ties-column-first", "compares tied minima column by column", tied, {chasing},
           breaking_ties([](const Pattern& later, const Pattern& kept) {
             return is_less(transposed(later), transposed(kept));
           }));
  list.add("ties-from-the-last-row", "compares tied minima from the last row upwards", tied,
           {chasing}, breaking_ties([](const Pattern& later, const Pattern& kept) {
             return is_less(upside_down(later), upside_down(kept));
           }));
  list.add("ties-by-lighter-first-row", "prefers the tied minimum with the lighter first row", tied,
           {backtracking}, breaking_ties([](const Pattern& later, const Pattern& kept) {
             return cells_in(later.row(0)) < cells_in(kept.row(0));
           }));
  list.add("ties-by-first-cell", "compares tied minima only in their first cell", tied,
           {chasing, eliminating}, comparing_first_row([](int) { return Row{1}; }));
  list.add("ties-by-half-a-row", "compares tied minima only in the left half of the first row",
           tied, {chasing, eliminating},
           comparing_first_row([](int columns) { return full_row(columns / 2); }));
  list.add("ties-without-first-cell", "compares tied minima from their second cell on", tied,
           {chasing}, comparing_first_row([](int) { return ~Row{1}; }));
}

}  // namespace fillsquare::mutants
