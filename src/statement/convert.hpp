// Converting a statement from Markdown to TeX, HTML and PDF.
#pragma once

#include <string>

#include "fillsquare/run_options.hpp"
#include "statement/statement.hpp"

namespace fillsquare {

/// Runs pandoc and pdflatex, each in a folder that has only what it needs. Throws BadInput, with
/// the reason, if one is not installed or fails.
struct Converter {
  bool sandboxed = true;
  RunOptions run = {};

  /// The body of a document. It needs no package of TeX's that a judge lacks.
  [[nodiscard]] std::string tex(const Statement& markdown) const;
  /// The same, with its pictures inside.
  [[nodiscard]] std::string html(const Statement& markdown) const;
  /// `document` is whole.
  [[nodiscard]] std::string pdf(const Statement& document) const;
};

}  // namespace fillsquare
