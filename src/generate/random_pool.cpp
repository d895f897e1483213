// The pool of uniform boards, which are computed from their index.
#include <algorithm>
#include <bitset>
#include <vector>

#include "generate/families/stream.hpp"
#include "generate/layout.hpp"
#include "generate/pool.hpp"
#include "support/pipeline.hpp"

namespace fillsquare {
namespace {

/// The candidates that are set aside for each block, where a size has plenty. Over a third of all
/// candidates are kept at every size, so a block never needs this many.
constexpr std::uint64_t roomy_stride = 1 << 16;

/// A thread counts this many batches at a time, so that the pipeline's own cost is small beside
/// them.
constexpr int batches_per_step = 8;
constexpr int step_length = batches_per_step * batch_lanes;

class RandomPool final : public Pool {
 public:
  RandomPool(Shape shape, std::uint64_t key, std::span<const Board> taken)
      : space_(shape, key), taken_(boards_of_size(taken, shape)) {
    if (nullity(shape) > 0) {
      // A small space has no candidates to spare, since a recipe may ask for all of it.
      stride_ = space_.length() > max_count / block_cases * roomy_stride ? roomy_stride : 0;
      return;
    }
    stride_ = block_cases;
    for (const Board& board : taken) {
      if (board.shape() != shape) continue;
      if (const auto index = space_.index_of(board)) gaps_.push_back(*index);
    }
    std::ranges::sort(gaps_);
  }

  std::uint64_t reserve(std::uint64_t wanted, const RunOptions& options) override {
    if (stride_ != 0) return std::min(wanted, space_.length() - gaps_.size());
    if (cases_counted_ < wanted) count_until(wanted, options);
    return std::min(wanted, cases_counted_);
  }

  [[nodiscard]] bool proves_shortage() const override { return true; }

  [[nodiscard]] std::uint64_t block_start(std::uint64_t block) const override {
    if (stride_ == 0) return starts_[block];
    std::uint64_t start = block * stride_;
    for (auto gap = gaps_.begin(); gap != gaps_.end() && *gap < start; ++gap) ++start;
    return start;
  }

  void fill(std::uint64_t first, int count, Batch& batch) const override {
    space_.fill(first, count, batch);
  }

  [[nodiscard]] const BoardSet* passed_over() const override {
    return taken_.empty() ? nullptr : &taken_;
  }

 private:
  /// Solves candidates in order until `wanted` of them are cases, and notes where each block
  /// starts.
  void count_until(std::uint64_t wanted, const RunOptions& options) {
    using CaseBits = std::bitset<step_length>;
    const std::uint64_t begin = candidates_counted_;
    if (begin >= space_.length()) return;
    const auto find_cases = [&](std::uint64_t index, CaseBits& cases) {
      cases.reset();
      Batch& batch = scratch_batch();
      const std::uint64_t first = begin + index * step_length;
      for (int done = 0; done < step_length && first + done < space_.length();
           done += batch_lanes) {
        space_.fill(first + done, batch_lanes, batch);
        active_path().solve(batch);
        const BoardSet* const taken = passed_over();
        for (int lane = 0; lane < batch.count; ++lane)
          cases[done + lane] = is_case(batch, lane, taken);
      }
    };
    const auto note_starts = [&](const CaseBits& cases) {
      for (int i = 0; i < step_length; ++i) {
        if (cases_counted_ == starts_.size() * block_cases)
          starts_.push_back(candidates_counted_ + i);
        cases_counted_ += cases[i] ? 1 : 0;
      }
      candidates_counted_ += step_length;
      if (options.progress) options.progress(std::min(cases_counted_, wanted), wanted);
      return cases_counted_ < wanted;
    };
    run_in_order<CaseBits>((space_.length() - begin - 1) / step_length + 1, options, find_cases,
                           note_starts);
  }

  BoardSpace space_;
  BoardSet taken_;
  /// The number of candidates from one block's start to the next, or 0 if `count_until` finds the
  /// starts.
  std::uint64_t stride_ = 0;
  /// The indices of the taken boards, ascending. They are needed only at nullity 0, where all the
  /// remaining candidates are cases.
  std::vector<std::uint64_t> gaps_;
  std::vector<std::uint64_t> starts_;
  std::uint64_t candidates_counted_ = 0;
  std::uint64_t cases_counted_ = 0;
};

}  // namespace

std::shared_ptr<Pool> random_pool(Shape shape, std::uint64_t key, std::span<const Board> taken) {
  return std::make_shared<RandomPool>(shape, key, taken);
}

}  // namespace fillsquare
