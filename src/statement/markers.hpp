// The comments with which a setter's statement asks for a part that we write.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "statement/statement.hpp"

namespace fillsquare {

/// In Markdown a marker is <!-- sample -->, or with headings <!-- sample: Eingabe | Ausgabe -->. In
/// TeX it is \input{subtasks.tex}.
struct StatementMarker {
  std::size_t line = 1;
  /// Empty unless the marker gives some.
  std::vector<std::string> headings = {};
  /// The text of the setter's last heading before the marker, and whether nothing stands between.
  std::string section = {};
  bool starts_section = false;
};

enum class MarkerKind { bounds, boards, subtasks, samples };

/// The subtasks and the samples are blocks, which must be empty or end in a newline.
using StatementPart = std::function<std::string(const StatementMarker& marker)>;

/// Replaces each marker of this kind by `part`, and returns whether there was one. A marker in code
/// or within a longer comment does not count.
bool fill_marker(Statement& statement, MarkerKind kind, const StatementPart& part);

/// A fault for each marker of a block that the statement has already asked for.
[[nodiscard]] std::vector<StatementFault> repeated_markers(const Statement& statement);

}  // namespace fillsquare
