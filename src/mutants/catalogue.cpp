#include "mutants/catalogue.hpp"

#include <algorithm>
#include <bit>

#include "mutants/listing.hpp"

namespace fillsquare {
namespace {

/// Whether the quick test shows that the solver is right. Ties and a second goal are beyond it.
bool rules_out(const Exposure& exposure, const Instance& instance) {
  const std::optional<Solution>& minimum = instance.minimum;
  if (!exposure.boards || !instance.right.touches || !minimum->unique() || instance.dark)
    return false;
  const auto fewest = static_cast<int>(*instance.right.touches);
  return !exposure.boards({instance.lit.board, minimum->pattern, fewest,
                           fewest + minimum->margin.value_or(max_size * max_size + 1)});
}

}  // namespace

bool WrongSolver::fails(const Instance& instance) const {
  return !rules_out(exposure, instance) &&
         exposure.includes(instance.dialect, instance.lit.shape()) &&
         prints(instance) != instance.right;
}

bool Exposure::includes(const Dialect& dialect, Shape shape) const {
  return (dialects == nullptr || dialects(dialect)) && shape.cells() >= cells &&
         std::max(shape.rows, shape.columns) >= side &&
         (nullity == 0 || fillsquare::nullity(shape) >= nullity) && (!shapes || shapes(shape));
}

std::vector<std::size_t> members_of(const SolverSet& set) {
  std::vector<std::size_t> members;
  members.reserve(set.count());
  const auto words = std::bit_cast<std::array<std::uint64_t, sizeof set / 8>>(set);
  for (std::size_t i = 0; i < words.size(); ++i) {
    for (std::uint64_t word = words[i]; word != 0; word &= word - 1)
      members.push_back(64 * i + std::countr_zero(word));
  }
  return members;
}

std::span<const WrongSolver> wrong_solvers() { return mutants::built_in_listing().solvers; }

std::span<const MistakeKind> mistake_kinds() { return mutants::built_in_listing().kinds; }

SolverSet solvers_tried_at(const Sizes& sizes, const Dialect& dialect) {
  SolverSet tried;
  for (std::size_t i = 0; const WrongSolver& solver : wrong_solvers()) {
    tried[i++] = std::ranges::any_of(
        sizes, [&](Shape shape) { return solver.exposure.includes(dialect, shape); });
  }
  return tried;
}

SolverSet caught_by(const Instance& instance, const SolverSet& among) {
  const std::span<const WrongSolver> solvers = wrong_solvers();
  SolverSet caught;
  for (const std::size_t i : members_of(among))
    caught[i] = i < solvers.size() && solvers[i].fails(instance);
  return caught;
}

SolverSet caught_by(const Board& board, const SolverSet& among, const Dialect& dialect) {
  return among.none() ? among : caught_by(Instance(dialect, board), among);
}

}  // namespace fillsquare
