// The statement that we write for a problem, in English, and the page around any statement.
#pragma once

#include <string>
#include <string_view>

#include "statement/parts.hpp"
#include "statement/statement.hpp"

namespace fillsquare {

/// The exact bytes of a file in statement/assets/.
[[nodiscard]] std::string_view statement_asset(std::string_view file_name);

/// The parts of our statement. Each ends with a newline.
struct Sections {
  std::string legend;
  std::string input;
  std::string output;
  /// The table of points and the rule for them; empty without subtasks.
  std::string scoring;
};

[[nodiscard]] Sections statement_sections(const Problem& problem, Markup markup);

/// Our statement in Markdown, as a setter starts from it. It has a marker for each thing that
/// follows from the round.
[[nodiscard]] Statement editable_statement(const Problem& problem);

/// The lines with the title that start a TeX statement in Kattis's formats.
[[nodiscard]] std::string problem_name(const Details& details, const std::string& language);

/// A whole document of TeX or HTML around the setter's `body`.
[[nodiscard]] std::string converted_page(const Problem& problem, const std::string& language,
                                         std::string_view body, Markup markup, bool has_limits);

/// The template `file_name` with the sections, the title and the samples filled in.
[[nodiscard]] std::string statement_page(const Problem& problem, std::string_view file_name,
                                         Markup markup, bool has_limits = true);

}  // namespace fillsquare
