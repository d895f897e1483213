// The statement that we write for a problem, and the parts that we fill into the setter's.
#pragma once

#include <string>
#include <string_view>

#include "problem/problem.hpp"

namespace fillsquare {

/// The exact bytes of a file in statement/assets/.
[[nodiscard]] std::string_view statement_asset(std::string_view file_name);

/// Whether a statement calls the size N, rather than R and C.
[[nodiscard]] bool has_one_side(const Dialect& dialect);

enum class Markup { tex, html, markdown, codingame };

/// The parts of our statement. Each ends with a newline.
struct Sections {
  std::string legend;
  std::string input;
  std::string output;
  /// The table of points and the rule for them; empty without subtasks.
  std::string scoring;
};

[[nodiscard]] Sections statement_sections(const Problem& problem, Markup markup);

/// `Sections::scoring` under its heading.
[[nodiscard]] std::string scoring_section(const Problem& problem, Markup markup);

/// The table of points in Markdown, under `headings` such as "No. | Points | N". It has no other
/// words, so it suits any language.
[[nodiscard]] std::string translated_points(const Problem& problem, std::string_view headings);

/// The sample in Markdown. `headings`, such as "Eingabe | Ausgabe", replaces the English headings.
[[nodiscard]] std::string sample_section(const Problem& problem, std::string_view headings = "");

/// The lines with the title that start a TeX statement in Kattis's formats.
[[nodiscard]] std::string problem_name(const Details& details, const std::string& language);

/// A whole document of TeX or HTML around the setter's `body`.
[[nodiscard]] std::string converted_page(const Problem& problem, const std::string& language,
                                         std::string_view body, Markup markup, bool has_limits);

/// The template `file_name` with the sections, the title and the sample filled in.
[[nodiscard]] std::string statement_page(const Problem& problem, std::string_view file_name,
                                         Markup markup, bool has_limits = true);

}  // namespace fillsquare
