#include "cli/terminal/review_text.hpp"

#include <fmt/format.h>

#include "review/findings.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {

std::vector<std::string> size_table(const Round& round, const Audit& audit) {
  constexpr std::string_view layout = "{:>5}  {:>8}  {:>6}  {:>9}  {:>12}";
  const char* const unit = round.dialect.boards_per_file() > 1 ? "boards" : "cases";
  std::vector lines = {fmt::format(layout, "size", unit, "faulty", "touches", "least margin")};
  Sizes present;
  for (const auto& [size, summary] : audit.by_size) {
    lines.push_back(fmt::format(layout, size, summary.cases, summary.faulty,
                                summary.touches ? touches_text(*summary.touches) : "-",
                                summary.margin ? std::to_string(*summary.margin) : "-"));
    present.push_back(size);
  }
  const Sizes unusual = sizes_without(present, Recipe().sizes);
  if (!unusual.empty() && round.allowed_sizes().empty() && !round.settings.is_round()) {
    lines.push_back(fmt::format("Outside the contest's sizes: {}. To refuse them, add --size {}.",
                                sizes_text(unusual), sizes_text(Recipe().sizes)));
  }
  return lines;
}

std::vector<std::string> strength_lines(const Round& round, const Audit& audit, bool in_full) {
  std::vector<std::string> lines = describe(audit.strength, "Strength", in_full);
  if (!in_full && audit.strength.passing().count() > few_solvers)
    lines.emplace_back("  --explain lists each.");
  for (std::size_t i = 0; i < round.subtasks.size(); ++i) {
    const std::vector<std::string> all = describe(
        audit.subtask_strengths[i], "Strength of " + subtask_name(round.subtasks, i), in_full);
    lines.insert(lines.end(), all.begin(), in_full ? all.end() : all.begin() + 1);
  }
  return lines;
}

std::vector<std::string> solution_lines(const Settings& settings, const SolutionsReview& review) {
  std::size_t width = 0;
  for (const GradedSolution& each : review.solutions)
    width = std::max(width, each.grade.student.label().size());
  std::vector<std::string> lines;
  for (const GradedSolution& each : review.solutions) {
    const Grade& grade = each.grade;
    lines.push_back(
        fmt::format("{:{}}  {:3}{}  {}", grade.student.label(), width, grade.verdict_word(),
                    grade.subtasks.empty() ? "" : fmt::format("  {:>3} points", grade.points()),
                    time_words(grade.slowest_seconds, review.time_limit, grade.is_accepted())));
  }
  if (settings.measures_time_limit)
    lines.push_back(measured_limit_line(settings, review.time_limit));
  return lines;
}

std::string measured_limit_line(const Settings& settings, double limit) {
  return fmt::format(
      "Time limit: {0:g} s, twice the slowest solution that must keep to it, rounded up; {1} {0:g} "
      "pins it",
      limit, settings.is_overridden(Key::time_limit) ? "--time-limit" : "time_limit =");
}

std::string readiness_line(const Round& round, const Review& review) {
  return fmt::format("{} is {}.", shown(round.settings.folder), readiness_words(review));
}

}  // namespace fillsquare::cli
