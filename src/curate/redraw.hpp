// New cases in place of those that a leaked seed gives away.
#pragma once

#include <cstdint>
#include <optional>

#include "corpus/write_corpus.hpp"
#include "curate/extension.hpp"
#include "curate/manifest_cases.hpp"
#include "round/round.hpp"

namespace fillsquare {

/// The boards of all cases, in order.
[[nodiscard]] std::vector<Board> boards_of(const Contents& contents, const RunOptions& options);

struct Redraw {
  /// New cases of the old kind, and then the setter's own. They have no replaced board, and so may
  /// still be weak.
  Contents contents = {};
  /// The old boards that were not the setter's.
  BoardSet replaced = {};
  /// How many of the cases are the setter's.
  std::size_t kept = 0;
};

/// Draws cases at these `sizes` in place of those of `old`, and of any that only its manifest still
/// has. They also avoid the boards that have `leaked` before. Throws BadInput if the seed is the
/// old one, or if every case is the setter's.
[[nodiscard]] Redraw redrawn(const Round& round, const Contents& old, const ManifestCases& listed,
                             const Sizes& sizes, const BoardSet& leaked, std::uint64_t seed,
                             const RunOptions& options);

}  // namespace fillsquare
