#include "curate/redraw.hpp"

#include <algorithm>

#include "curate/extension.hpp"
#include "generate/suites/suite.hpp"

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

}  // namespace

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
                  .count = std::clamp<std::uint64_t>(count, 1, max_suite_cases),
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

}  // namespace fillsquare
