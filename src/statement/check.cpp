#include "statement/check.hpp"

#include <algorithm>

#include "statement/written_for.hpp"

namespace fillsquare {

std::vector<StatementFault> check_statement(const Statement& statement, const Round& round,
                                            const Sizes& sizes, const Converter& /*converter*/) {
  std::vector<StatementFault> faults = statement.faults;
  std::ranges::move(outdated_comments(statement, round, sizes), std::back_inserter(faults));
  std::ranges::stable_sort(faults, {}, &StatementFault::line);
  return faults;
}

}  // namespace fillsquare
