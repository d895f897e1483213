#include "validate/audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>

#include "puzzle/rule.hpp"
#include "solve/answers.hpp"
#include "support/errors.hpp"
#include "support/pipeline.hpp"
#include "support/words.hpp"
#include "text/read.hpp"
#include "validate/index_table.hpp"

namespace fillsquare {
namespace {

/// Adds a fault if an earlier case has the same boards. In a dialect with many boards to a file, a
/// single board may come twice; only a whole file counts as a duplicate.
void add_if_repeated(CaseAudit& result, std::size_t index, const Round& tests, IndexTable& seen) {
  const TestSet& set = tests.set;
  const std::uint64_t hash = result.hash;
  const auto earlier = seen.find(hash, [&](std::size_t other) {
    const CaseAudit same = audit_case(set, other, {}, tests.text_of(other));
    return !set.may_repeat(other, index) &&
           std::ranges::equal(same.boards, result.boards, {}, &AuditedBoard::board,
                              &AuditedBoard::board);
  });
  if (earlier) {
    result.faults.push_back(fmt::format("a duplicate: the same board{} as {}",
                                        result.boards.size() == 1 ? "" : "s",
                                        printable(set.name(*earlier))));
  } else {
    seen.insert(hash, index);
  }
}

/// Whether every file has CRLF line endings. For nearly every set this reads just the first file.
bool is_all_crlf(const TestSet& set, std::size_t max_bytes) {
  for (std::size_t index = 0; index < set.size(); ++index) {
    for (const Role role : {Role::input, Role::answer}) {
      try {
        if (set.has(index, role) &&
            set.read(index, role, max_bytes).find("\r\n") == std::string::npos)
          return false;
      } catch (const BadInput&) {
        return false;
      }
    }
  }
  return set.size() > 0;
}

void summarise(SizeSummary& summary, const AuditedBoard& result, const CaseAudit& whole) {
  ++summary.cases;
  if (whole.boards.size() == 1 ? !whole.sound() : result.faulty) ++summary.faulty;
  summary.has_usable |= result.is_usable;
  if (!result.minimum) return;
  const int touches = result.minimum->pattern.count();
  const TouchRange range = summary.touches.value_or(TouchRange{touches, touches});
  summary.touches = {std::min(range.least, touches), std::max(range.most, touches)};
  if (const std::optional<int> margin = result.minimum->margin) {
    summary.margin = std::min(summary.margin.value_or(*margin), *margin);
  }
}

/// How many cases of a corpus have each size, and how many have an input that cannot be read.
struct PartCounts {
  std::map<Shape, std::uint64_t> by_size;
  std::uint64_t unreadable = 0;
};

void add_count_faults(std::vector<std::string>& faults, const CorpusPart& part, PartCounts found) {
  std::map<Shape, std::uint64_t> promised = part.manifest.counts_by_size;
  for (const auto& [size, count] : found.by_size) promised.emplace(size, 0);
  for (const auto& [size, count] : promised) {
    if (count >= found.by_size[size] && count <= found.by_size[size] + found.unreadable) continue;
    faults.push_back(fmt::format("{}{} counts {} of size {}, but the files hold {}",
                                 printable(part.prefix), manifest_name, counted(count, "case"),
                                 size, found.by_size[size]));
  }
}

class Auditor {
 public:
  Auditor(const Round& round, const AuditOptions& options)
      : round_(round),
        set_(round.set),
        options_(options),
        allowed_(round.allowed_sizes()),
        crlf_(is_all_crlf(set_, round.dialect.max_bytes) ? CrlfFault::shared : CrlfFault::own),
        seen_(set_.size()),
        subtask_sizes_(round.subtasks.size()),
        counts_(set_.parts.size()) {
    for (std::size_t i = 0; options.measures_strength && i <= round.subtasks.size(); ++i)
      catches_.emplace_back(round.dialect);
  }

  /// Audits one case by itself. Safe to call from any thread.
  CaseAudit examine(std::size_t index) {
    const Dialect& text = round_.text_of(index);
    CaseAudit result = audit_case(set_, index, allowed_, text, crlf_);
    // A board has the same minimum in every dialect, unless only one of the two accepts an all-dark
    // board too.
    if (text.either_goal != round_.dialect.either_goal) {
      for (AuditedBoard& each : result.boards)
        each.minimum = minimum_in(round_.dialect, each.board);
    }
    if (!round_.subtasks.empty() && result.sound() && round_.subtasks_of(index).none())
      result.faults.emplace_back("no subtask allows all of its sizes");
    for (const AuditedBoard& each : result.boards) {
      result.hash = derive(result.hash, fingerprint(each.board));
      if (const OwnSample* const sample = round_.samples.showing(each.board))
        result.faults.push_back(fmt::format("it is no secret, as {} shows it", sample->name));
    }
    seen_.prefetch(result.hash);
    if (!round_.has(index) || round_.is_sample(index) || !result.sound()) return result;
    for (const AuditedBoard& each : result.boards) {
      for (std::size_t i = 0; i < catches_.size(); ++i) {
        if (i == 0 || round_.subtasks_of(index)[i - 1])
          catches_[i].try_on(index, each.board, each.minimum);
      }
    }
    return result;
  }

