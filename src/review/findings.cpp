#include "review/findings.hpp"

#include <fmt/format.h>

#include "support/words.hpp"

namespace fillsquare {
namespace {

std::string shown_from(const std::filesystem::path& base, const std::filesystem::path& file) {
  return shown(base.empty() ? file : file.lexically_proximate(base));
}

}  // namespace

std::string fault_line(const StatementFault& fault, const std::filesystem::path& base) {
  return fmt::format("{}:{}: {}", shown_from(base, fault.file), fault.line, fault.cause);
}

std::string fault_line(const SampleFault& fault, const std::filesystem::path& base) {
  return fmt::format("{}{}: {}", shown_from(base, fault.file),
                     fault.line == 0 ? "" : fmt::format(":{}", fault.line), fault.cause);
}

std::string time_words(double seconds, double limit, bool is_accepted) {
  const double stop = slow_margin * limit;
  return seconds >= stop && !is_accepted ? fmt::format("over {:g} s", stop)
                                         : fmt::format("{:.2f} s", seconds);
}

std::string_view readiness_words(const Review& review) {
  if (!review.is_ready()) return "not ready";
  return review.skips_solutions ? "ready but for its solutions, which were not run" : "ready";
}

std::vector<std::string> weaknesses(const Round& round, const Review& review) {
  std::vector<std::string> lines;
  const std::span<const Strength> strengths = review.audit.scored_strengths();
  for (std::size_t i = 0; i < strengths.size(); ++i) {
    if (strengths[i].is_strong()) continue;
    lines.push_back(
        fmt::format("{} {}", round.subtasks.empty() ? "the set" : subtask_name(round.subtasks, i),
                    summary_of(strengths[i])));
  }
  return lines;
}

std::vector<std::string> reasons_not_ready(const Round& round, const Review& review,
                                           const std::filesystem::path& base) {
  std::vector<std::string> lines;
  if (const std::uint64_t faults = review.case_fault_count + review.audit.set_faults.size();
      faults > 0)
    lines.push_back("the tests have " + counted(faults, "fault"));
  if (review.audit.is_sound() && !review.can_be_scored) lines.push_back(round.misfit());
  std::ranges::move(weaknesses(round, review), std::back_inserter(lines));
  for (const SampleFault& fault : review.sample_faults) lines.push_back(fault_line(fault, base));
  for (const StatementFault& fault : review.statement_faults)
    lines.push_back(fault_line(fault, base));
  if (review.solutions) {
    for (const SolutionFault& fault : review.solutions->faults) lines.push_back(fault.text);
  }
  return lines;
}

}  // namespace fillsquare
