// Dialects as TOML files, and those that are built in. Only the program has these, not the
// installed library.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/dialect.hpp"

namespace fillsquare {

inline constexpr std::size_t max_boards = 1'000'000;

/// `name` is printable. Throws BadInput, which starts `name:line:column`, for bad TOML, an unknown
/// key, a bad value, or keys that contradict each other.
[[nodiscard]] Dialect parse_dialect(std::string_view bytes, const std::string& name);

struct BuiltInDialect {
  std::string name;
  /// The comment on the first line of its file.
  std::string problem;
  std::string_view file;
};

/// In the order of their names.
[[nodiscard]] std::vector<BuiltInDialect> built_in_dialects();

}  // namespace fillsquare
