#include "curate/extension.hpp"

#include <algorithm>
#include <set>

#include "curate/cover.hpp"
#include "generate/suites/suite.hpp"
#include "support/words.hpp"

namespace fillsquare {

Extension::Extension(Dialect dialect, std::span<const Board> boards)
    : dialect_(std::move(dialect)) {
  for (const Board& board : boards) remember(board);
}

void Extension::remember(const Board& board) {
  by_fingerprint_.emplace(fingerprint(board), boards_.size());
  boards_.push_back(board);
}

Sizes Extension::sizes() const {
  std::set<Shape> present;
  for (const Board& board : boards_) present.insert(board.shape());
  return {present.begin(), present.end()};
}

std::optional<std::size_t> Extension::find(const Board& board) const {
  const auto [first, last] = by_fingerprint_.equal_range(fingerprint(board));
  const auto found =
      std::find_if(first, last, [&](const auto& entry) { return boards_[entry.second] == board; });
  return found == last ? std::nullopt : std::optional(found->second);
}

std::size_t Extension::add(Addition addition) {
  remember(addition.board);
  added_.push_back(std::move(addition));
  return boards_.size() - 1;
}

MutantSet Extension::uncaught(const Sizes& sizes) const {
  MutantSet left = wrong_solvers().failing_at(sizes, dialect_);
  for (const Board& board : boards_) {
    if (has_size(sizes, board.shape())) left &= ~wrong_solvers().caught_by(board, left, dialect_);
  }
  return left;
}

void Extension::add_catchers(const Sizes& allowed, const Sizes& addable, std::uint64_t seed,
                             const RunOptions& options) {
  // The wanted solvers pass every board of the set, so no board of the set can be chosen again.
  const std::vector<Catcher> candidates =
      find_catchers(uncaught(allowed), dialect_, common_sizes(allowed, addable), seed, options);
  std::vector<std::vector<std::size_t>> catches;
  catches.reserve(candidates.size());
  for (const Catcher& candidate : candidates) catches.push_back(members_of(candidate.catches));
  for (const std::size_t index : small_cover(catches)) {
    const std::vector<std::size_t>& solvers = catches[index];
    const std::string caught = solvers.size() == 1
                                   ? "the wrong solver " + wrong_solvers()[solvers[0]].name
                                   : counted(solvers.size(), "wrong solver");
    add({candidates[index].board, candidates[index].family, "catches " + caught});
  }
}

void Extension::add_missing_sizes(const Sizes& allowed, const Sizes& addable, std::uint64_t seed,
                                  const RunOptions& options) {
  const Sizes missing =
      sizes_without(sizes_needing_a_case(common_sizes(allowed, addable)), sizes());
  for (const Shape size : missing) {
    const Layout one_case =
        layout_of({.seed = seed, .count = 1, .sizes = {size}}, options, dialect_);
    for (const Pick& pick : cases_of(one_case, options))
      add({pick.board, pick.family, "covers " + sizes_phrase({size})});
  }
}

void Extension::strengthen(std::span<const Subtask> subtasks, const Sizes& allowed,
                           const Sizes& addable, std::uint64_t seed, const RunOptions& options) {
  std::vector<Sizes> ranges;
  for (const Subtask& subtask : subtasks) ranges.push_back(subtask.sizes);
  if (ranges.empty()) ranges.push_back(allowed);
  // Narrow subtasks come first, since the cases that they get count for the wider ones too.
  std::ranges::stable_sort(ranges, {}, &Sizes::size);
  for (const Sizes& range : ranges) {
    add_catchers(range, addable, seed, options);
    add_missing_sizes(range, addable, seed, options);
  }
}

}  // namespace fillsquare
