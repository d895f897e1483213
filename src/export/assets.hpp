// The files of assets/ as packages hold them: each program as one self-contained C++14 file, and
// the statement in each judge's markup.
#pragma once

#include <string>
#include <string_view>

#include "export/problem.hpp"

namespace fillsquare::packages {

/// `name` is "checker" or that of a solution.
[[nodiscard]] std::string program_source(std::string_view name, const Dialect& dialect);

/// How an input validator reports its verdict.
enum class Protocol { testlib, kattis };

[[nodiscard]] std::string validator_source(const Problem& problem, Protocol protocol);

/// The exact bytes of a source or a statement text under assets/.
[[nodiscard]] std::string_view package_file(std::string_view file_name);

enum class Markup { tex, html, markdown, codingame };

/// Each ends with a newline.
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

/// The template `file_name` with the sections, the title and the sample filled in.
[[nodiscard]] std::string statement_page(const Problem& problem, std::string_view file_name,
                                         Markup markup, bool has_limits = true);

}  // namespace fillsquare::packages
