// Converting a statement from Markdown to TeX, HTML and PDF.
#pragma once

#include <string>

#include "fillsquare/run_options.hpp"
#include "statement/statement.hpp"

namespace fillsquare {

/// Runs pandoc and LuaLaTeX, each in a folder that has only what it needs. Throws BadInput, with
/// the reason, if one is not installed or fails.
struct Converter {
  bool sandboxed = true;
  RunOptions run = {};

  /// The body of a TeX document, which needs only the packages that every judge loads.
  [[nodiscard]] std::string tex(const Statement& markdown) const;
  /// The same without a verbatim environment, so that it can be the argument of a command.
  [[nodiscard]] std::string tex_argument(const Statement& markdown) const;
  /// The body of an HTML page, with the pictures embedded in it.
  [[nodiscard]] std::string html(const Statement& markdown) const;
  /// The PDF of `document`, which is TeX with its preamble. That inputs fonts.tex, which chooses
  /// installed fonts for its characters.
  [[nodiscard]] std::string pdf(const Statement& document) const;
};

}  // namespace fillsquare
