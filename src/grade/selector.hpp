// Which of a submission's programs is the solver.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "grade/submissions.hpp"

namespace fillsquare {

/// The program of a submission that is to be judged.
struct Selection {
  /// Null if there is none, and then `problem` says why.
  const Source* source = nullptr;
  Build build = {};
  std::string problem = {};
  /// Whether the problem is that it has several programs, any of which may be meant.
  bool is_ambiguous = false;
};

/// Builds the programs of submissions, and tells a solver from the others by the sample.
struct Selector {
  Builder& builder;
  ProcessPool& pool;
  const Dialect& dialect;
  Builder::Progress progress = {};

  /// One for each, which points into it.
  [[nodiscard]] std::vector<Selection> select(std::span<const Submission> submissions) const;
};

}  // namespace fillsquare
