// Dialects as TOML files, and the built-in ones, whose files are in text/dialects/.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "text/dialect.hpp"

namespace fillsquare {

/// `source` is the file's printable name. Throws BadInput, which starts `source:line:column`, for
/// bad TOML, an unknown key, a bad value, or keys that contradict each other.
[[nodiscard]] Dialect parse_dialect(std::string_view bytes, const std::string& source);

/// Reads a file that the user named at `place`. If there is no such file, the BadInput says which
/// built-in dialect may have been meant.
[[nodiscard]] Dialect read_dialect_file(const std::filesystem::path& file,
                                        const std::string& place);

struct BuiltInDialect {
  std::string_view name;
  /// Where the problem is set, and its title there.
  std::string_view problem;
  /// Whether its judge says how many boards must be solved within one time limit.
  bool has_bound_per_test = true;
};

/// The built-in dialects, sorted by name.
[[nodiscard]] std::span<const BuiltInDialect> built_in_dialects();

/// What is typed for the puzzle's own text, where a set is stored in another.
inline constexpr std::string_view own_dialect_word = "own";

/// What a message calls the dialect.
[[nodiscard]] inline std::string text_name(const Dialect& dialect) {
  return dialect.is_own() ? "the puzzle's own text" : dialect.name;
}

[[nodiscard]] std::optional<Dialect> built_in_dialect(std::string_view name);

/// The boards in a test unless the setter chooses: as many as a file may have. A built-in problem
/// whose judge has no such bound gets few, so that solvers which that judge accepts pass ours too.
[[nodiscard]] std::size_t default_boards_per_test(const Dialect& dialect);

}  // namespace fillsquare
