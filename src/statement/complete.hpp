// A setter's statement as contestants get it: with the bounds, the points and the samples of the
// round filled in, and converted if need be.
#pragma once

#include <map>
#include <span>
#include <string>

#include "problem/problem.hpp"
#include "statement/convert.hpp"
#include "statement/phrases.hpp"

namespace fillsquare {

/// Who shows the samples.
enum class SamplesShown {
  /// The judge does, or their files do. The explanations are then for the caller to place.
  elsewhere,
  /// The statement does, and stays Markdown.
  in_markdown,
  /// The statement does, and is going to be converted.
  in_document,
};

struct CompleteStatement {
  /// It has the pictures of its explanations too.
  Statement statement;
  /// The words for its language, with the headings that its markers give.
  Phrases phrases;
  /// The explanations in its language, without comments, by the index of their sample.
  std::map<std::size_t, Statement> explanations = {};
  /// Whether the round has subtasks, and the statement has no marker for them.
  bool lacks_points = false;
  /// Whether it should show the sample that we chose, but has no marker for it.
  bool lacks_sample = false;
};

/// `statement` is TeX or Markdown, and only Markdown can show samples. Without a marker, the
/// setter's own samples go at the end, and so does ours in a document.
[[nodiscard]] CompleteStatement complete_statement(const Statement& statement,
                                                   const Problem& problem,
                                                   std::span<const Explanation> explanations,
                                                   SamplesShown shown);

/// The heading of the explanation of the sample `index`.
[[nodiscard]] std::string explanation_heading(const Phrases& phrases, std::size_t index);

/// The whole HTML page or PDF of a complete statement in Markdown. Throws as `converter` does.
[[nodiscard]] std::string statement_document(Statement statement, StatementKind kind,
                                             const Problem& problem, const Converter& converter,
                                             bool has_limits);

}  // namespace fillsquare
