// The edges that a suite wants in each class of shapes. A weight of 8 marks an edge at which many
// programs slip, and a weight of 1 an edge that is worth having if it comes cheaply.
#include <algorithm>

#include "generate/suites/criteria.hpp"
#include "solve/chase.hpp"

namespace fillsquare {
namespace {

using Needs = Criterion::Needs;

/// Adds edges that all have the same needs.
struct EdgeList {
  std::vector<Criterion>& all;
  Needs needs;

  /// `holds` takes the Subject, or just its Survey.
  template <class Holds>
  void operator()(int weight, Holds holds) const {
    all.push_back({Criterion::Tier::edge, needs, weight, [holds](const Subject& subject) -> int {
                     if constexpr (std::invocable<Holds, const Survey&>) {
                       return holds(subject.survey);
                     } else {
                       return holds(subject);
                     }
                   }});
  }
};

/// Whether the minimum touches a fifth of the cells. One that touches fewer has empty lines anyway,
/// and shows little else.
bool is_busy(const Survey& survey) { return 5 * survey.fewest() >= survey.cells(); }

/// A board that has many edges at once tends to be nearly lit, or symmetric, and there several
/// mistakes cancel out. So boards that look random are wanted too.
bool looks_plain(const Subject& subject) {
  const Board& board = subject.instance.lit.board;
  return 4 * board.count() >= board.shape().cells() &&
         4 * board.count() <= 3 * board.shape().cells() && board != mirrored(upside_down(board));
}

template <class Kind>
Row all_cells(const Grid<Kind>& grid) {
  return full_row(grid.columns());
}

void add_whole_boards(const EdgeList& add) {
  add(8, looks_plain);
  add(8, [](const Survey& survey) { return survey.dark_cells() == 0; });
  add(4, [](const Survey& survey) { return survey.dark_cells() == survey.cells(); });
  add(4, [](const Survey& survey) { return survey.fewest() == survey.cells(); });
  add(4, [](const Survey& survey) { return 2 * survey.fewest() > survey.cells(); });
  add(2, [](const Survey& survey) {
    return survey.fewest() >= touch_limits(survey.board().shape()).reached;
  });
  add(2, [](const Survey& survey) { return survey.fewest() > survey.dark_cells(); });
  add(2, [](const Survey& survey) { return survey.dark_cells() == 1; });
  add(1, [](const Survey& survey) { return survey.dark_cells() == survey.cells() - 1; });
  add(2, [](const Survey& survey) { return survey.dark_cells() <= 5 && survey.fewest() > 1; });
  add(4, [](const Survey& survey) { return survey.fewest() == 1; });
  // One touch darkens three cells in a corner, four at a border and five inside. On a diagonal,
  // exchanged coordinates would not show.
  for (const int cells : {3, 4, 5}) {
    add(1, [cells](const Survey& survey) {
      return survey.fewest() == 1 && survey.dark_cells() == cells &&
             (cells == 3 || survey.minimum() != survey.minimum(Order::first_columns));
    });
  }
  // Touches that hardly overlap break a lower bound that is taken from the dark cells.
  for (const int cells : {3, 4}) {
    add(2, [cells](const Survey& survey) {
      return survey.fewest() > 1 && survey.dark_cells() > cells * survey.fewest();
    });
  }
}

/// Boards with an obvious solution, which at a singular size need not be the minimum.
void add_tempting_solutions(const EdgeList& add) {
  add(4, [](const Survey& survey) {
    return survey.board() == board_solved_by(~Pattern(survey.board().shape()));
  });
  add(2, [](const Survey& survey) {
    const auto dark = recast<Pattern>(~survey.board());
    return survey.board() == board_solved_by(dark) && dark != survey.minimum();
  });
  // Chasing from an empty first row solves the board the long way, or leaves the last row all dark.
  add(2, [](const Survey& survey) {
    return chase(survey.board(), 0).residue == 0 && survey.minimum().row(0) != 0;
  });
  add(2, [](const Survey& survey) {
    return chase(survey.board(), 0).residue == all_cells(survey.board());
  });
  // A single touch nearly lights the board, but the minimum has several.
  add(2, [](const Survey& survey) {
    if (survey.dark_cells() < 3 || survey.dark_cells() > 6 || survey.fewest() <= 2) return false;
    for (int cell = 0; cell < survey.cells(); ++cell) {
      Pattern touch(survey.board().shape());
      touch.set(cell / touch.columns(), cell % touch.columns());
      if (touched(survey.board(), touch).count() + 2 >= survey.cells()) return true;
    }
    return false;
  });
}

void add_borders(const EdgeList& add, Order side) {
  const auto add_border = [&](int weight, auto holds) {
    add(weight, [=](const Survey& survey) {
      return is_busy(survey) && holds(survey.minimum(side).row(0), survey.board(side).row(0),
                                      all_cells(survey.board(side)));
    });
  };
  add_border(4, [](Row touches, Row, Row) { return touches == 0; });
  add_border(4, [](Row touches, Row, Row full) { return touches == full; });
  add_border(1, [](Row touches, Row, Row) { return touches == 1; });
  add_border(1, [](Row touches, Row, Row full) { return touches == (full ^ full >> 1); });
  add_border(2, [](Row touches, Row lights, Row full) { return lights == full && touches != 0; });
  add_border(1, [](Row touches, Row lights, Row full) { return lights == 0 && touches != full; });
  add(1, [side](const Survey& survey) {
    const Board& board = survey.board(side);
    return survey.dark_cells() > 0 &&
           survey.dark_cells() == board.columns() - cells_in(board.row(0));
  });
}

/// A program that stops at an inner row goes wrong only if touches follow.
void add_inner_rows(const EdgeList& add, Order axis) {
  const auto add_row = [&](int weight, auto holds) {
    add(weight, [=](const Survey& survey) {
      const Pattern& minimum = survey.minimum(axis);
      int last = minimum.rows() - 1;
      while (last > 0 && minimum.row(last) == 0) --last;
      for (int r = leading_rows(minimum, 0) + 1; r < last; ++r) {
        if (holds(minimum, survey.board(axis), r)) return true;
      }
      return false;
    });
  };
  add_row(2, [](const Pattern& touches, const Board&, int r) { return touches.row(r) == 0; });
  add_row(1, [](const Pattern& touches, const Board&, int r) {
    return (touches.row(r) | touches.row(r - 1)) == 0;
  });
  add_row(1, [](const Pattern& touches, const Board&, int r) {
    return touches.row(r) == all_cells(touches);
  });
  add_row(1, [](const Pattern&, const Board& board, int r) { return board.row(r) == 0; });
  add_row(2, [](const Pattern& touches, const Board& board, int r) {
    return board.row(r) == all_cells(board) && touches.row(r) != 0;
  });
}

/// A board with one symmetry fails a program that takes it to have another.
void add_symmetries(const EdgeList& add) {
  // These turn a board as a mirror, a flip, a half turn and the two diagonals do.
  static constexpr std::array turns = {Order::recursion, Order::elimination,
                                       Order::elimination_by_recursion, Order::first_columns,
                                       Order::last_column_recursion};
  for (const Order turn : turns) {
    add(1, [turn](const Survey& survey) {
      return is_busy(survey) && std::ranges::all_of(turns, [&](Order other) {
               return (survey.board(other) == survey.board()) == (other == turn);
             });
    });
  }
}

void add_rivals(const EdgeList& add, std::size_t route) {
  add(2,
      [route](const Survey& survey) { return is_busy(survey) && survey.walk(route).place == 0; });
  add(2, [route](const Survey& survey) { return survey.walk(route).place == survey.count() - 1; });
  add(4, [route](const Survey& survey) {
    return survey.touches()[survey.walk(route).rival] == survey.fewest() + 2;
  });
  add(2, [route](const Survey& survey) {
    for (int later = survey.walk(route).place + 1; later < survey.count(); ++later) {
      if (survey.touches()[survey.solution(usual_orders[route], later)] == survey.fewest() + 2)
        return true;
    }
    return false;
  });
}

/// The minima of a tied board, the right one first.
std::vector<Pattern> tied_minima(const Subject& subject) {
  const Solutions& all = subject.instance.best_goal().solutions(Order::recursion);
  const int above = all.touches(all.best_choice()) + 1;
  std::vector<Pattern> minima;
  for (auto choice = all.best_choice(); choice < all.count();
       choice = all.next_below(above, choice + 1))
    minima.push_back(mirrored(all.pattern(choice)));
  return minima;
}

void add_ties(const EdgeList& add) {
  const auto add_rival = [&](int weight, auto holds) {
    add(weight, [holds](const Subject& subject) {
      const std::vector<Pattern> minima = tied_minima(subject);
      return std::any_of(minima.begin() + 1, minima.end(),
                         [&](const Pattern& rival) { return holds(minima[0], rival); });
    });
  };
  // In each order, a rival comes before the right minimum, and one after it.
  for (std::size_t i = 0; i < order_count; ++i) {
    for (const bool is_before : {false, true}) {
      add_rival(1, [is_before, order = static_cast<Order>(i)](const Pattern& right,
                                                              const Pattern& rival) {
        return (into(order, rival).row(0) < into(order, right).row(0)) == is_before;
      });
    }
  }
  // The two first differ in the first cell, in the second, and as late as they can.
  for (const int column : {0, 1, max_size}) {
    add_rival(4, [column](const Pattern& right, const Pattern& rival) {
      return std::countr_zero(right.row(0) ^ rival.row(0)) ==
             std::min(column, nullity(right.shape()) - 1);
    });
  }
  add_rival(2, [](const Pattern& right, const Pattern& rival) {
    return cells_in(rival.row(0)) < cells_in(right.row(0));
  });
  add_rival(2, [](const Pattern& right, const Pattern&) { return right.row(0) == 0; });
  add_rival(2, [](const Pattern& right, const Pattern& rival) { return rival == mirrored(right); });
  add_rival(2,
            [](const Pattern& right, const Pattern& rival) { return rival == transposed(right); });
  add_rival(2, [](const Pattern& right, const Pattern&) { return right.count() <= 2; });
  add(8, looks_plain);
  add(4, [](const Subject& subject) { return tied_minima(subject).size() > 2; });
  add(2, [](const Subject& subject) {
    return subject.instance.best_goal().solutions(Order::recursion).best_choice() > 0;
  });
}

/// Bit j says that basis quiet pattern j covers an odd number of dark cells, which no touch can
/// change. Each approach tests a basis of its own, so the board is turned into each order.
Row broken_conditions(const Subject& subject, Order order) {
  const Board dark = ~into(order, subject.instance.lit.board);
  Row broken = 0;
  for (int j = 0; const Pattern& quiet : plan_for(dark.shape()).quiet) {
    Row parity = 0;
    for (int r = 0; r < dark.rows(); ++r) parity ^= quiet.row(r) & dark.row(r);
    broken |= static_cast<Row>(std::popcount(parity) % 2) << j++;
  }
  return broken;
}

void add_unsolvables(const EdgeList& add) {
  for (const Order order : {Order::elimination, Order::elimination_by_recursion,
                            Order::last_columns, Order::last_column_recursion}) {
    const auto add_broken = [&](int weight, auto holds) {
      add(weight, [=](const Subject& subject) {
        return holds(broken_conditions(subject, order), nullity(subject.instance.lit.shape()));
      });
    };
    add_broken(2, [](Row broken, int) { return broken == 1; });
    add_broken(2, [](Row broken, int k) { return broken == Row{1} << (k - 1); });
    add_broken(2, [](Row broken, int) { return std::popcount(broken) == 2; });
    add_broken(1, [](Row broken, int k) { return broken == full_row(k); });
  }
  add(8, looks_plain);
  add(2, [](const Subject& subject) { return subject.instance.lit.dark_cells() == 1; });
  add(2, [](const Subject& subject) { return subject.instance.lit.dark_cells() % 2 == 0; });
  add(2, [](const Subject& subject) { return subject.instance.lit.dark_cells() % 2 == 1; });
  for (const Order side : all_sides) {
    add(1, [side](const Subject& subject) {
      const Board board = into(side, subject.instance.lit.board);
      return board.row(0) == all_cells(board);
    });
  }
}

}  // namespace

void add_edges(std::vector<Criterion>& all) {
  const EdgeList solvable = {all, Needs::minimum};
  add_whole_boards(solvable);
  add_tempting_solutions(solvable);
  for (const Order side : all_sides) add_borders(solvable, side);
  for (const Order axis : both_axes) add_inner_rows(solvable, axis);
  add_symmetries(solvable);
  for (std::size_t route = 0; route < usual_orders.size(); ++route)
    add_rivals({all, Needs::rivals}, route);
  add_ties({all, Needs::tie});
  add_unsolvables({all, Needs::unsolvable});
}

}  // namespace fillsquare
