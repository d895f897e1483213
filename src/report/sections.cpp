#include "report/sections.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "fillsquare/text.hpp"
#include "puzzle/rule.hpp"
#include "solve/answers.hpp"
#include "support/markup.hpp"
#include "support/words.hpp"

namespace fillsquare::report {
namespace {

template <class Value>
std::string range(Value least, Value most) {
  return least == most ? fmt::format("{}", least) : fmt::format("{}–{}", least, most);
}

Json recipe_values(const TestSet& set, std::span<const std::string> commands) {
  const Recipe recipe = set.recipe().value();
  const std::size_t added = set.parts.front().manifest.added.size();
  Json values = {{"sizes", sizes_text(recipe.sizes)},
                 {"command", fmt::to_string(fmt::join(commands, "\n"))},
                 {"generated", recipe.count > 0 || !recipe.included.empty()}};
  // Boards that the manifest lists would be the same under any seed, so it cannot be confirmed.
  if (!lists_its_boards(recipe)) values["seed"] = recipe.seed;
  if (added > 0) values["added"] = amount(added, "case");
  if (has_count(recipe)) values["count"] = number(recipe.count);
  values[recipe.suite.empty() ? "family" : "suite"] =
      shortened(recipe.suite.empty() ? recipe.family : recipe.suite);
  if (recipe.touches) values["touches"] = touches_text(*recipe.touches);
  if (recipe.shard.count > 1)
    values["shard"] = {{"index", recipe.shard.index}, {"count", recipe.shard.count}};
  if (!recipe.included.empty()) values["included"] = amount(recipe.included.size(), "board");
  if (!set.dialect.is_own()) values["dialect"] = shortened(set.dialect.name);
  return values;
}

/// The symbols of the dialect, and sentences on its goal, its answer and its ties.
Json legend_values(const Dialect& dialect) {
  Json legend = {{"lit", dialect.cells.set}, {"dark", dialect.cells.clear}};
  if (!dialect.counts)
    legend.update({{"touch", dialect.touches.set}, {"leave", dialect.touches.clear}});
  std::string rules =
      dialect.is_own() ? "" : fmt::format("The dialect is {}. ", shortened(dialect.name));
  rules += dialect.either_goal ? "The goal is all lit or all dark, whichever takes fewer touches."
                               : "The goal is all lit, with the fewest touches.";
  rules += dialect.counts ? " The answer is the number of touches, so a tie does not matter."
           : dialect.least_of_ties
               ? " Of tied minima, the answer is the lexicographically smallest: it leaves the "
                 "first cell in which they differ, reading row by row from the top left."
               : " No case may have tied minima.";
  if (!dialect.unsolvable.empty()) {
    rules += fmt::format(" The answer is {} if the board is unsolvable{}.", dialect.unsolvable,
                         dialect.most_touches
                             ? " or takes more than " + counted(*dialect.most_touches, "touch")
                             : "");
  }
  legend["rules"] = rules;
  return legend;
}

/// The line that a solver must print; empty where that is a pattern, or there is no answer.
std::string answer_line(const Dialect& dialect, const std::optional<Solution>& minimum) {
  const BoardAnswer answer = right_answer(dialect, minimum);
  if (!answer.touches) return dialect.unsolvable;
  return dialect.counts ? dialect.count_text(*answer.touches) : "";
}

/// A row of the table: all of its cases, and then those of each family.
Json count_row(const Statistics& statistics, SizeCounts counts, Json size) {
  Json row = {{"size", size}};
  row["cells"].push_back({{"count", number(counts.cases())}});
  for (std::size_t family = 0; family < statistics.families.size(); ++family) {
    const std::uint64_t count = counts.by_family[family];
    row["cells"].push_back(
        {{"family", family}, {"count", count > 0 ? Json(number(count)) : Json()}});
  }
  if (counts.by_touches.empty()) return row;
  row["touches"] = range(counts.fewest(), counts.most());
  row["median"] = fmt::to_string(counts.median());
  return row;
}

void add_counts(const Statistics& statistics, Json& page) {
  for (std::size_t i = 0; i < statistics.families.size(); ++i) {
    const std::string& name = statistics.families[i];
    page["families"].push_back(
        {{"index", i}, {"name", name.empty() ? "no family" : shortened(name)}});
  }
  SizeCounts all;
  for (const auto& [size, counts] : statistics.sizes) {
    page["rows"].emplace_back(count_row(statistics, counts, to_string(size)))["sides"] =
        fmt::format("{}×{}", size.rows, size.columns);
    for (const auto& [family, count] : counts.by_family) all.by_family[family] += count;
    for (const auto& [touches, count] : counts.by_touches) all.by_touches[touches] += count;
  }
  page["total"] = count_row(statistics, all, nullptr);
}

Json solver_values(const Statistics& statistics, std::size_t index) {
  Json solver = {{"index", index},
                 {"name", wrong_solvers()[index].name},
                 {"mistake", wrong_solvers()[index].mistake}};
  const auto catches = [&](const ShownCase& item) { return item.caught[index]; };
  const auto first = std::ranges::find_if(statistics.shown, catches);
  if (first == statistics.shown.end()) return solver;
  solver["first"] = {{"case", first->number}, {"case_name", shortened(first->name)}};
  const auto count = static_cast<std::uint64_t>(std::ranges::count_if(statistics.shown, catches));
  if (count > 1 || statistics.is_sampled())
    solver["catchers"] = amount(count, statistics.is_sampled() ? "sampled case" : "case");
  return solver;
}

void add_solvers(const Statistics& statistics, Json& page) {
  // A longer list starts folded, so that the cases stay in reach.
  constexpr std::size_t max_unfolded = 24;
  const Strength& strength = statistics.strength();
  const auto add_group = [&](const SolverSet& members, Json group) {
    for (const std::size_t i : members_of(members))
      group["solvers"].push_back(solver_values(statistics, i));
    group["open"] = group.contains("lacks") && members.count() <= max_unfolded;
    page["groups"].push_back(std::move(group));
  };
  for (const auto& [members, lacks] : {std::pair{strength.lacking_boards, "the right boards"},
                                       {strength.lacking_sizes, "their sizes"}}) {
    if (members.any())
      add_group(members, {{"lacks", lacks}, {"count", amount(members.count(), "solver")}});
  }
  for (const MistakeKind& kind : mistake_kinds()) {
    const SolverSet caught = kind.members & strength.caught;
    const SolverSet tried = caught | (kind.members & strength.passing());
    if (tried.any())
      add_group(caught, {{"kind", kind.name}, {"count", caught.count()}, {"of", tried.count()}});
  }
  page["catches_all"] = strength.passing().none();
}

/// The wrong solvers that just one case catches. Empty if the page shows only a sample of the
/// cases.
SolverSet caught_once(const Statistics& statistics) {
  if (statistics.is_sampled()) return {};
  SolverSet once;
  SolverSet twice;
  for (const ShownCase& item : statistics.shown) {
    twice |= once & item.caught;
    once |= item.caught;
  }
  return once & ~twice;
}

Json card_values(const Dialect& dialect, const Statistics& statistics, const ShownCase& item,
                 const SolverSet& once) {
  Json card = {{"index", item.number},
               {"size", to_string(item.board.shape())},
               {"rows", item.board.rows()},
               {"columns", item.board.columns()},
               {"family", item.family},
               {"name", shortened(item.name)},
               {"family_name", shortened(statistics.families[item.family])},
               {"faulty", item.faulty},
               {"reasons", shortened(item.faults, max_sentence_bytes)},
               {"state", "unsolvable"},
               {"cells", runs_path(~Board(item.board.shape()))},
               {"lit", runs_path(item.board)}};
  if (!item.faulty) {
    // For each solver, 1 if the case catches it, and 2 if no other case does.
    std::string bits(wrong_solvers().size(), '0');
    for (const std::size_t i : members_of(item.caught)) bits[i] = once[i] ? '2' : '1';
    card.update({{"bits", bits}, {"catches", amount(item.caught.count(), "solver")}});
    if ((item.caught & once).any()) card["alone"] = (item.caught & once).count();
  }
  if (const std::string line = answer_line(dialect, item.solution); !line.empty())
    card["answer"] = line;
  if (!item.solution) return card;
  const auto& [pattern, margin] = *item.solution;
  card.update({{"state", margin == 0 ? "tied" : "unique"},
               {"tied", margin == 0},
               {"marks", runs_path(pattern)},
               {"touches", amount(pattern.count(), "touch")}});
  if (margin > 0) card["margin"] = *margin;
  return card;
}

/// `offset`, or the next place at which a UTF-8 character can start.
std::size_t character_start(std::string_view bytes, std::size_t offset) {
  for (int i = 0; i < 3 && offset < bytes.size() && (bytes[offset] & 0xC0) == 0x80; ++i) ++offset;
  return offset;
}

}  // namespace

std::string shortened(std::string_view bytes, std::size_t limit) {
  if (bytes.size() <= limit) return printable(bytes);
  return printable(bytes.substr(0, character_start(bytes, limit / 2 - 3))) + "…" +
         printable(bytes.substr(character_start(bytes, bytes.size() - limit / 2)));
}

std::string number(std::uint64_t value) {
  std::string digits = std::to_string(value);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

std::string amount(std::uint64_t count, std::string_view noun) {
  const std::string words = counted(count, noun);
  return number(count) + words.substr(words.find(' '));
}

std::size_t max_case_bytes(const Statistics& statistics, const ShownCase& item) {
  // The tags, words and numbers of a card at their longest, with an answer of 40 escaped bytes.
  constexpr std::size_t frame_bytes = 830;
  const auto runs_in = [](Row row) { return std::popcount(row & ~(row << 1)); };
  std::size_t runs = 0;
  for (int r = 0; r < item.board.rows(); ++r) {
    runs += 1 + runs_in(item.board.row(r)) +
            (item.solution ? runs_in(item.solution->pattern.row(r)) : 0);
  }
  return frame_bytes + wrong_solvers().size() + runs * std::string_view("M10 10h10").size() +
         xml_text(shortened(item.name) + shortened(statistics.families[item.family]) +
                  shortened(item.faults, max_sentence_bytes))
             .size();
}

Json page_values(const Round& round, const Statistics& statistics, const Commands& commands) {
  Json page = {
      {"folder_name", shortened(statistics.name)},
      {"case_count", number(round.size())},
      {"one_case", round.size() == 1},
      {"board_count", number(statistics.boards)},
      {"size_range", range(statistics.sizes.begin()->first, statistics.sizes.rbegin()->first)},
      {"one_size", statistics.sizes.size() == 1},
      {"either_goal", round.dialect.either_goal},
      {"legend", legend_values(round.dialect)},
      {"plot", plot_values(statistics)}};
  page.update(review_values(round, statistics, commands));
  if (statistics.recipe_difference) {
    page["difference"] = shortened(*statistics.recipe_difference, max_sentence_bytes);
  } else if (round.set.recipe()) {
    page["recipe"] = recipe_values(round.set, commands.recipe);
  }
  add_counts(statistics, page);
  add_solvers(statistics, page);
  if (statistics.is_sampled()) page["sample"] = number(statistics.shown.size());
  const SolverSet once = caught_once(statistics);
  for (const ShownCase& item : statistics.shown)
    page["cards"].push_back(card_values(round.dialect, statistics, item, once));
  return page;
}

}  // namespace fillsquare::report
