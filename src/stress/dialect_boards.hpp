// Boards that our own puzzle never has, but that a dialect has an answer for.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "text/dialect.hpp"

namespace fillsquare {

struct DialectBoards {
  /// "unsolvable", "tied", "limit" or "all-dark".
  std::string_view family;
  /// The next one, which may have come before. Empty if there are no more.
  std::function<std::optional<Board>()> next;
  /// Whether it gives every such board and then ends.
  bool complete = false;
};

/// Each supply that `dialect`, which must outlive them, has at `size`.
[[nodiscard]] std::vector<DialectBoards> dialect_boards(const Dialect& dialect, int size,
                                                        std::uint64_t seed);

}  // namespace fillsquare
