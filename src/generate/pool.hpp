// Where the boards of one group of a recipe come from.
//
// A group's cases are cut into blocks. A block takes the candidates from its own start on, in
// order, until enough have a unique minimum. So any thread or shard can make any block alone, and a
// larger count only adds cases.
#pragma once

#include <cstdint>
#include <memory>
#include <unordered_set>

#include "fillsquare/run_options.hpp"
#include "generate/families/stream.hpp"
#include "puzzle/rule.hpp"
#include "solve/batch.hpp"

namespace fillsquare {

/// The cases in a block, which is two full batches. Stored recipes depend on this number.
inline constexpr int block_cases = 512;

/// The fingerprints of boards that a pool must pass over.
using BoardSet = std::unordered_set<std::uint64_t>;

[[nodiscard]] inline BoardSet boards_of_size(std::span<const Board> boards, Shape shape) {
  BoardSet found;
  for (const Board& board : boards) {
    if (board.shape() == shape) found.insert(fingerprint(board));
  }
  return found;
}

/// Whether the board in `lane` of a solved batch has a unique minimum and is not in `passed_over`.
[[nodiscard]] inline bool is_case(const Batch& batch, int lane, const BoardSet* passed_over) {
  return batch.has_unique_minimum(lane) &&
         (passed_over == nullptr ||
          !passed_over->contains(fingerprint(batch.boards.get<Board>(batch.shape, lane))));
}

class Pool {
 public:
  Pool() = default;
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  virtual ~Pool() = default;

  /// Prepares to give `wanted` cases, and returns how many of them the pool can give.
  virtual std::uint64_t reserve(std::uint64_t wanted, const RunOptions& options) = 0;

  /// If `reserve` fell short, tells whether no more boards exist. Otherwise a search merely gave
  /// up.
  [[nodiscard]] virtual bool proves_shortage() const = 0;

  /// The index of the first candidate of a reserved block.
  [[nodiscard]] virtual std::uint64_t block_start(std::uint64_t block) const = 0;

  /// Fills `batch` with up to `count` candidates from `first` on.
  virtual void fill(std::uint64_t first, int count, Batch& batch) const = 0;

  /// The candidates that must be skipped although their minimum is unique, or null if there are
  /// none.
  [[nodiscard]] virtual const BoardSet* passed_over() const { return nullptr; }

  /// Whether every candidate is a case, whatever its minimum.
  [[nodiscard]] virtual bool is_listed() const { return false; }

  /// The number of tied boards that `reserve` dropped, and that `fill` will therefore never give.
  [[nodiscard]] virtual std::uint64_t ties_dropped() const { return 0; }
};

/// A pool that is uniform over the valid boards of a size, and keeps none in memory. It skips the
/// boards in `taken`, which must be distinct and solvable.
[[nodiscard]] std::shared_ptr<Pool> random_pool(Shape shape, std::uint64_t key,
                                                std::span<const Board> taken);

/// A pool of the boards of `stream`, without those in `taken`. It keeps them in memory, since a
/// stream may repeat itself.
[[nodiscard]] std::shared_ptr<Pool> listed_pool(BoardStream stream, BoardSet taken);

/// A pool of just this board.
[[nodiscard]] std::shared_ptr<Pool> single_pool(const Board& board);

}  // namespace fillsquare
