#include "export/dealing.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace fillsquare::packages {
namespace {

using TestCases = std::vector<std::size_t>;

/// A best count that is never reset shows only where a heavier board follows a lighter one. If no
/// test has that, two boards change places: of one size if possible, and never the only two.
void add_a_rise(std::span<const Case> cases, std::span<TestCases> tests) {
  const auto touches = [&](std::size_t index) { return cases[index].solution.pattern.count(); };
  std::size_t* chosen = nullptr;
  std::size_t falls = 0;
  bool same_size = false;
  for (TestCases& test : tests) {
    for (std::size_t i = 1; i < test.size(); ++i) {
      if (touches(test[i - 1]) < touches(test[i])) return;
      if (touches(test[i - 1]) == touches(test[i])) continue;
      ++falls;
      const bool alike = cases[test[i - 1]].board.size() == cases[test[i]].board.size();
      if (alike || !same_size) chosen = &test[i - 1];
      same_size |= alike;
    }
  }
  if (falls > 1) std::swap(chosen[0], chosen[1]);
}

}  // namespace

std::vector<std::vector<std::size_t>> deal(std::span<const Case> cases,
                                           std::span<const Subtask> subtasks,
                                           std::size_t boards_per_test) {
  std::vector<TestCases> tests;
  if (boards_per_test == 1) {
    for (std::size_t i = 0; i < cases.size(); ++i) tests.push_back({i});
    return tests;
  }
  // By the subtasks that lack them, so that those of the first subtask come first.
  std::map<std::vector<bool>, TestCases> classes;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    std::vector<bool> lacking(subtasks.size());
    for (std::size_t k = 0; k < subtasks.size(); ++k)
      lacking[k] = !size_set(subtasks[k].sizes)[cases[i].board.size()];
    classes[lacking].push_back(i);
  }
  for (auto& [lacking, members] : classes) {
    std::ranges::stable_sort(members, std::greater(), [&](std::size_t i) {
      return std::pair(cases[i].board.size(), cases[i].solution.pattern.count());
    });
    const std::size_t count = (members.size() + boards_per_test - 1) / boards_per_test;
    tests.resize(tests.size() + count);
    const std::span added = std::span(tests).last(count);
    for (std::size_t i = 0; i < members.size(); ++i) added[i % count].push_back(members[i]);
    add_a_rise(cases, added);
  }
  return tests;
}

std::vector<Group> group_tests(std::span<const Test> tests, std::span<const Subtask> subtasks) {
  std::vector<Group> groups;
  for (const Subtask& subtask : subtasks) {
    Group group = {subtask};
    for (std::size_t i = 0; i < tests.size(); ++i) {
      if (subtask.holds(size_set(tests[i].boards))) group.tests.push_back(i);
    }
    std::set<std::size_t> covered;
    for (std::size_t earlier = 0; earlier < groups.size(); ++earlier) {
      const std::vector<std::size_t>& inner = groups[earlier].tests;
      if (!std::ranges::includes(group.tests, inner)) continue;
      group.depends.push_back(earlier);
      covered.insert(inner.begin(), inner.end());
    }
    std::ranges::set_difference(group.tests, covered, std::back_inserter(group.own));
    if (group.own.empty()) {
      group.own = group.tests;
      group.depends.clear();
    }
    groups.push_back(std::move(group));
  }
  return groups;
}

}  // namespace fillsquare::packages
