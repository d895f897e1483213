// Wrong solvers that cut their search short by a rule that sounds right.
#include <fmt/format.h>

#include "mutants/listing.hpp"

namespace fillsquare::mutants {
namespace {

/// The first `rows` rows of `pattern`, and no touch below them.
Pattern first_rows_of(Pattern pattern, int rows) {
  for (int r = rows; r < pattern.rows(); ++r) pattern.set_row(r, 0);
  return pattern;
}

/// Gives a chase up once its touches so far and `still_needed(state, rows done)` reach the best.
template <class StillNeeded>
OnSearch bounding_by(StillNeeded still_needed) {
  return [still_needed](const Search& search) {
    const Solutions& all = search.all;
    return search.scan([&](auto choice, auto best) {
      const Pattern whole = all.pattern(choice);
      for (int rows = 1; rows < all.rows(); ++rows) {
        const Pattern so_far = first_rows_of(whole, rows);
        if (so_far.count() + still_needed(touched(all.board(), so_far), rows) >= all.touches(best))
          return Search::Step::skip;
      }
      return Search::Step::take;
    });
  };
}

/// Gives a chase up if it has more touches than the best had after `rows(all)` rows.
template <class Rows>
OnSearch racing_the_best(Rows rows) {
  return [rows](const Search& search) {
    const auto start = [&](std::uint32_t choice) {
      return first_rows_of(search.all.pattern(choice), rows(search.all)).count();
    };
    return search.scan([&](auto choice, auto best) {
      return start(choice) > start(best) ? Search::Step::skip : Search::Step::take;
    });
  };
}

/// The cells of `row` and their neighbours in it.
Row widened(Row row) { return row | row << 1 | row >> 1; }

/// Whether no touch is more than `margin` rows above the first dark cell or below the last.
bool stays_within_dark_rows(const Pattern& pattern, const Board& board, int margin) {
  const Board dark = ~board;
  if (dark.count() == 0) return pattern.count() == 0;
  return first_cell(pattern).first + margin >= first_cell(dark).first &&
         first_cell(upside_down(pattern)).first + margin >= first_cell(upside_down(dark)).first;
}

void add_bounds(Listing& list) {
  list.add("bound-of-rows-left", "counts a touch for each row that is left", singular,
           {backtracking},
           bounding_by([](const Board& state, int rows) { return state.rows() - rows; }));
  list.add("bound-of-dark-rows", "counts a touch for each row below that has a dark cell", singular,
           {backtracking}, bounding_by([](const Board& state, int rows) {
             int dark_rows = 0;
             for (int r = rows; r < state.rows(); ++r)
               dark_rows += state.row(r) != full_row(state.columns()) ? 1 : 0;
             return dark_rows;
           }));
  for (const int cells : {1, 2, 3, 4}) {
    list.add(fmt::format("bound-of-{}-cells-a-touch", cells),
             fmt::format("prunes as if a touch could light at most {} of the dark cells", cells),
             singular, {backtracking}, bounding_by([cells](const Board& state, int) {
               return (state.shape().cells() - state.count() + cells - 1) / cells;
             }));
  }
  for (const auto& [name, parts] : {std::pair{"third", 3}, {"quarter", 4}}) {
    list.add(fmt::format("deepens-from-a-{}", name),
             fmt::format("tries each number of touches from a {} of the dark cells on", name), {},
             {chasing}, [by = parts](const Search& search) {
               return search.best_among([&](auto choice) {
                 return search.all.touches(choice) * by >= search.dark_cells();
               });
             });
  }
  list.add("prunes-by-pace",
           "gives a chase up if its upper half has over 3/4 of the best's touches", singular,
           {backtracking}, [](const Search& search) {
             const Solutions& all = search.all;
             return search.scan([&](auto choice, auto best) {
               const int so_far = first_rows_of(all.pattern(choice), all.rows() / 2).count();
               return 4 * so_far > 3 * all.touches(best) ? Search::Step::skip : Search::Step::take;
             });
           });
  list.add("prunes-heavier-first-rows", "skips first rows with more touches than the best has",
           singular, {backtracking}, racing_the_best([](const Solutions&) { return 1; }));
  list.add("prunes-at-half-way", "gives a chase up if it is behind the best at the middle row",
           singular, {backtracking},
           racing_the_best([](const Solutions& all) { return all.rows() / 2; }));
}

void add_assumptions(Listing& list) {
  list.add("light-first-rows-only", "tries only first rows that are at most half touched", {},
           {chasing, by_columns}, trying_first_rows([](Row row, const Solutions& all) {
             return 2 * std::popcount(row) <= all.columns();
           }));
  list.add("skips-mirrored-rows", "takes a first row and its mirror image for equivalent", {},
           {chasing, backtracking}, trying_first_rows([](Row row, const Solutions& all) {
             return row <= reversed(row, all.columns());
           }));
  list.add("lit-first-row-untouched", "does not touch a first row that is already lit", {},
           {chasing, by_columns}, trying_first_rows([](Row row, const Solutions& all) {
             return row == 0 || all.board().row(0) != full_row(all.columns());
           }));
  list.add("touches-near-the-dark", "touches only dark cells and their neighbours", {}, {chasing},
           accepting([](const Pattern& pattern, const Board& board) {
             const Board dark = ~board;
             for (int r = 0; r < dark.rows(); ++r) {
               const Row near = widened(dark.row(r)) | dark.row(std::max(r - 1, 0)) |
                                dark.row(std::min(r + 1, dark.rows() - 1));
               if ((pattern.row(r) & ~near) != 0) return false;
             }
             return true;
           }));
  for (const int margin : {0, 1}) {
    list.add(margin == 0 ? "crops-to-the-dark" : "crops-with-a-margin",
             fmt::format("leaves the lit rows at the top and the bottom untouched{}",
                         margin == 0 ? "" : ", but for the one next to a dark cell"),
             {}, {chasing, by_columns},
             accepting([margin](const Pattern& pattern, const Board& board) {
               return stays_within_dark_rows(pattern, board, margin);
             }));
  }
}

}  // namespace

void add_prunings(Listing& list) {
  list.start_kind("pruning", "solvers that prune too much");
  add_bounds(list);
  add_assumptions(list);
}

}  // namespace fillsquare::mutants
