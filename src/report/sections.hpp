// The values that fill the templates in page/. Text from the set never goes into a script, a style
// or a link: those know cases, families and solvers by number.
#pragma once

#include <string>
#include <string_view>

#include "report/page.hpp"
#include "support/json.hpp"

namespace fillsquare::report {

/// Any bytes as printable text. Past `limit` bytes the middle gives way to an ellipsis. Once
/// escaped, the result has at most 6 bytes for each of `limit`, and 3 more.
[[nodiscard]] std::string shortened(std::string_view bytes, std::size_t limit = 80);

/// "1 case", "2,000 cases".
[[nodiscard]] std::string amount(std::uint64_t count, std::string_view noun);

/// All that report.html and its parts name, but for the style and the script. A value that is
/// null or false leaves its section of a template out.
[[nodiscard]] Json page_values(const Round& round, const Statistics& statistics,
                               const Commands& commands);

/// The values that come from the review: the verdict, the faults, the subtasks and the advice.
[[nodiscard]] Json review_values(const Round& round, const Statistics& statistics,
                                 const Commands& commands);

/// The title and the verdict of a round, and its statements, samples and solutions.
[[nodiscard]] Json round_values(const Round& round, const Statistics& statistics);

/// "2,000".
[[nodiscard]] std::string number(std::uint64_t value);

/// The most bytes shown of a fault, or of another sentence that quotes the set.
inline constexpr std::size_t max_sentence_bytes = 300;

/// A bound on what one case adds to the page.
[[nodiscard]] std::size_t max_case_bytes(const Statistics& statistics, const ShownCase& item);

/// An SVG path with one stroke for each run of set cells in a row. page/play.js reads it back.
template <class Kind>
[[nodiscard]] std::string runs_path(const Grid<Kind>& grid);

/// For each size a histogram of the touches in a minimum, and its median. Null if there is none.
[[nodiscard]] Json plot_values(const Statistics& statistics);

}  // namespace fillsquare::report
