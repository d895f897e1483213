#include "validate/strength.hpp"

#include <fmt/format.h>

#include "support/words.hpp"

namespace fillsquare {
namespace {

/// The names of the first two solvers in `group`, and a count of the others.
std::string some_names(const SolverSet& group) {
  constexpr std::size_t most = 2;
  std::vector<std::string_view> names;
  for (const std::size_t i : members_of(group)) {
    if (names.size() < most) names.push_back(wrong_solvers()[i].name);
  }
  return fmt::format("{}{}", fmt::join(names, ", "),
                     group.count() > most ? fmt::format(" and {} more", group.count() - most) : "");
}

/// The sizes at which some solver of `group` is known to fail.
std::string failing_sizes(const Strength& strength, const SolverSet& group) {
  Sizes sizes;
  for (const auto& [shape, failing] : strength.failing_at) {
    if ((failing & group).any()) sizes.push_back(shape);
  }
  return sizes_phrase(sizes);
}

}  // namespace

void CatchFinder::try_on(std::size_t index, const Board& board,
                         const std::optional<Solution>& known) {
  const Shape shape = board.shape();
  std::unique_lock lock(mutex_);
  SolverSet sought = ~caught_;
  for (auto later = by_first_.upper_bound(index); later != by_first_.end(); ++later)
    sought |= later->second;
  const auto [tried, is_new] = tried_at_.try_emplace(shape);
  if (is_new) tried->second = solvers_tried_at({shape}, dialect_);
  sought &= tried->second;
  lock.unlock();
  if (sought.none()) return;
  const SolverSet caught = caught_by(Instance(dialect_, board, known), sought);
  if (caught.none()) return;
  lock.lock();
  caught_ |= caught;
  by_first_[index] |= caught;
}

Strength CatchFinder::strength(const Sizes& sizes, const Sizes& allowed,
                               WitnessSearch& witnesses) const {
  const Sizes needed = sizes_needing_a_case(allowed);
  Strength result = {.allowed = allowed,
                     .missing_sizes = sizes_without(needed, sizes),
                     .caught = caught_,
                     .failing_at = witnesses.failing(~caught_, needed)};
  for (const auto& [shape, failing] : result.failing_at)
    (has_size(sizes, shape) ? result.lacking_boards : result.lacking_sizes) |= failing;
  result.lacking_sizes &= ~result.lacking_boards;
  SolverSet earlier;
  for (const auto& [index, caught] : by_first_) {
    if ((caught & ~earlier).any()) result.first_catchers.push_back(index);
    earlier |= caught;
  }
  return result;
}

std::string summary_of(const Strength& strength) {
  const std::size_t passing = strength.passing().count();
  std::string text =
      passing > 0
          ? fmt::format("lets {} of {} built-in wrong solvers through", passing, strength.tried())
          : fmt::format("catches all {} built-in wrong solvers{}", strength.tried(),
                        strength.allowed == Recipe().sizes
                            ? ""
                            : " that are known to fail at the allowed sizes");
  if (!strength.missing_sizes.empty()) {
    text += fmt::format(", {} has no case of {}", passing > 0 ? "and" : "but",
                        sizes_phrase(strength.missing_sizes));
  }
  return text;
}

std::vector<std::string> describe(const Strength& strength, std::string_view title, bool in_full) {
  in_full = in_full || strength.passing().count() <= few_solvers;
  std::vector<std::string> lines = {fmt::format("{}: {}.", title, summary_of(strength))};
  for (const MistakeKind& kind : mistake_kinds()) {
    const SolverSet passing = kind.members & strength.passing();
    if (passing.none()) continue;
    lines.push_back(fmt::format("  {} pass: {} of {}", kind.solvers, passing.count(),
                                (kind.members & (strength.caught | passing)).count()));
    if (in_full) {
      for (const std::size_t i : members_of(passing)) {
        lines.push_back(fmt::format("    {}: {} (can fail at {})", wrong_solvers()[i].name,
                                    wrong_solvers()[i].mistake,
                                    failing_sizes(strength, SolverSet().set(i))));
      }
      continue;
    }
    if (const SolverSet group = passing & strength.lacking_sizes; group.any()) {
      lines.push_back(fmt::format("    the set has no board of {}: {}",
                                  failing_sizes(strength, group), some_names(group)));
    }
    if (const SolverSet group = passing & strength.lacking_boards; group.any())
      lines.push_back("    the set has their sizes, but not the right boards: " +
                      some_names(group));
  }
  return lines;
}

}  // namespace fillsquare
