// Starting a round.
#pragma once

#include <filesystem>

#include "fillsquare/recipe.hpp"
#include "fillsquare/run_options.hpp"
#include "round/settings.hpp"

namespace fillsquare {

struct NewRound {
  std::size_t cases = 0;
  /// How many of those were added to the recipe's, to make the round strong.
  std::size_t added = 0;
};

/// Writes a round that is ready: its round.toml, our statement, samples and accepted solution, and
/// the cases of `recipe` at the sizes of `settings`. A folder that exists, such as a new
/// repository, keeps what it has. Throws Error if it has something under a name that the round
/// needs.
NewRound write_new_round(const std::filesystem::path& folder, Settings settings, Recipe recipe,
                         const RunOptions& options);

}  // namespace fillsquare
