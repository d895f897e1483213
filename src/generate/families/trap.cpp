// Candidates that are each aimed at one wrong solver. The solvers are the frozen ones, so that a
// recipe of this family gives the same boards whatever becomes of src/mutants/.
#include "fillsquare/solve.hpp"
#include "generate/families/candidates.hpp"
#include "generate/format2/solvers.hpp"
#include "solve/plan.hpp"

namespace fillsquare {
namespace {

/// The search for one trap gives up after about 2 ms, since a solver may have no failing board with
/// the touches that were asked for.
constexpr std::uint64_t work_per_trap = 2000;

/// A board to try on a solver. Most are uniform or edge boards, and the rest are crowded, fixed, or
/// have any number of touches.
std::optional<Board> trial_board(Draw& draw, std::optional<int> touches) {
  const int kind = draw.random.below(16);
  if (kind < 6) return any_candidate(draw, touches);
  if (kind < 12) return edge_candidate(draw, touches);
  if (kind == 12) return crowded_edge_candidate(draw, touches);
  if (kind == 13) {
    const std::vector<Board> boards = fixed_edge_boards(draw.shape);
    return boards[draw.random.below(static_cast<int>(boards.size()))];
  }
  const int reached = touch_limits(draw.shape).reached;
  return any_candidate(draw, touches ? *touches : draw.random.between(0, reached));
}

}  // namespace

std::optional<Board> trap_for(const std::function<bool(const Solutions&)>& fails, Draw& draw,
                              std::optional<int> touches) {
  for (const std::uint64_t limit = draw.work + work_per_trap; draw.work < limit;) {
    const std::optional<Board> board = trial_board(draw, touches);
    draw.work += 2 * single_work(draw.shape);
    if (!board) continue;
    const std::optional<Solution> solution = solve(*board);
    if (solution && solution->unique() && fails(Solutions(*board))) return board;
  }
  return std::nullopt;
}

std::optional<Board> trap_candidate(Draw& draw, std::optional<int> touches) {
  const std::span<const format2::FrozenSolver> solvers = format2::trap_solvers();
  const format2::FrozenSolver& solver =
      solvers[draw.random.below(static_cast<int>(solvers.size()))];
  if (!solver.can_fail_at(draw.shape)) return std::nullopt;
  return trap_for([&](const Solutions& all) { return solver.fails(all); }, draw, touches);
}

}  // namespace fillsquare
