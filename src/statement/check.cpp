#include "statement/check.hpp"

#include <algorithm>

#include "statement/markdown_faults.hpp"
#include "statement/written_for.hpp"

namespace fillsquare {

std::vector<StatementFault> check_statement(const Statement& statement, const Round& round,
                                            const Sizes& sizes, const Converter& /*converter*/) {
  std::vector<StatementFault> faults = statement.faults;
  std::ranges::move(outdated_comments(statement, round, sizes), std::back_inserter(faults));
  if (statement.kind == StatementKind::markdown) {
    for (TextFault& fault : markdown_faults(statement.bytes, round.dialect)) {
      faults.push_back(
          {StatementFault::Kind::garbled, statement.file, fault.line, std::move(fault.cause)});
    }
  }
  std::ranges::stable_sort(faults, {}, &StatementFault::line);
  return faults;
}

}  // namespace fillsquare
