#include "curate/redraw.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generate/suites/suite.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// A family cannot pass boards over, so those that come back are left out. The recipe then no
/// longer gives the cases, and they are listed one by one.
Contents without_avoided(Layout layout, const BoardSet& avoided, const RunOptions& options) {
  Contents listed = {{.recipe = {.count = 0}, .dialect = layout.dialect}};
  for (const auto& [board, family] : cases_of(layout, options)) {
    if (!avoided.contains(fingerprint(board))) listed.added.push_back({board, family, "redrawn"});
  }
  return listed.added.size() == layout.total ? Contents{std::move(layout)} : listed;
}

/// If the old `recipe` has a family, so do the new cases. Otherwise they are a suite, which has
/// `count` cases once it is strengthened. They are fewer if the sizes run out of boards.
Contents redrawn_contents(const Round& round, const Sizes& sizes,
                          const std::optional<Recipe>& recipe, std::size_t count,
                          const BoardSet& avoided, std::uint64_t seed, const RunOptions& options) {
  if (recipe && recipe->suite.empty()) {
    const Recipe again = {.seed = seed,
                          .count = recipe->count,
                          .sizes = recipe->sizes,
                          .family = recipe->family,
                          .touches = recipe->touches};
    return without_avoided(layout_of(again, options, round.dialect), avoided, options);
  }
  Recipe suite = {.seed = seed,
                  .count = std::min<std::uint64_t>(count, max_suite_cases),
                  .sizes = sizes,
                  .suite = "strong"};
  const std::vector<Sizes> ranges = scored_ranges(round.subtasks, sizes);
  const auto pick = [&] {
    return suite_cases(suite, round.dialect, options, {.subtasks = ranges, .avoided = avoided});
  };
  std::vector<Pick> picks = pick();
  // Old boards that have no stand-in will come back, so the suite leaves room for them.
  std::vector<Board> boards;
  std::ranges::transform(picks, std::back_inserter(boards), &Pick::board);
  Extension trial(round.dialect, boards, round.samples);
  trial.strengthen(round.subtasks, sizes, sizes, seed, options, avoided);
  if (const std::size_t room = trial.added().size(); room > 0 && room < suite.count) {
    suite.count -= room;
    picks = pick();
  }
  if (picks.empty()) return {{.recipe = {.count = 0}, .dialect = round.dialect}};
  suite.count = picks.size();
  suite.sizes.clear();
  for (const Pick& each : picks) suite.sizes.push_back(each.board.shape());
  return {layout_of(suite, options, round.dialect, &picks)};
}

}  // namespace

std::vector<Board> boards_of(const Contents& contents, const RunOptions& options) {
  std::vector<Board> boards;
  if (contents.layout.total > 0) {
    for (const Pick& each : cases_of(contents.layout, options)) boards.push_back(each.board);
  }
  for (const Addition& each : contents.added) boards.push_back(each.board);
  return boards;
}

Redraw redrawn(const Round& round, const Contents& old, const ManifestCases& listed,
               const Sizes& sizes, const BoardSet& leaked, std::uint64_t seed,
               const RunOptions& options) {
  const Recipe& recipe = old.layout.recipe;
  if (old.layout.total > 0 && recipe.seed == seed)
    throw BadInput(fmt::format("the tests have the seed {} already", seed));
  std::vector<Addition> own;
  own.reserve(recipe.included.size() + old.added.size());
  for (const Board& board : recipe.included) own.push_back({board, "included", "included"});
  std::ranges::copy_if(old.added, std::back_inserter(own), is_setters);

  Redraw redraw = {.kept = own.size()};
  for (const Board& board : boards_of(old, options)) redraw.replaced.insert(fingerprint(board));
  for (const Addition& each : listed.all()) {
    if (has_size(sizes, each.board.shape())) redraw.replaced.insert(fingerprint(each.board));
  }
  BoardSet avoided = public_boards(round.samples);
  avoided.insert(leaked.begin(), leaked.end());
  avoided.insert(redraw.replaced.begin(), redraw.replaced.end());
  for (const Addition& each : own) redraw.replaced.erase(fingerprint(each.board));
  if (redraw.replaced.empty()) {
    throw BadInput(fmt::format(
        "no case in {} is known to come from a seed, and a redraw keeps those that you added; to "
        "replace them all the same, move that folder away and update",
        shown(round.set.path)));
  }
  redraw.contents =
      redrawn_contents(round, sizes, recipe.count > 0 ? std::optional(recipe) : std::nullopt,
                       redraw.replaced.size(), avoided, seed, options);
  std::ranges::copy(own, std::back_inserter(redraw.contents.added));
  return redraw;
}

}  // namespace fillsquare
