// Boards for the solvers that pass a set although they are wrong.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "curate/extension.hpp"
#include "judge/trial.hpp"
#include "stress/search.hpp"

namespace fillsquare {

/// A solver, and what became of it.
struct Suspect {
  enum class State { failed_before, fails_now, flaky, standing };

  /// Printable.
  std::string name;
  Solver* solver;
  State state = State::standing;
  /// Unless it is standing: how it fails and, unless it is flaky, on which case of the extension.
  Judgement judgement = {};
  std::size_t index = 0;
  /// The fresh cases that it passed.
  std::uint64_t passed = 0;
};

/// Stresses each of `suspects` that passes the extension's cases, shrinks its failure, and adds few
/// boards that between them fail all for which it found one. `status` is told what is going on.
void add_counterexamples(Extension& extension, std::span<Suspect> suspects, const SearchPlan& plan,
                         const std::function<void(const std::string&)>& status);

}  // namespace fillsquare
