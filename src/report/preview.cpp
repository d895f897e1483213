#include "report/preview.hpp"

#include "statement/comments.hpp"
#include "statement/complete.hpp"
#include "statement/own_text.hpp"

namespace fillsquare::report {
namespace {

ShownStatement shown_statement(const Statement& source, const Problem& problem,
                               const ReviewRequest& request, bool has_limits) {
  ShownStatement shown = {source.language, source.file.filename(), source.kind, source.bytes};
  if (source.kind == StatementKind::pdf) return shown;
  const bool is_tex = source.kind == StatementKind::tex;
  const Statement complete =
      complete_statement(source, problem, request.explanations,
                         is_tex ? SamplesShown::elsewhere : SamplesShown::in_document)
          .statement;
  shown.bytes = without_comments(complete.bytes, source.kind);
  if (is_tex) return shown;
  try {
    shown.bytes =
        statement_document(complete, StatementKind::html, problem, request.converter, has_limits);
    shown.kind = StatementKind::html;
  } catch (const BadInput& error) {
    shown.trouble = error.what();
  }
  return shown;
}

}  // namespace

Preview preview_of(const Round& round, const ReviewRequest& request, const Review& review) {
  if (review.stated_sizes.empty()) return {};
  Problem problem = review.can_be_scored ? make_problem(round, Audience::judge, request.run)
                                         : outline_problem(round, review.stated_sizes);
  if (review.solutions) problem.cpu_seconds = review.solutions->time_limit;
  const bool has_limits = review.solutions || !round.settings.measures_time_limit;
  Preview preview = {.samples = problem.samples, .has_own_samples = problem.has_own_samples};
  for (const Statement& each : request.statements)
    preview.statements.push_back(shown_statement(each, problem, request, has_limits));
  if (request.statements.empty()) {
    preview.statements.push_back(
        request.explanations.empty()
            ? ShownStatement{"en", "", StatementKind::html,
                             statement_page(problem, "statement.html", Markup::html, has_limits)}
            : shown_statement(editable_statement(problem), problem, request, has_limits));
  }
  return preview;
}

}  // namespace fillsquare::report
