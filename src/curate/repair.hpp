// Anyone's set as a sound corpus.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "corpus/write_corpus.hpp"
#include "curate/manifest_cases.hpp"
#include "round/round.hpp"

namespace fillsquare {

/// What becomes of one case, or of one of its several boards. The texts are printable.
struct Change {
  /// The case's index in the old set.
  std::size_t index;
  std::string old_name;
  /// Empty if it is dropped.
  std::string new_name;
  /// What is done to it and why; empty if its files keep their bytes.
  std::string reason;
  /// As it was read from the old input, if it could be.
  std::optional<Board> board = {};
  /// Whether the old input was of no use, and the manifest has supplied the board.
  bool is_restored = false;

  [[nodiscard]] bool is_dropped() const { return new_name.empty(); }
  [[nodiscard]] bool is_mended() const { return !is_dropped() && !reason.empty(); }
};

struct Repair {
  /// An empty recipe, with a case added for each change that is not dropped, in their order.
  Contents contents;
  /// One for each board, or for a case that has none.
  std::vector<Change> changes;
};

/// Keeps the first case of each readable board that has just one right answer and an allowed size.
/// If `listed` is given, it supplies the board of a case whose input is damaged. Writes nothing.
/// Throws BadInput if the set has more than `max_added` cases.
[[nodiscard]] Repair plan_repair(const Round& round, const RunOptions& options,
                                 const ManifestCases* listed = nullptr);

}  // namespace fillsquare
