// A keyed shuffle that needs no memory: distinct indices give distinct values.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>

#include "support/random.hpp"

namespace fillsquare {

class Permutation {
 public:
  /// A permutation of the numbers from 0 to `last`, as a Feistel network.
  Permutation(std::uint64_t key, std::uint64_t last)
      : last_(last),
        low_bits_(static_cast<int>(std::bit_width(last)) / 2),
        low_mask_((std::uint64_t{1} << low_bits_) - 1),
        high_mask_((std::uint64_t{1} << (std::bit_width(last) - low_bits_)) - 1),
        // Narrow halves need more rounds to look random; 32-bit halves do with four.
        rounds_(low_bits_ == 32 ? 4 : 12) {
    for (int round = 0; round < rounds_; ++round) keys_[round] = derive(key, round);
  }

  /// Fills `values` with the values of the indices from `first` on, none of which may be beyond
  /// `last`.
  void fill(std::uint64_t first, std::span<std::uint64_t> values) const {
    std::iota(values.begin(), values.end(), first);
    feistel(values);
    // Cycle walking: a value beyond `last` is permuted again until it is in range, as its cycle
    // must return there.
    for (std::uint64_t& value : values) {
      while (value > last_) feistel({&value, 1});
    }
  }

  /// The index that has this value. `last` must be one less than a power of two.
  [[nodiscard]] std::uint64_t index_of(std::uint64_t value) const {
    std::uint64_t low = value & low_mask_;
    std::uint64_t high = value >> low_bits_;
    for (int round = rounds_ - 2; round >= 0; round -= 2) {
      low = (low - mix(keys_[round + 1] ^ high)) & low_mask_;
      high = (high - mix(keys_[round] ^ low)) & high_mask_;
    }
    return high << low_bits_ | low;
  }

 private:
  /// Each round adds to one half what it can recompute from the other, so it can be undone. The
  /// values go through a round together, so that their multiplications overlap.
  void feistel(std::span<std::uint64_t> values) const {
    const int low_bits = low_bits_;
    const std::uint64_t low_mask = low_mask_;
    const std::uint64_t high_mask = high_mask_;
    for (int round = 0; round < rounds_; round += 2) {
      const std::uint64_t high_key = keys_[round];
      const std::uint64_t low_key = keys_[round + 1];
      for (std::uint64_t& value : values) {
        const std::uint64_t high =
            ((value >> low_bits) + mix(high_key ^ (value & low_mask))) & high_mask;
        value = high << low_bits | ((value + mix(low_key ^ high)) & low_mask);
      }
    }
  }

  std::uint64_t last_;
  int low_bits_;
  std::uint64_t low_mask_;
  std::uint64_t high_mask_;
  int rounds_;
  std::array<std::uint64_t, 12> keys_{};
};

}  // namespace fillsquare
