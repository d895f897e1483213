// Random candidates without structure, and the cost of solving a board.
#include <algorithm>

#include "generate/families/candidates.hpp"
#include "generate/families/stream.hpp"
#include "puzzle/rule.hpp"
#include "solve/plan.hpp"

namespace fillsquare {

Pattern some_cells(const Pattern& among, int count, Random& random) {
  std::array<std::uint16_t, max_size * max_size> cells;
  int available = 0;
  for (int r = 0; r < among.rows(); ++r) {
    for (Row row = among.row(r); row != 0; row &= row - 1) {
      cells[available++] = static_cast<std::uint16_t>(r * max_size + std::countr_zero(row));
    }
  }
  if (count >= available) return among;
  // Either the chosen cells or the others are drawn, whichever are fewer.
  const bool draw_others = 2 * count > available;
  Pattern chosen = draw_others ? among : Pattern(among.shape());
  for (int left = draw_others ? available - count : count; left > 0; --left) {
    std::uint16_t& cell = cells[random.below(available)];
    chosen.flip(cell / max_size, cell % max_size);
    cell = cells[--available];
  }
  return chosen;
}

// Both costs are in the units of `Draw::work`. They grow with the cells to chase and with the
// solutions to count, and a vector counts solutions about 32 times as fast.
std::uint64_t batch_work(Shape shape) {
  return 1 + shape.cells() / 256 + plan_for(shape).choices() / 4096;
}

std::uint64_t single_work(Shape shape) {
  return 1 + shape.cells() / 128 + plan_for(shape).choices() / 128;
}

std::optional<Board> any_candidate(Draw& draw, std::optional<int> touches) {
  if (touches) return board_with_touches(draw, *touches);
  return board_solved_by(any_grid<Pattern>(draw));
}

// Many random boards have a margin of 2, but hardly any with few touches. Those are built instead:
// if a pattern covers one cell fewer than half of a quiet pattern, XORing that pattern adds exactly
// two touches.
std::optional<Board> near_tie_candidate(Draw& draw, std::optional<int> touches) {
  if (!touches || *touches >= touch_limits(draw.shape).typical) return any_candidate(draw, touches);
  const Plan& plan = plan_for(draw.shape);
  const Pattern quiet =
      plan.quiet_pattern(draw.random.between(1, static_cast<int>(plan.choices()) - 1));
  const int inside = quiet.count() / 2 - 1;
  if (inside > *touches) return std::nullopt;
  const Pattern within = some_cells(quiet, inside, draw.random);
  return board_solved_by(within ^ some_cells(~quiet, *touches - inside, draw.random));
}

}  // namespace fillsquare
