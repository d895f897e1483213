// The boards of a set, and the cases that are being added to it. Nothing here touches the disk.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "corpus/manifest.hpp"
#include "mutants/catalogue.hpp"
#include "round/samples.hpp"
#include "round/settings.hpp"

namespace fillsquare {

/// The distinct sizes within which a set must be strong: those of each of `subtasks` or, if there
/// are none, `allowed`.
[[nodiscard]] std::vector<Sizes> scored_ranges(std::span<const Subtask> subtasks,
                                               const Sizes& allowed);

/// The fingerprints of the boards of `samples`.
[[nodiscard]] BoardSet public_boards(const OwnSamples& samples);

/// The wrong solvers that no case of some sizes catches.
struct Weakness {
  Sizes sizes;
  SolverSet uncaught;
};

/// The files of those samples whose boards, as cases, would mend a part of some weakness.
[[nodiscard]] std::vector<std::filesystem::path> samples_that_catch(
    const OwnSamples& samples, const Dialect& dialect, std::span<const Weakness> weaknesses);

class Extension {
 public:
  /// Each of `boards` has just one right answer in `dialect`. No board of the `samples` is added.
  Extension(Dialect dialect, std::span<const Board> boards, OwnSamples samples = {});

  [[nodiscard]] const Dialect& dialect() const { return dialect_; }
  [[nodiscard]] const OwnSamples& samples() const { return samples_; }
  /// The old boards and then the new ones.
  [[nodiscard]] const std::vector<Board>& boards() const { return boards_; }
  [[nodiscard]] const std::vector<Addition>& added() const { return added_; }
  [[nodiscard]] std::size_t old_count() const { return boards_.size() - added_.size(); }
  /// The sizes that have a board.
  [[nodiscard]] Sizes sizes() const;

  /// The wrong solvers that may fail at `sizes`, but that no board of those sizes catches.
  [[nodiscard]] SolverSet uncaught(const Sizes& sizes) const;

  /// The index of the case that has this board.
  [[nodiscard]] std::optional<std::size_t> find(const Board& board) const;
  /// The board must be new, and no sample. Returns its index.
  std::size_t add(Addition addition);

  /// Adds few cases that make each of `subtasks` strong or, if there are none, the whole set at the
  /// sizes `allowed`. Every new board has one of the sizes `addable`. One of the `avoided` is added
  /// only if no other board will do.
  void strengthen(std::span<const Subtask> subtasks, const Sizes& allowed, const Sizes& addable,
                  std::uint64_t seed, const RunOptions& options, const BoardSet& avoided = {});

 private:
  void remember(const Board& board);
  void strengthen_without(BoardSet taken, std::span<const Sizes> ranges, const Sizes& addable,
                          std::uint64_t seed, const RunOptions& options);

  Dialect dialect_;
  OwnSamples samples_;
  std::vector<Board> boards_;
  std::unordered_multimap<std::uint64_t, std::size_t> by_fingerprint_;
  std::vector<Addition> added_;
};

}  // namespace fillsquare
