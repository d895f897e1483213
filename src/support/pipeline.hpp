// The one way in which this project works in parallel: items are made on many threads, and
// delivered in order.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "fillsquare/run_options.hpp"

namespace fillsquare {

/// `options.threads`, or the number of cores for 0. Throws Error if it is out of range.
[[nodiscard]] int thread_count(const RunOptions& options);

/// Throws Interrupted if `options.stop` is set.
void throw_if_stopped(const RunOptions& options);

/// The items that each thread may have in flight. The spare ones keep a thread busy while a slow
/// item holds up the delivery.
inline constexpr int slots_per_thread = 3;

/// The part of `run_in_order` that is no template. An item in flight is known by the number of its
/// slot. At most `most` items are made.
void run_slots_in_order(std::uint64_t most, const RunOptions& options,
                        const std::function<bool(std::size_t slot)>& fetch,
                        const std::function<void(std::uint64_t index, std::size_t slot)>& make,
                        const std::function<bool(std::size_t slot)>& deliver);

/// Runs `make(index, item)` for each index below `count` on the threads of `options`, and then
/// `deliver(item)` serially and in order of index, until that returns false. Items are reused, so
/// their buffers keep their capacity. If several items throw, the exception of the lowest index is
/// passed on.
///
/// If given, `fetch(item)` is called before `make`, serially and in order. It ends the run by
/// returning false.
template <class Item, class Make, class Deliver>
void run_in_order(std::uint64_t count, const RunOptions& options, Make make, Deliver deliver,
                  const std::function<bool(Item&)>& fetch = {}) {
  struct alignas(128) Slot {  // Aligned so that threads share no cache line.
    Item item;
  };
  std::vector<Slot> slots(thread_count(options) * slots_per_thread);
  run_slots_in_order(
      count, options, [&](std::size_t slot) { return !fetch || fetch(slots[slot].item); },
      [&](std::uint64_t index, std::size_t slot) { make(index, slots[slot].item); },
      [&](std::size_t slot) -> bool { return deliver(slots[slot].item); });
}

/// Calls `take(index, examine(index))` for each index below `count`: `examine` from many threads,
/// `take` from one at a time and in order. Reports progress.
template <class Examine, class Take>
void examine_in_order(std::size_t count, const RunOptions& options, Examine examine, Take take) {
  // Indices are handed out in batches. About 16 batches to a thread let a few slow cases be shared
  // out, and 256 indices are enough to hide the pipeline's cost.
  const std::size_t batch = std::clamp<std::size_t>(count / (16 * thread_count(options)), 1, 256);
  using Results = std::vector<decltype(examine(count))>;
  std::size_t done = 0;
  run_in_order<Results>((count + batch - 1) / batch, options,
                        [&](std::uint64_t number, Results& results) {
                          results.clear();
                          for (std::size_t i = number * batch;
                               i < std::min(count, (number + 1) * batch); ++i) {
                            results.push_back(examine(i));
                          }
                        },
                        [&](Results& results) {
                          for (auto& result : results) take(done++, result);
                          if (options.progress) options.progress(done, count);
                          return true;
                        });
}

}  // namespace fillsquare
