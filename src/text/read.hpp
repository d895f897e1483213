// Reading test files and outputs. `parse_board` reads boards as people type them.
#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "fillsquare/grid.hpp"
#include "text/dialect.hpp"
#include "text/lines.hpp"

namespace fillsquare {

/// The board for which `to_text` gives just these bytes, if there is one. Test files must have this
/// exact text, since contestants' programs read them.
[[nodiscard]] std::optional<Board> exact_board(std::string_view bytes);

/// The same for a pattern, of whatever size.
[[nodiscard]] std::optional<Pattern> exact_pattern(std::string_view bytes);

inline constexpr std::string_view crlf_cause = "CRLF line endings instead of LF";

/// The ways in which `bytes` differ from `exact`, the text of what they were read as: each
/// kind once, at its first place. Empty only if the two are equal.
[[nodiscard]] std::vector<TextFault> departures(std::string_view bytes, std::string_view exact);

/// The boards of an input file. It forgives a byte order mark, UTF-16, any line ending, blank lines
/// and stray white space. Throws BadInput, which starts `source:line:column` and names the board.
[[nodiscard]] Input read_input(const Dialect& dialect, std::string_view bytes,
                               std::string_view source);

struct Answers {
  /// As far as they could be read.
  std::vector<BoardAnswer> answers;
  /// Why the next could not, or what follows the last.
  std::optional<TextFault> fault = {};
};

/// An answer for each board of `input`, forgiving what `read_output` forgives.
[[nodiscard]] Answers read_answers(const Dialect& dialect, const Input& input,
                                   std::string_view bytes);

/// The pattern in `bytes`, or else the first fault with the slip that probably caused it. Forgiven
/// is what a judge forgives: a byte order mark, UTF-16, any line ending, blank lines, and white
/// space around rows.
[[nodiscard]] std::variant<Pattern, TextFault> read_output(std::string_view bytes, int size);

/// The same where no board tells the size, which is then that of the first row.
[[nodiscard]] std::variant<Pattern, TextFault> read_output(std::string_view bytes);

}  // namespace fillsquare
