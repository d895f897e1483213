// The twins of the built-in wrong solvers: plain programs that really search, with a switch for
// each mistake. They share no logic with the models in src/mutants/.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "puzzle/rule.hpp"
#include "text/dialect.hpp"

namespace fillsquare::twin {

/// What the twin of the wrong solver `name` prints. Under an unknown name it makes no mistake.
[[nodiscard]] BoardAnswer run(std::string_view name, const Dialect& dialect, const Board& board);

// For the files of the twins.

enum class Approach { chase, by_columns, upwards, backtracking, elimination, brute_force };

struct Program {
  const Dialect& dialect;
  Approach approach = Approach::chase;
  /// The solver's name without its approach, and with # in place of `number`.
  std::string mistake = {};
  int number = 0;

  [[nodiscard]] bool makes(std::string_view some) const { return mistake == some; }
  /// A chase works on the board turned so that it starts at the top, with the cell that it decides
  /// last as the lowest bit. Turning twice gives the grid back.
  template <class Kind>
  [[nodiscard]] Grid<Kind> turned(const Grid<Kind>& grid) const {
    return approach == Approach::by_columns     ? transposed(grid)
           : approach == Approach::upwards      ? upside_down(grid)
           : approach == Approach::backtracking ? mirrored(grid)
                                                : grid;
  }
};

/// Empty if a search has found no solution.
using Found = std::optional<Pattern>;

/// Whether `one` comes before `other` when both are read row by row.
[[nodiscard]] bool reads_less(const Pattern& one, const Pattern& other);

/// Counts the solutions that a search hands it, and keeps the best. Boards and patterns are turned.
class Keeper {
 public:
  Keeper(const Program& program, const Board& board);

  void offer(const Pattern& pattern);

  /// The cells whose touches are counted.
  Pattern counted;
  Found best;
  int fewest;
  /// Whether the search should stop.
  bool is_content = false;

 private:
  [[nodiscard]] int cost_of(const Pattern& pattern) const;
  [[nodiscard]] bool wins_tie(const Pattern& later, const Pattern& kept) const;
  [[nodiscard]] bool takes(const Pattern& pattern, int cost) const;
  [[nodiscard]] bool has_seen_enough() const;

  const Program& program_;
  Shape shape_;
  int dark_cells_;
  int offers_ = 0;
  int takes_ = 0;
  int losses_ = 0;
};

[[nodiscard]] Found chase(const Program& program, const Board& board);
[[nodiscard]] Found eliminate(const Program& program, const Board& board);
/// By inverting the matrix. Empty if that is singular.
[[nodiscard]] Found invert(const Program& program, const Board& board);
[[nodiscard]] bool is_singular(Shape shape);

}  // namespace fillsquare::twin
