// The list of frozen solvers. Nothing may be added to it, taken from it or moved within it.
#include "generate/format2/solvers.hpp"

#include <algorithm>
#include <vector>

#include "fillsquare/solve.hpp"
#include "generate/format2/answer_rules.hpp"

namespace fillsquare::format2 {
namespace {

using SolverList = std::vector<FrozenSolver>;

bool any_size(Shape /*shape*/) { return true; }
bool singular(Shape shape) { return nullity(shape) > 0; }

SizeTest with_side(int least) {
  return [least](Shape shape) { return std::max(shape.rows, shape.columns) >= least; };
}

SizeTest with_nullity(int least) {
  return [least](Shape shape) { return nullity(shape) >= least; };
}

SizeTest singular_with_side(int least) {
  return [least](Shape shape) {
    return std::max(shape.rows, shape.columns) >= least && singular(shape);
  };
}

/// A solver that follows `rule` at one size, and is right at the others.
FrozenSolver at_size(std::string_view name, int size, AnswerRule rule,
                     Order order = Order::first_rows) {
  return {name, [size](Shape shape) { return shape == size; },
          [size, wrong = std::move(rule)](const Solutions& all) {
            return all.shape() == size ? wrong(all) : all.minimum();
          },
          order};
}

Answer first_solution(const Solutions& all) { return all.pattern(0); }
Answer last_solution(const Solutions& all) { return all.pattern(all.count() - 1); }

AnswerRule comparing_by(int (*rank)(int touches)) {
  return [rank](const Solutions& all) { return all.best_by_rank(rank); };
}

int touches_in_top_rows(const Pattern& pattern, int rows) {
  int touches = 0;
  for (int r = 0; r < rows; ++r) touches += std::popcount(pattern.row(r));
  return touches;
}

/// The place of a number below 10000 when numbers are sorted as text.
int place_as_text(int number) {
  int digits = 1;
  for (int rest = number; rest >= 10; rest /= 10) ++digits;
  for (int padded = digits; padded < 4; ++padded) number *= 10;
  return number * 8 + digits;
}

template <class Kind>
bool contains_row(const Grid<Kind>& grid, Row cells) {
  for (int r = 0; r < grid.rows(); ++r) {
    if (grid.row(r) == cells) return true;
  }
  return false;
}

SolverList unminimised() {
  return {
      {"first-valid-row", singular, first_solution},
      {"last-valid-row", singular, last_solution},
      {"first-of-recursion", singular, first_solution, Order::recursion},
      {"touch-first-recursion", singular, last_solution, Order::recursion},
      {"first-valid-column", singular, first_solution, Order::first_columns},
      {"first-in-gray-order", singular, first_solution},
      {"free-variables-zero", singular, first_solution, Order::elimination},
      {"free-variables-one", singular, last_solution, Order::elimination},
      {"lightest-first-row", singular, lightest_first_row},
      {"most-touches", singular, comparing_by([](int touches) { return -touches; })},
      {"assumes-invertible", singular,
       tripping([](const Solutions& all) { return all.nullity() > 0; })},
      {"zero-inverse", singular,
       [](const Solutions& all) {
         return all.nullity() == 0 ? all.minimum() : chase(all.board(), 0).pattern;
       }},
      inverting("pivot-index-swapped", PivotSearch::swapped_index),
      inverting("pivot-on-diagonal", PivotSearch::diagonal),
      inverting("pivot-band-too-narrow", PivotSearch::narrow_band),
  };
}

SolverList short_row_loops() {
  const AnswerRule not_empty = trying_rows([](Row row, int) { return row != 0; });
  const AnswerRule not_full = trying_rows([](Row row, int size) { return row != full_row(size); });
  const AnswerRule lower_half = trying_rows_below([](int size) { return Row{1} << (size - 1); });
  const auto of_bits = [](std::string_view name, int bits) -> FrozenSolver {
    return {name, with_side(bits + 1), trying_rows_below([bits](int) { return Row{1} << bits; })};
  };
  return {
      {"rows-start-at-one", any_size, not_empty},
      {"rows-stop-one-early", any_size, not_full},
      {"columns-start-at-one", any_size, not_empty, Order::first_columns},
      {"columns-stop-one-early", any_size, not_full, Order::first_columns},
      {"last-rows-start-at-one", any_size, not_empty, Order::elimination},
      {"last-rows-stop-one-early", any_size, not_full, Order::elimination},
      {"lower-half-of-rows", any_size, lower_half},
      {"recursion-from-second-cell", any_size, lower_half, Order::recursion},
      {"rows-below-n-squared", [](Shape shape) { return shape.columns == 1 || shape.columns >= 5; },
       trying_rows_below([](int size) { return static_cast<Row>(size * size); })},
      of_bits("rows-of-8-bits", 8),
      of_bits("rows-of-10-bits", 10),
      of_bits("rows-of-12-bits", 12),
      of_bits("rows-of-14-bits", 14),
  };
}

SolverList short_choice_loops() {
  const auto capped = [](std::string_view name, int bits, Order order) -> FrozenSolver {
    return {name, with_nullity(bits + 1),
            [bits](const Solutions& all) { return all.best_before(1U << bits); }, order};
  };
  const auto eliminating = [](std::string_view name, auto tried) -> FrozenSolver {
    return {name, singular, trying_choices(tried), Order::elimination};
  };
  const auto combining = [](std::string_view name, int most) -> FrozenSolver {
    return {name, with_nullity(most + 1),
            trying_choices([most](auto choice, auto) { return std::popcount(choice) <= most; }),
            Order::elimination};
  };
  return {
      capped("first-2-solutions", 1, Order::first_rows),
      capped("first-8-solutions", 3, Order::first_rows),
      capped("first-32-solutions", 5, Order::first_rows),
      capped("first-128-solutions", 7, Order::first_rows),
      capped("free-variables-cap-1", 1, Order::elimination),
      capped("free-variables-cap-2", 2, Order::elimination),
      capped("free-variables-cap-4", 4, Order::elimination),
      capped("free-variables-cap-6", 6, Order::elimination),
      capped("free-variables-cap-7", 7, Order::elimination),
      eliminating("last-free-variable-missed",
                  [](auto choice, auto count) { return choice < count / 2; }),
      eliminating("first-free-variable-missed", [](auto choice, auto) { return choice % 2 == 0; }),
      eliminating("free-variables-start-at-one", [](auto choice, auto) { return choice != 0; }),
      eliminating("free-variables-stop-one-early",
                  [](auto choice, auto count) { return choice != count - 1; }),
      eliminating("gray-code-one-short",
                  [](auto choice, auto count) { return choice != count / 2; }),
      combining("combines-1-quiet", 1),
      combining("combines-2-quiet", 2),
      combining("combines-4-quiet", 4),
      at_size("forgets-size-4", 4, first_solution),
      at_size("forgets-size-5", 5, first_solution),
      at_size("forgets-size-9", 9, first_solution),
      at_size("forgets-size-11", 11, first_solution),
      at_size("forgets-size-14", 14, first_solution),
  };
}

SolverList heuristics() {
  constexpr int until_stuck = 1000;
  const auto sampling = [](std::uint32_t per_solution) -> AnswerRule {
    return [=](const Solutions& all) { return all.best_of_draws(per_solution * all.count()); };
  };
  const auto content_with = [](int parts, int of) {
    return scanning(OnRefusal::stops, [=](const Solutions& all, auto, auto best) {
      return all.touches(best) * of > all.shape().cells() * parts;
    });
  };
  const auto lighter_first_row = [](const Solutions& all, auto choice, auto best) {
    return std::popcount(all.first_row(choice)) <= std::popcount(all.first_row(best));
  };
  const auto ahead_half_way = [](const Solutions& all, auto choice, auto best) {
    return touches_in_top_rows(all.pattern(choice), all.rows() / 2) <=
           touches_in_top_rows(all.pattern(best), all.rows() / 2);
  };
  const auto ahead_by_dark_cells = [](const Solutions& all, auto choice, auto best) {
    const Row dark = all.board().row(all.rows() - 1) ^ full_row(all.columns());
    return touches_in_top_rows(all.pattern(choice), all.rows() - 1) + std::popcount(dark) <
           all.touches(best);
  };
  return {
      {"greedy-one-pass", singular, descending(1, false), Order::elimination},
      {"greedy-descent", singular, descending(until_stuck, false), Order::elimination},
      {"greedy-descent-by-rows", singular, descending(until_stuck, false)},
      {"greedy-pairs", with_nullity(3), descending(until_stuck, true), Order::elimination},
      {"samples-as-many", singular, sampling(1)},
      {"samples-twice-as-many", singular, sampling(2)},
      {"samples-four-times-as-many", singular, sampling(4)},
      {"samples-100", with_nullity(7),
       [](const Solutions& all) {
         return all.count() > 100 ? all.best_of_draws(100) : all.minimum();
       }},
      {"content-with-half", singular, content_with(1, 2)},
      {"content-with-two-fifths", singular, content_with(2, 5)},
      {"content-with-a-third", singular, content_with(1, 3)},
      {"stops-at-first-gain", singular,
       scanning(OnRefusal::stops, [](const Solutions&, auto, auto best) { return best == 0; })},
      {"stops-when-stale", with_nullity(4),
       scanning(OnRefusal::stops,
                [](const Solutions&, auto choice, auto best) { return choice - best <= 8; })},
      {"prunes-heavier-first-row", singular, scanning(OnRefusal::skips, lighter_first_row)},
      {"prunes-at-half-way", singular, scanning(OnRefusal::skips, ahead_half_way)},
      {"prunes-by-dark-cells", singular, scanning(OnRefusal::skips, ahead_by_dark_cells)},
      {"light-first-rows-only", any_size,
       trying_rows([](Row row, int size) { return 2 * std::popcount(row) <= size; })},
      {"skips-mirrored-rows", with_side(2),
       trying_rows([](Row row, int size) { return row <= reversed(row, size); })},
  };
}

SolverList miscounts() {
  const auto first_cells = [](int count) {
    return counting_cells([=](int r, int c, Shape shape) { return r * shape.columns + c < count; });
  };
  // The solver's best count starts at `start(shape)`, and a solution must beat that.
  const auto starting_at = [](std::string_view name, int (*start)(Shape)) -> FrozenSolver {
    return {name, [start](Shape shape) { return touch_limits(shape).at_most >= start(shape); },
            tripping([start](const Solutions& all) {
              return all.minimum().count() >= start(all.shape());
            })};
  };
  return {
      {"first-row-uncounted", singular, counting_cells([](int r, int, Shape) { return r > 0; })},
      {"last-row-uncounted", singular,
       counting_cells([](int r, int, Shape shape) { return r < shape.rows - 1; })},
      {"first-column-uncounted", singular, counting_cells([](int, int c, Shape) { return c > 0; })},
      {"last-column-uncounted", singular,
       counting_cells([](int, int c, Shape shape) { return c < shape.columns - 1; })},
      {"free-variables-uncounted", singular, counting_cells([](int r, int c, Shape shape) {
         return r < shape.rows - 1 || c < shape.columns - nullity(shape);
       })},
      {"low-byte-counted", singular_with_side(9),
       counting_cells([](int, int c, Shape) { return c < 8; })},
      {"first-32-cells-counted", singular_with_side(6), first_cells(32)},
      {"first-64-cells-counted", singular_with_side(9), first_cells(64)},
      {"first-128-cells-counted", singular_with_side(12), first_cells(128)},
      {"first-row-counted-twice", singular,
       [](const Solutions& all) {
         return all.best_by([&](auto choice) {
           return all.touches(choice) + std::popcount(all.first_row(choice));
         });
       }},
      {"signed-byte-counter", singular_with_side(12),
       comparing_by([](int touches) { return (touches + 128) % 256; })},
      {"five-bit-counter", singular_with_side(9),
       comparing_by([](int touches) { return touches % 32; })},
      {"counts-compared-as-text", singular, comparing_by(place_as_text)},
      {"zero-means-not-found", any_size,
       [](const Solutions& all) {
         return all.best_among([&](auto choice) { return all.touches(choice) != 0; });
       }},
      {"zero-choice-means-not-found", singular,
       trying_choices([](auto choice, auto) { return choice != 0; })},
      starting_at("best-starts-at-all-cells", [](Shape shape) { return shape.cells(); }),
      starting_at("best-starts-at-half", [](Shape shape) { return shape.cells() / 2 + 1; }),
      starting_at("best-starts-at-100", [](Shape) { return 100; }),
      starting_at("best-starts-at-127", [](Shape) { return 127; }),
      starting_at("best-starts-at-200", [](Shape) { return 200; }),
  };
}

SolverList misread_rules() {
  const auto has_valid_dark_board = [](Shape shape) {
    return shape.cells() > 4 && (!singular(shape) || solve(Board(shape))->unique());
  };
  return {
      {"all-dark-goal", any_size,
       [](const Solutions& all) {
         const std::optional<Solution> solution = solve(~all.board());
         return solution ? Answer(solution->pattern) : std::nullopt;
       }},
      {"transposed-output", with_side(2),
       [](const Solutions& all) { return transposed(all.minimum()); }},
      {"mirrored-output", with_side(2),
       [](const Solutions& all) { return mirrored(all.minimum()); }},
      {"upside-down-output", with_side(2),
       [](const Solutions& all) { return upside_down(all.minimum()); }},
      {"unmasked-shift", with_side(2), chasing_with(WrongSpread::unmasked)},
      {"mask-one-short", with_side(2), chasing_with(WrongSpread::mask_one_short)},
      {"rows-wrap-around", with_side(2), chasing_with(WrongSpread::wrapping)},
      {"stops-at-empty-row", with_side(3),
       ending_at([](const Solutions& all, int r) { return r > 0 && all.minimum().row(r) == 0; })},
      {"stops-at-two-empty-rows", with_side(3), ending_at([](const Solutions& all, int r) {
         return r > 0 && (all.minimum().row(r - 1) | all.minimum().row(r)) == 0;
       })},
      {"stops-at-lit-row", with_side(2), ending_at([](const Solutions& all, int r) {
         return all.board().row(r) == full_row(all.columns());
       })},
      {"drops-empty-rows", any_size,
       tripping([](const Solutions& all) { return contains_row(all.minimum(), 0); })},
      {"skips-dark-input-rows", any_size,
       tripping([](const Solutions& all) { return contains_row(all.board(), 0); })},
      {"lit-board-prints-nothing", any_size,
       tripping([](const Solutions& all) { return all.board() == ~Board(all.shape()); })},
      {"dark-board-touches-all", has_valid_dark_board,
       [](const Solutions& all) {
         return all.board() == Board(all.shape()) ? ~Pattern(all.shape()) : all.minimum();
       }},
      {"reads-one-digit", with_side(10),
       tripping([](const Solutions& all) { return all.rows() >= 10; })},
      {"arrays-one-short", with_side(15),
       tripping([](const Solutions& all) { return all.rows() >= 15; })},
  };
}

SolverList wrong_bounds() {
  // The solver stops at a solution with no more touches than `rows` full rows.
  const auto content_with = [](std::string_view name, int rows, Order order) -> FrozenSolver {
    const auto can_fail_at = [rows](Shape shape) {
      return singular(shape) && lightest_near_tie(shape) + 2 <= rows * shape.columns;
    };
    const auto goes_on = [rows](const Solutions& all, auto, auto best) {
      return all.touches(best) > rows * all.columns();
    };
    return {name, can_fail_at, scanning(OnRefusal::stops, goes_on), order};
  };
  const auto above_half_the_dark = [](const Solutions& all, auto, auto best) {
    return 2 * all.touches(best) > (~all.board()).count();
  };
  const auto within_tight_bound = [](const Solutions& all, auto choice, auto best) {
    return all.touches(choice) + 2 < all.touches(best) ||
           all.touches(best) > once_per_shape<lightest_near_tie>(all.shape()) + 4;
  };
  const AnswerRule below_32000 = trying_rows([](Row row, int) { return row < 32000; });
  const auto skipping = [](Row skipped) {
    return trying_rows([=](Row row, int) { return row != skipped; });
  };
  const SizeTest heavy = singular_with_side(12);
  return {
      content_with("content-with-2n", 2, Order::first_rows),
      content_with("content-with-2n-eliminating", 2, Order::elimination),
      content_with("content-with-3n", 3, Order::first_rows),
      content_with("content-with-3n-eliminating", 3, Order::elimination),
      {"bound-of-half-the-dark", singular, scanning(OnRefusal::stops, above_half_the_dark)},
      {"bound-too-tight-when-light", singular, scanning(OnRefusal::skips, within_tight_bound)},
      at_size("rows-below-short-max", 15, skipping(32767)),
      at_size("rows-below-32000", 15, below_32000),
      at_size("recursion-below-32000", 15, below_32000, Order::recursion),
      at_size("second-row-skipped", 15, skipping(1)),
      at_size("last-gray-row-skipped", 15, skipping(1 << 14)),
      at_size("last-pair-of-rows-halved", 15, skipping(32766)),
      {"byte-best-in-chase", heavy, stuck_at_negative},
      {"negative-means-none-in-chase", heavy, restarting_at_negative},
      {"byte-best-in-recursion", heavy, stuck_at_negative, Order::recursion},
      {"negative-means-none-in-recursion", heavy, restarting_at_negative, Order::recursion},
      {"byte-best-in-elimination", heavy, stuck_at_negative, Order::elimination},
      {"negative-means-none-in-elimination", heavy, restarting_at_negative, Order::elimination},
  };
}

SolverList special_sizes() {
  const auto up_to = [](int touches) {
    return trying_patterns([=](const Pattern& pattern) { return pattern.count() <= touches; });
  };
  const AnswerRule without_last_cell = trying_patterns([](const Pattern& pattern) {
    return !pattern.at(pattern.rows() - 1, pattern.columns() - 1);
  });
  // A wrong entry in a table of the inverse counts only if its bit of the residue is set.
  const AnswerRule wrong_entry = [](const Solutions& all) {
    const Row error = chase(all.board(), 0).residue >> (all.columns() / 3) & 1;
    return chase(all.board(), all.minimum().row(0) ^ error).pattern;
  };
  const AnswerRule without_third_quiet =
      trying_choices([](auto choice, auto) { return (choice & 4) == 0; });
  return {
      at_size("size-3-last-pattern-skipped", 3, up_to(8)),
      at_size("size-3-patterns-in-a-byte", 3, without_last_cell),
      at_size("size-4-patterns-in-a-short", 4, without_last_cell),
      at_size("size-4-depth-one-short", 4, up_to(4)),
      at_size("size-5-depth-one-short", 5, up_to(12)),
      at_size("size-4-first-bit-uncounted", 4, overlooking(0)),
      at_size("size-4-last-bit-uncounted", 4, overlooking(3), Order::elimination),
      at_size("size-3-inverse-entry", 3, wrong_entry),
      at_size("size-6-inverse-entry", 6, wrong_entry),
      at_size("size-7-inverse-entry", 7, wrong_entry),
      at_size("size-8-inverse-entry", 8, wrong_entry),
      at_size("size-10-inverse-entry", 10, wrong_entry),
      at_size("size-12-inverse-entry", 12, wrong_entry),
      at_size("size-13-inverse-entry", 13, wrong_entry),
      at_size("size-15-inverse-entry", 15, wrong_entry),
      at_size("size-9-quiet-pattern-repeated", 9, without_third_quiet),
      at_size("size-11-quiet-pattern-repeated", 11, without_third_quiet),
      at_size("size-14-quiet-pattern-repeated", 14, without_third_quiet),
  };
}

SolverList symmetry_shortcuts() {
  const auto taken_for_mirror = [](std::string_view name, Symmetry symmetry) -> FrozenSolver {
    return {name, with_side(least_halved_size),
            halving_if([=](const Board& board) { return board == image(symmetry, board); })};
  };
  const auto has_middle = [](Shape shape) {
    return shape.columns >= least_halved_size && shape.columns % 2 == 1;
  };
  const auto invertible = [](Shape shape) {
    return shape.columns >= least_halved_size && !singular(shape);
  };
  return {
      taken_for_mirror("flip-taken-for-mirror", Symmetry::flip),
      taken_for_mirror("diagonal-taken-for-mirror", Symmetry::diagonal),
      taken_for_mirror("antidiagonal-taken-for-mirror", Symmetry::other_diagonal),
      taken_for_mirror("half-turn-taken-for-mirror", Symmetry::half_turn),
      taken_for_mirror("quarter-turn-taken-for-mirror", Symmetry::quarter_turn),
      {"mirror-skips-middle", has_middle,
       [has_middle](const Solutions& all) -> Answer {
         if (!has_middle(all.shape()) || all.board() != mirrored(all.board())) return all.minimum();
         return all.best_among(
             [&](auto choice) { return (all.first_row(choice) >> all.columns() / 2 & 1) == 0; });
       }},
      {"mirror-test-skips-first-row", invertible,
       halving_by_cells([](int r, int, Shape) { return r > 0; })},
      {"mirror-test-skips-last-row", invertible,
       halving_by_cells([](int r, int, Shape shape) { return r < shape.rows - 1; })},
      {"mirror-test-skips-outer-columns", invertible,
       halving_by_cells([](int, int c, Shape) { return c > 0; })},
      {"mirror-test-skips-inner-columns", invertible,
       halving_by_cells([](int, int c, Shape shape) { return c < shape.columns / 2 - 1; })},
  };
}

SolverList concatenated(std::initializer_list<std::span<const FrozenSolver>> lists) {
  SolverList all;
  for (const auto list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

}  // namespace

Answer FrozenSolver::answer(const Solutions& all) const {
  const Answer reflected = rule(all.seen_in(order));
  return reflected ? Answer(out_of(order, *reflected)) : std::nullopt;
}

bool FrozenSolver::fails(const Solutions& all) const {
  const Answer given = answer(all);
  return given != all.minimum() && (!given || given->count() != all.minimum().count() ||
                                    board_solved_by(*given) != all.board());
}

std::span<const FrozenSolver> trap_solvers() {
  static const SolverList solvers =
      concatenated({unminimised(), short_row_loops(), short_choice_loops(), heuristics(),
                    miscounts(), misread_rules()});
  return solvers;
}

std::span<const FrozenSolver> strong_suite_solvers() {
  static const SolverList solvers =
      concatenated({trap_solvers(), wrong_bounds(), special_sizes(), symmetry_shortcuts()});
  return solvers;
}

}  // namespace fillsquare::format2
