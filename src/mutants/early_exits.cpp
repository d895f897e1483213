// Wrong solvers that stop their search once a solution seems good enough.
#include <fmt/format.h>

#include "mutants/listing.hpp"

namespace fillsquare::mutants {
namespace {

const std::initializer_list<Approach> usual_approaches = {chasing, backtracking, eliminating};

/// Stops at a solution of at most `enough(board)` touches.
template <class Enough>
void add_stop_at_bar(Listing& list, std::string_view name, std::string_view mistake,
                     Enough enough) {
  const auto has_light_rival = [enough](const SolvedBoard& solved) {
    return solved.runner_up <= enough(solved.board);
  };
  list.add(name, mistake, {.nullity = 1, .boards = has_light_rival}, usual_approaches,
           [enough](const Search& search) {
             const int bar = enough(search.all.board());
             return search.scan([&](auto, auto best) {
               return search.all.touches(best) <= bar ? Search::Step::stop : Search::Step::take;
             });
           });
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
  add_stop_at_bar(list, "content-with-2n",
                  "stops at a solution of at most as many touches as rows and columns",
                  [](const Board& board) { return board.rows() + board.columns(); });
  for (const auto& [name, parts] : {std::pair{"half", 2}, {"third", 3}, {"quarter", 4}}) {
    add_stop_at_bar(list, fmt::format("content-with-a-{}", name),
                    fmt::format("stops at a solution that touches at most a {} of the cells", name),
                    [by = parts](const Board& board) { return board.shape().cells() / by; });
  }
  add_stop_at_bar(list, "content-with-half-the-dark",
                  "takes half the dark cells for a lower bound, and stops there",
                  [](const Board& board) { return ((~board).count() + 1) / 2; });
  list.add("stops-at-first-gain", "stops as soon as one solution beats the first", {.nullity = 2},
           usual_approaches, [](const Search& search) {
             return search.scan([](auto, auto best) {
               return best > 0 ? Search::Step::stop : Search::Step::take;
             });
           });
  list.add("stops-at-first-loss", "stops at the first solution that is no better", {.nullity = 2},
           usual_approaches, stopping_after(1));
  list.add("stops-after-10-losses", "stops after 10 solutions in a row that are no better",
           {.nullity = 4}, usual_approaches, stopping_after(10));
  list.add("stops-after-100-losses", "stops after 100 solutions in a row that are no better",
           {.nullity = 7}, usual_approaches, stopping_after(100));
}

}  // namespace fillsquare::mutants
