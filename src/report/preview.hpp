// What contestants will see of a round: its statements and its samples.
#pragma once

#include <string>
#include <vector>

#include "review/review.hpp"

namespace fillsquare::report {

struct ShownStatement {
  std::string language;
  /// The name of the setter's file; empty for our own statement.
  std::string file_name;
  /// Markdown is shown as HTML, unless it cannot be converted. TeX is set by the judge, so it is
  /// shown as its source.
  StatementKind kind;
  std::string bytes;
  /// Why Markdown was not converted.
  std::string trouble = {};
};

struct Preview {
  std::vector<ShownStatement> statements = {};
  std::vector<TestFiles> samples = {};
  bool has_own_samples = false;
};

/// `review` is the result of `request`. The preview is empty if the round has no sizes to state.
[[nodiscard]] Preview preview_of(const Round& round, const ReviewRequest& request,
                                 const Review& review);

}  // namespace fillsquare::report
