#include "generate/suites/witnesses.hpp"

#include "generate/families/families.hpp"
#include "generate/suites/drawn_boards.hpp"
#include "support/pipeline.hpp"

namespace fillsquare {

Sizes sizes_needing_a_case(const Sizes& allowed) {
  // The default suite has room for four cases of each of so many rectangles.
  const bool are_few = 4 * allowed.size() <= Recipe().count;
  return are_few || are_squares(allowed) ? allowed : sorted_sizes(telling_sizes(allowed));
}

std::map<Shape, SolverSet> WitnessSearch::failing(const SolverSet& wanted, const Sizes& sizes) {
  for (const Shape shape : sizes) found_.try_emplace(shape);
  std::map<Shape, SolverSet> result;
  examine_in_order(
      sizes.size(), options_,
      [&](std::size_t i) {
        Found& found = found_.at(sizes[i]);
        SolverSet left = wanted & ~found.tried;
        found.tried |= wanted;
        if (left.any()) left &= solvers_tried_at({sizes[i]}, dialect_);
        for (const Pick& pick :
             left.any() ? drawn_boards(dialect_, sizes[i], 0) : std::vector<Pick>()) {
          throw_if_stopped(options_);
          const SolverSet caught = caught_by(pick.board, left, dialect_);
          if (caught.any()) found.boards.push_back({pick, caught});
          left &= ~caught;
        }
        SolverSet caught;
        for (const Witness& witness : found.boards) caught |= witness.catches;
        return caught & wanted;
      },
      [&](std::size_t i, const SolverSet& caught) { result[sizes[i]] = caught; });
  return result;
}

}  // namespace fillsquare
