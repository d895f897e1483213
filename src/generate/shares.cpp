// A recipe's count, split over its sizes and their pools.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "generate/families/families.hpp"
#include "generate/layout.hpp"
#include "generate/pool.hpp"
#include "solve/plan.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

std::uint64_t sum_of(const std::vector<std::uint64_t>& shares) {
  return std::accumulate(shares.begin(), shares.end(), std::uint64_t{0});
}

/// The pools of one size.
class SizePools {
 public:
  SizePools(const Recipe& recipe, const Dialect& dialect, Shape shape) : shape_(shape) {
    const std::uint64_t key = group_key(recipe.seed, shape, recipe.family);
    const bool is_plain = recipe.family == Recipe{}.family && !recipe.touches;
    const BoardSet taken = boards_of_size(recipe.included, shape);
    if (is_plain && dialect.is_own()) {
      pools_.push_back(random_pool(shape, key, recipe.included));
    } else if (is_plain) {
      for (auto& [name, stream] : dialect_streams(dialect, shape, key)) {
        names_.emplace_back(name);
        pools_.push_back(listed_pool(std::move(stream), taken));
      }
    } else {
      family_ = family_streams(family_named(recipe.family), shape, recipe.touches, key, dialect);
      for (BoardStream& stream : family_.streams)
        pools_.push_back(listed_pool(std::move(stream), taken));
    }
    names_.resize(pools_.size(), recipe.family);
    // The pools take their turns in random order, so that a share too small for every number of
    // touches still spreads over their whole range.
    turns_.resize(pools_.size());
    std::iota(turns_.begin(), turns_.end(), 0);
    Random(derive(key, "turns")).shuffle(turns_);
    counts_.resize(pools_.size());
  }

  /// Reserves up to `wanted` cases, and returns their number. Progress counts the cases of this
  /// size alone.
  std::uint64_t reserve(std::uint64_t wanted, const RunOptions& options) {
    std::size_t current = 0;
    RunOptions inner = options;
    if (options.progress) {
      inner.progress = [&](std::uint64_t done, std::uint64_t) {
        counts_[current] = std::max(counts_[current], done);
        options.progress(sum_of(counts_), wanted);
      };
    }
    return sum_of(fair_shares(wanted, pools_.size(), [&](std::size_t turn, std::uint64_t share) {
      current = turns_[turn];
      return counts_[current] = pools_[current]->reserve(share, inner);
    }));
  }

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] std::uint64_t reserved() const { return sum_of(counts_); }
  [[nodiscard]] const std::string& obstacle() const { return family_.obstacle; }

  [[nodiscard]] bool proves_shortage() const {
    return !family_.leaves_some_out && std::ranges::all_of(pools_, &Pool::proves_shortage);
  }

  void add_groups(std::vector<Group>& groups) const {
    for (std::size_t i = 0; i < pools_.size(); ++i) {
      if (counts_[i] > 0) groups.push_back({shape_, names_[i], counts_[i], pools_[i]});
    }
  }

 private:
  Shape shape_;
  FamilyStreams family_;
  std::vector<std::shared_ptr<Pool>> pools_;
  /// The family of each pool.
  std::vector<std::string> names_;
  std::vector<std::size_t> turns_;
  std::vector<std::uint64_t> counts_;
};

/// The order in which sizes get their cases, which matters if there are fewer cases than sizes.
Sizes in_turns(const Sizes& sizes, const Dialect& dialect) {
  if (dialect.is_own() && are_squares(sizes)) return sizes;
  Sizes first = telling_sizes(sizes);
  Sizes others = sizes_without(sizes, sorted_sizes(first));
  Random(0).shuffle(others);
  first.insert(first.end(), others.begin(), others.end());
  return first;
}

