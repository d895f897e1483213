// How a long job runs. Nothing here changes its result.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

namespace fillsquare {

inline constexpr int max_threads = 256;

struct RunOptions {
  /// The number of threads, up to `max_threads`. 0 means one per core.
  int threads = 0;
  /// Called now and then, by one thread at a time, with the number of cases done and their total.
  std::function<void(std::uint64_t done, std::uint64_t total)> progress = {};
  /// Once this is true the job cleans up and throws Interrupted. A signal handler may set it.
  const std::atomic<bool>* stop = nullptr;
};

}  // namespace fillsquare
