// Wrong solvers that eliminate, with a mistake in the search for a pivot or in the test for an
// unsolvable board. The matrix depends only on the shape, so each is eliminated once.
#include <bitset>

#include "mutants/listing.hpp"

namespace fillsquare::mutants {
namespace {

using CellBits = std::bitset<max_size * max_size>;

CellBits dark_bits(const Board& board) {
  CellBits bits;
  for (int r = board.rows() - 1; r >= 0; --r) {
    bits <<= board.columns();
    bits |= board.row(r) ^ full_row(board.columns());
  }
  return bits;
}

struct Equation {
  /// The cell whose equation this was at the start.
  int cell;
  CellBits touches;
  /// The right side is the parity of the dark cells among these.
  CellBits lights;

  [[nodiscard]] bool is_odd(const CellBits& dark) const { return (lights & dark).count() % 2 == 1; }
};

std::vector<Equation> equations_of(Shape shape) {
  std::vector<Equation> equations;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    Pattern touch(shape);
    touch.set(cell / shape.columns, cell % shape.columns);
    equations.push_back({cell, dark_bits(board_solved_by(touch)), CellBits().set(cell)});
  }
  return equations;
}

void clear_column(std::vector<Equation>& equations, const Equation& pivot, int column) {
  for (Equation& other : equations) {
    if (&other == &pivot || !other.touches[column]) continue;
    other.touches ^= pivot.touches;
    other.lights ^= pivot.lights;
  }
}

/// The equations that a right elimination leaves without a variable. A board is solvable if the
/// right side of each is 0.
std::vector<Equation> conditions_of(Shape shape) {
  std::vector<Equation> equations = equations_of(shape);
  auto next = equations.begin();
  for (int column = 0; column < shape.cells(); ++column) {
    const auto pivot = std::find_if(next, equations.end(),
                                    [&](const Equation& each) { return each.touches[column]; });
    if (pivot == equations.end()) continue;
    std::iter_swap(next, pivot);
    clear_column(equations, *next++, column);
  }
  return {next, equations.end()};
}

/// Takes a board for unsolvable if `notices(broken, k)`, where bit i of `broken` says that
/// condition i of k is. Otherwise it solves the other equations, as if the broken ones were not
/// there.
template <class Notices>
OnGoal testing_conditions(Notices notices) {
  return [notices](const Goal& goal) {
    if (goal.minimum) return goal.right();
    const std::vector<Equation>& conditions = once_per_shape<conditions_of>(goal.shape());
    const CellBits dark = dark_bits(goal.board);
    Board mended = goal.board;
    Row broken = 0;
    for (std::size_t i = 0; i < conditions.size(); ++i) {
      if (!conditions[i].is_odd(dark)) continue;
      broken |= Row{1} << i;
      mended.flip(conditions[i].cell / mended.columns(), conditions[i].cell % mended.columns());
    }
    return notices(broken, static_cast<int>(conditions.size()))
               ? nothing_found
               : Goal(goal.dialect, mended).right();
  };
}

enum class PivotSlip { swapped_index, diagonal, narrow_band };

/// Equation i gives the touch of cell i. Empty if every pivot was found in spite of the slip, so
/// that the solver is right.
template <PivotSlip Slip>
std::vector<Equation> wrong_inverse(Shape shape) {
  std::vector<Equation> equations = equations_of(shape);
  bool lacks_a_pivot = false;
  for (int i = 0; i < shape.cells(); ++i) {
    const int end = Slip == PivotSlip::narrow_band ? i + shape.columns : shape.cells();
    for (int j = i; j < std::min(end, shape.cells()); ++j) {
      const bool looks_like_pivot = Slip == PivotSlip::swapped_index ? equations[i].touches[j]
                                    : Slip == PivotSlip::diagonal    ? equations[j].touches[j]
                                                                     : equations[j].touches[i];
      if (!looks_like_pivot) continue;
      std::swap(equations[i], equations[j]);
      break;
    }
    if (equations[i].touches[i]) {
      clear_column(equations, equations[i], i);
    } else {
      lacks_a_pivot = true;
    }
  }
  return lacks_a_pivot ? equations : std::vector<Equation>();
}

// The sizes that fail follow no pattern. The matrix stays nearly symmetric, so of the contest's
// sizes the swapped index fails only at 8.
template <PivotSlip Slip>
void add_pivot_slip(Listing& list, const char* name, const std::string& slip) {
  const auto is_spoilt = [](Shape shape) {
    return nullity(shape) == 0 && !once_per_shape<wrong_inverse<Slip>>(shape).empty();
  };
  list.add(name, "inverts the matrix where it can, but " + slip, {.shapes = is_spoilt},
           [](const Goal& goal) {
             const std::vector<Equation>& inverse =
                 once_per_shape<wrong_inverse<Slip>>(goal.shape());
             const CellBits dark = dark_bits(goal.board);
             return answer_of(grid_where<Pattern>(goal.shape(), [&](int r, int c) {
               return inverse[r * goal.board.columns() + c].is_odd(dark);
             }));
           });
}

}  // namespace

void add_elimination_slips(Listing& list) {
  list.start_kind("elimination", "solvers that eliminate wrongly");
  add_pivot_slip<PivotSlip::swapped_index>(list, "pivot-index-swapped",
                                           "seeks a pivot in a[i][j] instead of a[j][i]");
  add_pivot_slip<PivotSlip::diagonal>(list, "pivot-on-diagonal",
                                      "seeks a pivot in a[j][j] instead of a[j][i]");
  add_pivot_slip<PivotSlip::narrow_band>(list, "pivot-band-too-narrow",
                                         "seeks a pivot only in the next N - 1 equations");

  const auto add_test = [&](const std::string& name, const std::string& mistake, int nullity,
                            auto notices) {
    list.add(name + "-eliminating", "eliminates, and " + mistake,
             {.nullity = nullity, .dialects = has_unsolvable}, testing_conditions(notices));
  };
  add_test("no-test-for-unsolvable", "never looks for an equation 0 = 1", 1,
           [](Row, int) { return false; });
  add_test("first-condition-only", "tests only the first equation that has no variable left", 2,
           [](Row broken, int) { return (broken & 1) != 0; });
  add_test("last-condition-only", "lets the last equation that has no variable left decide", 2,
           [](Row broken, int k) { return broken >> (k - 1) != 0; });
  add_test("first-condition-skipped", "skips the first equation that has no variable left", 1,
           [](Row broken, int) { return broken >> 1 != 0; });
  add_test("last-condition-skipped", "skips the last equation that has no variable left", 1,
           [](Row broken, int k) { return (broken & full_row(k - 1)) != 0; });
  add_test("conditions-xored", "joins its tests for 0 = 1 by XOR, so that two cancel out", 2,
           [](Row broken, int) { return std::popcount(broken) % 2 == 1; });
}

}  // namespace fillsquare::mutants
