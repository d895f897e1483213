// Reading test files and outputs. `parse_board` reads boards as people type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fillsquare/grid.hpp"
#include "support/lines.hpp"
#include "text/dialect.hpp"

namespace fillsquare {

/// The board for which `to_text` gives just these bytes, if there is one. Test files must have this
/// exact text, since contestants' programs read them.
[[nodiscard]] std::optional<Board> exact_board(std::string_view bytes);

/// The pattern, of whatever size, for which `to_text` gives just these bytes, if there is one.
[[nodiscard]] std::optional<Pattern> exact_pattern(std::string_view bytes);

inline constexpr std::string_view crlf_cause = "CRLF line endings instead of LF";

/// Lists how `bytes` differ from `exact`, the exact text of the same boards or answers. Each kind
/// of difference is listed once, at its first place. The list is empty only if the two are equal.
[[nodiscard]] std::vector<TextFault> departures(std::string_view bytes, std::string_view exact);

/// Reads the boards of an input file. It forgives a byte order mark, UTF-16, any line ending, blank
/// lines and stray white space. Throws BadInput, which starts `source:line:column` and names the
/// board. With `any_size`, a size that the dialect lacks is read too.
[[nodiscard]] Input read_input(const Dialect& dialect, std::string_view bytes,
                               std::string_view source, bool any_size = false);

struct Answers {
  /// The answers, as far as they could be read.
  std::vector<BoardAnswer> answers;
  /// Why the next answer could not be read, or what wrongly follows the last one.
  std::optional<TextFault> fault = {};
};

/// Reads an answer for each board of `input`. It stops at the first fault, and names the mistake
/// that probably caused it. Like a judge, it forgives a byte order mark, any line ending, blank
/// lines, and white space around rows.
[[nodiscard]] Answers read_answers(const Dialect& dialect, const Input& input,
                                   std::string_view bytes);

/// Reads one row of cells, written with a dialect's symbols and separator.
class RowReader {
 public:
  struct Result {
    Row row = 0;
    int cells = 0;
    /// The offset at which the text stops being a row, or its length if all of it is one.
    std::size_t end = 0;
  };

  RowReader(const Symbols& symbols, std::string_view separator)
      : set_(decode(symbols.set)), clear_(decode(symbols.clear)), separator_(decode(separator)) {
    separated_ = !separator_.empty();
    std::erase_if(separator_, is_blank);
  }

  /// A separator may have any white space around it. If `forgiving`, so may any cell, and
  /// separators may be left out.
  [[nodiscard]] Result read(std::u32string_view text, bool forgiving) const {
    Result result;
    for (std::u32string_view rest = text; !rest.empty(); result.end = text.size() - rest.size()) {
      if (result.cells > 0 && (separated_ || forgiving)) {
        const std::size_t before = rest.size();
        rest = after_blanks(rest);
        const bool found = rest.starts_with(separator_);
        if (found) rest = after_blanks(rest.substr(separator_.size()));
        if (!forgiving && (!found || rest.size() == before)) break;
        // Programs often print the separator after every cell.
        result.end = text.size() - rest.size();
      }
      // If both symbols fit, as "1" and "10" may, the longer one counts.
      const bool fits_set = rest.starts_with(set_);
      const bool fits_clear = rest.starts_with(clear_);
      if (!(fits_set | fits_clear)) break;
      const bool is_set = fits_set & !(fits_clear & (clear_.size() > set_.size()));
      rest.remove_prefix(is_set ? set_.size() : clear_.size());
      if (result.cells < max_size) result.row |= Row{is_set} << result.cells;
      ++result.cells;
    }
    return result;
  }

 private:
  std::u32string set_;
  std::u32string clear_;
  /// The separator without its white space.
  std::u32string separator_;
  bool separated_;
};

}  // namespace fillsquare
