// The lines with which a setter's statement asks for a part that we write.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "statement/statement.hpp"

namespace fillsquare {

/// Makes a part of a statement. `headings` is empty unless the marker gives some.
using StatementPart = std::function<std::string(std::string_view headings)>;

/// Replaces each marker called `name` by `part`, and returns whether there was one. A marker in
/// code or within a longer comment does not count.
///
/// In Markdown a marker is <!-- sample -->, or with headings <!-- sample: Eingabe | Ausgabe -->. In
/// TeX it is \input{subtasks.tex}.
bool fill_marker(Statement& statement, std::string_view name, const StatementPart& part);

}  // namespace fillsquare
