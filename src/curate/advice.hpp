// What would make a set sound and strong.
#pragma once

#include <span>
#include <vector>

#include "validate/audit.hpp"

namespace fillsquare {

struct Advice {
  /// The set is faulty, or has to become a corpus of ours before it can be extended.
  bool repair = false;
  /// Then it should be strengthened.
  bool extend = false;
  /// The sizes at which some wrong solver that passes can fail, and of which the set has no board.
  std::vector<int> missing_sizes = {};
  /// The sizes that extending needs, if those of the set's own range will not do; else empty.
  std::vector<int> sizes = {};
};

/// Where to put the repaired set: beside `set`, with a name that follows its own.
[[nodiscard]] std::filesystem::path repaired_path(const std::filesystem::path& set);

/// `allowed` are the sizes of the audit; empty for the contest's.
[[nodiscard]] Advice advice_on(const Corpus& corpus, const Audit& audit,
                               const std::vector<int>& allowed = {});

}  // namespace fillsquare
