#include "curate/open_corpus.hpp"

#include <fmt/format.h>

#include "validate/audit.hpp"

namespace fillsquare {

bool can_extend(const TestSet& set) {
  const std::span<const CorpusPart> parts = set.parts;
  return is_folder(set.path) && parts.size() == 1 && parts[0].prefix.empty() &&
         parts[0].manifest.recipe.shard.count == 1;
}

OpenCorpus::OpenCorpus(const Round& round, const RunOptions& options)
    : appender_(round.set.path), set_(open_set(round.set.path)) {
  std::vector<Board> boards;
  const auto on_case = [&](std::size_t, const CaseAudit& result) {
    for (const AuditedBoard& each : result.boards) boards.push_back(each.board);
  };
  const Audit audited =
      audit(Round(*set_), {.measures_strength = false, .on_case = on_case, .run = options});
  if (!audited.is_sound() || !can_extend(*set_)) return;
  manifest_ = set_->parts.front().manifest;
  extension_.emplace(manifest_.dialect, boards, round.samples);
}

std::vector<Pick> OpenCorpus::picks_from_files() const {
  std::vector<Pick> picks;
  for (std::size_t index = 0; index < manifest_.generated(); ++index) {
    if (set_->family(index) != "included")
      picks.push_back({extension().boards()[index], std::string(set_->family(index))});
  }
  return picks;
}

void OpenCorpus::commit(const RunOptions& options) {
  if (extension().added().empty()) return;
  // Formats 1 and 2 did not list the picked boards, and the newest format does.
  if (manifest_.picked.empty() && lists_its_boards(manifest_.recipe))
    manifest_.picked = picks_from_files();
  const std::size_t first = manifest_.added.size();
  for (const Addition& addition : extension().added()) manifest_.add(addition);
  appender_.commit(manifest_, first, options);
}

Sizes addable_sizes(const Round& round, const Sizes& present, const std::optional<Sizes>& asked) {
  if (!asked) {
    // Flags that only ask for a strong subtask do not widen a bare set.
    Sizes range = common_sizes(range_of(present), round.dialect.sizes);
    if (round.sizes.empty()) return range;
    return round.settings.is_round() ? round.sizes : common_sizes(range, round.sizes);
  }
  const auto refuse = [&](const Sizes& allowed, const std::string& cause) {
    if (const Sizes others = sizes_without(*asked, allowed); !others.empty())
      throw BadInput(fmt::format("cannot add {}, {}", sizes_phrase(others), cause));
  };
  refuse(round.dialect.sizes, fmt::format("which {} does not have", round.dialect.name));
  if (!round.subtasks.empty()) refuse(round.sizes, "which no subtask has");
  if (!round.sizes.empty())
    refuse(round.sizes, "as the round has only " + sizes_phrase(round.sizes));
  return *asked;
}

void require_room_in_subtasks(const Round& round, const Sizes& present, const Sizes& addable) {
  if (!round.sizes.empty() && !std::ranges::includes(round.sizes, present))
    throw BadInput(round.misfit());
  for (std::size_t i = 0; i < round.subtasks.size(); ++i) {
    if (!common_sizes(round.subtasks[i].sizes, joined_sizes(present, addable)).empty()) continue;
    throw Refusal(fmt::format("{} would be empty, as only {} may be added",
                              subtask_name(round.subtasks, i), sizes_phrase(addable)),
                  Hint::more_sizes);
  }
}

}  // namespace fillsquare
