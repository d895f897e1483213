// The folder of a round, and its round.toml.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "round/settings.hpp"

namespace fillsquare {

inline constexpr std::string_view tests_folder = "tests";
inline constexpr std::string_view samples_folder = "samples";
inline constexpr std::string_view statement_folder = "statement";
inline constexpr std::string_view solutions_folder = "solutions";
inline constexpr std::string_view leaked_boards_file = "leaked-boards.txt";

struct KeyDescription {
  Key key;
  /// The key as round.toml spells it.
  std::string_view name;
  std::string help;
  /// An example of its value, in TOML.
  std::string example;
};

/// All keys, in the order in which a new round.toml has them.
[[nodiscard]] const std::vector<KeyDescription>& key_descriptions();
[[nodiscard]] const KeyDescription& description_of(Key key);

/// Whether `path` is a folder with a round.toml.
[[nodiscard]] bool is_round_folder(const std::filesystem::path& path);

/// Reads the round.toml of `folder`. Throws BadInput with the line of a key that is unknown or has
/// a bad value, and for a folder whose name is nearly that of a part of a round, such as
/// "Solutions", since it would otherwise be ignored.
[[nodiscard]] Settings read_round_file(const std::filesystem::path& folder);

/// A round.toml with the values that were typed. Each key has a comment, and one that was not set
/// is there as an example.
[[nodiscard]] std::string round_file_text(const Settings& settings);

}  // namespace fillsquare
