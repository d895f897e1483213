#include "statement/check.hpp"

#include <algorithm>

#include "statement/markdown_faults.hpp"
#include "statement/markers.hpp"
#include "statement/written_for.hpp"

namespace fillsquare {
namespace {

/// `faults`, with those that the text has whatever the round's rules are.
std::vector<StatementFault> with_text_faults(std::vector<StatementFault> faults,
                                             const Statement& statement, const Dialect& dialect) {
  faults.insert(faults.begin(), statement.faults.begin(), statement.faults.end());
  if (statement.kind == StatementKind::markdown) {
    for (TextFault& fault : markdown_faults(statement.bytes, dialect)) {
      faults.push_back(
          {StatementFault::Kind::garbled, statement.file, fault.line, std::move(fault.cause)});
    }
  }
  std::ranges::stable_sort(faults, {}, &StatementFault::line);
  return faults;
}

}  // namespace

std::vector<StatementFault> check_statement(const Statement& statement, const Round& round,
                                            const Sizes& sizes) {
  std::vector<StatementFault> faults = outdated_comments(statement, round, sizes);
  std::ranges::move(repeated_markers(statement), std::back_inserter(faults));
  return with_text_faults(std::move(faults), statement, round.dialect);
}

std::vector<StatementFault> check_explanation(const Explanation& explanation,
                                              const Dialect& dialect) {
  return with_text_faults({}, explanation.text, dialect);
}

}  // namespace fillsquare
