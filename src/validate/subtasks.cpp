#include "validate/subtasks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace fillsquare {

SizeSet size_set(std::span<const int> sizes) {
  SizeSet set;
  for (const int size : sizes) set.set(size);
  return set;
}

SizeSet size_set(const Input& input) {
  SizeSet set;
  for (const Board& board : input.boards) set.set(board.size());
  return set;
}

std::string subtask_name(std::span<const Subtask> subtasks, std::size_t index) {
  return fmt::format("subtask {} ({})", index + 1, sizes_phrase(subtasks[index].sizes));
}

int total_points(std::span<const Subtask> subtasks) {
  int total = 0;
  for (const Subtask& subtask : subtasks) total += subtask.points;
  return total;
}

std::vector<SizeSet> sizes_for_subtasks(std::span<const Subtask> subtasks, const TestSet& tests) {
  std::vector<SizeSet> all;
  for (std::size_t index = 0; index < tests.corpus.size() && !subtasks.empty(); ++index) {
    if (!tests.has(index)) continue;
    SizeSet& used = all.emplace_back();
    try {
      used = size_set(tests.corpus.input(index, tests.text_of(index)));
    } catch (const BadInput&) {
      continue;  // The fault is named when the case has its turn.
    }
    if (std::ranges::any_of(subtasks, [&](const Subtask& each) { return each.holds(used); }))
      continue;
    std::vector<int> sizes = own_dialect().sizes;
    std::erase_if(sizes, [&](int size) { return !used[size]; });
    throw Error(fmt::format("case {} has {}, and so is in no subtask; widen one, or add another",
                            printable(tests.corpus.name(index)), sizes_phrase(sizes)));
  }
  for (std::size_t i = 0; i < subtasks.size(); ++i) {
    if (std::ranges::any_of(all, [&](const SizeSet& used) { return subtasks[i].holds(used); }))
      continue;
    throw Error(fmt::format("{} is empty, as {} has no such case", subtask_name(subtasks, i),
                            shown(tests.corpus.path())));
  }
  return all;
}

SubtaskScore score_subtasks(std::span<const Subtask> subtasks, std::span<const SizeSet> sizes,
                            const std::function<bool(std::size_t)>& passed) {
  SubtaskScore score;
  for (const Subtask& subtask : subtasks) {
    SubtaskScore::Part& part = score.parts.emplace_back();
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      if (!subtask.holds(sizes[i])) continue;
      ++part.cases;
      part.passed += passed(i) ? 1 : 0;
    }
    if (part.passed == part.cases) score.points += part.points = subtask.points;
  }
  return score;
}

}  // namespace fillsquare
