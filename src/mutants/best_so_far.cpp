// Wrong solvers that see and count every solution, but slip in keeping the best so far.
#include <fmt/format.h>

#include "mutants/listing.hpp"

namespace fillsquare::mutants {
namespace {

/// Keeps the first solution, and then each that has fewer touches than solution `bar(choice)`.
template <class Bar>
OnSearch comparing_with(Bar bar) {
  return [bar](const Search& search) {
    const Solutions& all = search.all;
    std::uint32_t kept = 0;
    for (std::uint32_t choice = 1; choice < all.count(); ++choice) {
      if (search.beats(choice, all.touches(choice), kept, all.touches(bar(choice)))) kept = choice;
    }
    return search.answer(kept);
  };
}

/// Its best starts at `start(goal)` touches, which a solution must beat.
template <class Start>
void add_low_start(Listing& list, std::string_view name, std::string_view words,
                   const Exposure& exposure, Start start) {
  list.add(fmt::format("best-starts-at-{}", name),
           fmt::format("starts its best at {}, which a solution must beat", words), exposure,
           giving_if(nothing_found, [start](const Goal& goal) {
             return goal.minimum && goal.minimum->pattern.count() >= start(goal);
           }));
}

void add_low_starts(Listing& list) {
  add_low_start(list, "all-cells", "the number of cells", {},
                [](const Goal& goal) { return goal.shape().cells(); });
  add_low_start(list, "half", "one more than half the cells", {},
                [](const Goal& goal) { return goal.shape().cells() / 2 + 1; });
  add_low_start(list, "dark-cells", "one more than the dark cells", {},
                [](const Goal& goal) { return goal.dark_cells() + 1; });
  add_low_start(list, "rows-squared", "one more than the rows squared", {.shapes = is_wide},
                [](const Goal& goal) { return goal.board.rows() * goal.board.rows() + 1; });
  add_low_start(list, "columns-squared", "one more than the columns squared", {.shapes = is_tall},
                [](const Goal& goal) { return goal.board.columns() * goal.board.columns() + 1; });
  for (const int start : {100, 127, 200, 225}) {
    const auto is_heavy = [start](const SolvedBoard& solved) { return solved.fewest >= start; };
    add_low_start(list, std::to_string(start), std::to_string(start),
                  {.cells = start, .boards = is_heavy}, [start](const Goal&) { return start; });
  }
}

}  // namespace

void add_best_so_far(Listing& list) {
  list.start_kind("the best so far", "solvers that lose their best solution");
  // A solution that looks like "none yet" is replaced by the next one, so it survives only alone.
  list.add("zero-means-none", "takes a best of 0 touches for none yet", singular, {chasing},
           [](const Search& search) {
             return search.best_among([&](auto choice) { return search.all.touches(choice) > 0; });
           });
  list.add("empty-row-means-none", "takes an empty best first row for none yet", singular,
           {chasing, by_columns},
           trying_first_rows([](Row row, const Solutions&) { return row != 0; }));
  list.add("zero-means-unsolvable", "takes a best of 0 touches for no solution",
           {.dialects = has_unsolvable},
           giving_if(nothing_found, [](const Goal& goal) { return goal.dark_cells() == 0; }));
  list.add("compares-with-previous", "compares each solution with the one before, not the best",
           {.nullity = 2}, {chasing, backtracking, eliminating},
           comparing_with([](std::uint32_t choice) { return choice - 1; }));
  list.add("compares-with-first", "keeps a better solution, but not its count", {.nullity = 2},
           {chasing, backtracking, eliminating}, comparing_with([](std::uint32_t) { return 0U; }));
  add_low_starts(list);
}

}  // namespace fillsquare::mutants