[[noreturn]] void refuse_shortage(const Recipe& recipe, const Dialect& dialect,
                                  const std::vector<SizePools>& by_size, std::uint64_t found) {
  const bool one_size = recipe.sizes.size() == 1;
  const std::string sizes = sizes_phrase(recipe.sizes);
  const std::string family = recipe.family == Recipe{}.family ? "" : recipe.family + " ";
  std::string kind =
      dialect.is_own() || recipe.touches ? "with a unique minimum" : "with just one right answer";
  if (recipe.touches) {
    const bool one = *recipe.touches == TouchRange{1, 1};
    kind += fmt::format(" of {} {}", touches_text(*recipe.touches), one ? "touch" : "touches");
  }
  if (!recipe.included.empty()) kind += ", besides those included";
  const bool proven = std::ranges::all_of(by_size, &SizePools::proves_shortage);

  if (found > 0) {
    const std::string boards = counted(found, family + "board");
    const std::string fact =
        proven ? fmt::format("{} {} only {} {}", sizes, one_size ? "has" : "have", boards, kind)
               : fmt::format("the search found only {} {} at {}, and gave up", boards, kind, sizes);
    throw Refusal(fact, Hint::fewer_cases_or_more_sizes);
  }
  const std::string asked = fmt::format("asked for {}boards {} at {}", family, kind, sizes);
  const Shape largest = recipe.sizes.back();
  if (proven) {
    // For a family that needs a singular size, explain the largest such size. The reason at any
    // other size is only that there is no runner-up.
    const auto singular =
        std::find_if(by_size.rbegin(), by_size.rend(),
                     [](const SizePools& pools) { return nullity(pools.shape()) > 0; });
    const SizePools& telling =
        family_named(recipe.family).singular_only && singular != by_size.rend() ? *singular
                                                                                : by_size.back();
    const std::string& obstacle = telling.obstacle();
    if (obstacle.empty())
      throw BadInput(asked + ", but none exists; ask for other touches or sizes");
    throw BadInput(
        fmt::format("{}, but none exists; size {}: {}", asked, telling.shape(), obstacle));
  }
  const TouchLimits limits = touch_limits(largest);
  const bool beyond_reach = recipe.touches && recipe.touches->least > limits.reached;
  throw BadInput(fmt::format("{}, but none was found, though there may be some; {}", asked,
                             beyond_reach
                                 ? fmt::format("at size {}, up to {} touches are sure to be found",
                                               largest, limits.reached)
                                 : "ask for other touches or sizes"));
}

}  // namespace

std::vector<std::uint64_t> fair_shares(
    std::uint64_t count, std::size_t parts,
    const std::function<std::uint64_t(std::size_t part, std::uint64_t wanted)>& accept) {
  std::vector<std::uint64_t> shares(parts);
  std::vector<std::size_t> open(parts);
  std::iota(open.begin(), open.end(), 0);
  while (!open.empty()) {
    std::vector<std::size_t> still_open;
    std::uint64_t settled = 0;
    for (std::size_t turn = 0; turn < open.size(); ++turn) {
      const std::uint64_t wanted = count / open.size() + (turn < count % open.size() ? 1 : 0);
      const std::uint64_t share = shares[open[turn]] = accept(open[turn], wanted);
      if (share == wanted) {
        still_open.push_back(open[turn]);
      } else {
        settled += share;
      }
    }
    if (still_open.size() == open.size()) break;
    count -= settled;
    open = std::move(still_open);
  }
  return shares;
}

std::vector<Group> family_groups(const Recipe& recipe, const Dialect& dialect,
                                 const RunOptions& options) {
  std::vector<SizePools> by_size;
  by_size.reserve(recipe.sizes.size());
  for (const Shape shape : in_turns(recipe.sizes, dialect))
    by_size.emplace_back(recipe, dialect, shape);

  RunOptions overall = options;
  std::uint64_t elsewhere = 0;
  if (options.progress) {
    overall.progress = [&](std::uint64_t done, std::uint64_t) {
      options.progress(std::min(elsewhere + done, recipe.count), recipe.count);
    };
  }
  const std::uint64_t found =
      sum_of(fair_shares(recipe.count, by_size.size(), [&](std::size_t i, std::uint64_t share) {
        elsewhere = 0;
        for (const SizePools& pools : by_size)
          elsewhere += &pools == &by_size[i] ? 0 : pools.reserved();
        return by_size[i].reserve(share, overall);
      }));
  if (found < recipe.count) refuse_shortage(recipe, dialect, by_size, found);

  std::vector<Group> groups;
  for (const SizePools& pools : by_size) pools.add_groups(groups);
  return groups;
}

}  // namespace fillsquare
