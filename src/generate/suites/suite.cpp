// The picker's three jobs: a suite, more boards for a set, and the proof that a solver is wrong.
#include "generate/suites/suite.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "generate/families/families.hpp"
#include "generate/suites/picker.hpp"
#include "support/errors.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// That of one climb in each round of a suite, over all rounds.
constexpr std::uint64_t suite_effort = 850'000;
constexpr Values suite_values = {.in_set = 1 << 16, .at_size = 1 << 14, .catching = 1 << 17};
/// In the last pass, every wrong solver must be caught.
constexpr Values last_values = {.in_set = 1 << 16, .at_size = 1 << 14, .catching = 1 << 24};
/// A suite climbs before so many of its picks.
constexpr std::size_t most_climbed_picks = 200;

/// Whether a suite of `count` cases takes every one of `sizes`: it does so for squares, and for
/// rectangles if each can have four cases.
bool has_room_for_all(const Sizes& sizes, std::size_t count) {
  return are_squares(sizes) || 4 * sizes.size() <= count;
}

/// Those that a set needs, or all if each can have a few cases. With fewer cases than a set needs,
/// the most telling.
Sizes suite_sizes(const Sizes& sizes, std::size_t count) {
  if (has_room_for_all(sizes, count)) return sizes;
  if (Sizes needed = sizes_needing_a_case(sizes); needed.size() <= count) return needed;
  Sizes chosen = telling_sizes(sizes);
  chosen.resize(std::min(chosen.size(), (count + 1) / 2));
  return sorted_sizes(chosen);
}

/// What a suite owes to its sizes and to a dialect's own kinds of board, whatever they are worth.
class Shares {
 public:
  Shares(const Sizes& sizes, std::size_t count) : missing_(sizes), count_(count), left_(count) {}

  [[nodiscard]] std::size_t left() const { return left_; }

  void add(const Pick& pick) {
    std::erase(missing_, pick.board.shape());
    if (std::ranges::count(dialect_families, pick.family) > 0) ++special_[pick.family];
    --left_;
  }

  /// Each size has a case, and none of those kinds has over a quarter of the places.
  [[nodiscard]] bool allows(const Pick& pick) const {
    if (left_ <= missing_.size() && !has_size(missing_, pick.board.shape())) return false;
    const auto found = special_.find(pick.family);
    return found == special_.end() || 4 * found->second < count_;
  }

  /// Each of those kinds has an eighth.
  [[nodiscard]] bool lacks(const std::string& family) {
    return left_ > 0 && special_[family] < count_ / 8;
  }

 private:
  Sizes missing_;
  std::size_t count_;
  std::size_t left_;
  std::map<std::string, std::size_t> special_;
};

void fill_places(Picker& picker, Shares& shares, std::uint64_t effort) {
  const auto allowed = std::bind_front(&Shares::allows, &shares);
  for (const std::string_view kind : dialect_families) {
    const std::string family(kind);
    while (shares.lacks(family) &&
           picker.pick(0, [&](const Pick& pick) { return pick.family == family && allowed(pick); }))
      shares.add(picker.picks.back());
  }
  while (shares.left() > 0 &&
         (picker.pick(picker.picks.size() < most_climbed_picks ? effort : 0, allowed) ||
          picker.pick(0, [](const Pick&) { return true; })))
    shares.add(picker.picks.back());
}

/// Picks boards for as long as they catch some of `left`, and takes those out of it.
std::vector<Catcher> search_catchers(MutantSet& left, const Dialect& dialect, const Sizes& allowed,
                                     std::uint64_t seed, const RunOptions& options) {
  constexpr std::size_t uniform_boards = 64;
  constexpr int most_failures = 4;
  Suite without_traits = strong_suite;
  without_traits.add_traits = [](const Case&, const Solutions&, Traits&) {};
  without_traits.catch_worth = {.in_set = {1 << 13}};

  std::vector<Catcher> found;
  const auto search = [&](Sizes sizes) {
    sizes = wrong_solvers().sizes_exposing(left, sizes);
    if (sizes.empty()) return;
    Picker picker({without_traits, seed, left, {}, dialect}, sizes, uniform_boards * sizes.size(),
                  {.in_set = 64, .at_size = 0, .catching = 1 << 15}, options);
    for (int failures = 0;
         failures < most_failures && left.any() &&
         picker.pick((left & wrong_solvers().composed()).any() ? suite_effort / 200 : 0,
                     [](const Pick&) { return true; });) {
      const Catcher& last = picker.picks.back();
      failures = (last.catches & left).any() ? 0 : failures + 1;
      if (failures == 0) found.push_back(last);
      left &= ~last.catches;
    }
  };
  // A size with thousands of solutions to a board takes seconds, and is searched only if needed.
  Sizes sizes = sorted_sizes(telling_sizes(allowed));
  const auto costly =
      std::ranges::stable_partition(sizes, [](Shape shape) { return nullity(shape) <= 10; });
  search({sizes.begin(), costly.begin()});
  for (const Shape shape : costly) search({shape});
  return found;
}

}  // namespace

