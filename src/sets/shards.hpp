// The parts of a set that have a manifest of ours, and whether they fit together.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "corpus/manifest.hpp"

namespace fillsquare {

/// A folder of a set that has one of our manifests.
struct CorpusPart {
  /// Empty for the set's own folder, else like "part-2/". Raw bytes.
  std::string prefix;
  Manifest manifest;
  /// Its cases are those of the set from `begin` up to `end`.
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Whether there are shards in folders below the set's own.
[[nodiscard]] bool is_folder_of_shards(std::span<const CorpusPart> parts);

/// One printable line for each number in a manifest that contradicts another and, unless the set
/// is itself one shard, for each shard that is missing, repeated or from another recipe.
[[nodiscard]] std::vector<std::string> manifest_faults(std::span<const CorpusPart> parts);

/// The recipe of a lone part, or the one that all shards share, without its shard.
[[nodiscard]] std::optional<Recipe> common_recipe(std::span<const CorpusPart> parts);

}  // namespace fillsquare
