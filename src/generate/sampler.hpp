// An open-ended supply of valid cases for stress tests.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "fillsquare/recipe.hpp"
#include "text/dialect.hpp"

namespace fillsquare {

struct Sample {
  Board board;
  std::string_view family;
};

/// Gives distinct boards of every family, each with just one right answer in the dialect. The sizes
/// take turns, and edge cases come first. The sequence depends only on the arguments other than
/// `threads`, and memory does not grow with its length. The shards of one seed and sizes share no
/// board. Use it from one thread at a time.
class Sampler {
 public:
  Sampler(std::uint64_t seed, const Sizes& sizes, Shard shard = {},
          const Dialect& dialect = own_dialect(), int threads = 1);
  ~Sampler();

  /// The next board, or nothing once the sizes have no boards left.
  [[nodiscard]] std::optional<Sample> next();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace fillsquare
