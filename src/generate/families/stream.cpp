#include "generate/families/stream.hpp"

namespace fillsquare {
namespace {

/// A chunk ends early after this much work, about 4 ms, so that a small count of costly candidates
/// stays cheap.
constexpr std::uint64_t chunk_work = 4096;

}  // namespace

BoardStream random_stream(Shape shape, std::uint64_t key, std::optional<TouchRange> touches,
                          MakeCandidate make, std::vector<Board> opening) {
  auto fill = [shape, key, touches, make = std::move(make), opening = std::move(opening)](
                  std::uint64_t chunk, Batch& batch) {
    batch.shape = shape;
    batch.count = 0;
    if (chunk == 0) {
      for (const Board& board : opening) batch.boards.put(batch.count++, board);
    }
    Draw draw{shape, Random(derive(key, chunk))};
    const std::uint64_t solving = batch_work(shape);
    while (batch.count < chunk_candidates && draw.work < chunk_work) {
      std::optional<int> aim;
      if (touches) aim = draw.random.between(touches->least, touches->most);
      const std::optional<Board> board = make(draw, aim);
      if (board) batch.boards.put(batch.count++, *board);
      draw.work += board ? solving : 1;
    }
    return draw.work;
  };
  return {.shape = shape, .fill = std::move(fill), .touches = touches};
}

BoardStream exhaustive_stream(Shape shape, std::uint64_t key, std::optional<TouchRange> touches) {
  const BoardSpace space(shape, key);
  const auto fill = [space](std::uint64_t chunk, Batch& batch) -> std::uint64_t {
    space.fill(chunk * chunk_candidates, chunk_candidates, batch);
    return batch.count;
  };
  return {.shape = shape,
          .fill = fill,
          .touches = touches,
          .chunks = (space.length() - 1) / chunk_candidates + 1};
}

void solve_chunk(const BoardStream& stream, std::uint64_t chunk, Chunk& result) {
  Batch& batch = scratch_batch();
  result.boards.clear();
  result.ties = 0;
  result.work = stream.fill(chunk, batch);
  active_path().solve(batch);
  const TouchRange allowed = stream.touches.value_or(TouchRange{0, max_size * max_size});
  for (int lane = 0; lane < batch.count; ++lane) {
    if (!stream.takes_any && !batch.has_unique_minimum(lane)) {
      if (batch.unsolvable[lane] == 0) ++result.ties;
    } else if (stream.takes_any ||
               (batch.touches[lane] >= allowed.least && batch.touches[lane] <= allowed.most)) {
      const auto board = batch.boards.get<Board>(stream.shape, lane);
      if (!stream.keeps || stream.keeps(board, batch.solution(lane)))
        result.boards.push_back(board);
    }
  }
}

}  // namespace fillsquare
