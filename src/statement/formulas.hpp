// Checks the TeX of a formula in a Markdown statement.
#pragma once

#include <string>
#include <string_view>

namespace fillsquare {

/// Why `tex`, a formula without its delimiters, would not be set as it is meant, and what to write
/// instead. Empty if nothing is wrong.
///
/// A formula may use the commands in assets/math_commands.txt. They are those that both LaTeX, with
/// amsmath and amssymb, and pandoc's converter to MathML know.
[[nodiscard]] std::string formula_fault(std::string_view tex);

}  // namespace fillsquare
