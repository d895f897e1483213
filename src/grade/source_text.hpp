// What can be told of a source file by the patterns of its language, without parsing it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "process/languages.hpp"

namespace fillsquare {

/// Whether `path` ends in one of the `extensions`, as it is or in lower case.
[[nodiscard]] bool has_extension(const Words& extensions, const std::filesystem::path& path);

/// `bytes` as UTF-8, unless the source declares an encoding of its own.
[[nodiscard]] std::string source_text(std::string_view bytes, const Language& language);

/// `text` without its comments, if the language has those of C.
[[nodiscard]] std::string code_of(std::string_view text, const Language& language);

/// The paths that `code` includes, as they are written but with forward slashes.
[[nodiscard]] Words included_paths(std::string_view code, const Language& language);

}  // namespace fillsquare
