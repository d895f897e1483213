// The cells of one row, in a dialect's symbols.
#pragma once

#include <string>
#include <string_view>

#include "text/dialect.hpp"
#include "text/lines.hpp"

namespace fillsquare {

class RowReader {
 public:
  struct Result {
    Row row = 0;
    int cells = 0;
    /// Where the text stops being a row; its length if it never does.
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
      // Of two symbols that start alike, the longer counts.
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
  /// Without its white space.
  std::u32string separator_;
  bool separated_;
};

}  // namespace fillsquare
