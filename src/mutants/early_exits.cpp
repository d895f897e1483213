// Wrong solvers that stop their search once a solution seems good enough.
#include <fmt/format.h>

#include "mutants/listing.hpp"

namespace fillsquare::mutants {
namespace {

/// Stops at a solution of at most `enough(search)` touches.
template <class Enough>
OnSearch content_with(Enough enough) {
  return [enough](const Search& search) {
    return search.scan([&](auto, auto best) {
      return search.all.touches(best) <= enough(search) ? Search::Step::stop : Search::Step::take;
    });
  };
}

/// Stops after `patience` solutions in a row that are no better.
OnSearch stopping_after(std::uint32_t patience) {
  return [patience](const Search& search) {
    return search.scan([&](auto choice, auto best) {
      return choice - best > patience ? Search::Step::stop : Search::Step::take;
    });
  };
}

}  // namespace

void add_early_exits(Listing& list) {
  list.start_kind("early exits", "solvers that stop too early");
  const auto approaches = {chasing, backtracking, eliminating};
  list.add("content-with-2n", "stops at a solution of at most as many touches as rows and columns",
           singular, approaches, content_with([](const Search& search) {
             return search.all.rows() + search.all.columns();
           }));
  for (const auto& [name, parts] : {std::pair{"half", 2}, {"third", 3}, {"quarter", 4}}) {
    list.add(fmt::format("content-with-a-{}", name),
             fmt::format("stops at a solution that touches at most a {} of the cells", name),
             singular, approaches, content_with([by = parts](const Search& search) {
               return search.all.shape().cells() / by;
             }));
  }
  list.add("content-with-half-the-dark",
           "takes half the dark cells for a lower bound, and stops there", singular, approaches,
           content_with([](const Search& search) { return (search.dark_cells() + 1) / 2; }));
  list.add("stops-at-first-gain", "stops as soon as one solution beats the first", {.nullity = 2},
           approaches, [](const Search& search) {
             return search.scan([](auto, auto best) {
               return best > 0 ? Search::Step::stop : Search::Step::take;
             });
           });
  list.add("stops-at-first-loss", "stops at the first solution that is no better", {.nullity = 2},
           approaches, stopping_after(1));
  list.add("stops-after-10-losses", "stops after 10 solutions in a row that are no better",
           {.nullity = 4}, approaches, stopping_after(10));
  list.add("stops-after-100-losses", "stops after 100 solutions in a row that are no better",
           {.nullity = 7}, approaches, stopping_after(100));
}

}  // namespace fillsquare::mutants
