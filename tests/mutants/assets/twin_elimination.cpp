// The twins that solve an equation for each cell by Gaussian elimination.
#include <algorithm>
#include <bitset>
#include <vector>

#include "twin.hpp"

namespace fillsquare::twin {
namespace {

/// The twins run up to size 17. The bit after the cells is the right side.
constexpr int right_side = 17 * 17;
using Equation = std::bitset<right_side + 1>;

std::vector<Equation> equations_for(const Board& board) {
  std::vector<Equation> equations;
  for (int r = 0; r < board.rows(); ++r) {
    for (int c = 0; c < board.columns(); ++c) {
      Equation& equation = equations.emplace_back();
      const int cell = r * board.columns() + c;
      equation.set(cell).set(right_side, !board.at(r, c));
      if (r > 0) equation.set(cell - board.columns());
      if (r + 1 < board.rows()) equation.set(cell + board.columns());
      if (c > 0) equation.set(cell - 1);
      if (c + 1 < board.columns()) equation.set(cell + 1);
    }
  }
  return equations;
}

void subtract_from_others(std::vector<Equation>& equations, int pivot, int variable) {
  for (int i = 0; i < std::ssize(equations); ++i) {
    if (i != pivot && equations[i][variable]) equations[i] ^= equations[pivot];
  }
}

/// The equations of a board in reduced form.
struct System {
  explicit System(const Board& board) : shape(board.shape()), equations(equations_for(board)) {
    for (int variable = 0; variable < shape.cells(); ++variable) {
      const int rank = static_cast<int>(pivots.size());
      int row = rank;
      while (row < shape.cells() && !equations[row][variable]) ++row;
      if (row == shape.cells()) {
        free.push_back(variable);
        continue;
      }
      std::swap(equations[rank], equations[row]);
      subtract_from_others(equations, rank, variable);
      pivots.push_back(variable);
    }
  }

  /// Bit j of `values` is the value of free variable j.
  [[nodiscard]] Pattern solution(unsigned values) const {
    Pattern pattern(shape);
    Equation known = Equation().set(right_side);
    for (std::size_t j = 0; j < free.size(); ++j) {
      known[free[j]] = (values >> j & 1) != 0;
      pattern.set(free[j] / shape.columns, free[j] % shape.columns, known[free[j]]);
    }
    for (std::size_t i = 0; i < pivots.size(); ++i) {
      pattern.set(pivots[i] / shape.columns, pivots[i] % shape.columns,
                  (equations[i] & known).count() % 2 == 1);
    }
    return pattern;
  }

  Shape shape;
  std::vector<Equation> equations;
  std::vector<int> pivots;
  std::vector<int> free;
};

bool sees_a_contradiction(const Program& program, const System& system) {
  std::size_t first = system.pivots.size();
  std::size_t end = system.equations.size();
  if (program.makes("no-test-for-unsolvable")) return false;
  if (program.makes("first-condition-only")) end = std::min(end, first + 1);
  if (program.makes("first-condition-skipped")) ++first;
  if (program.makes("last-condition-skipped")) --end;
  bool is_unsolvable = false;
  for (std::size_t i = first; i < end; ++i) {
    const bool is_broken = system.equations[i][right_side];
    is_unsolvable = program.makes("last-condition-only") ? is_broken
                    : program.makes("conditions-xored")  ? is_unsolvable != is_broken
                                                         : is_unsolvable || is_broken;
  }
  return is_unsolvable;
}

void try_all_values(const Program& program, const System& system, Keeper& keeper) {
  const auto k = static_cast<unsigned>(system.free.size());
  unsigned end = 1U << k;
  if (program.makes("skips-all-one") || program.makes("gray-code-one-short")) --end;
  if (program.makes("last-variable-unset")) end /= 2;
  if (program.makes("twice-k-choices")) end = std::min(end, 2 * k);
  if (program.makes("k-squared-choices")) end = std::min(end, k * k);
  if (program.makes("varies-#-variables")) end = std::min(end, 1U << program.number);
  const unsigned step = program.makes("first-variable-unset") ? 2 : 1;
  for (unsigned i = program.makes("skips-all-zero") ? 1 : 0; i < end && !keeper.is_content;
       i += step) {
    if (program.makes("sets-#-at-once") && std::popcount(i) > program.number) continue;
    keeper.offer(system.solution(program.makes("gray-code-one-short") ? i ^ i >> 1 : i));
  }
}

void descend(const Program& program, const System& system, Keeper& keeper) {
  unsigned values = 0;
  keeper.offer(system.solution(values));
  for (bool goes_on = true; std::exchange(goes_on, false);) {
    for (std::size_t i = 0; i < system.free.size(); ++i) {
      for (std::size_t j = program.makes("greedy-in-pairs") ? 0 : i; j <= i; ++j) {
        const unsigned next = values ^ (1U << i | 1U << j);
        const Pattern pattern = system.solution(next);
        keeper.offer(pattern);
        if (keeper.best != pattern) continue;
        values = next;
        goes_on = !program.makes("greedy-once");
      }
    }
  }
}

}  // namespace

bool is_singular(Shape shape) { return !System(Board(shape)).free.empty(); }

Found eliminate(const Program& program, const Board& board) {
  const System system(board);
  if (sees_a_contradiction(program, system)) return std::nullopt;
  if (system.free.empty()) return system.solution(0);
  if (program.makes("assumes-invertible")) return std::nullopt;
  Keeper keeper(program, board);
  for (const int cell : system.free) {
    if (program.makes("free-variables-uncounted"))
      keeper.counted.set(cell / board.columns(), cell % board.columns(), false);
  }
  (program.mistake.starts_with("greedy") ? descend : try_all_values)(program, system, keeper);
  return keeper.best;
}

Found invert(const Program& program, const Board& board) {
  if (is_singular(board.shape())) return std::nullopt;
  std::vector<Equation> a = equations_for(board);
  const int cells = board.shape().cells();
  const bool swaps_index = program.makes("pivot-index-swapped");
  const bool follows_diagonal = program.makes("pivot-on-diagonal");
  const int reach = program.makes("pivot-band-too-narrow") ? board.columns() : cells;
  for (int i = 0; i < cells; ++i) {
    for (int j = i; j < std::min(i + reach, cells); ++j) {
      if (!(swaps_index ? a[i][j] : follows_diagonal ? a[j][j] : a[j][i])) continue;
      std::swap(a[i], a[j]);
      break;
    }
    if (a[i][i]) subtract_from_others(a, i, i);
  }
  return grid_where<Pattern>(board.shape(),
                             [&](int r, int c) { return a[r * board.columns() + c][right_side]; });
}

}  // namespace fillsquare::twin
