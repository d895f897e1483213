// Reads the boards of an input file.
#pragma once

#include <algorithm>
#include <utility>

#include <cctype>
#include "dialect.hpp"
#include "grid.hpp"

namespace square {

struct NamedBoard {
  /// Empty unless the dialect has names.
  std::string name;
  Grid board;
};

class InputReader {
 public:
  /// Unless it is `exact`, it forgives CRLF, blank lines, spaces at the ends of lines, and a
  /// missing last line end.
  InputReader(const Dialect& dialect, std::string bytes, bool exact)
      : dialect_(dialect), bytes_(std::move(bytes)), exact_(exact) {
    const std::string expected = read_file();
    if (expected.empty()) return;
    fault = "line " + std::to_string(number_) + " is not " + expected;
    boards.clear();
  }

  /// None if there is a fault.
  std::vector<NamedBoard> boards;
  std::string fault;

 private:
  /// False at the end of the file, and where an exact line lacks its end.
  bool next_line() {
    do {
      ++number_;
      const std::size_t end = std::min(bytes_.find('\n', at_), bytes_.size());
      if (at_ >= bytes_.size() || (exact_ && end == bytes_.size())) return false;
      line_ = bytes_.substr(at_, end - at_);
      at_ = end + 1;
      if (!exact_) line_.erase(line_.find_last_not_of(" \t\r") + 1);
    } while (!exact_ && line_.empty());
    return true;
  }

  /// 0 unless the next line is a positive number, as a program would print it.
  std::size_t next_number() {
    if (!next_line() || line_.empty() || line_.size() > 9 || line_[0] == '0') return 0;
    return line_.find_first_not_of("0123456789") == std::string::npos ? std::stoul(line_) : 0;
  }

  /// Whether the boards end here. If so, the last line has been read.
  bool at_last_line() {
    const std::size_t at = at_;
    const std::size_t number = number_;
    const bool has_line = next_line();
    if (*dialect_.last_line == 0 ? !has_line : has_line && line_ == dialect_.last_line) return true;
    at_ = at;
    number_ = number;
    return false;
  }

  bool next_row(Row& row, std::size_t size) {
    if (!next_line()) return false;
    const std::string symbols[] = {dialect_.dark, dialect_.lit};
    const std::size_t longer = symbols[1].size() > symbols[0].size() ? 1 : 0;
    std::size_t at = 0;
    const auto take = [&](const std::string& text) {
      if (line_.compare(at, text.size(), text) != 0) return false;
      at += text.size();
      return true;
    };
    for (std::size_t c = 0; c < size; ++c) {
      if (c > 0 && !take(dialect_.separator)) return false;
      const bool is_longer = take(symbols[longer]);
      if (!is_longer && !take(symbols[1 - longer])) return false;
      row |= Row{is_longer == (longer == 1)} << c;
    }
    return at == line_.size();
  }

  /// This and `read_file` return what the last line that they read should have been, if anything.
  std::string read_board() {
    const bool is_apart = exact_ && dialect_.blank_between && !boards.empty();
    if (is_apart && !(next_line() && line_.empty())) return "the empty line between two boards";
    NamedBoard next;
    if (dialect_.name_line) {
      const auto is_allowed = [](unsigned char letter) { return std::isalnum(letter) != 0; };
      if (!next_line() || line_.empty() || line_.size() > 30 ||
          std::isdigit(static_cast<unsigned char>(line_[0])) != 0 ||
          !std::all_of(line_.begin(), line_.end(), is_allowed)) {
        return "a name of up to 30 letters and digits";
      }
      next.name = line_;
    }
    const std::size_t size = dialect_.only_size != 0 ? dialect_.only_size : next_number();
    if (size == 0 || size > 32) return "the size of a board";
    next.board.resize(size);
    for (Row& row : next.board) {
      if (!next_row(row, size)) return "a row of " + std::to_string(size) + " cells and a line end";
    }
    boards.push_back(next);
    return "";
  }

  std::string read_file() {
    const std::size_t count = dialect_.boards == Boards::counted ? next_number() : 1;
    if (count == 0) return "the number of boards";
    do {
      std::string expected = read_board();
      if (!expected.empty()) return expected;
    } while (dialect_.boards == Boards::until_end ? !at_last_line() : boards.size() < count);
    return next_line() || at_ < bytes_.size() ? "the end of the file" : "";
  }

  Dialect dialect_;
  std::string bytes_;
  bool exact_;
  std::size_t at_ = 0;
  std::size_t number_ = 0;
  std::string line_;
};

}  // namespace square