  /// Adds the result of `examine` to the report. It must be called in the order of the cases.
  void add(std::size_t index, CaseAudit& result) {
    count_for_manifest(index, result);
    if (!round_.has(index)) return;
    if (!result.boards.empty()) add_if_repeated(result, index, round_, seen_);
    for (const AuditedBoard& each : result.boards) {
      SizeSummary& summary = report_.by_size[each.board.shape()];
      summarise(summary, each, result);
      if (!result.sound() || round_.is_sample(index)) continue;
      summary.has_sound = true;
      for (std::size_t i = 0; i < subtask_sizes_.size(); ++i) {
        if (round_.subtasks_of(index)[i]) subtask_sizes_[i].insert(each.board.shape());
      }
    }
    has_shared_fault_ |= result.shares_fault;
    if (!result.sound()) ++report_.faulty_cases;
    if (options_.on_case) options_.on_case(index, result);
  }

  Audit finish() {
    std::vector<std::string>& faults = report_.set_faults = set_.faults;
    if (set_.size() == 0) faults.push_back(no_cases_message(set_));
    if (set_.size() > 0 && round_.size() == 0) faults.push_back(round_.misfit());
    if (has_shared_fault_) {
      faults.push_back(fmt::format(
          "every file has {}; if git's core.autocrlf did that, add the line '* -text' to "
          ".gitattributes and check the set out again",
          crlf_cause));
    }
    for (std::size_t i = 0; i < counts_.size(); ++i)
      add_count_faults(faults, set_.parts[i], counts_[i]);
    if (catches_.empty()) return std::move(report_);
    WitnessSearch witnesses(round_.dialect, options_.run);
    report_.strength = catches_[0].strength(
        report_.sizes(&SizeSummary::has_sound),
        round_.sizes_to_cover(report_.sizes(&SizeSummary::has_usable)), witnesses);
    for (std::size_t i = 0; i < round_.subtasks.size(); ++i) {
      const Sizes present(subtask_sizes_[i].begin(), subtask_sizes_[i].end());
      report_.subtask_strengths.push_back(
          catches_[i + 1].strength(present, round_.subtasks[i].sizes, witnesses));
    }
    // With subtasks, missing sizes are reported for each subtask and not for the whole.
    if (!round_.subtasks.empty()) report_.strength.missing_sizes.clear();
    return std::move(report_);
  }

 private:
  void count_for_manifest(std::size_t index, const CaseAudit& result) {
    while (part_ < counts_.size() && set_.parts[part_].end <= index) ++part_;
    if (part_ == counts_.size() || index < set_.parts[part_].begin || !set_.has(index, Role::input))
      return;
    PartCounts& counts = counts_[part_];
    ++(result.boards.empty() ? counts.unreadable : counts.by_size[result.boards[0].board.shape()]);
  }

  const Round& round_;
  const TestSet& set_;
  const AuditOptions& options_;
  const Sizes allowed_;
  CrlfFault crlf_;
  bool has_shared_fault_ = false;
  /// One finder for the whole set, and then one for each subtask.
  std::deque<CatchFinder> catches_;
  IndexTable seen_;
  /// For each subtask, the sizes of its sound cases.
  std::vector<std::set<Shape>> subtask_sizes_;
  std::vector<PartCounts> counts_;
  std::size_t part_ = 0;
  Audit report_;
};

}  // namespace

Sizes Audit::sizes(bool SizeSummary::*has) const {
  Sizes found;
  for (const auto& [size, summary] : by_size) {
    if (summary.*has) found.push_back(size);
  }
  return found;
}

Audit audit(const Round& round, const AuditOptions& options) {
  Auditor auditor(round, options);
  examine_in_order(round.set.size(), options.run, std::bind_front(&Auditor::examine, &auditor),
                   std::bind_front(&Auditor::add, &auditor));
  return auditor.finish();
}

}  // namespace fillsquare
