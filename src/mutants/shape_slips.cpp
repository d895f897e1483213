// Wrong solvers that take a rectangle for a square, or slip on a board of one row or one column.
#include <fmt/format.h>

#include "mutants/listing.hpp"

namespace fillsquare::mutants {
namespace {

/// The cells of `grid` that lie within `shape`, and clear cells beyond them.
template <class Kind>
Grid<Kind> resized(const Grid<Kind>& grid, Shape shape) {
  Grid<Kind> result(shape);
  for (int r = 0; r < std::min(grid.rows(), shape.rows); ++r) result.set_row(r, grid.row(r));
  return result;
}

BoardAnswer solving_the_square(const Goal& goal) {
  const int side = std::min(goal.board.rows(), goal.board.columns());
  const BoardAnswer square = Goal(goal.dialect, resized(goal.board, side)).right();
  return square.pattern ? answer_of(resized(*square.pattern, goal.shape())) : square;
}

void add_oblong_slips(Listing& list) {
  for (const auto& [name, shapes] : {std::pair{"wide", &is_wide}, {"tall", &is_tall}}) {
    list.add(fmt::format("{}-board-not-turned-back", name),
             fmt::format("turns a {} board, and does not turn the answer back", name),
             {.shapes = shapes, .dialects = asks_for_patterns}, [](const Instance& instance) {
               return instance.right.pattern ? malformed : instance.right;
             });
    list.add(fmt::format("{}-board-cut-to-a-square", name),
             fmt::format("uses the shorter side of a {} board for both", name), {.shapes = shapes},
             solving_the_square);
    list.add(fmt::format("{}-board-counted-as-a-square", name),
             fmt::format("counts the touches of a {} board by its shorter side both ways", name),
             {.nullity = 1, .shapes = shapes}, {chasing},
             counting_only([](int r, int c, Shape shape) {
               return std::max(r, c) < std::min(shape.rows, shape.columns);
             }));
  }
  const OnSearch by_height =
      trying_first_rows([](Row row, const Solutions& all) { return row <= full_row(all.rows()); });
  constexpr std::string_view mistake = "tries 2^rows first rows instead of 2^columns";
  list.add("first-rows-by-height", mistake, {.shapes = is_wide}, {chasing, backtracking},
           by_height);
  list.add("first-rows-by-height", mistake, {.shapes = is_tall}, {by_columns}, by_height);
}

/// `along` is the approach that chases along the line, so that its first row is the first cell.
void add_line_slips(Listing& list, std::string_view line, bool (*shapes)(Shape), Approach along) {
  const auto add = [&](std::string_view name, std::string_view mistake, Exposure exposure,
                       const OnGoal& finds) {
    exposure.shapes = shapes;
    list.add(fmt::format("one-{}-{}", line, name),
             fmt::format("on a board of one {}, {}", line, mistake), std::move(exposure), finds);
  };
  const auto searching = [order = along.order](const OnSearch& finds) -> OnGoal {
    return
        [=](const Goal& goal) { return goal.minimum ? finds(Search(goal, order)) : nothing_found; };
  };
  add("no-touch", "skips the chase and its test, and touches nothing", {},
      [](const Goal& goal) { return answer_of(Pattern(goal.shape())); });
  add("first-cell-untouched", "never touches the first cell", {},
      searching(trying_first_rows([](Row row, const Solutions&) { return row == 0; })));
  add("first-solution", "touches the first cell only if it must", singular,
      searching(first_solution));
  add("touch-wins-ties", "touches the first cell unless that takes more touches",
      {.nullity = 1, .dialects = has_ties}, searching([](const Search& search) {
        return search.answer(search.all.touches(1) <= search.all.touches(0) ? 1 : 0);
      }));
  add("never-unsolvable", "does not test the last cell where there are two solutions",
      {.nullity = 1, .dialects = has_unsolvable}, [](const Goal& goal) {
        Board mended = goal.board;
        if (!goal.minimum) mended.flip(mended.rows() - 1, mended.columns() - 1);
        return Goal(goal.dialect, mended).right();
      });
}

}  // namespace

void add_shape_slips(Listing& list) {
  list.start_kind("shapes", "solvers that mistake the shape");
  add_oblong_slips(list);
  add_line_slips(
      list, "row", [](Shape shape) { return shape.rows == 1 && is_wide(shape); }, by_columns);
  add_line_slips(
      list, "column", [](Shape shape) { return shape.columns == 1 && is_tall(shape); }, chasing);
  const Exposure one_cell = {.shapes = [](Shape shape) { return shape == 1; }};
  list.add("one-cell-never-touched", "never touches a board of one cell", one_cell,
           [](const Goal&) { return answer_of(Pattern(1)); });
  list.add("one-cell-always-touched", "always touches a board of one cell", one_cell,
           [](const Goal&) { return answer_of(~Pattern(1)); });
}

}  // namespace fillsquare::mutants
