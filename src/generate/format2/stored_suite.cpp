#include "generate/format2/stored_suite.hpp"

#include <algorithm>
#include <limits>

#include "generate/format2/candidates.hpp"
#include "support/pipeline.hpp"

namespace fillsquare::format2 {
namespace {

constexpr int largest_contest_size = 15;

/// A size gets places in proportion to its weight. Most mistakes show only at singular sizes, and
/// bounds are missed at the ends of the range.
int contest_weight(Shape shape, const Sizes& sizes) {
  if (nullity(shape) > 0) return shape <= 5 ? 6 : shape <= largest_contest_size ? 8 : 4;
  if (shape == largest_contest_size) return 6;
  return shape == sizes.front() || shape == sizes.back() ? 4 : 2;
}

int strong_weight(Shape shape, const Sizes& sizes) {
  if (shape == 3) return 11;
  if (shape == largest_contest_size) return 14;
  if (nullity(shape) > 0) return shape <= largest_contest_size ? 12 : 7;
  return shape == sizes.back() ? 9 : 7;
}

/// The places of one size, and the candidates for them.
struct SizeQuota {
  int weight = 0;
  int places = 1;
  std::vector<Candidate> candidates;
  /// What each candidate was last worth. Later picks can only lower that, so it is an upper bound.
  std::vector<std::uint64_t> bounds;
  std::vector<Pick> picks;
  Coverage covered;

  [[nodiscard]] bool is_open() const { return std::ssize(picks) < places && !candidates.empty(); }

  /// A mistake that is peculiar to one size shows best on a board with no structure at all. So the
  /// last of several places is kept for a uniform board, if none has been picked yet.
  [[nodiscard]] bool wants_only_uniform() const {
    const auto is_uniform = [](const auto& one) { return one.family == "random"; };
    return places > 1 && std::ssize(picks) == places - 1 &&
           std::ranges::none_of(picks, is_uniform) && std::ranges::any_of(candidates, is_uniform);
  }
};

/// Gives each size one place, and shares the others out in proportion to the weights.
void share_places(std::vector<SizeQuota>& quotas, std::size_t count, int most_per_size) {
  for (std::size_t given = quotas.size(); given < count; ++given) {
    SizeQuota* neediest = nullptr;
    for (SizeQuota& quota : quotas) {
      const std::size_t supply = quota.candidates.size() + quota.picks.size();
      if (quota.places >= std::min(static_cast<int>(supply), most_per_size)) continue;
      if (neediest == nullptr ||
          quota.weight * (neediest->places + 1) > neediest->weight * (quota.places + 1)) {
        neediest = &quota;
      }
    }
    if (neediest != nullptr) ++neediest->places;
  }
}

/// Picks the candidate that adds most, the first of equals. Returns false if no place is left.
bool pick_best(std::vector<SizeQuota>& quotas, Coverage& overall) {
  SizeQuota* best_quota = nullptr;
  std::ptrdiff_t best = 0;
  std::uint64_t highest = 0;
  for (SizeQuota& quota : quotas) {
    const bool only_uniform = quota.wants_only_uniform();
    for (std::ptrdiff_t i = 0; quota.is_open() && i < std::ssize(quota.candidates); ++i) {
      const auto is_beaten = [&] { return best_quota != nullptr && quota.bounds[i] <= highest; };
      const Candidate& candidate = quota.candidates[i];
      if (is_beaten() || (only_uniform && candidate.family != "random")) continue;
      quota.bounds[i] = overall.gain(candidate.traits, &Worth::in_set) +
                        quota.covered.gain(candidate.traits, &Worth::at_size);
      if (is_beaten()) continue;
      best_quota = &quota;
      best = i;
      highest = quota.bounds[i];
    }
  }
  if (best_quota == nullptr) return false;
  const Candidate chosen = best_quota->candidates[best];
  best_quota->picks.push_back(chosen);
  best_quota->covered.add(chosen.traits);
  overall.add(chosen.traits);
  best_quota->candidates.erase(best_quota->candidates.begin() + best);
  best_quota->bounds.erase(best_quota->bounds.begin() + best);
  return true;
}

}  // namespace

std::vector<Pick> stored_suite(const Recipe& recipe, const RunOptions& options) {
  const bool is_strong = recipe.suite == "strong";
  const StoredSuite suite = is_strong ? StoredSuite::strong : StoredSuite::contest;
  const std::size_t count = is_strong ? recipe.count : 60;
  const Sizes& sizes = recipe.sizes;
  // The sizes above 3 have boards enough, and between them can make up the count.
  const auto ample = std::ranges::count_if(sizes, [](Shape shape) { return shape > 3; });
  const int share = static_cast<int>(count / std::max<std::ptrdiff_t>(ample, 1)) + 1;

  std::vector<SizeQuota> quotas;
  examine_in_order(
      sizes.size(), options,
      [&](std::size_t i) {
        SizeQuota quota;
        quota.weight = is_strong ? strong_weight(sizes[i], sizes) : contest_weight(sizes[i], sizes);
        quota.candidates = draw_candidates(suite, recipe, sizes[i], share, options);
        quota.bounds.assign(quota.candidates.size(), std::numeric_limits<std::uint64_t>::max());
        if (sizes[i] == example_board().shape())
          quota.picks.push_back({example_board(), "example"});
        return quota;
      },
      [&](std::size_t, SizeQuota& quota) { quotas.push_back(std::move(quota)); });
  share_places(quotas, count, /*most_per_size=*/is_strong ? 1000 : 20);
  for (Coverage overall; pick_best(quotas, overall);) throw_if_stopped(options);

  std::vector<Pick> picks;
  for (const SizeQuota& quota : quotas)
    picks.insert(picks.end(), quota.picks.begin(), quota.picks.end());
  return picks;
}

}  // namespace fillsquare::format2
