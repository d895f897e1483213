// The pool that keeps its boards in memory. They are given outright, or collected from a stream.
#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "generate/families/stream.hpp"
#include "generate/pool.hpp"
#include "support/pipeline.hpp"

namespace fillsquare {
namespace {

class ListedPool final : public Pool {
 public:
  explicit ListedPool(const Board& board) : stream_{.shape = board.shape(), .chunks = 0} {
    append(board);
  }

  ListedPool(BoardStream stream, BoardSet taken)
      : stream_(std::move(stream)), seen_(std::move(taken)) {}

  [[nodiscard]] bool proves_shortage() const override {
    return stream_.chunks != BoardStream::endless;
  }

  std::uint64_t reserve(std::uint64_t wanted, const RunOptions& options) override {
    const auto needs_more = [&] { return length() < wanted && !is_exhausted(); };
    const auto collect = [&](const Chunk& chunk) {
      ++next_chunk_;
      ties_ += chunk.ties;
      work_ += chunk.work;
      wasted_work_ += chunk.work;
      cases_seen_ += chunk.boards.size();
      for (const Board& found : chunk.boards) {
        if (!seen_.insert(fingerprint(found)).second) continue;
        append(found);
        // Each new board pays off the average work of four cases. So the wasted work grows, and the
        // stream is given up in the end, once more than three in four of its boards are repeats.
        constexpr std::uint64_t cases_forgiven = 4;
        wasted_work_ -= std::min(wasted_work_, cases_forgiven * work_ / cases_seen_ + 1);
      }
      if (options.progress) options.progress(std::min(length(), wanted), wanted);
      return needs_more();
    };
    // One chunk often suffices, and then threads would only make chunks to be thrown away.
    if (next_chunk_ == 0 && needs_more()) {
      throw_if_stopped(options);
      Chunk chunk;
      solve_chunk(stream_, 0, chunk);
      collect(chunk);
    }
    if (needs_more()) {
      const std::uint64_t begin = next_chunk_;
      run_in_order<Chunk>(
          stream_.chunks - begin, options,
          [&](std::uint64_t index, Chunk& chunk) { solve_chunk(stream_, begin + index, chunk); },
          collect);
    }
    return std::min(wanted, length());
  }

  [[nodiscard]] std::uint64_t block_start(std::uint64_t block) const override {
    return block * block_cases;
  }

  void fill(std::uint64_t first, int count, Batch& batch) const override {
    const Shape shape = stream_.shape;
    batch.shape = shape;
    batch.count = static_cast<int>(std::min<std::uint64_t>(count, length() - first));
    Board board(shape);
    for (int lane = 0; lane < batch.count; ++lane) {
      for (int r = 0; r < shape.rows; ++r) board.set_row(r, rows_[(first + lane) * shape.rows + r]);
      batch.boards.put(lane, board);
    }
  }

  [[nodiscard]] bool is_listed() const override { return true; }
  [[nodiscard]] std::uint64_t ties_dropped() const override { return ties_; }

 private:
  [[nodiscard]] std::uint64_t length() const { return rows_.size() / stream_.shape.rows; }

  void append(const Board& board) {
    for (int r = 0; r < board.rows(); ++r) rows_.push_back(board.row(r));
  }

  [[nodiscard]] bool is_exhausted() const {
    return proves_shortage() ? next_chunk_ == stream_.chunks
                             : wasted_work_ > stream_.wasted_work_limit;
  }

  BoardStream stream_;
  BoardSet seen_;
  std::vector<Row> rows_;
  std::uint64_t next_chunk_ = 0;
  std::uint64_t work_ = 0;
  std::uint64_t cases_seen_ = 0;
  std::uint64_t wasted_work_ = 0;
  std::uint64_t ties_ = 0;
};

}  // namespace

std::shared_ptr<Pool> listed_pool(BoardStream stream, BoardSet taken) {
  return std::make_shared<ListedPool>(std::move(stream), std::move(taken));
}

std::shared_ptr<Pool> single_pool(const Board& board) {
  return std::make_shared<ListedPool>(board);
}

}  // namespace fillsquare
