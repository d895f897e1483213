#include "curate/extension.hpp"

#include <algorithm>
#include <set>

#include "generate/suites/suite.hpp"
#include "generate/suites/witnesses.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// Why a case is added, given the solvers that it is the first to catch.
std::string purpose_of(Shape shape, const SolverSet& caught) {
  if (caught.none()) return "covers " + sizes_phrase({shape});
  return caught.count() == 1
             ? "catches the wrong solver " + wrong_solvers()[members_of(caught)[0]].name
             : "catches " + counted(caught.count(), "wrong solver");
}

}  // namespace

std::vector<Sizes> scored_ranges(std::span<const Subtask> subtasks, const Sizes& allowed) {
  std::set<Sizes> ranges;
  for (const Subtask& subtask : subtasks) ranges.insert(subtask.sizes);
  if (ranges.empty()) ranges.insert(allowed);
  return {ranges.begin(), ranges.end()};
}

BoardSet public_boards(const OwnSamples& samples) {
  BoardSet boards;
  for (const OwnSample& sample : samples.all) {
    for (const Board& board : sample.input.boards) boards.insert(fingerprint(board));
  }
  return boards;
}

std::vector<std::filesystem::path> samples_that_catch(const OwnSamples& samples,
                                                      const Dialect& dialect,
                                                      std::span<const Weakness> weaknesses) {
  const auto catches = [&](const Board& board) {
    return std::ranges::any_of(weaknesses, [&](const Weakness& each) {
      return has_size(each.sizes, board.shape()) && caught_by(board, each.uncaught, dialect).any();
    });
  };
  std::vector<std::filesystem::path> files;
  for (const OwnSample& sample : samples.all) {
    if (std::ranges::any_of(sample.input.boards, catches)) files.push_back(sample.file);
  }
  return files;
}

Extension::Extension(Dialect dialect, std::span<const Board> boards, OwnSamples samples)
    : dialect_(std::move(dialect)), samples_(std::move(samples)) {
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

SolverSet Extension::uncaught(const Sizes& sizes) const {
  SolverSet left = solvers_tried_at(sizes, dialect_);
  for (const Board& board : boards_) {
    if (has_size(sizes, board.shape())) left &= ~caught_by(board, left, dialect_);
  }
  return left;
}

void Extension::strengthen(std::span<const Subtask> subtasks, const Sizes& allowed,
                           const Sizes& addable, std::uint64_t seed, const RunOptions& options,
                           const BoardSet& avoided) {
  const std::vector<Sizes> ranges = scored_ranges(subtasks, allowed);
  strengthen_without(avoided, ranges, addable, seed, options);
  if (!avoided.empty()) strengthen_without({}, ranges, addable, seed, options);
}

void Extension::strengthen_without(BoardSet taken, std::span<const Sizes> ranges,
                                   const Sizes& addable, std::uint64_t seed,
                                   const RunOptions& options) {
  WitnessSearch witnesses(dialect_, options);
  std::vector<Demand> demands;
  Sizes missing;
  for (const Sizes& range : ranges) {
    Demand& demand = demands.emplace_back(Demand{common_sizes(range, addable)});
    const Sizes needed = sizes_needing_a_case(demand.sizes);
    for (const auto& [shape, failing] : witnesses.failing(uncaught(range), needed))
      demand.solvers |= failing;
    missing = joined_sizes(missing, sizes_without(needed, sizes()));
  }
  for (const auto& [hash, index] : by_fingerprint_) taken.insert(hash);
  taken.merge(public_boards(samples_));
  for (const Candidate& each :
       strengthening_cases(demands, missing, std::move(taken), dialect_, seed, options)) {
    SolverSet caught;
    for (Demand& demand : demands) {
      if (!has_size(demand.sizes, each.board.shape())) continue;
      caught |= demand.solvers & each.catches();
      demand.solvers &= ~each.catches();
    }
    add({each.board, each.family, purpose_of(each.board.shape(), caught)});
  }
}

}  // namespace fillsquare
