// The cases that a corpus should have according to its manifest, whatever has become of its files.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "corpus/write_corpus.hpp"
#include "sets/test_set.hpp"

namespace fillsquare {

/// Whether the setter brought the case, or had it found for a solver. No seed gives such a case.
[[nodiscard]] inline bool is_setters(const Addition& each) {
  return each.family == "included" || each.family == "finding";
}

class ManifestCases {
 public:
  /// There are none unless `set` is one whole corpus with a manifest that makes sense.
  ManifestCases(const TestSet& set, const RunOptions& options);

  [[nodiscard]] const std::optional<Contents>& contents() const { return contents_; }
  /// All cases in order. Those that the recipe gives have no source.
  [[nodiscard]] std::span<const Addition> all() const { return cases_; }

  /// Each is null if there is no such case.
  [[nodiscard]] const Addition* by_name(const std::string& name) const;
  [[nodiscard]] const Addition* by_board(const Board& board) const;

 private:
  std::optional<Contents> contents_;
  std::vector<Addition> cases_;
  std::map<std::string, std::size_t> by_name_;
  std::unordered_map<std::uint64_t, std::size_t> by_fingerprint_;
};

}  // namespace fillsquare
