#include "validate/recipe_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fillsquare/generate.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace fillsquare {

std::optional<std::string> difference_from_recipe(const TestSet& set, const RunOptions& options) {
  // Returning early also avoids generating the huge count that an edited manifest may ask for.
  if (!set.faults.empty()) return set.faults.front();
  // A manifest of format 1 or 2 does not list its suite's boards, and picking them again takes
  // seconds. They are trusted as stored, as the listed boards of a newer suite are.
  if (const Manifest& first = set.parts.front().manifest;
      !first.recipe.suite.empty() && first.picked.empty())
    return std::nullopt;
  std::vector<CorpusPart> parts(set.parts.begin(), set.parts.end());
  std::ranges::sort(parts, {}, [](const CorpusPart& part) { return part.manifest.first; });

  auto part = parts.begin();
  std::size_t index = part->begin;
  const auto has_next = [&] {
    while (index == part->end && part + 1 != parts.end()) index = (++part)->begin;
    return index != part->end;
  };
  const auto compare = [&](const std::string& wanted, const Board& board) {
    if (!has_next()) throw BadInput(fmt::format("the set lacks its case {}", wanted));
    const std::string name = set.name(index);
    if (name != part->prefix + wanted || set.input(index++, set.dialect).boards[0] != board) {
      throw BadInput(fmt::format("it does not give case {}", printable(name)));
    }
  };
  try {
    const Manifest& manifest = parts.front().manifest;
    if (manifest.generated() > 0)
      generate_layout(
          layout_of(set.recipe().value(), options, manifest.dialect, &manifest.picked),
          [&](const Case& made) { compare(made.name, made.board); }, options);
    for (std::size_t i = 0; i < manifest.added.size(); ++i)
      compare(manifest.added_name(i), manifest.added[i].board);
  } catch (const BadInput& difference) {
    return difference.what();
  }
  if (!has_next()) return std::nullopt;
  return fmt::format("it does not give case {}", printable(set.name(index)));
}

}  // namespace fillsquare
