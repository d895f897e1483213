#include "curate/advice.hpp"

#include <algorithm>

#include "curate/extension.hpp"

namespace fillsquare {

Advice advice_on(const Corpus& corpus, const Audit& audit, const std::vector<int>& allowed) {
  const Strength& strength = audit.strength;
  const std::vector<int> sizes = allowed.empty() ? Recipe{}.sizes : allowed;
  Advice advice = {.missing_sizes =
                       strength.catalogue->sizes_exposing(strength.lacking_sizes, sizes)};
  const bool has_board = std::ranges::any_of(
      audit.by_size, [](const auto& entry) { return entry.second.touches.has_value(); });
  // A shard that is missing has to be generated, and a lone one is only a part.
  const bool lacks_shards = is_folder_of_shards(corpus.parts())
                                ? !corpus.faults().empty()
                                : corpus.recipe().value_or(Recipe{}).shard.count > 1;
  const bool can_repair = has_board && !lacks_shards && corpus.size() <= max_added;
  const bool is_ready = audit.passed() && can_extend(corpus);
  advice.extend = strength.passing().any() && (is_ready || can_repair);
  advice.repair = can_repair && !is_ready && (!audit.passed() || advice.extend);
  const std::vector<int> range = size_range(audit);
  if (allowed.empty() ? !std::ranges::includes(range, advice.missing_sizes) : range != allowed)
    advice.sizes = sizes;
  return advice;
}

std::filesystem::path repaired_path(const std::filesystem::path& set) {
  std::filesystem::path path = set.lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  if (path.native().starts_with("/dev/")) return "repaired";
  if (path.filename() == "." || path.filename() == "..")
    return (path / "../repaired").lexically_normal();
  if (path.extension() == ".zip" || path.extension() == ".jsonl") path.replace_extension();
  return path += "-repaired";
}

}  // namespace fillsquare
