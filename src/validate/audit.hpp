// Whether a test set is sound: exact text, distinct boards, and for each its one right answer.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fillsquare/grid.hpp"
#include "fillsquare/run_options.hpp"
#include "fillsquare/solve.hpp"
#include "round/round.hpp"
#include "sets/test_set.hpp"
#include "validate/strength.hpp"

namespace fillsquare {

struct AuditedBoard {
  Board board;
  /// The minimum, found by elimination. Empty if the board is unsolvable.
  std::optional<Solution> minimum = {};
  /// Whether the board or its answer has a fault, apart from any in the text of their files.
  bool faulty = false;
  /// Whether the board has just one right answer, and an allowed size.
  bool is_usable = false;
};

struct CaseAudit {
  /// A printable line for each fault.
  std::vector<std::string> faults;
  /// Whether the case has CRLF line endings, as every file of its set does. That fault is reported
  /// once for the set, and is not in `faults`.
  bool shares_fault = false;
  /// Empty if the input cannot be read. Only a dialect can have several.
  std::vector<AuditedBoard> boards = {};
  /// A hash of the boards, by which the audit of a set finds duplicates.
  std::uint64_t hash = 0;

  [[nodiscard]] bool sound() const { return faults.empty() && !shares_fault; }
  /// All of the case's faults on one line, including the shared one.
  [[nodiscard]] std::string reason() const;
};

/// Whether CRLF line endings are a fault of one case, or a fault that the whole set shares.
enum class CrlfFault { own, shared };

/// Finds the faults that one case shows by itself. `sizes` are the allowed sizes, or empty to allow
/// all. `dialect` is the text of the files. Safe to call from any thread.
[[nodiscard]] CaseAudit audit_case(const TestSet& set, std::size_t index, const Sizes& sizes,
                                   const Dialect& dialect = own_dialect(),
                                   CrlfFault crlf = CrlfFault::own);

/// How the input file of a case differs from the exact text of its boards, a printable line each.
[[nodiscard]] std::vector<std::string> input_faults(const TestSet& set, std::size_t index,
                                                    const Dialect& dialect = own_dialect());

struct AuditOptions {
  bool measures_strength = true;
  /// Called for each case in order, from one thread at a time.
  std::function<void(std::size_t index, const CaseAudit& result)> on_case = {};
  RunOptions run = {};
};

/// What the audit found in the boards of one size that could be read.
struct SizeSummary {
  std::uint64_t cases = 0;
  std::uint64_t faulty = 0;
  /// The fewest and the most touches in a minimum; empty if no board is solvable.
  std::optional<TouchRange> touches = {};
  /// The smallest margin; empty if no board has a second solution.
  std::optional<int> margin = {};
  bool has_usable = false;
  /// Whether a sound case that is no sample has this size.
  bool has_sound = false;
};

struct Audit {
  std::uint64_t faulty_cases = 0;
  /// Faults of the set as a whole, a printable line each: no cases, a manifest, a shard.
  std::vector<std::string> set_faults = {};
  std::map<Shape, SizeSummary> by_size = {};
  /// Only sound cases that are no samples count towards a strength.
  Strength strength = {};
  /// For each subtask, the strength of its own cases at its own sizes.
  std::vector<Strength> subtask_strengths = {};

  [[nodiscard]] bool is_sound() const { return faulty_cases == 0 && set_faults.empty(); }

  /// The sizes for which the given flag of their summary is set.
  [[nodiscard]] Sizes sizes(bool SizeSummary::*has) const;
  /// The strengths that decide whether the set is strong: one for each subtask, or that of the
  /// whole set if it has no subtasks.
  [[nodiscard]] std::span<const Strength> scored_strengths() const {
    return subtask_strengths.empty() ? std::span(&strength, 1) : std::span(subtask_strengths);
  }
  [[nodiscard]] bool is_strong() const {
    return std::ranges::all_of(scored_strengths(), &Strength::is_strong);
  }
};

/// Finds every fault of the round's set. The answers are checked by elimination, which shares no
/// logic with the chase that generates them.
[[nodiscard]] Audit audit(const Round& round, const AuditOptions& options = {});

}  // namespace fillsquare
