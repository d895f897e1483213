// Wrong solvers that treat some boards on their own, to save time or thought, and slip there.
#include <fmt/format.h>

#include "mutants/listing.hpp"

namespace fillsquare::mutants {
namespace {

Board board_lit_by_all(Shape shape) { return board_solved_by(~Pattern(shape)); }

/// Whether touching every cell solves `board`.
bool is_lit_by_all(const Board& board) {
  return board == once_per_shape<board_lit_by_all>(board.shape());
}

void add_easy_boards(Listing& list) {
  list.add("lit-board-prints-nothing", "returns at once if the board is already lit", {},
           giving_if(malformed, [](const Goal& goal) { return goal.dark_cells() == 0; }));
  list.add("dark-board-touches-all", "answers the all-dark board by touching every cell", {},
           [](const Goal& goal) {
             return goal.board.count() == 0 ? answer_of(~Pattern(goal.shape())) : goal.right();
           });
  list.add("touches-all-if-that-works", "touches every cell whenever that solves the board",
           {.nullity = 1,
            .boards = [](const SolvedBoard& solved) { return is_lit_by_all(solved.board); }},
           [](const Goal& goal) {
             return is_lit_by_all(goal.board) ? answer_of(~Pattern(goal.shape())) : goal.right();
           });
  list.add("few-dark-cells-one-touch", "tries only single touches if at most five cells are dark",
           {}, giving_if(nothing_found, [](const Goal& goal) {
             return goal.dark_cells() <= 5 && goal.minimum && goal.minimum->pattern.count() > 1;
           }));
  list.add("one-touch-transposed", "exchanges row and column where a single touch is enough",
           {.side = 2, .shapes = &Shape::is_square, .dialects = asks_for_patterns},
           [](const Goal& goal) {
             const BoardAnswer right = goal.right();
             return right.touches == 1 ? answer_of(transposed(*right.pattern)) : right;
           });
  list.add("one-dark-cell-unsolvable", "takes a board with one dark cell for unsolvable",
           {.dialects = has_unsolvable},
           giving_if(nothing_found, [](const Goal& goal) { return goal.dark_cells() == 1; }));
  list.add("odd-dark-cells-unsolvable",
           "where boards can be unsolvable, takes an odd number of dark cells for the sign",
           {.nullity = 1, .dialects = has_unsolvable},
           giving_if(nothing_found, [](const Goal& goal) { return goal.dark_cells() % 2 == 1; }));
}

void add_brute_forces(Listing& list) {
  const auto add = [&](std::string_view name, std::string_view mistake, Exposure exposure,
                       const OnSearch& finds) {
    exposure.shapes = [](Shape shape) { return shape.cells() <= 16; };
    list.add(name, mistake, exposure, {brute_force}, finds);
  };
  add("first-solution", "stops at the first solution", singular, first_solution);
  add("skips-empty-pattern", "starts after the empty one", {},
      accepting([](const Pattern& pattern, const Board&) { return pattern.count() > 0; }));
  add("skips-full-pattern", "stops before the full one", {},
      accepting([](const Pattern& pattern, const Board&) { return (~pattern).count() > 0; }));
  // The board is upside down here, so its last cell is at the end of the first row.
  add("half-of-the-patterns", "stops half way, so that it never touches the last cell", {},
      trying_first_rows(
          [](Row row, const Solutions& all) { return row <= full_row(all.columns() - 1); }));
  for (const int most : {4, 6}) {
    add(fmt::format("{}-touches-at-most", most),
        fmt::format("skips those of more than {} touches", most), {.cells = most + 1},
        accepting(
            [most](const Pattern& pattern, const Board&) { return pattern.count() <= most; }));
  }
}

/// Smaller boards are searched in full, which takes no time.
bool is_worth_halving(Shape shape) { return shape.columns >= 6; }

/// Where `seems_mirrored(board)`, tries only first rows that read the same from both ends. That is
/// sound for a board that really is its own mirror image and has a unique minimum.
template <class SeemsMirrored>
void add_halving(Listing& list, std::string_view name, std::string_view mistake,
                 SeemsMirrored seems_mirrored, Exposure exposure = {.shapes = is_worth_halving}) {
  exposure.boards = [=](const SolvedBoard& solved) { return seems_mirrored(solved.board); };
  list.add(name, mistake, exposure, {chasing},
           trying_first_rows([=](Row row, const Solutions& all) {
             return row == reversed(row, all.columns()) || !seems_mirrored(all.board());
           }));
}

/// Whether all rows from `first` to before `end` read the same from both ends.
bool has_mirrored_rows(const Board& board, int first, int end) {
  while (first < end && board.row(first) == reversed(board.row(first), board.columns())) ++first;
  return first >= end;
}

bool is_mirrored(const Board& board) { return has_mirrored_rows(board, 0, board.rows()); }

void add_symmetry_shortcuts(Listing& list) {
  for (const auto& [symmetry, name] : {std::pair{Symmetry::flip, "flip"},
                                       {Symmetry::diagonal, "diagonal"},
                                       {Symmetry::half_turn, "half-turn"}}) {
    add_halving(list, fmt::format("{}-taken-for-mirror", name),
                fmt::format("searches half the first row of any board with {} symmetry", name),
                [kind = symmetry](const Board& board) { return board == image(kind, board); });
  }
  add_halving(list, "mirror-ignores-ties",
              "searches half the first row of a mirrored board, even in a tie", is_mirrored,
              {.nullity = 1, .shapes = is_worth_halving, .dialects = [](const Dialect& dialect) {
                 return dialect.least_of_ties || dialect.counts;
               }});
  add_halving(list, "mirror-test-first-row-only", "takes a board for mirrored if its first row is",
              [](const Board& board) { return has_mirrored_rows(board, 0, 1); });
  add_halving(list, "mirror-test-skips-first-row",
              "tests for a mirrored board without the first row",
              [](const Board& board) { return has_mirrored_rows(board, 1, board.rows()); });
  add_halving(list, "mirror-test-skips-last-row", "tests for a mirrored board without the last row",
              [](const Board& board) { return has_mirrored_rows(board, 0, board.rows() - 1); });
  list.add("mirror-skips-middle",
           "searches half the first row of a mirrored board, without the middle cell",
           {.shapes = [](Shape shape) { return is_worth_halving(shape) && shape.columns % 2 == 1; },
            .boards = [](const SolvedBoard& solved) { return is_mirrored(solved.board); }},
           {chasing}, trying_first_rows([](Row row, const Solutions& all) {
             const bool is_tried =
                 row == reversed(row, all.columns()) && (row >> all.columns() / 2 & 1) == 0;
             return is_tried || !is_mirrored(all.board());
           }));
}

}  // namespace

void add_special_cases(Listing& list) {
  list.start_kind("special cases", "solvers with a wrong special case");
  add_easy_boards(list);
  add_brute_forces(list);
  add_symmetry_shortcuts(list);
}

}  // namespace fillsquare::mutants
