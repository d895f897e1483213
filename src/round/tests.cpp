#include "round/tests.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include "solve/answers.hpp"

namespace fillsquare {
namespace {

using Places = std::vector<std::size_t>;

struct BoardLoad {
  Shape size;
  int touches;

  friend auto operator<=>(const BoardLoad&, const BoardLoad&) = default;
};

/// A best count that is never reset shows only where a heavier board follows a lighter one. If no
/// test has that, two boards change places: of one size if possible, and never the only two.
void add_a_rise(std::span<const BoardLoad> loads, std::span<Places> tests) {
  std::size_t* chosen = nullptr;
  std::size_t falls = 0;
  bool same_size = false;
  for (Places& test : tests) {
    for (std::size_t i = 1; i < test.size(); ++i) {
      const BoardLoad before = loads[test[i - 1]];
      const BoardLoad after = loads[test[i]];
      if (before.touches < after.touches) return;
      if (before.touches == after.touches) continue;
      ++falls;
      if (before.size == after.size || !same_size) chosen = &test[i - 1];
      same_size |= before.size == after.size;
    }
  }
  if (falls > 1) std::swap(chosen[0], chosen[1]);
}

std::vector<Test> shared_tests(const Round& round) {
  std::vector<Test> tests;
  Test singles;
  for (std::size_t index = 0; index < round.set.size(); ++index) {
    if (!round.has(index)) continue;
    if (round.may_share_test(index)) {
      singles.cases.push_back(index);
      singles.input.boards.push_back(round.input(index).boards.front());
    } else {
      tests.push_back({{index}, round.input(index)});
    }
  }
  for (const Places& places : pack_tests(singles.input.boards, round)) {
    Test& test = tests.emplace_back();
    for (const std::size_t place : places) {
      test.cases.push_back(singles.cases[place]);
      test.input.boards.push_back(singles.input.boards[place]);
    }
  }
  return tests;
}

}  // namespace

std::vector<Places> pack_tests(std::span<const Board> boards, const Rules& rules) {
  std::vector<Places> tests;
  if (rules.boards_per_test == 1) {
    for (std::size_t i = 0; i < boards.size(); ++i) tests.push_back({i});
    return tests;
  }
  // Boards are grouped by the subtasks that do not hold them, which sorts the first subtask's
  // first.
  std::map<std::vector<bool>, Places> classes;
  std::vector<BoardLoad> loads;
  for (const Board& board : boards) {
    const SubtaskSet holding = subtasks_holding(rules.subtasks, {&board, 1});
    std::vector<bool> lacking(rules.subtasks.size());
    for (std::size_t k = 0; k < lacking.size(); ++k) lacking[k] = !holding[k];
    classes[lacking].push_back(loads.size());
    const std::optional<Solution> minimum = minimum_in(rules.dialect, board);
    loads.push_back({board.shape(), minimum ? minimum->pattern.count() : 0});
  }
  for (auto& [lacking, members] : classes) {
    std::ranges::stable_sort(members, std::greater(), [&](std::size_t i) { return loads[i]; });
    const std::size_t count = (members.size() - 1) / rules.boards_per_test + 1;
    tests.resize(tests.size() + count);
    const std::span added = std::span(tests).last(count);
    for (std::size_t i = 0; i < members.size(); ++i) added[i % count].push_back(members[i]);
    add_a_rise(loads, added);
  }
  return tests;
}

Tests tests_of(const Round& round) {
  const auto alone = [&](std::size_t index) {
    return round.has(index) ? Test{{index}, round.input(index)} : Test{};
  };
  Tests tests = {round,
                 round.set.size(),
                 round.set.size(),
                 alone,
                 std::bind_front(&TestSet::name, &round.set),
                 std::bind_front(&Round::subtasks_of, &round),
                 std::bind_front(&Round::has, &round)};
  if (round.boards_per_test == 1) return tests;
  const auto all = std::make_shared<const std::vector<Test>>(shared_tests(round));
  tests.count = all->size();
  tests.at = [all](std::size_t number) { return (*all)[number]; };
  return tests;
}

}  // namespace fillsquare
