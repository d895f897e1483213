#include "generate/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "generate/format2/stored_suite.hpp"
#include "generate/pool.hpp"
#include "generate/suites/suite.hpp"
#include "solve/answers.hpp"
#include "support/errors.hpp"
#include "support/pipeline.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

void require_valid_suite(const Recipe& recipe) {
  const Recipe plain;
  if (recipe.suite != "strong" && recipe.suite != "contest")
    throw BadInput(
        fmt::format("'{}' is not a suite; there are strong and contest", printable(recipe.suite)));
  if (recipe.family != plain.family || recipe.touches ||
      (!has_count(recipe) && recipe.count != plain.count)) {
    throw BadInput(fmt::format("the suite {} chooses {}the families and the touches itself",
                               recipe.suite, has_count(recipe) ? "" : "the count, "));
  }
  const std::size_t sizes = recipe.sizes.size();
  if (recipe.count < sizes && are_squares(recipe.sizes)) {
    throw Refusal(
        fmt::format("the suite {} needs a case for each size, so at least {}", recipe.suite, sizes),
        Hint::more_cases);
  }
  if (recipe.count > max_suite_cases) {
    throw Refusal(fmt::format("the suite {} is limited to {} cases", recipe.suite, max_suite_cases),
                  Hint::fewer_cases);
  }
}

void require_valid_request(const Recipe& recipe, const Dialect& dialect) {
  const Recipe plain;
  if (!recipe.suite.empty()) require_valid_suite(recipe);
  if (recipe.touches &&
      (recipe.touches->least < 0 || recipe.touches->least > recipe.touches->most ||
       recipe.touches->most > max_size * max_size)) {
    throw BadInput("a range of touches must run upwards, within 0 to 1024");
  }
  if (recipe.count > max_count)
    throw BadInput(fmt::format("the count is limited to {}", max_count));
  if ((recipe.family != plain.family || recipe.touches || !dialect.is_own()) &&
      recipe.count > max_remembered_count) {
    throw Refusal(
        fmt::format("with a dialect, a family or a range of touches the count is limited to {}, "
                    "because those boards are kept in memory",
                    max_remembered_count),
        Hint::fewer_cases);
  }
  if (recipe.included.size() > max_included) {
    throw BadInput(fmt::format("at most {} boards can be included", max_included));
  }
  const auto [index, parts] = recipe.shard;
  if (index < 1 || index > parts || parts > max_shards) {
    throw BadInput(
        fmt::format("shard {}/{} is not I/N with 1 <= I <= N <= {}", index, parts, max_shards));
  }
}

Recipe normalised(Recipe recipe, const Dialect& dialect) {
  for (const Shape shape : recipe.sizes) require_size(shape);
  recipe.sizes = sorted_sizes(recipe.sizes);
  if (recipe.sizes.empty()) throw BadInput("a recipe needs at least one size");
  require_valid_request(recipe, dialect);
  for (const Sizes& asked : {recipe.sizes, Input{recipe.included}.sizes()}) {
    if (const Sizes others = sizes_without(asked, dialect.sizes); !others.empty())
      throw BadInput(fmt::format("{} has only {}, and not {}", dialect.name,
                                 sizes_phrase(dialect.sizes), sizes_text(others)));
  }
  std::vector<Board> included;
  for (std::size_t i = 0; i < recipe.included.size(); ++i) {
    const Board& board = recipe.included[i];
    require_includable(board, fmt::format("included board {}", i + 1), dialect);
    if (std::ranges::find(included, board) == included.end()) included.push_back(board);
  }
  recipe.included = std::move(included);
  return recipe;
}

std::vector<Pick> whole_suite(const Recipe& recipe, const Dialect& dialect,
                              const RunOptions& options, std::span<const Sizes> subtasks) {
  std::vector<Pick> picks = suite_cases(recipe, dialect, options, {.subtasks = subtasks});
  if (!has_count(recipe) || picks.size() == recipe.count) return picks;
  throw Refusal(fmt::format("the suite has only {} at {}", counted(picks.size(), "board"),
                            sizes_phrase(recipe.sizes)),
                Hint::fewer_cases_or_more_sizes);
}

Group group_of_one(const Board& board, std::string_view family) {
  return {board.shape(), std::string(family), 1, single_pool(board)};
}

/// The boards of `groups`, whose pools must be listed ones.
std::vector<Pick> picks_in(std::span<const Group> groups) {
  std::vector<Pick> picks;
  Batch& batch = scratch_batch();
  for (const Group& group : groups) {
    for (std::uint64_t i = 0; i < group.count; ++i) {
      group.pool->fill(i, 1, batch);
      picks.push_back({batch.boards.get<Board>(group.shape, 0), group.family});
    }
  }
  return picks;
}

}  // namespace

std::vector<Pick> cases_of(const Layout& layout, const RunOptions& options) {
  std::vector<Pick> cases;
  generate_layout(
      layout,
      [&](const Case& each) {
        cases.push_back({each.board, each.family});
      },
      options);
  return cases;
}

void require_includable(const Board& board, std::string_view source, const Dialect& dialect) {
  const std::optional<Solution> solution = minimum_in(dialect, board);
  if (has_one_answer(dialect, solution)) return;
  if (!solution) {
    throw BadInput(fmt::format(
        "{}: this board is unsolvable, so it cannot be included; `fillsquare solve` shows why",
        source));
  }
  throw BadInput(
      fmt::format("{}: this board's minimum of {} is tied, so it cannot be included: a "
                  "judge that compares text would reject a right answer",
                  source, counted(solution->pattern.count(), "touch")));
}

Layout layout_of(const Recipe& recipe, const RunOptions& options, const Dialect& dialect,
                 const std::vector<Pick>* picked, std::span<const Sizes> subtasks) {
  throw_if_stopped(options);
  Layout layout{.recipe = normalised(recipe, dialect), .dialect = dialect};
  const Recipe& clean = layout.recipe;
  std::vector<Board> included = clean.included;
  if (picked != nullptr) layout.picked = *picked;
  if (layout.picked.empty() && !clean.suite.empty()) {
    layout.picked = picked != nullptr ? format2::stored_suite(clean, options)
                                      : whole_suite(clean, dialect, options, subtasks);
  }
  for (const auto& [board, family] : layout.picked) {
    require_includable(board, "a picked board", dialect);
    layout.groups.push_back(group_of_one(board, family));
    std::erase(included, board);
  }
  if (layout.picked.empty()) {
    layout.groups = family_groups(clean, dialect, options);
    if (lists_its_boards(clean)) layout.picked = picks_in(layout.groups);
  }
  for (const Board& board : included) layout.groups.push_back(group_of_one(board, "included"));
  std::ranges::stable_sort(layout.groups, {}, &Group::shape);
  for (const Group& group : layout.groups) layout.total += group.count;

  const auto [index, parts] = clean.shard;
  if (layout.total == 0) throw Refusal("the recipe has no cases", Hint::more_cases);
  if (parts > layout.total) {
    throw Refusal(fmt::format("{} cannot fill {} shards", counted(layout.total, "case"), parts),
                  Hint::fewer_shards);
  }
  layout.begin = layout.total * (index - 1) / parts;
  layout.end = layout.total * index / parts;
  return layout;
}

}  // namespace fillsquare
