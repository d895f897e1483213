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

void WitnessSearch::try_list(std::size_t list, Shape shape, const SolverSet& wanted) {
  Found& found = found_.at(shape);
  SolverSet left = wanted & ~found.tried[list] & ~found.caught;
  if (left.any()) left &= solvers_tried_at({shape}, dialect_);
  if (left.none() || (list > 0 && is_costly(shape))) return;
  found.tried[list] |= left;
  for (const Pick& pick : drawn_boards(dialect_, shape, list)) {
    throw_if_stopped(options_);
    if (passed_over_.contains(fingerprint(pick.board))) continue;
    const SolverSet caught = caught_by(pick.board, left, dialect_);
    if (caught.any()) found.boards.push_back({pick, caught});
    found.caught |= caught;
    left &= ~caught;
  }
}

std::map<Shape, SolverSet> WitnessSearch::failing(const SolverSet& wanted, const Sizes& sizes) {
  for (const Shape shape : sizes) found_.try_emplace(shape);
  std::map<Shape, SolverSet> result;
  SolverSet left = wanted;
  // Each further list is only for the solvers that have no witness at any of the sizes.
  for (std::size_t list = 0; list < witness_lists; ++list) {
    examine_in_order(
        sizes.size(), options_,
        [&, sought = left](std::size_t i) {
          try_list(list, sizes[i], sought);
          return found_.at(sizes[i]).caught;
        },
        [&](std::size_t i, const SolverSet& caught) {
          result[sizes[i]] = caught & wanted;
          left &= ~caught;
        });
    if ((left & solvers_tried_at(sizes, dialect_)).none()) break;
  }
  return result;
}

}  // namespace fillsquare
