// The ways to lay a square onto itself. The touch rule has them all, so a unique minimum has just
// the symmetries of its board.
#pragma once

#include <array>

#include "puzzle/rule.hpp"

namespace fillsquare {

enum class Symmetry { mirror, flip, diagonal, other_diagonal, half_turn, quarter_turn };

inline constexpr std::array all_symmetries = {Symmetry::mirror,    Symmetry::flip,
                                              Symmetry::diagonal,  Symmetry::other_diagonal,
                                              Symmetry::half_turn, Symmetry::quarter_turn};

template <class Kind>
[[nodiscard]] Grid<Kind> image(Symmetry symmetry, const Grid<Kind>& grid) {
  switch (symmetry) {
    case Symmetry::mirror:
      return mirrored(grid);
    case Symmetry::flip:
      return upside_down(grid);
    case Symmetry::diagonal:
      return transposed(grid);
    case Symmetry::other_diagonal:
      return transposed(mirrored(upside_down(grid)));
    case Symmetry::half_turn:
      return mirrored(upside_down(grid));
    case Symmetry::quarter_turn:
      break;
  }
  return mirrored(transposed(grid));
}

/// The cells that differ from those of its image: none if `grid` has the symmetry.
template <class Kind>
[[nodiscard]] Grid<Kind> asymmetry(Symmetry symmetry, const Grid<Kind>& grid) {
  return grid ^ image(symmetry, grid);
}

}  // namespace fillsquare
