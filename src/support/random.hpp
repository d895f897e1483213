// The project's own random numbers. They use only integer arithmetic, so that a seed gives the same
// numbers with every compiler. Stored recipes depend on every constant here.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

namespace fillsquare {

/// 2^64 divided by the golden ratio, the increment of SplitMix64.
inline constexpr std::uint64_t golden_gamma = 0x9E3779B97F4A7C15;

/// A bijection in which every input bit affects every output bit (the SplitMix64 finaliser).
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

/// A new random key, unrelated to the result for any other `key` or `label`.
[[nodiscard]] constexpr std::uint64_t derive(std::uint64_t key, std::uint64_t label) {
  return mix(mix(key + golden_gamma) + label * golden_gamma);
}

[[nodiscard]] constexpr std::uint64_t derive(std::uint64_t key, std::string_view label) {
  for (const char letter : label) key = derive(key, static_cast<unsigned char>(letter));
  return key;
}

/// A stream of numbers. Draw once per statement: compilers evaluate arguments in different orders.
class Random {
 public:
  explicit Random(std::uint64_t key) : state_(key) {}

  std::uint64_t next() { return mix(state_ += golden_gamma); }

  /// A number from 0 to bound - 1, for bound >= 1. The bias is below bound / 2^32.
  int below(int bound) {
    return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
  }

  /// A number from `least` to `most`, both included.
  int between(int least, int most) { return least + below(most - least + 1); }

  bool coin() { return below(2) == 1; }

  template <class Items>
  void shuffle(Items& items) {
    for (int i = static_cast<int>(items.size()); i > 1; --i) {
      std::swap(items[i - 1], items[below(i)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace fillsquare
