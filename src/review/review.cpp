#include "review/review.hpp"

#include "statement/check.hpp"

namespace fillsquare {

bool Review::can_be_exported() const {
  // A picture may be added to a package by hand, but nobody would notice a wrong text.
  const auto lacks_file = [](const StatementFault& fault) {
    return fault.kind == StatementFault::Kind::missing_file;
  };
  return can_be_scored && sample_faults.empty() &&
         std::ranges::all_of(statement_faults, lacks_file) &&
         (!solutions || solutions->meets_expectations());
}

bool Review::is_ready() const {
  return can_be_exported() && audit.is_strong() && statement_faults.empty() &&
         (!solutions || solutions->faults.empty());
}

Review review(const Round& round, const ReviewRequest& request) {
  Review result;
  const auto on_case = [&](std::size_t index, const CaseAudit& audited) {
    for (const std::string& fault : audited.faults) {
      if (result.case_fault_count++ < max_listed_faults)
        result.case_faults.push_back({index, fault});
    }
    if (request.on_case) request.on_case(index, audited);
  };
  result.audit = audit(round, {.on_case = on_case, .run = request.run});
  result.can_be_scored = result.audit.is_sound() && round.misfit().empty();
  result.stated_sizes = round.stated_sizes(result.audit.sizes(&SizeSummary::has_usable));

  for (const Statement& statement : request.statements) {
    std::ranges::move(check_statement(statement, round, result.stated_sizes),
                      std::back_inserter(result.statement_faults));
  }
  for (const Explanation& explanation : request.explanations) {
    std::ranges::move(check_explanation(explanation, round.dialect),
                      std::back_inserter(result.statement_faults));
  }
  result.sample_faults = round.samples.faults_at(result.stated_sizes);
  result.skips_solutions = !request.solutions;
  if (request.solutions && result.can_be_scored) {
    result.solutions = review_solutions(make_problem(round, Audience::judge, request.run),
                                        round.settings, *request.solutions);
  }
  result.remedies = remedies_for(round, result);
  return result;
}

}  // namespace fillsquare
