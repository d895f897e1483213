// A recipe's layout says which pool of boards gives how many cases, and in which order.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fillsquare/generate.hpp"
#include "fillsquare/recipe.hpp"
#include "generate/pool.hpp"
#include "support/pipeline.hpp"
#include "text/dialect.hpp"

namespace fillsquare {

/// The limit is far above what a disk holds, and low enough that counts times shards fit 64 bits.
inline constexpr std::uint64_t max_count = 1'000'000'000'000;
/// The limit for recipes whose boards are kept in memory, to avoid repeats. Only plain random
/// boards of our own puzzle need not be kept.
inline constexpr std::uint64_t max_remembered_count = 10'000'000;
/// Included boards are compared in pairs, and are stored in the manifest.
inline constexpr std::size_t max_included = 10'000;
/// Picking a suite compares every candidate before each pick, so its time grows with the square of
/// its count.
inline constexpr std::uint64_t max_suite_cases = 1000;

/// Whether the recipe's `count` means anything. The suite "contest" chooses its own.
[[nodiscard]] inline bool has_count(const Recipe& recipe) { return recipe.suite != "contest"; }

/// Consecutive cases of one shape and one family, all from one pool.
struct Group {
  Shape shape;
  std::string family;
  std::uint64_t count;
  std::shared_ptr<const Pool> pool;
};

/// The most picked boards that a manifest lists, so that it stays small enough to read. A larger
/// set of the trap family is rebuilt from its seed.
inline constexpr std::uint64_t max_listed_count = 100'000;

/// Whether a manifest lists the boards of this recipe. The boards of a suite and of the trap family
/// are picked against wrong solvers, and listing them spares that search. A later release may also
/// pick another suite from the same seed.
[[nodiscard]] inline bool lists_its_boards(const Recipe& recipe) {
  return !recipe.suite.empty() || (recipe.family == "trap" && recipe.count <= max_listed_count);
}

/// A board, with the family that it came from.
struct Pick {
  Board board;
  std::string family;

  friend bool operator==(const Pick&, const Pick&) = default;
};

struct Layout {
  /// The recipe, with its sizes ascending and distinct, and no board included twice.
  Recipe recipe;
  /// The problem that the cases are for.
  Dialect dialect = own_dialect();
  /// The groups come in ascending size, and none is empty.
  std::vector<Group> groups;
  /// The boards that the manifest lists, over all shards; see `lists_its_boards`.
  std::vector<Pick> picked;
  std::uint64_t total = 0;
  /// The shard's cases, counted from 0: `begin` is the first, `end` one past the last.
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

/// Lays a recipe out. Throws Error if it is invalid, or asks for more boards than exist or could be
/// found. For a recipe from a manifest, pass the manifest's `picked` boards. If a suite has none,
/// the manifest is of format 1 or 2, and they are picked again as its release picked them. A new
/// suite is picked to be strong within the sizes of each of `subtasks`.
[[nodiscard]] Layout layout_of(const Recipe& recipe, const RunOptions& options,
                               const Dialect& dialect = own_dialect(),
                               const std::vector<Pick>* picked = nullptr,
                               std::span<const Sizes> subtasks = {});

/// Calls `receive` for each case, as `generate` does for a recipe. In a dialect, ignore each case's
/// `solution`, which follows our own puzzle's rules.
Summary generate_layout(const Layout& layout, const std::function<void(const Case&)>& receive,
                        const RunOptions& options);

/// All the cases of a layout, in order.
[[nodiscard]] std::vector<Pick> cases_of(const Layout& layout, const RunOptions& options);

/// Throws Error, starting with `source`, unless `board` has just one right answer.
void require_includable(const Board& board, std::string_view source, const Dialect& dialect);

/// Splits `count` over `parts` as if dealing cards, so a larger count never lowers a share.
/// `accept(part, wanted)` says how many of `wanted` that part can take. The shares add up to less
/// than `count` only if every part ran out.
[[nodiscard]] std::vector<std::uint64_t> fair_shares(
    std::uint64_t count, std::size_t parts,
    const std::function<std::uint64_t(std::size_t part, std::uint64_t wanted)>& accept);

/// The groups of a valid recipe without a suite. The count is split over the sizes, and each size's
/// share over the numbers of touches. If there are too few boards, throws an Error that says how
/// many there are.
[[nodiscard]] std::vector<Group> family_groups(const Recipe& recipe, const Dialect& dialect,
                                               const RunOptions& options);

/// The name of case `number`, counted from 1, in a recipe of `total` cases. It has at least three
/// digits.
[[nodiscard]] inline std::string case_name(std::uint64_t number, std::uint64_t total) {
  const std::string digits = std::to_string(number);
  const std::size_t width = std::max({std::size_t{3}, digits.size(), std::to_string(total).size()});
  return std::string(width - digits.size(), '0') + digits;
}

/// Increments a name in place. The next number must fit the same width.
inline void advance_name(std::span<char> name) {
  auto digit = name.rbegin();
  while (digit + 1 != name.rend() && *digit == '9') *digit++ = '0';
  ++*digit;
}

/// Cases that are still in the lanes of the batch that solved them.
struct LaneCases {
  const Batch& batch;
  std::span<const std::uint8_t> lanes;
  std::string_view family;
  /// The name of the first case. `advance_name` gives the others.
  std::string name;
};

/// The blocks that hold a shard's cases, numbered from 0.
class Blocks {
 public:
  /// `layout` must outlive this.
  explicit Blocks(const Layout& layout);

  [[nodiscard]] std::uint64_t count() const { return starts_.back(); }

  /// What one block gave: the number of its cases, and of the tied boards that were dropped.
  struct Made {
    Shape shape;
    std::uint64_t kept = 0;
    std::uint64_t tied = 0;
  };

  /// Hands the cases of one block to `take`, a batch at a time. Safe from any thread.
  Made make(std::uint64_t block, const std::function<void(LaneCases)>& take) const;

 private:
  /// The part of a group that is in the shard, in its own numbering from 0.
  struct Slice {
    const Group* group;
    std::uint64_t cases_before;
    std::uint64_t begin;
    std::uint64_t end;
  };

  std::uint64_t total_;
  std::vector<Slice> slices_;
  /// The number of each slice's first block, followed by the number of all blocks.
  std::vector<std::uint64_t> starts_ = {0};
};

/// Runs `add(LaneCases, Output&)` in parallel, starting from a cleared Output for each block, and
/// then `deliver(const Output&)` for one block after another.
template <class Output, class Add, class Deliver>
Summary run_blocks(const Layout& layout, const RunOptions& options, Add add, Deliver deliver) {
  struct Item {
    Blocks::Made made;
    Output output;
  };
  const Blocks blocks(layout);
  Summary summary;
  for (const Group& group : layout.groups) summary.tied += group.pool->ties_dropped();
  run_in_order<Item>(
      blocks.count(), options,
      [&](std::uint64_t block, Item& item) {
        item.output.clear();
        item.made =
            blocks.make(block, [&](LaneCases cases) { add(std::move(cases), item.output); });
      },
      [&](const Item& item) {
        deliver(item.output);
        summary.kept += item.made.kept;
        summary.tied += item.made.tied;
        summary.kept_by_size[item.made.shape] += item.made.kept;
        if (options.progress) options.progress(summary.kept, layout.end - layout.begin);
        return true;
      });
  return summary;
}

}  // namespace fillsquare
