// The help, the man page and the completion scripts, all made from the commands' descriptions.
#pragma once

#include "cli/options/command.hpp"

namespace fillsquare::cli {

/// The options that stand in place of a command.
[[nodiscard]] Options program_options();

[[nodiscard]] std::string command_help(const Command& command);
[[nodiscard]] std::string topic_help(const Topic& topic);
[[nodiscard]] std::string program_help(std::span<const Command> commands);

/// fillsquare(1), in roff.
[[nodiscard]] std::string man_page(std::span<const Command> commands);

/// Throws Error unless `shell` is bash or zsh.
[[nodiscard]] std::string completion_script(std::string_view shell,
                                            std::span<const Command> commands);

}  // namespace fillsquare::cli
