// Bringing the tests of a round in line with its rules: they are repaired, and then strengthened.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "curate/repair.hpp"

namespace fillsquare {

struct Update {
  /// False if the tests were sound and strong, and so were left as they are.
  bool has_changed = false;
  /// What became of each old case.
  std::vector<Change> changes = {};
  /// The new cases, each with its name.
  std::vector<std::pair<std::string, Addition>> added = {};
  /// Where the setter's own files were saved that have no place in the new tests.
  std::vector<std::filesystem::path> saved = {};
  std::size_t cases = 0;
  Dialect dialect = {};
  /// Whether the tests were in another text before.
  bool is_translated = false;
};

/// The folder of a round that holds what updates have saved, in a numbered folder for each.
inline constexpr std::string_view dropped_folder = "dropped";

/// Rewrites the tests of the round that has these settings, whole or not at all. `seed` guides the
/// search for new cases.
[[nodiscard]] Update update_tests(const Settings& settings, std::uint64_t seed,
                                  const RunOptions& options);

}  // namespace fillsquare
