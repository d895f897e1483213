// What a Markdown statement cannot keep in every format, or surely does not mean.
#pragma once

#include <string_view>
#include <vector>

#include "support/lines.hpp"
#include "text/dialect.hpp"

namespace fillsquare {

/// Each cause says what to write instead. The symbols of `dialect` show what a board looks like.
/// No other program is run, so the result is the same on every machine.
[[nodiscard]] std::vector<TextFault> markdown_faults(std::string_view text, const Dialect& dialect);

}  // namespace fillsquare
