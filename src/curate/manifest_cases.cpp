#include "curate/manifest_cases.hpp"

#include "curate/open_corpus.hpp"

namespace fillsquare {

ManifestCases::ManifestCases(const TestSet& set, const RunOptions& options) {
  if (!can_extend(set) || !manifest_faults(set.parts).empty()) return;
  const Manifest& manifest = set.parts.front().manifest;
  if (manifest.total > max_added) return;
  try {
    contents_ = contents_of(manifest, options);
  } catch (const BadInput&) {
    return;
  }
  if (contents_->layout.total > 0) {
    for (const auto& [board, family] : cases_of(contents_->layout, options))
      cases_.push_back({board, family, ""});
  }
  std::ranges::copy(manifest.added, std::back_inserter(cases_));
  for (std::size_t index = 0; index < cases_.size(); ++index) {
    by_name_[manifest.name_of(index + 1)] = index;
    by_fingerprint_[fingerprint(cases_[index].board)] = index;
  }
}

const Addition* ManifestCases::by_name(const std::string& name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? nullptr : &cases_[found->second];
}

const Addition* ManifestCases::by_board(const Board& board) const {
  const auto found = by_fingerprint_.find(fingerprint(board));
  const bool is_listed = found != by_fingerprint_.end() && cases_[found->second].board == board;
  return is_listed ? &cases_[found->second] : nullptr;
}

}  // namespace fillsquare
