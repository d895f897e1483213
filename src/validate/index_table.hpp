// A hash table that finds an earlier case by its board or its name, in 16 bytes a case. It stores
// only the index and part of the hash, so the caller confirms each match.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace fillsquare {

class IndexTable {
 public:
  /// Room for `capacity` insertions, of indexes below 2^32 - 1.
  explicit IndexTable(std::size_t capacity) : slots_(2 * capacity + 1) {}

  /// An index that was inserted with `hash` and for which `is_match(index)` holds.
  template <class IsMatch>
  [[nodiscard]] std::optional<std::size_t> find(std::uint64_t hash, IsMatch is_match) const {
    for (std::size_t i = home(hash); slots_[i].index != vacant; i = after(i)) {
      if (slots_[i].tag == tag_of(hash) && is_match(slots_[i].index)) return slots_[i].index;
    }
    return std::nullopt;
  }

  /// Makes a later `find` or `insert` of `hash` faster. Safe to call from any thread.
  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[home(hash)]); }

  void insert(std::uint64_t hash, std::size_t index) {
    std::size_t i = home(hash);
    while (slots_[i].index != vacant) i = after(i);
    slots_[i] = {tag_of(hash), static_cast<std::uint32_t>(index)};
  }

 private:
  static constexpr std::uint32_t vacant = ~std::uint32_t{0};

  struct Slot {
    std::uint32_t tag = 0;
    std::uint32_t index = vacant;
  };

  static std::uint32_t tag_of(std::uint64_t hash) { return static_cast<std::uint32_t>(hash >> 32); }
  /// Scales the low 32 bits of `hash` to the number of slots, without a division.
  [[nodiscard]] std::size_t home(std::uint64_t hash) const {
    return (hash & vacant) * (slots_.size() / 2) >> 31;
  }
  [[nodiscard]] std::size_t after(std::size_t i) const { return i + 1 < slots_.size() ? i + 1 : 0; }

  std::vector<Slot> slots_;
};

}  // namespace fillsquare
