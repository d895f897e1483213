// The parts of a set that have a manifest of ours, and whether they fit together.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "corpus/manifest.hpp"

namespace fillsquare {

/// A corpus within a set: a folder that has one of our manifests.
struct CorpusPart {
  /// Empty for the set's own folder, and otherwise like "part-2/". These are raw bytes.
  std::string prefix;
  Manifest manifest;
  /// Its cases are those of the set from `begin` up to `end`.
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Whether there are shards in folders below the set's own.
[[nodiscard]] bool is_folder_of_shards(std::span<const CorpusPart> parts);

/// A printable line for each fault of the manifests: a number that contradicts another, and in a
/// folder of shards, a shard that is missing, repeated or from another recipe.
[[nodiscard]] std::vector<std::string> manifest_faults(std::span<const CorpusPart> parts);

/// The recipe of the only part, or of the whole corpus if the parts are all of its shards.
/// Otherwise empty.
[[nodiscard]] std::optional<Recipe> common_recipe(std::span<const CorpusPart> parts);

}  // namespace fillsquare
