// The rules by which the frozen solvers answer. solvers.cpp gives each solver one of them.
//
// A rule picks among all the solutions of a board, instead of searching as the real program would.
#pragma once

#include <algorithm>
#include <cstdint>
#include <ranges>

#include "generate/format2/solvers.hpp"
#include "solve/chase.hpp"

namespace fillsquare::format2 {

// Rules that search only some of the solutions.

/// Tries the first rows for which `tried(row, columns)` holds.
template <class Tried>
AnswerRule trying_rows(Tried tried) {
  return [tried](const Solutions& all) {
    return all.best_among([&](auto choice) { return tried(all.first_row(choice), all.columns()); });
  };
}

/// Tries the first rows below `end(columns)`.
template <class End>
AnswerRule trying_rows_below(End end) {
  return [end](const Solutions& all) {
    const auto choices = std::views::iota(0U, all.count());
    const auto untried = std::ranges::partition_point(
        choices, [&](auto choice) { return all.first_row(choice) < end(all.columns()); });
    return all.best_before(static_cast<std::uint32_t>(untried - choices.begin()));
  };
}

/// Tries the choices for which `tried(choice, count)` holds. It is right if there is only one.
template <class Tried>
AnswerRule trying_choices(Tried tried) {
  return [tried](const Solutions& all) {
    return all.best_among(
        [&](auto choice) { return all.count() == 1 || tried(choice, all.count()); });
  };
}

/// Tries the solutions for which `tried(pattern)` holds.
template <class Tried>
AnswerRule trying_patterns(Tried tried) {
  return [tried](const Solutions& all) {
    return all.best_among([&](auto choice) { return tried(all.pattern(choice)); });
  };
}

enum class OnRefusal { skips, stops };

/// Goes through the solutions in order, and takes each better one if `accepts(all, choice, best)`.
template <class Accepts>
AnswerRule scanning(OnRefusal refusal, Accepts accepts) {
  return [refusal, accepts](const Solutions& all) {
    std::uint32_t best = 0;
    std::uint32_t choice = 0;
    while ((choice = all.next_below(all.touches(best), choice + 1)) < all.count()) {
      if (accepts(all, choice, best)) {
        best = choice;
      } else if (refusal == OnRefusal::stops) {
        break;
      }
    }
    return all.pattern(best);
  };
}

/// XORs basis quiet patterns, one at a time or also in pairs, for as long as that helps.
[[nodiscard]] AnswerRule descending(int passes, bool pairs);

/// The solution whose first row has the fewest touches.
[[nodiscard]] Answer lightest_first_row(const Solutions& all);

/// Boards with fewer columns are searched in full by the solvers that misuse symmetry.
inline constexpr int least_halved_size = 6;

/// Where `seems_mirrored(board)`, tries only the first rows that read the same from both ends.
[[nodiscard]] AnswerRule halving_if(std::function<bool(const Board&)> seems_mirrored);

/// Like `halving_if` at sizes with one solution, and right at the others. Its test for a mirror
/// image compares only the cells for which `compared(r, c, shape)` holds.
[[nodiscard]] AnswerRule halving_by_cells(bool (*compared)(int r, int c, Shape shape));

// Rules that miscount.

/// Counts only the cells for which `counts(r, c, shape)` holds.
template <class Counts>
AnswerRule counting_cells(Counts counts) {
  return [counts](const Solutions& all) {
    const auto cells =
        grid_where<Pattern>(all.shape(), [&](int r, int c) { return counts(r, c, all.shape()); });
    return all.pattern(first_minimum(touches_by_choice(all.pattern(0), cells)));
  };
}

/// Leaves one cell of the first row uncounted, and takes whatever is at most one above its best.
[[nodiscard]] AnswerRule overlooking(int column);

/// Keeps its best count in a signed byte. Once that is negative, nothing beats it.
[[nodiscard]] Answer stuck_at_negative(const Solutions& all);

/// Counts in a signed byte, and takes a negative best for none yet. So a solution of 128 touches or
/// more wins, and whatever follows replaces it.
[[nodiscard]] Answer restarting_at_negative(const Solutions& all);

// Rules that get the puzzle or its special cases wrong.

/// The minimum, but with nothing below the first row r for which `is_end(all, r)` holds.
[[nodiscard]] AnswerRule ending_at(bool (*is_end)(const Solutions& all, int r));

/// Prints nothing valid where `trips(all)` holds, and is otherwise right.
template <class Trips>
AnswerRule tripping(Trips trips) {
  return
      [trips](const Solutions& all) { return trips(all) ? std::nullopt : Answer(all.minimum()); };
}

/// What a solver wrongly takes the touches of a row to toggle in that row.
enum class WrongSpread { unmasked, mask_one_short, wrapping };

/// The textbook chase with a wrong touch rule.
[[nodiscard]] AnswerRule chasing_with(WrongSpread wrong);

/// Where an inversion of the full matrix looks for the pivot of column i, instead of in a[j][i].
enum class PivotSearch { swapped_index, diagonal, narrow_band };

/// Inverts the full matrix at sizes with one solution, and is right at the others.
[[nodiscard]] FrozenSolver inverting(std::string_view name, PivotSearch search);

}  // namespace fillsquare::format2
