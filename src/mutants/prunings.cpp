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

/// Backtracks, and skips a solution if `gives_up(board, solution, touches of the best so far)`. The
/// rule must give up less as the best gets worse, and alike on a mirrored board. It can then lose
/// the minimum only if it gives that up against the runner-up.
template <class GivesUp>
void add_pruning(Listing& list, std::string_view name, std::string_view mistake, GivesUp gives_up) {
  const auto may_lose = [gives_up](const SolvedBoard& solved) {
    const bool has_rival = solved.runner_up <= solved.board.shape().cells();
    return has_rival && gives_up(solved.board, solved.minimum, solved.runner_up);
  };
  list.add(name, mistake, {.nullity = 1, .boards = may_lose}, {backtracking},
           [gives_up](const Search& search) {
             const Solutions& all = search.all;
             return search.scan([&](auto choice, auto best) {
               return gives_up(all.board(), all.pattern(choice), all.touches(best))
                          ? Search::Step::skip
                          : Search::Step::take;
             });
           });
}

/// A board part of the way through a chase.
struct Progress {
  /// The rows that are left to touch.
  int rows_left;
  int dark_cells;
  /// How many of the rows that are left have a dark cell.
  int dark_rows_left;
};

/// Gives a chase up once its touches so far and `still_needed(progress)` reach the best.
template <class StillNeeded>
auto bounding_by(StillNeeded still_needed) {
  return [still_needed](const Board& board, const Pattern& solution, int best) {
    const Board dark = ~board;
    // The chase is followed backwards. At each step the rows above row r have been touched, and
    // those below it are as they were given.
    int touches = solution.count();
    int dark_below = 0;
    int dark_rows_below = 0;
    for (int r = board.rows() - 1; r > 0; --r) {
      touches -= cells_in(solution.row(r));
      // Row r is about to be touched just where the row above is still dark.
      const Row dark_above = solution.row(r);
      const Row dark_here = dark.row(r) ^ solution.row(r - 1);
      const Progress progress = {board.rows() - r,
                                 cells_in(dark_above) + cells_in(dark_here) + dark_below,
                                 (dark_here != 0 ? 1 : 0) + dark_rows_below};
      if (touches + still_needed(progress) >= best) return true;
      dark_below += cells_in(dark.row(r));
      dark_rows_below += dark.row(r) != 0 ? 1 : 0;
    }
    return false;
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
  add_pruning(list, "bound-of-rows-left", "counts a touch for each row that is left",
              bounding_by([](const Progress& progress) { return progress.rows_left; }));
  add_pruning(list, "bound-of-dark-rows", "counts a touch for each row below that has a dark cell",
              bounding_by([](const Progress& progress) { return progress.dark_rows_left; }));
  for (const int cells : {1, 2, 3, 4}) {
    add_pruning(list, fmt::format("bound-of-{}-cells-a-touch", cells),
                fmt::format("prunes as if a touch could light at most {} of the dark cells", cells),
                bounding_by([cells](const Progress& progress) {
                  return (progress.dark_cells + cells - 1) / cells;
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
  add_pruning(list, "prunes-by-pace",
              "gives a chase up if its upper half has over 3/4 of the best's touches",
              [](const Board& board, const Pattern& solution, int best) {
                return 4 * first_rows_of(solution, board.rows() / 2).count() > 3 * best;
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
             return 2 * cells_in(row) <= all.columns();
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
