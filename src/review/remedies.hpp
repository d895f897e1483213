// What to do about each finding of a review. The command line turns these into sentences and
// commands.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "round/round.hpp"
#include "statement/statement.hpp"

namespace fillsquare {
namespace remedy {

/// Bring the tests of a round in line with its rules.
struct UpdateTests {
  /// The samples that catch what the tests let through, and may have the only boards that do.
  std::vector<std::filesystem::path> samples;
};

/// Write a faulty corpus anew from its manifest, beside it. This is an alternative to repairing.
struct RebuildCorpus {
  /// The name of the new folder.
  std::string name;
};

/// Write a sound corpus beside a bare set.
struct RepairSet {
  /// The name of the new folder.
  std::string name;
};

/// Add cases to a bare corpus.
struct StrengthenCorpus {
  /// The folder that an earlier remedy writes; empty for the set itself.
  std::string name;
  /// The sizes to add; empty if those from its smallest to its largest will do.
  Sizes sizes;
};

/// No case can be read, perhaps because the files are in another judge's text.
struct NameDialect {};

/// Edit or delete a file among the samples.
struct MendSample {
  std::filesystem::path file;
};

/// Edit a statement, or give it a file that it names.
struct MendStatement {
  StatementFault fault;
};

// The next three have the name of a solution, such as "accepted/a.py".

/// Look at how a solution fails.
struct InspectSolution {
  std::string name;
};

/// Find a case that fails a solution.
struct AddFailingCase {
  std::string name;
};

/// Record the points that a solution really earns.
struct PinPoints {
  std::string name;
  int points;
};

/// Our own accepted solution does not pass within the limits.
struct RaiseLimits {};

/// Keep each solution clear of the time limit.
struct ChangeTimeLimit {
  /// Empty if no limit would do, so that a solution has to change.
  std::optional<double> seconds;
};

}  // namespace remedy

using Remedy = std::variant<remedy::UpdateTests, remedy::RebuildCorpus, remedy::RepairSet,
                            remedy::StrengthenCorpus, remedy::NameDialect, remedy::MendSample,
                            remedy::MendStatement, remedy::InspectSolution, remedy::AddFailingCase,
                            remedy::PinPoints, remedy::RaiseLimits, remedy::ChangeTimeLimit>;

struct Review;

/// Samples come before tests, and those before solutions, since each depends on the one before.
[[nodiscard]] std::vector<Remedy> remedies_for(const Round& round, const Review& review);

/// The folder that a bare set lies in, as a path that works from the current folder.
[[nodiscard]] std::filesystem::path folder_around(const TestSet& set);

/// The name under which to save a set that was piped.
[[nodiscard]] inline std::string saved_name(const TestSet& set) {
  return set.parts.empty() ? "set.jsonl" : "set.zip";
}

/// A name that nothing in that folder has yet, such as "tests-repaired" for the suffix "repaired".
[[nodiscard]] std::string free_name_beside(const TestSet& set, std::string_view suffix);

}  // namespace fillsquare