Sizes sizes_needing_a_case(const Sizes& allowed) {
  return has_room_for_all(allowed, Recipe().count) ? allowed : sorted_sizes(telling_sizes(allowed));
}

std::vector<Pick> suite_cases(const Recipe& recipe, const Dialect& dialect,
                              const RunOptions& options, const MutantSet& known,
                              int search_percent) {
  const std::size_t count = suite_count(recipe);
  const Sizes sizes = suite_sizes(recipe.sizes, count);
  Picker picker(aim_of(recipe, dialect, strong_suite, known), sizes, count, last_values, options);
  std::vector<Pick> picks;
  if (dialect.is_own() && has_size(sizes, example_board().shape()))
    picks.push_back({example_board(), "example"});
  // Each further pass picks the oldest anew. More follow while a wrong solver gets through.
  const int passes = count <= most_climbed_picks ? 5 : 1;
  const MutantSet wanted = known & wrong_solvers().failing_at(sizes, dialect);
  const std::uint64_t effort = suite_effort * std::min<std::size_t>(sizes.size() + 2, 15) / 15 * 2 /
                               std::max(passes, 2) /
                               std::clamp(count, std::size_t{contest_cases}, most_climbed_picks);
  for (int pass = 0; pass < passes || (pass < 2 * passes - 1 && (wanted & ~picker.caught()).any());
       ++pass) {
    const bool is_last = pass + 1 >= passes;
    picker.undo(count / (is_last ? 6 : 2), is_last ? last_values : suite_values);
    Shares shares(sizes, count);
    for (const Pick& pick : picks) shares.add(pick);
    for (const Pick& pick : picker.picks) shares.add(pick);
    fill_places(picker, shares, effort * search_percent / 100);
    if (options.progress) options.progress(std::min(pass + 1, passes), passes);
  }
  picks.insert(picks.end(), picker.picks.begin(), picker.picks.end());
  if (has_count(recipe) && picks.size() < count) {
    throw Refusal(fmt::format("the suite has only {} at {}", counted(picks.size(), "board"),
                              sizes_phrase(recipe.sizes)),
                  Hint::fewer_cases_or_more_sizes);
  }
  return picks;
}

std::vector<Catcher> find_catchers(const MutantSet& wanted, const Dialect& dialect,
                                   const Sizes& sizes, std::uint64_t seed,
                                   const RunOptions& options) {
  MutantSet left = wanted & wrong_solvers().failing_at(sizes, dialect);
  std::vector<Catcher> found;
  // It ends with the very search that `known_wrong` would make next, finding nothing.
  for (bool is_last = false; !is_last && left.any(); seed = 0) {
    const std::vector<Catcher> more = search_catchers(left, dialect, sizes, seed, options);
    found.insert(found.end(), more.begin(), more.end());
    is_last = seed == 0 && more.empty();
  }
  return found;
}

MutantSet known_wrong(const MutantSet& wanted, const Dialect& dialect, const Sizes& sizes,
                      const RunOptions& options) {
  const Catalogue& catalogue = wrong_solvers();
  // A limit or a second goal hides some mistakes, and a count some of the listed ones. Without
  // those, it is known which listed solver fails at each square, and that all fail at the
  // contest's.
  MutantSet wrong;
  if (!dialect.either_goal && !dialect.most_touches) {
    Sizes squares;
    std::ranges::copy_if(sizes, std::back_inserter(squares), &Shape::is_square);
    if (!dialect.counts) wrong = catalogue.failing_at(squares) & ~catalogue.composed();
    if (std::ranges::includes(sizes, Recipe().sizes)) wrong |= catalogue.composed();
  }
  MutantSet left = wanted & ~wrong & catalogue.failing_at(sizes, dialect);
  const MutantSet sought = left;
  search_catchers(left, dialect, sizes, 0, options);
  return (wanted & wrong) | (sought & ~left);
}

}  // namespace fillsquare
