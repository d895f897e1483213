// All that can be said of a round or a bare set, as one value. `verify` prints it, `report` draws
// it, and `export` refuses or warns by it.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "review/remedies.hpp"
#include "review/solutions.hpp"
#include "statement/convert.hpp"
#include "statement/statement.hpp"
#include "validate/audit.hpp"

namespace fillsquare {

struct ReviewRequest {
  std::vector<Statement> statements = {};
  std::vector<Explanation> explanations = {};
  Converter converter = {};
  /// Without this, no solution is run, not even ours.
  std::optional<SolutionsRequest> solutions = {};
  /// Is called with the audit of each case, in order and from one thread at a time. A set may have
  /// millions of cases, so the review itself keeps only the first few faults.
  std::function<void(std::size_t index, const CaseAudit& result)> on_case = {};
  RunOptions run = {};
};

/// How many faults of cases a review keeps.
inline constexpr std::size_t max_listed_faults = 100;

struct CaseFault {
  /// The case's index in the set.
  std::size_t index;
  /// One printable line.
  std::string text;
};

struct Review {
  /// The faults of the set, and its strength as a whole and in each subtask.
  Audit audit;
  /// The first of the `case_fault_count` faults of single cases.
  std::vector<CaseFault> case_faults = {};
  std::uint64_t case_fault_count = 0;
  /// The sizes that a statement should name.
  Sizes stated_sizes = {};
  /// Empty if that was not asked for, or if the tests cannot be scored.
  std::optional<SolutionsReview> solutions = {};
  /// Whether they were not asked for, so that "ready" says nothing about them.
  bool skips_solutions = false;
  /// A sample that is also a secret case is a fault of that case, and not among these.
  std::vector<SampleFault> sample_faults = {};
  /// Those of the statements, and of the explanations of samples.
  std::vector<StatementFault> statement_faults = {};
  /// What to do to make it ready, in the order in which to do it.
  std::vector<Remedy> remedies = {};
  /// Whether the set is sound, and has a case for each subtask.
  bool can_be_scored = false;

  /// Whether a package of it would be right: it can be scored, its samples and statements are
  /// right, and its solutions get their verdicts.
  [[nodiscard]] bool can_be_exported() const;
  /// Whether, besides that, it is strong, no picture is missing, and no solution is near the time
  /// limit.
  [[nodiscard]] bool is_ready() const;
};

/// Throws Error only if the review cannot be done, as for an unreadable folder or a missing
/// toolchain.
[[nodiscard]] Review review(const Round& round, const ReviewRequest& request = {});

}  // namespace fillsquare
