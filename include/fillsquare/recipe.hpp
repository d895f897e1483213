// What to generate. One recipe gives the same cases on every machine and, unless it is a suite, in
// every release.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "fillsquare/grid.hpp"

namespace fillsquare {

/// A range of numbers of touches, with both ends included.
struct TouchRange {
  int least = 0;
  int most = 0;

  friend bool operator==(const TouchRange&, const TouchRange&) = default;
};

inline constexpr std::uint64_t max_shards = 1'000'000;

/// Part number `index` of `count` parts, counted from 1. The default is the whole recipe.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;

  friend bool operator==(const Shard&, const Shard&) = default;
};

struct Recipe {
  std::uint64_t seed = 0;
  /// The number of cases. It is split evenly over the sizes, and a size that runs out of boards
  /// leaves the rest of its share to the others.
  std::uint64_t count = 100;
  /// The sizes, such as {5, 9, {5, 6}}, with sides from 1 to 32. Order and repeats do not matter.
  std::vector<Shape> sizes = {3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  /// The kind of board: random, sparse, dense, near-tie, symmetric, drawn, edge or trap.
  std::string family = "random";
  /// If set, only boards whose minimum has this many touches are made.
  std::optional<TouchRange> touches = {};
  /// Hand-made boards, each with a unique minimum. They come on top of `count`.
  std::vector<Board> included = {};
  /// Empty, "strong" or "contest". A suite chooses the families and the touches itself. "contest"
  /// also chooses the count, while "strong" takes a `count` from the number of sizes up to 1000.
  std::string suite = {};
  Shard shard = {};

  friend bool operator==(const Recipe&, const Recipe&) = default;
};

}  // namespace fillsquare
