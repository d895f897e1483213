#include "report/statistics.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "report/sections.hpp"
#include "solve/answers.hpp"
#include "support/pipeline.hpp"
#include "support/words.hpp"
#include "text/read.hpp"
#include "validate/recipe_check.hpp"

namespace fillsquare::report {
namespace {

/// Takes the cases in order, and remembers no more of their boards than could be shown.
class CaseCollector {
 public:
  CaseCollector(const Round& round, Statistics& statistics)
      : round_(round), statistics_(statistics) {}

  void add(std::size_t index, const CaseAudit& audited) {
    if (audited.boards.empty()) return;
    const std::size_t family = family_index(round_.set.family(index));
    first_numbers_.resize(index + 1);
    first_numbers_[index] = statistics_.boards;
    for (std::size_t place = 0; place < audited.boards.size(); ++place) {
      const AuditedBoard& each = audited.boards[place];
      SizeCounts& counts = statistics_.sizes[each.board.shape()];
      ++counts.by_family[family];
      if (each.minimum) ++counts.by_touches[each.minimum->pattern.count()];
      const std::size_t number = statistics_.boards++;
      auto& queue = queues_[{audited.sound(), each.board.shape(), family}];
      if (queue.size() == max_shown_cases) continue;
      queue.push_back(number);
      remember(index, place, audited);
    }
  }

  /// The boards to show, in order, without their catches.
  [[nodiscard]] std::vector<ShownCase> sample() {
    std::vector<std::size_t> wanted = first_catchers();
    for (std::size_t turn = 0; turn < max_shown_cases; ++turn) {
      for (const auto& [key, queue] : queues_) {
        if (turn < queue.size()) wanted.push_back(queue[turn]);
      }
    }
    std::set<std::size_t> chosen;
    std::size_t bytes = 0;
    for (const std::size_t number : wanted) {
      if (chosen.contains(number)) continue;
      bytes += max_case_bytes(statistics_, remembered_.at(number));
      if (chosen.size() == max_shown_cases || bytes > max_shown_bytes) break;
      chosen.insert(number);
    }
    std::vector<ShownCase> cases;
    cases.reserve(chosen.size());
    for (const std::size_t number : chosen) cases.push_back(remembered_.at(number));
    return cases;
  }

 private:
  /// The numbers of the boards that are the first to catch some wrong solver. They were not known
  /// while the cases went by, so they are read again.
  std::vector<std::size_t> first_catchers() {
    const Strength& strength = statistics_.strength();
    std::vector<std::size_t> numbers;
    SolverSet left = strength.caught;
    for (const std::size_t index : strength.first_catchers) {
      const CaseAudit audited = audit_case(round_.set, index, {}, round_.text_of(index));
      for (std::size_t place = 0; place < audited.boards.size(); ++place) {
        const SolverSet caught = caught_by(audited.boards[place].board, left, round_.dialect);
        if (caught.none()) continue;
        left &= ~caught;
        numbers.push_back(first_numbers_[index] + place);
        if (!remembered_.contains(numbers.back())) remember(index, place, audited);
      }
    }
    return numbers;
  }

  void remember(std::size_t index, std::size_t place, const CaseAudit& audited) {
    const Board& board = audited.boards[place].board;
    const std::size_t number = first_numbers_[index] + place;
    const std::string part = audited.boards.size() > 1 ? fmt::format(", board {}", place + 1) : "";
    remembered_.emplace(number, ShownCase{.number = number,
                                          .index = index,
                                          .name = round_.set.name(index) + part,
                                          .family = family_index(round_.set.family(index)),
                                          .faulty = !audited.sound(),
                                          .board = board,
                                          .faults = audited.reason()});
    // Of tied minima, the page shows the one that `solve` prints.
    const std::optional<Solution>& minimum = audited.boards[place].minimum;
    const bool is_as_audited =
        round_.text_of(index) == round_.dialect && (!minimum || minimum->unique());
    remembered_.at(number).solution = is_as_audited ? minimum : minimum_in(round_.dialect, board);
  }

  std::size_t family_index(std::string_view family) {
    std::vector<std::string>& families = statistics_.families;
    const std::size_t index = std::ranges::find(families, family) - families.begin();
    if (index < families.size()) return index;
    if (index <= max_families) families.emplace_back(index < max_families ? family : "all others");
    return families.size() - 1;
  }

  const Round& round_;
  Statistics& statistics_;
  /// For each case, the number of its first board.
  std::vector<std::size_t> first_numbers_;
  /// By the board's number.
  std::map<std::size_t, ShownCase> remembered_;
  /// The numbers of the first boards, by soundness, size and family.
  std::map<std::tuple<bool, Shape, std::size_t>, std::vector<std::size_t>> queues_;
};

std::string folder_name(const std::filesystem::path& folder) {
  const std::filesystem::path whole = std::filesystem::absolute(folder).lexically_normal();
  return (whole.has_filename() ? whole : whole.parent_path()).filename();
}

}  // namespace

std::uint64_t SizeCounts::cases() const {
  std::uint64_t sum = 0;
  for (const auto& [family, count] : by_family) sum += count;
  return sum;
}

double SizeCounts::median() const {
  std::uint64_t all = 0;
  for (const auto& [touches, count] : by_touches) all += count;
  const auto touches_at_rank = [&](std::uint64_t rank) {
    auto entry = by_touches.begin();
    for (; rank >= entry->second; ++entry) rank -= entry->second;
    return entry->first;
  };
  return (touches_at_rank((all - 1) / 2) + touches_at_rank(all / 2)) / 2.0;
}

Statistics statistics_of(const Round& round, ReviewRequest request) {
  const TestSet& set = round.set;
  if (set.size() == 0) throw Error(no_cases_message(set));
  Statistics statistics = {
      .name = folder_name(round.settings.is_round() ? round.settings.folder : set.path)};
  CaseCollector collector(round, statistics);
  request.on_case = std::bind_front(&CaseCollector::add, &collector);
  statistics.review = review(round, request);
  if (round.size() == 0) throw Error(round.misfit());
  if (statistics.boards == 0)
    throw Error(fmt::format("{} holds no readable board; see fillsquare verify", shown(set.path)));
  if (round.settings.is_round()) statistics.preview = preview_of(round, request, statistics.review);
  if (set.recipe()) statistics.recipe_difference = difference_from_recipe(set, request.run);
  std::vector<ShownCase>& cases = statistics.shown = collector.sample();
  const Strength& strength = statistics.strength();
  examine_in_order(
      cases.size(), request.run,
      [&](std::size_t i) {
        return cases[i].faulty || round.is_sample(cases[i].index)
                   ? SolverSet()
                   : caught_by(cases[i].board, strength.caught, round.dialect);
      },
      [&](std::size_t i, const SolverSet& caught) { cases[i].caught = caught; });
  return statistics;
}

}  // namespace fillsquare::report
