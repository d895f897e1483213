// Streams of candidates, and the filter that makes cases of them.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "fillsquare/generate.hpp"
#include "generate/families/candidates.hpp"
#include "generate/permutation.hpp"
#include "solve/batch.hpp"

namespace fillsquare {

/// The most candidates in a chunk. It is a quarter of a batch, so that a small count wastes little.
inline constexpr int chunk_candidates = 64;
/// Up to this many cells, all solvable boards can be tried in about a second.
inline constexpr int most_walked_cells = 25;

/// Candidates come in chunks, each a pure function of its number.
struct BoardStream {
  static constexpr std::uint64_t endless = std::numeric_limits<std::uint64_t>::max();

  Shape shape;
  /// Puts up to `chunk_candidates` boards in the batch, and returns the work that they cost.
  std::function<std::uint64_t(std::uint64_t chunk, Batch& batch)> fill;
  /// Tells which of the boards belong to the stream. If it is empty, all do.
  std::function<bool(const Board&, const std::optional<Solution>&)> keeps = {};
  /// Whether `keeps` also sees the boards without a unique minimum. Otherwise those are always
  /// dropped.
  bool takes_any = false;
  std::optional<TouchRange> touches = {};
  /// The number of chunks. If it is not `endless`, the chunks hold every board of the family.
  std::uint64_t chunks = endless;
  /// An endless stream is given up after this much work, about a quarter of a second, with few or
  /// no new boards.
  std::uint64_t wasted_work_limit = 250'000;
};

/// Makes one candidate, or none if this attempt failed. It should aim at `touches`, if that is
/// given.
using MakeCandidate = std::function<std::optional<Board>(Draw&, std::optional<int> touches)>;

/// An endless stream that starts with the boards of `opening`, which must fit one chunk.
[[nodiscard]] BoardStream random_stream(Shape shape, std::uint64_t key,
                                        std::optional<TouchRange> touches, MakeCandidate make,
                                        std::vector<Board> opening = {});

/// A stream that gives every solvable board of a small size once.
[[nodiscard]] BoardStream exhaustive_stream(Shape shape, std::uint64_t key,
                                            std::optional<TouchRange> touches);

struct Chunk {
  /// The boards that were kept, in the order in which they were drawn. They may repeat.
  std::vector<Board> boards;
  std::uint64_t ties = 0;
  std::uint64_t work = 0;
};

/// Solves one chunk, and keeps the boards that belong to the stream. Safe from any thread.
void solve_chunk(const BoardStream& stream, std::uint64_t chunk, Chunk& result);

/// Work after which a search near the limits gives up: several attempts, about two seconds.
inline constexpr std::uint64_t search_work_limit = 2'000'000;

/// A stream of boards whose minimum has exactly `touches`, from 0 to N². Where the patterns are few
/// enough it walks through them all, so a shortage is proven.
[[nodiscard]] BoardStream exact_touches_stream(Shape shape, int touches, std::uint64_t key);

/// A board whose minimum is likely to have `touches` touches.
[[nodiscard]] std::optional<Board> board_with_touches(Draw& draw, int touches);

/// All solvable boards of a shape, in an order that `key` shuffles. Each is computed from its
/// index.
class BoardSpace {
 public:
  BoardSpace(Shape shape, std::uint64_t key);

  /// The number of boards, or 2^64 - 1 if there are more.
  [[nodiscard]] std::uint64_t length() const;

  /// Fills `batch` with up to `count` boards from index `first` on; fewer at the end of the space.
  void fill(std::uint64_t first, int count, Batch& batch) const;

  /// The index of `board`, if it has one. The size must have nullity 0.
  [[nodiscard]] std::optional<std::uint64_t> index_of(const Board& board) const;

 private:
  Shape shape_;
  int free_cells_;
  std::uint64_t key_;
  Permutation order_;
};

}  // namespace fillsquare
