// Compilers and stack traces name the files that they read, and with them the teacher's folders.
#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace fillsquare {

/// `text` with each path cut down to its last name, if it is absolute or starts with one of
/// `folders`. Those may be relative, and may have spaces in them.
[[nodiscard]] std::string without_paths(std::string text,
                                        std::span<const std::filesystem::path> folders);

}  // namespace fillsquare
