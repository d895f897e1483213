// For the files that list the wrong solvers, one for each kind of mistake. Every solver that is
// added needs a twin of the same name in tests/mutants/.
#pragma once

#include <initializer_list>
#include <string_view>

#include "mutants/catalogue.hpp"
#include "mutants/search.hpp"

namespace fillsquare::mutants {

/// How a program comes by the solutions of a board.
struct Approach {
  /// What the name of its solvers ends with, and what their description starts with.
  std::string_view suffix;
  std::string_view words;
  Order order;
};

/// The textbook solver counts its first rows upwards, with the left cell as the lowest bit.
inline constexpr Approach chasing = {"", "", Order::first_rows};
inline constexpr Approach by_columns = {"-by-columns", "turns the board, and ",
                                        Order::first_columns};
inline constexpr Approach upwards = {"-upwards", "chases upwards, and ", Order::elimination};
/// It decides the first row from the left, and leaves a cell before it touches it.
inline constexpr Approach backtracking = {"-backtracking", "backtracks, and ", Order::recursion};
/// It has an equation for each cell, and counts upwards through the values of the free variables.
inline constexpr Approach eliminating = {"-eliminating", "eliminates, and ", Order::elimination};
/// It counts upwards through all patterns, with the last cell as the highest bit.
inline constexpr Approach brute_force = {"-by-brute-force",
                                         "tries every pattern of a board of up to 16 cells, and ",
                                         Order::elimination};

using OnInstance = std::function<BoardAnswer(const Instance&)>;
using OnGoal = std::function<BoardAnswer(const Goal&)>;
using OnSearch = std::function<BoardAnswer(const Search&)>;

class Listing {
 public:
  /// The solvers that are added next are of this kind.
  void start_kind(std::string name, std::string solvers_of_kind);

  /// A solver whose mistake is in what it makes of the results of its searches.
  void add(std::string name, std::string mistake, Exposure exposure, OnInstance prints);
  /// A solver whose mistake is in its search for a goal, which may be unsolvable.
  void add(std::string name, std::string mistake, Exposure exposure, OnGoal finds);
  /// For each of `approaches`, a solver whose mistake is in its choice among the solutions.
  void add(std::string_view name, std::string_view mistake, const Exposure& exposure,
           std::initializer_list<Approach> approaches, const OnSearch& finds);

  std::vector<WrongSolver> solvers;
  std::vector<MistakeKind> kinds;
};

inline const Exposure singular = {.nullity = 1};

inline bool asks_for_patterns(const Dialect& dialect) { return !dialect.counts; }
inline bool has_ties(const Dialect& dialect) { return dialect.least_of_ties && !dialect.counts; }
inline bool has_unsolvable(const Dialect& dialect) { return !dialect.unsolvable.empty(); }
inline bool is_wide(Shape shape) { return shape.rows < shape.columns; }
inline bool is_tall(Shape shape) { return shape.rows > shape.columns; }
inline bool is_oblong(Shape shape) { return !shape.is_square(); }

inline BoardAnswer first_solution(const Search& search) { return search.answer(0); }

/// Tries only the first rows for which `tried(row, all)` holds.
template <class Tried>
OnSearch trying_first_rows(Tried tried) {
  return [tried](const Search& search) {
    return search.best_among(
        [&](auto choice) { return tried(search.all.first_row(choice), search.all); });
  };
}

/// Accepts only the solutions for which `accepted(pattern, board)` holds.
template <class Accepted>
OnSearch accepting(Accepted accepted) {
  return [accepted](const Search& search) {
    return search.best_among(
        [&](auto choice) { return accepted(search.all.pattern(choice), search.all.board()); });
  };
}

/// A right search, except that it gives `result` where `holds(goal)`.
template <class Holds>
OnGoal giving_if(const BoardAnswer& result, Holds holds) {
  return [result, holds](const Goal& goal) { return holds(goal) ? result : goal.right(); };
}

/// Counts only the touches of the cells for which `counted(r, c, shape)` holds.
[[nodiscard]] OnSearch counting_only(const std::function<bool(int, int, Shape)>& counted);

[[nodiscard]] const Listing& built_in_listing();

void add_unminimised(Listing& list);
void add_best_so_far(Listing& list);
void add_short_loops(Listing& list);
void add_early_exits(Listing& list);
void add_prunings(Listing& list);
void add_miscounts(Listing& list);
void add_chase_slips(Listing& list);
void add_elimination_slips(Listing& list);
void add_special_cases(Listing& list);
void add_text_slips(Listing& list);
void add_shape_slips(Listing& list);
void add_tie_slips(Listing& list);
void add_goal_slips(Listing& list);

}  // namespace fillsquare::mutants
