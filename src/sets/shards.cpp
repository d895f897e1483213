#include "sets/shards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "generate/layout.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

const Shard& shard_of(const CorpusPart& part) { return part.manifest.recipe.shard; }

bool is_shard(const CorpusPart& part) { return shard_of(part).count > 1; }

/// Whether two parts are shards of the same corpus.
bool are_siblings(const CorpusPart& a, const CorpusPart& b) {
  Recipe recipe = a.manifest.recipe;
  recipe.shard.index = shard_of(b).index;
  return recipe == b.manifest.recipe && a.manifest.total == b.manifest.total &&
         a.manifest.picked == b.manifest.picked && a.manifest.dialect == b.manifest.dialect;
}

std::string folder_of(const CorpusPart& part) {
  return part.prefix.empty() ? "./" : printable(part.prefix);
}

std::string recipe_text(const Recipe& recipe) {
  std::string text = recipe.suite.empty() ? counted(recipe.count, recipe.family + " case")
                                          : "suite " + recipe.suite;
  if (!recipe.suite.empty() && has_count(recipe)) text += " of " + counted(recipe.count, "case");
  text += fmt::format(", {}, seed {}", sizes_phrase(recipe.sizes), recipe.seed);
  if (recipe.touches) text += ", touches " + touches_text(*recipe.touches);
  if (!recipe.included.empty()) text += ", " + counted(recipe.included.size(), "included board");
  return printable(fmt::format("{}, shard {}/{}", text, recipe.shard.index, recipe.shard.count));
}

/// A shard of the recipe that more than half of the shards have, if there is such a recipe. This is
/// Boyer and Moore's vote: a majority survives when unequal pairs cancel out.
const CorpusPart& typical_shard(std::span<const CorpusPart> parts) {
  const CorpusPart* leader = &*std::ranges::find_if(parts, is_shard);
  std::ptrdiff_t lead = 0;
  for (const CorpusPart& part : parts) {
    if (!is_shard(part)) continue;
    if (lead == 0) leader = &part;
    lead += are_siblings(*leader, part) ? 1 : -1;
  }
  return *leader;
}

void add_own_faults(std::vector<std::string>& faults, const CorpusPart& part) {
  const Manifest& manifest = part.manifest;
  const std::string source = printable(part.prefix) + std::string(manifest_name);
  std::uint64_t sum = 0;
  for (const auto& [size, count] : manifest.counts_by_size) sum += count;
  if (sum != manifest.count) {
    faults.push_back(fmt::format(R"({}: "count" is {}, but the "counts" by size add up to {})",
                                 source, manifest.count, sum));
  }
  const Recipe& recipe = manifest.recipe;
  if (has_count(recipe) && manifest.generated() - recipe.count > recipe.included.size()) {
    faults.push_back(fmt::format(
        R"({}: "total" is {}, but the recipe asks for {})", source, manifest.total,
        counted(recipe.count + recipe.included.size() + manifest.added.size(), "case")));
  }
  for (const auto& [size, count] : manifest.counts_by_size) {
    const auto included = std::ranges::count(recipe.included, size, &Board::shape) +
                          std::ranges::count(manifest.added, size, [](const Addition& each) {
                            return each.board.shape();
                          });
    if (std::ranges::count(recipe.sizes, size) > 0 || std::cmp_less_equal(count, included))
      continue;
    faults.push_back(
        fmt::format(R"({}: "counts" has size {}, but the recipe does not)", source, size));
  }
  const std::uint64_t before = manifest.first - 1;
  const Shard& shard = shard_of(part);
  const bool fits = before <= manifest.total && manifest.count <= manifest.total - before;
  if (!fits || (shard.index == 1 && before != 0) ||
      (shard.index == shard.count && before + manifest.count != manifest.total)) {
    faults.push_back(fmt::format(R"({}: "first" {} and "count" {} do not fit "total" {})", source,
                                 manifest.first, manifest.count, manifest.total));
  }
}

void add_missing_shards(std::vector<std::string>& faults, std::uint64_t first, std::uint64_t last,
                        std::uint64_t count) {
  if (first == last) {
    faults.push_back(fmt::format("shard {}/{} is missing; generate it again", first, count));
  } else if (first < last) {
    faults.push_back(fmt::format("shards {0}/{2} to {1}/{2} are missing", first, last, count));
  }
}

void add_shard_faults(std::vector<std::string>& faults, std::span<const CorpusPart> parts) {
  const CorpusPart& typical = typical_shard(parts);
  const std::uint64_t count = shard_of(typical).count;
  std::map<std::uint64_t, const CorpusPart*> by_index;
  for (const CorpusPart& part : parts) {
    if (!are_siblings(part, typical)) {
      faults.push_back(fmt::format("{} is from another recipe ({}) than {} ({})", folder_of(part),
                                   recipe_text(part.manifest.recipe), folder_of(typical),
                                   recipe_text(typical.manifest.recipe)));
    } else if (const auto [place, fresh] = by_index.emplace(shard_of(part).index, &part); !fresh) {
      faults.push_back(fmt::format("shard {}/{} is repeated: it is in both {} and {}", place->first,
                                   count, folder_of(*place->second), folder_of(part)));
    }
  }
  std::uint64_t next_index = 1;
  std::uint64_t next_case = 1;
  for (const auto& [index, part] : by_index) {
    add_missing_shards(faults, next_index, index - 1, count);
    if (index == next_index && part->manifest.first != next_case) {
      faults.push_back(fmt::format("{} starts at case {}, but should start at {}", folder_of(*part),
                                   part->manifest.first, next_case));
    }
    next_index = index + 1;
    next_case = part->manifest.first + part->manifest.count;
  }
  add_missing_shards(faults, next_index, count, count);
}

}  // namespace

bool is_folder_of_shards(std::span<const CorpusPart> parts) {
  return std::ranges::any_of(parts, is_shard) && (parts.size() > 1 || !parts[0].prefix.empty());
}

std::vector<std::string> manifest_faults(std::span<const CorpusPart> parts) {
  std::vector<std::string> faults;
  for (const CorpusPart& part : parts) add_own_faults(faults, part);
  if (is_folder_of_shards(parts)) add_shard_faults(faults, parts);
  return faults;
}

std::optional<Recipe> common_recipe(std::span<const CorpusPart> parts) {
  if (parts.size() == 1) return parts[0].manifest.recipe;
  const auto belongs = [&](const auto& part) {
    return is_shard(part) && are_siblings(part, parts[0]);
  };
  if (parts.empty() || !std::ranges::all_of(parts, belongs)) return std::nullopt;
  Recipe recipe = parts[0].manifest.recipe;
  if (parts.size() != recipe.shard.count) return std::nullopt;
  recipe.shard = {};
  return recipe;
}

}  // namespace fillsquare
