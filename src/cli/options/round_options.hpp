// The flags that stand for the keys of round.toml, and the round that a command works on.
#pragma once

#include "cli/options/command.hpp"
#include "round/round.hpp"

namespace fillsquare::cli {

/// The flag that overrides `key`, such as "--time-limit".
[[nodiscard]] std::string flag_of(Key key);
[[nodiscard]] Option key_option(Key key);
[[nodiscard]] Options key_options(std::initializer_list<Key> keys);

/// The positional argument that names a round or a set.
[[nodiscard]] Option set_option(const std::string& name = "CORPUS");

/// The settings of `path` if that is a round's folder, with the flags that were given over them.
/// The flag of `ignored` means something else to this command.
[[nodiscard]] Settings chosen_settings(const Arguments& arguments,
                                       const std::filesystem::path& path = {},
                                       std::optional<Key> ignored = {});

/// The dialect that --dialect names, or else the puzzle's own text.
[[nodiscard]] Dialect chosen_dialect(const Arguments& arguments);

/// Where the cases of `path` lie: in a round, its folder of tests.
[[nodiscard]] std::filesystem::path tests_path(const std::filesystem::path& path);

/// Makes a round of `set` and `settings`, and prints its notes on stderr.
[[nodiscard]] Round noted_round(const TestSet& set, Settings settings);

/// The round or bare set that the argument `name` names. It may be empty or faulty.
[[nodiscard]] Round open_round(const Arguments& arguments, const std::string& name = "CORPUS",
                               std::optional<Key> ignored = {});

/// Throws Error unless solvers can be scored on `round`.
void require_scorable(const Round& round);

}  // namespace fillsquare::cli
