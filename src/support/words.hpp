// Small operations on text: pieces of messages, and numbers as people type them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fillsquare/recipe.hpp"

namespace fillsquare {

/// `bytes` made safe for a terminal or a JSON string: control characters, invisible characters and
/// bytes that are not UTF-8 become \xNN, \n, \r or \t. Other text, accents too, stays as it is.
[[nodiscard]] std::string printable(std::string_view bytes);

/// Like `printable`, but keeps the line ends.
[[nodiscard]] std::string printable_lines(std::string_view bytes);

/// A path as messages show it.
[[nodiscard]] std::string shown(const std::filesystem::path& path);

/// `word` as a POSIX shell must be given it: bare where that is safe, in single quotes otherwise.
[[nodiscard]] std::string shell_word(std::string_view word);

/// A path as a printable word of a command that we advise, where it cannot be taken for a flag.
[[nodiscard]] std::string path_word(const std::filesystem::path& path);

/// The words as they must be typed into a shell.
[[nodiscard]] std::string shell_line(const std::vector<std::string>& words);

/// A number with its noun, such as "1 case", "2 cases" or "2 touches".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

/// The value of a string of decimal digits; empty for anything else, or past 2^64 - 1.
[[nodiscard]] std::optional<std::uint64_t> parse_decimal(std::string_view digits);

/// Reads a whole number from `least` to `most`. Throws BadInput, which says what to write instead.
[[nodiscard]] std::uint64_t parse_number(std::string_view text, std::uint64_t least,
                                         std::uint64_t most);

/// Reads a decimal number such as 0.5, from `least` to `most`. Throws BadInput, which says what to
/// write instead.
[[nodiscard]] double parse_seconds(std::string_view text, double least, double most);

/// Reads "A" or "A..B", which must lie within `allowed`. Throws BadInput, which says what to write
/// instead and may quote the examples in `forms`.
[[nodiscard]] TouchRange parse_range(std::string_view text, TouchRange allowed,
                                     std::string_view forms);

/// Writes a range as "12" or "10..20".
[[nodiscard]] std::string touches_text(TouchRange touches);

/// Whether `text` equals `lower` once its ASCII letters are in lower case.
[[nodiscard]] bool equals_in_any_case(std::string_view text, std::string_view lower);

/// `text` with its ASCII letters in lower case.
[[nodiscard]] std::string lower_case(std::string text);

/// The ASCII letters and digits of `text`, in lower case. Every judge accepts those in a name.
[[nodiscard]] std::string letters_and_digits(std::string_view text);

/// `text` without the spaces around it.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// `text` with `replacement` in place of each `old`, which must not be empty.
[[nodiscard]] std::string replaced(std::string text, std::string_view old,
                                   std::string_view replacement);

/// The word that `typed` is most likely a misspelling of, if any of `words` is close enough.
[[nodiscard]] std::optional<std::string> closest_word(std::string_view typed,
                                                      std::span<const std::string> words);

}  // namespace fillsquare
