#include "judge/breakdown.hpp"

#include <fmt/ranges.h>

#include "support/words.hpp"

namespace fillsquare {

void Breakdown::add(const TestSet& set, std::size_t index, const Trial& trial) {
  const auto count_in = [&](Count& count) {
    ++count.all;
    if (!trial.passed()) ++count.failed;
  };
  if (!trial.fails_as_whole()) {
    count_in(by_size_[trial.board().shape()]);
    if (!set.family(index).empty()) count_in(by_family_[std::string(set.family(index))]);
  }
  const std::string name =
      trial.cases > 1 ? fmt::format("test {}, of {} boards", trial.test_number, trial.cases)
                      : set.name(index);
  const bool is_first = tried++ == 0;
  if (is_first || trial.run.cpu_seconds > slowest_.second.cpu_seconds) slowest_ = {name, trial.run};
  if (is_first || trial.run.peak_kib > largest_.second.peak_kib) largest_ = {name, trial.run};
  end = index + 1;
}

std::vector<std::string> Breakdown::lines() const {
  std::vector<std::string> all;
  const auto add_failures = [&](std::string_view what, const auto& counts) {
    std::vector<std::string> parts;
    for (const auto& [key, count] : counts) {
      if (count.failed > 0)
        parts.push_back(printable(fmt::format("{} ({} of {})", key, count.failed, count.all)));
    }
    if (!parts.empty())
      all.push_back(fmt::format("failures by {}: {}", what, fmt::join(parts, ", ")));
  };
  add_failures("size", by_size_);
  add_failures("family", by_family_);
  all.push_back(fmt::format("slowest: {} ({}); most memory: {} ({})", printable(slowest_.first),
                            cpu_text(slowest_.second), printable(largest_.first),
                            memory_text(largest_.second)));
  return all;
}

}  // namespace fillsquare
