#include "generate/families/families.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generate/families/candidates.hpp"
#include "generate/families/stream.hpp"
#include "puzzle/rule.hpp"
#include "solve/answers.hpp"
#include "solve/chase.hpp"
#include "solve/plan.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// From one touch up to a quarter of the typical number.
TouchRange sparse_band(Shape shape) { return {1, std::max(2, touch_limits(shape).typical / 4)}; }

/// The top third of the range from the typical number of touches to the most that are reached.
TouchRange dense_band(Shape shape) {
  const TouchLimits limits = touch_limits(shape);
  return {limits.reached - (limits.reached - limits.typical) / 3, limits.reached};
}

std::string near_tie_obstacle(Shape shape, int touches) {
  if (nullity(shape) == 0) {
    return "a board has only one solution there, so no runner-up (try sizes 4,5,9,11,14)";
  }
  const int least = lightest_near_tie(shape);
  return touches >= least ? "" : fmt::format("a margin of 2 needs at least {} touches", least);
}

constexpr std::array<Family, 8> family_table = {{
    {.name = "random", .purpose = "Uniform over all valid boards: the typical case"},
    {.name = "sparse",
     .purpose = "Few touches: for shortcuts and early exits",
     .band = sparse_band},
    {.name = "dense",
     .purpose = "Nearly the most touches possible: for small counters and bounds",
     .band = dense_band},
    {.name = "near-tie",
     .purpose = "A runner-up only 2 touches longer: for miscounting",
     .candidate = near_tie_candidate,
     .is_member = [](const Board&,
                     const std::optional<Solution>& solution) { return solution->margin == 2; },
     .singular_only = true,
     .obstacle = near_tie_obstacle},
    {.name = "symmetric",
     .purpose = "Mirrored or turned onto themselves: samples that are easy on the eye",
     .candidate = symmetric_candidate,
     .is_member = [](const Board& board,
                     const std::optional<Solution>&) { return is_symmetric(board); }},
    {.name = "drawn",
     .purpose = "Frames, discs, crosses and stripes: boards that look made by hand",
     .candidate = drawn_candidate},
    {.name = "edge",
     .purpose = "Lit, dark, corners, full and empty lines: for bounds and special cases",
     .candidate = edge_candidate,
     .opening = fixed_edge_boards},
    {.name = "trap",
     .purpose = "Each is chosen to fail one of the built-in wrong solvers",
     .candidate = trap_candidate},
}};

BoardStream single_stream(const Family& family, Shape shape, std::optional<TouchRange> touches,
                          std::uint64_t key) {
  const bool is_random = family.candidate == nullptr;
  BoardStream stream =
      shape.cells() <= most_walked_cells && (is_random || family.is_member != nullptr)
          ? exhaustive_stream(shape, key, touches)
          : random_stream(shape, key, touches, is_random ? any_candidate : family.candidate,
                          family.opening != nullptr ? family.opening(shape) : std::vector<Board>{});
  stream.keeps = family.is_member;
  // At the largest nullities one board costs much of the usual limit, so allow for at least 256
  // boards.
  stream.wasted_work_limit = std::max(stream.wasted_work_limit, 256 * single_work(shape));
  return stream;
}

}  // namespace

std::span<const Family> families() { return family_table; }

const Family& family_named(std::string_view name) {
  const auto* const family = std::ranges::find(family_table, name, &Family::name);
  if (family == family_table.end()) {
    throw BadInput(fmt::format("'{}' is not a family", printable(name)));
  }
  return *family;
}

FamilyStreams family_streams(const Family& family, Shape shape, std::optional<TouchRange> touches,
                             std::uint64_t key, const Dialect& dialect) {
  const TouchLimits limits = touch_limits(shape);
  TouchRange range = touches.value_or(TouchRange{0, limits.at_most});
  if (range.least > limits.at_most) {
    return {.obstacle = fmt::format("no unique minimum there has more than {}",
                                    counted(limits.at_most, "touch"))};
  }
  if (family.band != nullptr) {
    const TouchRange band = family.band(shape);
    range = {std::max(range.least, band.least), std::min(range.most, band.most)};
    if (range.least > range.most) {
      return {.obstacle =
                  fmt::format("{} means {} touches there", family.name, touches_text(band))};
    }
  }
  FamilyStreams found;
  if (family.obstacle != nullptr) found.obstacle = family.obstacle(shape, range.most);
  if (!found.obstacle.empty()) return found;

  // Beyond what is known to be reachable, only the first value asked for is worth a search: if it
  // has no board, no higher one has.
  const int most = std::min(range.most, std::max(range.least, limits.reached));
  found.leaves_some_out = most < std::min(range.most, limits.at_most);
  range.most = most;
  if (family.candidate == nullptr && (touches || family.band != nullptr)) {
    for (int value = range.least; value <= range.most; ++value) {
      found.streams.push_back(exact_touches_stream(shape, value, derive(key, value)));
    }
  } else {
    found.streams.push_back(
        single_stream(family, shape, touches ? std::optional(range) : std::nullopt, key));
  }
  // Where all dark is a goal too, darkening a board may take no more touches than lighting it. Such
  // a board no longer has the minimum that its family aimed at, and is dropped.
  for (BoardStream& stream : found.streams) {
    if (!dialect.either_goal) break;
    stream.keeps = [dialect, kept = stream.keeps](const Board& board,
                                                  const std::optional<Solution>& lit) {
      const Solution minimum = minimum_in(dialect, board).value();
      return minimum.unique() && minimum.pattern == lit->pattern && (!kept || kept(board, lit));
    };
  }
  return found;
}

Sizes telling_sizes(const Sizes& sizes) {
  Sizes chosen;
  const auto add_largest = [&](auto fits) {
    const auto found = std::find_if(sizes.rbegin(), sizes.rend(), fits);
    if (found != sizes.rend() && std::ranges::count(chosen, *found) == 0) chosen.push_back(*found);
  };
  const auto add_both_ways = [&](auto fits) {
    add_largest([&](Shape shape) { return shape.rows < shape.columns && fits(shape); });
    add_largest([&](Shape shape) { return shape.rows > shape.columns && fits(shape); });
  };
  const Shape least = bounds_of(sizes).first;
  for (const Shape end : {sizes.back(), sizes.front()})
    add_largest([&](Shape shape) { return shape == end; });
  const auto is_thinnest = [&](Shape shape) {
    return shape.rows == least.rows || shape.columns == least.columns;
  };
  add_both_ways(is_thinnest);
  add_both_ways([&](Shape shape) { return is_thinnest(shape) && nullity(shape) > 0; });
  add_both_ways([](Shape) { return true; });
  for (int k = max_size; k >= 0; --k)
    add_both_ways([&](Shape shape) { return nullity(shape) == k; });
  for (const Shape square : sizes) {
    if (square.is_square()) add_largest([&](Shape shape) { return shape == square; });
  }
  // The last are singular shapes that are small enough to check by hand.
  add_both_ways([](Shape shape) { return shape.cells() <= 6 && nullity(shape) > 0; });
  return chosen;
}

std::uint64_t group_key(std::uint64_t seed, Shape shape, std::string_view family) {
  return derive(derive(seed, key_of(shape)), family);
}

}  // namespace fillsquare
