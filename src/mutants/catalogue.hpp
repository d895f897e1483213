// The built-in wrong solvers. Each is a program with one mistake that contestants make. No stored
// recipe depends on them.
#pragma once

#include <bitset>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "mutants/instance.hpp"
#include "puzzle/sizes.hpp"

namespace fillsquare {

/// What is known of a board with a unique minimum, before its other solutions are listed.
struct SolvedBoard {
  const Board& board;
  const Pattern& minimum;
  /// The touches of the minimum.
  int fewest;
  /// The touches of the second best solution. If there is none, it is more than any pattern has.
  int runner_up;
};

/// The problems, shapes and boards at which a wrong solver is tried. Anywhere else it is right, or
/// its model would take too long. Whether it really fails some board there is for a `WitnessSearch`
/// to find out.
struct Exposure {
  /// The least nullity, the least length of the longer side, and the least number of cells.
  int nullity = 0;
  int side = 1;
  int cells = 1;
  std::function<bool(Shape)> shapes = {};
  bool (*dialects)(const Dialect&) = nullptr;
  /// A quick test, which holds for every board that the solver fails. A mistake that random boards
  /// do not show needs one, since it is tried on each board of a large set. The test may be given a
  /// board of any shape, and gets it upright, however the solver turns it.
  std::function<bool(const SolvedBoard&)> boards = {};

  [[nodiscard]] bool includes(const Dialect& dialect, Shape shape) const;
};

struct WrongSolver {
  /// Such as "first-solution-backtracking".
  std::string name;
  /// Such as "backtracks, and stops at the first solution".
  std::string mistake;
  Exposure exposure;
  /// What it prints for a board within its exposure.
  std::function<BoardAnswer(const Instance&)> prints;

  [[nodiscard]] bool fails(const Instance& instance) const;
};

/// Bit i stands for `wrong_solvers()[i]`.
using SolverSet = std::bitset<320>;

/// The indices of its members, ascending.
[[nodiscard]] std::vector<std::size_t> members_of(const SolverSet& set);

struct MistakeKind {
  /// Such as "no minimising", and "solvers that never minimise".
  std::string name;
  std::string solvers;
  SolverSet members = {};
};

[[nodiscard]] std::span<const WrongSolver> wrong_solvers();
[[nodiscard]] std::span<const MistakeKind> mistake_kinds();

/// The wrong solvers whose exposure includes one of `sizes`.
[[nodiscard]] SolverSet solvers_tried_at(const Sizes& sizes,
                                         const Dialect& dialect = own_dialect());

/// Those of `among` that print a wrong answer for a board, which must have just one right answer.
/// Over a large set, pass only those that are not yet caught.
[[nodiscard]] SolverSet caught_by(const Instance& instance, const SolverSet& among = ~SolverSet());
[[nodiscard]] SolverSet caught_by(const Board& board, const SolverSet& among = ~SolverSet(),
                                  const Dialect& dialect = own_dialect());

}  // namespace fillsquare
