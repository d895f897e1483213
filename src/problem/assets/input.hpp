#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

#include "settings.hpp"

// Bit c of a row is column c.
using Rows = std::vector<std::uint64_t>;

struct Board {
  std::string name;
  std::size_t columns = 0;
  Rows dark_cells;

  // The LEDs of row r that stay dark.
  std::uint64_t left_dark(const Rows& touches, std::size_t r) const {
    const std::uint64_t above = r > 0 ? touches[r - 1] : 0;
    const std::uint64_t below = r + 1 < touches.size() ? touches[r + 1] : 0;
    const std::uint64_t here = touches[r] ^ touches[r] << 1 ^ touches[r] >> 1;
    return (dark_cells[r] ^ above ^ here ^ below) & ((std::uint64_t{1} << columns) - 1);
  }

  // The board with every LED switched. A pattern that lights it makes this board all dark.
  Board opposite() const {
    Board other = *this;
    for (std::uint64_t& row : other.dark_cells) row ^= (std::uint64_t{1} << columns) - 1;
    return other;
  }
};

inline std::size_t count_touches(const Rows& touches, std::size_t rows) {
  std::size_t count = 0;
  for (std::size_t r = 0; r < rows; ++r) count += std::bitset<32>(touches[r]).count();
  return count;
}

// Reads and closes the file. It stops one byte past max_bytes, and takes a null file as empty.
inline std::string read_bytes(std::FILE* file) {
  std::string bytes;
  for (int byte = 0;
       file != nullptr && bytes.size() <= max_bytes && (byte = std::getc(file)) != EOF;)
    bytes += static_cast<char>(byte);
  if (file != nullptr) std::fclose(file);
  return bytes;
}

// Removes `start` from the front of `text`, if it is there.
inline bool take(std::string& text, const std::string& start) {
  if (text.compare(0, start.size(), start) != 0) return false;
  text.erase(0, start.size());
  return true;
}

// Removes one cell from the front of `text`. Returns 1 for the symbol `set`, 0 for `clear`, and -1
// if there is neither. The longer symbol is tried first, since it may start with the shorter.
inline int take_cell(std::string& text, const std::string& set, const std::string& clear) {
  if (clear.size() > set.size() && take(text, clear)) return 0;
  return take(text, set) ? 1 : take(text, clear) ? 0 : -1;
}

// Reads the boards from the lines of an input file. Throws at the first line that is not exactly
// as the statement describes it.
class InputReader {
 public:
  // Without `has_blanks`, the caller has removed the empty lines, so none is expected.
  InputReader(std::vector<std::string> lines, bool has_blanks) : lines_(std::move(lines)) {
    const std::size_t count = is_counted ? number(next(), "the number of boards") : 1;
    do {
      if (has_blanks && blank_between && !boards.empty()) require(next().empty(), "empty");
      read_board();
      if (has_blanks && blank_after) require(next().empty(), "empty");
    } while (is_open_ended ? at_ < lines_.size() && (last_line.empty() || lines_[at_] != last_line)
                           : boards.size() < count);
    if (!last_line.empty()) require(next() == last_line, last_line);
    require(at_++ == lines_.size(), "the end of the file");
  }

  std::vector<Board> boards;

 private:
  std::string next() { return at_++ < lines_.size() ? lines_[at_ - 1] : "\n"; }

  void require(bool holds, const std::string& what) const {
    if (!holds) throw std::runtime_error("line " + std::to_string(at_) + " is not " + what);
  }

  std::size_t number(const std::string& text, const std::string& what) const {
    // Eight digits are enough for any count, and cannot overflow.
    require(!text.empty() && text.size() < 9 && text[0] != '0' &&
                text.find_first_not_of("0123456789") == text.npos,
            what);
    return std::stoul(text);
  }

  void read_board() {
    Board board;
    if (name_line) {
      const std::string& name = board.name = next();
      // UVa 10309 allows 100 characters. In UTF-8, a byte 10xxxxxx continues a character.
      const auto length = std::count_if(name.begin(), name.end(),
                                        [](unsigned char byte) { return byte >> 6 != 2; });
      const auto is_visible = [](unsigned char byte) { return byte > ' ' && byte != 0x7F; };
      require(length >= 1 && length <= 100 && std::all_of(name.begin(), name.end(), is_visible),
              "a name of 1 to 100 characters without white space");
    }
    std::size_t rows = only_rows;
    board.columns = only_columns;
    if (only_rows == 0) {
      const std::string line = next(), what = "the size of a board";
      const std::size_t gap = line.find(' ');
      rows = number(line.substr(0, gap), what);
      board.columns = gap == line.npos ? rows : number(line.substr(gap + 1), what);
      require(rows <= 32 && board.columns <= 32 &&
                  (gap != line.npos) == (both_sides || rows != board.columns),
              what);
    }
    board.dark_cells.resize(rows);
    for (std::uint64_t& row : board.dark_cells) {
      std::string text = next();
      for (std::size_t c = 0; c < board.columns; ++c) {
        const int cell = c == 0 || take(text, separator) ? take_cell(text, dark, lit) : -1;
        require(cell >= 0 && text.empty() == (c + 1 == board.columns), "a row of the board");
        row |= static_cast<std::uint64_t>(cell) << c;
      }
    }
    boards.push_back(board);
  }

  std::vector<std::string> lines_;
  std::size_t at_ = 0;
};
