// From a recipe to its groups: which pool gives how many cases, in which order.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "fillsquare/recipe.hpp"
#include "generate/pool.hpp"

namespace fillsquare {

inline constexpr std::uint64_t max_count = 1'000'000'000'000;
/// For all but plain random boards, which alone need not be remembered.
inline constexpr std::uint64_t max_remembered_count = 10'000'000;
inline constexpr std::size_t max_included = 10'000;

struct Group {
  int size;
  std::string family;
  std::uint64_t count;
  std::shared_ptr<const Pool> pool;
};

struct Layout {
  /// With its sizes ascending and distinct, and no board included twice.
  Recipe recipe;
  /// In ascending size; none is empty.
  std::vector<Group> groups;
  /// The boards of its suite, if it has one.
  std::vector<Board> picked;
  std::uint64_t total = 0;
  /// The shard's cases, counted from 0: `begin` is the first, `end` one past the last.
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

/// Throws Error if the recipe is invalid, or asks for more than exists or could be found.
[[nodiscard]] Layout layout_of(const Recipe& recipe, const RunOptions& options);

/// Throws Error, starting with `source`, unless `board` has a unique minimum.
void require_includable(const Board& board, std::string_view source);

/// Splits `count` as handing out one at a time, in turn, would: so a larger count never lowers a
/// share. `accept(part, wanted)` says how many of `wanted` that part can take. The shares add up to
/// less than `count` only if every part ran out.
[[nodiscard]] std::vector<std::uint64_t> fair_shares(
    std::uint64_t count, std::size_t parts,
    const std::function<std::uint64_t(std::size_t part, std::uint64_t wanted)>& accept);

/// The groups of a valid recipe without a suite. Its count is split over the sizes, and each size's
/// share over the numbers of touches. Throws Error, with how many there are, if they fall short.
[[nodiscard]] std::vector<Group> family_groups(const Recipe& recipe, const RunOptions& options);

/// The name of case `number`, from 1, in a recipe of `total` cases. Three digits at least.
[[nodiscard]] inline std::string case_name(std::uint64_t number, std::uint64_t total) {
  const std::string digits = std::to_string(number);
  const std::size_t width = std::max({std::size_t{3}, digits.size(), std::to_string(total).size()});
  return std::string(width - digits.size(), '0') + digits;
}

/// Turns a name into the next, which must fit its width.
inline void advance_name(std::span<char> name) {
  auto digit = name.rbegin();
  while (digit + 1 != name.rend() && *digit == '9') *digit++ = '0';
  ++*digit;
}

}  // namespace fillsquare
