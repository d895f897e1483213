#include "validate/strength.hpp"

#include <fmt/format.h>

#include "generate/suites/suite.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// The names of the first two mistakes in `group`, and a count of the other solvers.
std::string some_names(const Catalogue& catalogue, const MutantSet& group) {
  constexpr std::size_t most = 2;
  std::vector<std::string_view> names;
  MutantSet others = group;
  for (const Mistake& mistake : catalogue.mistakes()) {
    if (names.size() == most || (mistake.members & group).none()) continue;
    names.push_back(mistake.name);
    others &= ~mistake.members;
  }
  return fmt::format("{}{}", fmt::join(names, ", "),
                     others.any() ? fmt::format(" and {} more", others.count()) : "");
}

}  // namespace

void CatchFinder::try_on(std::size_t index, const Board& board) {
  std::unique_lock lock(mutex_);
  MutantSet sought = ~caught_;
  for (auto later = by_first_.upper_bound(index); later != by_first_.end(); ++later)
    sought |= later->second;
  lock.unlock();
  const MutantSet caught = catalogue_.caught_by(board, sought, dialect_);
  if (caught.none()) return;
  lock.lock();
  caught_ |= caught;
  by_first_[index] |= caught;
}

Strength CatchFinder::strength(const Sizes& sizes, const Sizes& allowed,
                               const RunOptions& options) const {
  const MutantSet passing =
      known_wrong(catalogue_.failing_at(allowed, dialect_) & ~caught_, dialect_, allowed, options);
  const MutantSet can_fail = catalogue_.failing_at(sizes, dialect_);
  Strength result = {.catalogue = &catalogue_,
                     .allowed = allowed,
                     .missing_sizes = sizes_without(sizes_needing_a_case(allowed), sizes),
                     .caught = caught_,
                     .lacking_boards = passing & can_fail,
                     .lacking_sizes = passing & ~can_fail};
  MutantSet earlier;
  for (const auto& [index, caught] : by_first_) {
    if ((caught & ~earlier).any()) result.first_catchers.push_back(index);
    earlier |= caught;
  }
  return result;
}

std::string summary_of(const Strength& strength) {
  const std::size_t passing = strength.passing().count();
  const bool has_harmless = (strength.catalogue->all() & ~strength.caught).any();
  std::string text =
      passing > 0
          ? fmt::format("lets {} of {} built-in wrong solvers through", passing, strength.tried())
          : fmt::format("catches all {} built-in wrong solvers{}", strength.tried(),
                        has_harmless ? " that can fail at the allowed sizes" : "");
  if (!strength.missing_sizes.empty()) {
    text += fmt::format(", {} has no case of {}", passing > 0 ? "and" : "but",
                        sizes_phrase(strength.missing_sizes));
  }
  return text;
}

std::vector<std::string> describe(const Strength& strength, std::string_view title, bool in_full) {
  const Catalogue& catalogue = *strength.catalogue;
  const auto exposing_sizes = [&](const MutantSet& group) {
    return sizes_phrase(catalogue.sizes_exposing(group, strength.allowed));
  };
  in_full = in_full || strength.passing().count() <= few_solvers;
  std::vector<std::string> lines = {fmt::format("{}: {}.", title, summary_of(strength))};
  for (const MistakeKind& kind : catalogue.kinds()) {
    const MutantSet passing = kind.members & strength.passing();
    if (passing.none()) continue;
    lines.push_back(fmt::format("  {} pass: {} of {}", kind.solvers, passing.count(),
                                (kind.members & (strength.caught | passing)).count()));
    for (const Mistake& mistake : catalogue.mistakes()) {
      const MutantSet variants = mistake.members & passing;
      if (!in_full || variants.none()) continue;
      const Mutant& first = catalogue[members_of(variants)[0]];
      lines.push_back(fmt::format(
          "    {}{}: {} (can fail at {})", first.name,
          variants.count() > 1 ? fmt::format(" and {} like it", variants.count() - 1) : "",
          first.mistake, exposing_sizes(variants)));
    }
    if (const MutantSet group = passing & strength.lacking_sizes; !in_full && group.any()) {
      lines.push_back(fmt::format("    the set has no board of {}: {}", exposing_sizes(group),
                                  some_names(catalogue, group)));
    }
    if (const MutantSet group = passing & strength.lacking_boards; !in_full && group.any()) {
      lines.push_back("    the set has their sizes, but not the right boards: " +
                      some_names(catalogue, group));
    }
  }
  return lines;
}

}  // namespace fillsquare
