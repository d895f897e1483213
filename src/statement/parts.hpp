// The parts of a statement that follow from the round: the bounds, the points and the samples.
#pragma once

#include <string>
#include <string_view>

#include "problem/problem.hpp"
#include "statement/phrases.hpp"

namespace fillsquare {

enum class Markup { tex, html, markdown, codingame };

/// Whether a statement calls the size N, rather than R and C.
[[nodiscard]] bool has_one_side(const Dialect& dialect);

/// A formula without words, such as 3 ≤ N ≤ 15 or R = 5, C = 6.
[[nodiscard]] std::string bounds_text(const Sizes& sizes, const Dialect& dialect, Markup markup);

/// A heading within a statement, with the empty line that follows it.
[[nodiscard]] std::string heading_text(std::string_view words, Markup markup);

/// The rule of the subtasks, unless `phrases` has none, and the table of their points. Empty
/// without subtasks.
[[nodiscard]] std::string points_text(const Problem& problem, const Phrases& phrases,
                                      Markup markup);

/// `words` with the number of a sample, unless the problem has only one.
[[nodiscard]] std::string sample_label(const Problem& problem, std::string_view words,
                                       std::size_t index);

/// Each sample under its headings, in HTML.
[[nodiscard]] std::string samples_html(const Problem& problem);

/// The name of a licence as its authors write it, such as "CC BY-SA 4.0". Empty if it is unknown.
[[nodiscard]] std::string license_title(const Details& details);

}  // namespace fillsquare
