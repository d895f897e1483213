// The options of a recipe, which `generate` and `init` share.
#pragma once

#include "cli/options/command.hpp"
#include "curate/own_boards.hpp"

namespace fillsquare::cli {

[[nodiscard]] Option include_option(std::string help);
/// The boards of --include. `sizes` are those allowed; empty for all.
[[nodiscard]] std::vector<OwnBoard> included_boards(const Arguments& arguments,
                                                    const Dialect& dialect,
                                                    const Sizes& sizes = {});

/// The options that make up a recipe, except for --shard and --dialect.
[[nodiscard]] Options recipe_options();
/// `usual_suite` is the suite of a recipe that names neither a suite, a family nor touches.
[[nodiscard]] Recipe chosen_recipe(const Arguments& arguments, const Dialect& dialect,
                                   const std::string& usual_suite = "");

}  // namespace fillsquare::cli
