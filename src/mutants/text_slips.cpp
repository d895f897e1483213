// Wrong solvers that search rightly, but misread the input or misprint the answer.
#include "mutants/listing.hpp"

namespace fillsquare::mutants {
namespace {

template <class Kind>
bool has_row(const Grid<Kind>& grid, Row cells) {
  for (int r = 0; r < grid.rows(); ++r) {
    if (grid.row(r) == cells) return true;
  }
  return false;
}

/// Prints `misprint(pattern)` in place of the right pattern.
template <class Misprint>
OnInstance printing(Misprint misprint) {
  return [misprint](const Instance& instance) {
    return instance.right.pattern ? misprint(*instance.right.pattern) : instance.right;
  };
}

/// Crashes where `holds(board)`.
template <class Holds>
OnInstance crashing_if(Holds holds) {
  return [holds](const Instance& instance) {
    return holds(instance.lit.board) ? malformed : instance.right;
  };
}

}  // namespace

void add_text_slips(Listing& list) {
  list.start_kind("input and output", "solvers that misread or misprint");
  list.add("all-dark-goal", "turns every LED off instead of on",
           {.dialects = [](const Dialect& dialect) { return !dialect.either_goal; }},
           [](const Goal& goal) { return Goal(goal.dialect, ~goal.board).right(); });
  list.add(
      "sides-read-swapped", "reads the number of columns before that of rows",
      {.shapes = is_oblong, .dialects = [](const Dialect& dialect) { return dialect.size_line; }},
      [](const Goal& goal) {
        const auto [rows, columns] = goal.shape();
        const auto read = grid_where<Board>({columns, rows}, [&](int r, int c) {
          const int cell = r * goal.board.rows() + c;
          return goal.board.at(cell / goal.board.columns(), cell % goal.board.columns());
        });
        return Goal(goal.dialect, read).right();
      });
  list.add("reads-one-digit", "reads a size as a single character",
           {.side = 10, .dialects = [](const Dialect& dialect) { return dialect.size_line; }},
           crashing_if([](const Board&) { return true; }));
  list.add("room-for-14-rows", "has arrays of 15 rows, and counts them from 1", {.side = 15},
           crashing_if([](const Board& board) { return board.rows() >= 15; }));
  list.add("room-for-14-columns", "has strings of 15 characters, with no room for their end",
           {.side = 15}, crashing_if([](const Board& board) { return board.columns() >= 15; }));
  list.add("dark-row-ends-input", "takes a row without a lit cell for the end of the input", {},
           crashing_if([](const Board& board) { return has_row(board, 0); }));
  list.add("lit-row-ends-input", "takes a row without a dark cell for the end of the input", {},
           crashing_if([](const Board& board) { return has_row(~board, 0); }));

  const Exposure patterns = {.side = 2, .dialects = asks_for_patterns};
  list.add("transposed-output", "prints columns as rows", patterns,
           printing([](const Pattern& pattern) { return answer_of(transposed(pattern)); }));
  list.add("mirrored-output", "prints the bits of a row in the other order than it read them",
           patterns, printing([](const Pattern& pattern) { return answer_of(mirrored(pattern)); }));
  list.add("upside-down-output", "prints the rows as its recursion returns, last first", patterns,
           printing([](const Pattern& pattern) { return answer_of(upside_down(pattern)); }));
  list.add("drops-empty-rows", "prints nothing for a row without touches",
           {.dialects = asks_for_patterns}, printing([](const Pattern& pattern) {
             return has_row(pattern, 0) ? malformed : answer_of(pattern);
           }));
}

}  // namespace fillsquare::mutants
