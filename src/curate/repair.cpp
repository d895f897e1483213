#include "curate/repair.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "check/attempt.hpp"
#include "round/dialect_file.hpp"
#include "solve/answers.hpp"
#include "support/errors.hpp"
#include "support/pipeline.hpp"
#include "support/words.hpp"
#include "text/read.hpp"
#include "validate/audit.hpp"
#include "validate/index_table.hpp"

namespace fillsquare {
namespace {

struct Examined {
  /// The boards of a case; none if it cannot be read.
  std::vector<AuditedBoard> boards;
  /// Its faults, and what is done about them if it is kept.
  std::string faults;
  std::string actions = {};
};

std::string action_on_answer(const Round& round, std::size_t index, const Input& input) {
  const Dialect& text = round.text_of(index);
  try {
    const std::string bytes = round.set.read(index, Role::answer, text.max_bytes);
    if (!check_output(text, input, bytes).passed()) return "answer recomputed";
    return bytes == right_output(text, input) ? "" : "answer made exact";
  } catch (const BadInput&) {
    return "answer computed";
  }
}

Examined examine_case(const Round& round, std::size_t index, const Sizes& sizes) {
  const Dialect& text = round.text_of(index);
  CaseAudit audit = audit_case(round.set, index, sizes, text);
  if (!round.has(index)) {
    for (AuditedBoard& each : audit.boards) each.is_usable = false;
    return {audit.boards, text_name(round.dialect) + " has no such board"};
  }
  if (round.is_sample(index)) {
    for (AuditedBoard& each : audit.boards) each.is_usable = false;
    return {audit.boards, "it is a sample, and a corpus holds only secret cases"};
  }
  Examined result = {audit.boards, audit.reason()};
  if (audit.sound() || audit.boards.empty() ||
      !std::ranges::all_of(audit.boards, &AuditedBoard::is_usable))
    return result;
  std::string actions = input_faults(round.set, index, text).empty() ? "" : "input made exact";
  Input input;
  for (const AuditedBoard& each : audit.boards) input.boards.push_back(each.board);
  if (text.name_line) input = round.input(index);
  const std::string answer = action_on_answer(round, index, input);
  actions += (actions.empty() || answer.empty() ? "" : ", ") + answer;
  result.actions = (actions.empty() ? "listed anew" : actions) + ": ";
  return result;
}

/// The board that the manifest has for a case without a usable one; null if there is none that the
/// round allows. A case that has lost both of its files was removed on purpose.
const Addition* listed_board(const Round& round, std::size_t index, const ManifestCases* listed) {
  const TestSet& set = round.set;
  if (listed == nullptr || (!set.has(index, Role::input) && !set.has(index, Role::answer)))
    return nullptr;
  const Addition* const entry = listed->by_name(set.name(index));
  if (entry == nullptr) return nullptr;
  const Sizes sizes = round.allowed_sizes();
  const bool is_allowed = (sizes.empty() || has_size(sizes, entry->board.shape())) &&
                          has_one_answer(round.dialect, minimum_in(round.dialect, entry->board));
  return is_allowed ? entry : nullptr;
}

}  // namespace

Repair plan_repair(const Round& round, const RunOptions& options, const ManifestCases* listed) {
  const Sizes sizes = round.allowed_sizes();
  const TestSet& set = round.set;
  if (set.size() > max_added) {
    throw BadInput(fmt::format(
        "{} has {} cases, and at most {} can be repaired, since the manifest lists each",
        shown(set.path), set.size(), max_added));
  }
  Repair repair;
  std::vector<Addition>& kept = repair.contents.added;
  std::set<Shape> kept_sizes;
  std::vector<std::size_t> kept_changes;
  IndexTable seen(max_added);
  const auto keep = [&](const Board& board, std::string_view family) {
    Change& change = repair.changes.back();
    if (const auto first =
            seen.find(fingerprint(board), [&](std::size_t i) { return kept[i].board == board; })) {
      change.reason = "the same board as " + kept[*first].source;
      return;
    }
    if (const OwnSample* const sample = round.samples.showing(board)) {
      change.reason = "the same board as " + sample->name;
      return;
    }
    if (kept.size() == max_added)
      throw BadInput(fmt::format("at most {} boards can be repaired", max_added));
    seen.insert(fingerprint(board), kept.size());
    kept.push_back({board, family.empty() ? "included" : printable(family), change.old_name});
    kept_sizes.insert(board.shape());
    kept_changes.push_back(repair.changes.size() - 1);
  };
  examine_in_order(
      set.size(), options, [&](std::size_t index) { return examine_case(round, index, sizes); },
      [&](std::size_t index, const Examined& examined) {
        const std::vector<AuditedBoard>& boards = examined.boards;
        const std::string name = printable(set.name(index));
        const bool has_usable = std::ranges::any_of(boards, &AuditedBoard::is_usable);
        if (const Addition* const entry =
                has_usable ? nullptr : listed_board(round, index, listed)) {
          repair.changes.push_back({index, name, "",
                                    "restored from the manifest: " + examined.faults, std::nullopt,
                                    /*is_restored=*/true});
          return keep(entry->board, entry->family);
        }
        if (boards.empty()) repair.changes.push_back({index, name, "", examined.faults});
        for (std::size_t i = 0; i < boards.size(); ++i) {
          const std::string part = boards.size() > 1 ? fmt::format(", board {}", i + 1) : "";
          // The faults of a file are given with its first board, and with each that is dropped.
          const bool is_explained = i > 0 && boards[i].is_usable;
          repair.changes.push_back({index, name + part, "",
                                    is_explained ? "" : examined.actions + examined.faults,
                                    boards[i].board});
          if (boards[i].is_usable) keep(boards[i].board, set.family(index));
        }
      });
  for (std::size_t i = 0; i < kept.size(); ++i)
    repair.changes[kept_changes[i]].new_name = case_name(i + 1, kept.size());
  repair.contents.digits = case_name(1, kept.size()).size();
  repair.contents.layout.recipe = {.count = 0, .sizes = {kept_sizes.begin(), kept_sizes.end()}};
  repair.contents.layout.dialect = round.dialect;
  return repair;
}

}  // namespace fillsquare
