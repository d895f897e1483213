// Wrong solvers that light the board, but do not look for the fewest touches.
#include <fmt/format.h>

#include "mutants/listing.hpp"

namespace fillsquare::mutants {

void add_unminimised(Listing& list) {
  list.start_kind("no minimising", "solvers that never minimise");
  list.add("first-solution", "stops at the first solution", singular,
           {chasing, backtracking, by_columns, eliminating}, first_solution);
  list.add("last-solution", "keeps the last solution", singular,
           {chasing, backtracking, by_columns, eliminating},
           [](const Search& search) { return search.answer(search.all.count() - 1); });
  list.add("most-touches", "has its comparison the wrong way round", singular, {chasing},
           [](const Search& search) {
             return search.best_by([&](auto choice) { return -search.all.touches(choice); });
           });
  list.add("assumes-invertible", "gives up if it finds no pivot", singular, {eliminating},
           [](const Search&) { return nothing_found; });
  for (const int size : {4, 5, 9, 11, 14}) {
    list.add(fmt::format("forgets-size-{}", size),
             fmt::format("minimises at the sizes on its list, which lacks {}", size),
             {.shapes = [size](Shape shape) { return shape == size; }}, {chasing}, first_solution);
  }
  list.add("minimises-up-to-10", "stops at the first solution if a side is above 10, to save time",
           {.nullity = 1, .side = 11}, {chasing, eliminating}, first_solution);
  list.add("minimises-only-squares", "takes it that only squares can have several solutions",
           {.nullity = 1, .shapes = is_oblong}, {chasing}, first_solution);
}

}  // namespace fillsquare::mutants
