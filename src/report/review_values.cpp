// The parts of the page that draw the review. They judge nothing themselves.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "report/sections.hpp"
#include "support/words.hpp"

namespace fillsquare::report {
namespace {

Json fault_values(const Round& round, const Statistics& statistics) {
  const Review& review = statistics.review;
  if (review.audit.is_sound()) return nullptr;
  Json lines = Json::array();
  for (const std::string& fault : review.audit.set_faults) {
    if (lines.size() < max_listed_faults)
      lines.push_back({{"text", shortened(fault, max_sentence_bytes)}});
  }
  for (const auto& [index, text] : review.case_faults) {
    if (lines.size() == max_listed_faults) break;
    const auto card = std::ranges::find(statistics.shown, index, &ShownCase::index);
    lines.push_back({{"text", shortened(round.set.name(index) + ": " + text, max_sentence_bytes)},
                     {"case", card != statistics.shown.end() ? Json(card->number) : Json()}});
  }
  const std::uint64_t count = review.audit.set_faults.size() + review.case_fault_count;
  return {{"count", amount(count, "fault")},
          {"lines", lines},
          {"unlisted", count > lines.size() ? Json(number(count - lines.size())) : Json()}};
}

/// The tile at the top of the page.
Json strength_values(const Audit& audit) {
  const Strength& whole = audit.strength;
  if (!audit.subtask_strengths.empty()) {
    const auto strong = std::ranges::count_if(audit.subtask_strengths, &Strength::is_strong);
    return {{"section", "subtasks"},
            {"figure", fmt::format("{} of {}", strong, audit.subtask_strengths.size())},
            {"label", "subtasks strong"}};
  }
  return {{"section", "solvers"},
          {"figure", fmt::format("{} of {}", number(whole.caught.count()), number(whole.tried()))},
          {"label", whole.missing_sizes.empty()
                        ? "wrong solvers caught"
                        : "wrong solvers caught, and " +
                              counted(whole.missing_sizes.size(), "size") + " missing"}};
}

Json subtask_values(const Round& round, const Audit& audit) {
  Json rows = Json::array();
  for (std::size_t i = 0; i < round.subtasks.size(); ++i) {
    const Strength& strength = audit.subtask_strengths[i];
    rows.push_back({{"number", i + 1},
                    {"sizes", sizes_text(round.subtasks[i].sizes)},
                    {"points", round.subtasks[i].points},
                    {"is_strong", strength.is_strong()},
                    {"summary", summary_of(strength)}});
  }
  return rows;
}

}  // namespace

Json review_values(const Round& round, const Statistics& statistics, const Commands& commands) {
  const Review& review = statistics.review;
  const Audit& audit = review.audit;
  Json values = {
      {"faults", fault_values(round, statistics)}, {"strong", audit.is_strong()},
      {"strength", strength_values(audit)},        {"has_subtasks", !round.subtasks.empty()},
      {"subtasks", subtask_values(round, audit)},  {"has_advice", !commands.advice.empty()}};
  if (!audit.strength.missing_sizes.empty())
    values["missing_sizes"] = sizes_phrase(audit.strength.missing_sizes);
  if (round.set.was_piped()) values["piped"] = saved_name(round.set);
  for (const auto& [sentence, lines] : commands.advice) {
    values["advice"].push_back(
        {{"sentence", sentence},
         {"lines", lines.empty() ? Json() : Json(fmt::to_string(fmt::join(lines, " &&\n")))}});
  }
  if (round.settings.is_round()) values["round"] = round_values(round, statistics);
  return values;
}

}  // namespace fillsquare::report
