// Reads the answers of an output, a board at a time.
#pragma once

#include "input.hpp"
#include "lines.hpp"

namespace square {

struct Answer {
  /// What is wrong with the text, if anything.
  std::string fault;
  long long touches = 0;
  /// Empty where the dialect asks for a count.
  Grid pattern;
};

class OutputReader {
 public:
  OutputReader(const Dialect& dialect, const std::string& bytes)
      : dialect_(dialect),
        lines_(lines_of(bytes)),
        touch_(decode(dialect.touch)),
        leave_(decode(dialect.leave)),
        separator_(decode(dialect.separator)) {
    separator_.erase(std::remove_if(separator_.begin(), separator_.end(), is_space),
                     separator_.end());
  }

  /// Nothing may follow the `last` answer.
  Answer next(const NamedBoard& asked, bool last) {
    Answer answer;
    answer.fault = read(asked, answer);
    if (answer.fault.empty() && last && next_ < lines_.size())
      answer.fault = "something follows the last answer";
    return answer;
  }

 private:
  std::string read(const NamedBoard& asked, Answer& answer) {
    if (next_ == lines_.size()) return "the answer is missing";
    Text line = lines_[next_++];
    if (dialect_.name_line) {
      const Text name = decode(asked.name);
      if (!starts_with(line, name) || !is_space(line[name.size()])) {
        return "the answer does not start with the name of the board and a space";
      }
      line = after_spaces(line.substr(name.size()));
    }
    if (dialect_.counts)
      return read_count(line, answer.touches) ? "" : "the answer is not a number";

    const std::size_t size = asked.board.size();
    answer.pattern.resize(size);
    for (std::size_t r = 0; r < size; ++r) {
      if (r > 0 && next_ == lines_.size())
        return "only " + std::to_string(r) + " of " + std::to_string(size) + " rows";
      if (!read_row(r > 0 ? lines_[next_++] : line, answer.pattern[r], size)) {
        return "row " + std::to_string(r + 1) + " is not " + std::to_string(size) + " cells";
      }
    }
    answer.touches = count_cells(answer.pattern);
    return "";
  }

  static bool read_count(const Text& line, long long& count) {
    const Text digits = line.substr(line[0] == '-' ? 1 : 0);
    if (digits.empty() || digits.size() > 18 || (digits[0] == '0' && line.size() > 1)) return false;
    for (const char32_t digit : digits) {
      if (digit < '0' || digit > '9') return false;
      count = 10 * count + (digit - '0');
    }
    if (line[0] == '-') count = -count;
    return true;
  }

  /// A separator may have white space around it, and may follow the last cell too.
  bool read_row(Text rest, Row& row, std::size_t size) const {
    for (std::size_t c = 0; c < size; ++c) {
      const bool is_left = starts_with(rest, leave_);
      const bool is_touched =
          starts_with(rest, touch_) && (!is_left || leave_.size() <= touch_.size());
      if (!is_left && !is_touched) return false;
      row |= Row{is_touched} << c;
      rest.erase(0, (is_touched ? touch_ : leave_).size());
      if (*dialect_.separator == 0 || rest.empty()) continue;
      const Text after = after_spaces(rest);
      if (!starts_with(after, separator_) || (separator_.empty() && after == rest)) return false;
      rest = after_spaces(after.substr(separator_.size()));
    }
    return rest.empty();
  }

  Dialect dialect_;
  std::vector<Text> lines_;
  std::size_t next_ = 0;
  Text touch_;
  Text leave_;
  /// Without its white space.
  Text separator_;
};

}  // namespace square
