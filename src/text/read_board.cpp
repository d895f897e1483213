// Boards as people save or type them: prose, perhaps the size, the rows, perhaps more prose.
//
// Cells are never guessed at. A line is skipped only if it cannot be a mistyped row, and the rows
// that remain must agree with the size, or without one make a square.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "fillsquare/text.hpp"
#include "puzzle/rule.hpp"
#include "support/files.hpp"
#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare {
namespace {

constexpr std::size_t nowhere = std::u32string_view::npos;

bool is_one_of(char32_t letter, std::u32string_view letters) {
  return letters.find(letter) != nowhere;
}

/// Whether `letter` stands for cells. An ellipsis does, since word processors make one of three
/// dots.
bool is_led(char32_t letter) { return is_one_of(letter, U".*…"); }

bool is_separator(char32_t letter) {
  return is_blank(letter) || is_one_of(letter, U",;|/\"'`[]“”‘’");
}

/// Whether `letter` may belong to a word. X and O do not count, since people use them for cells.
bool is_word_letter(char32_t letter) {
  const bool latin = (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z';
  const bool symbol = letter >= 0x2000 && letter < 0x3040;
  return (latin && !is_one_of(letter, U"XxOo")) || (letter >= 0xC0 && !symbol);
}

/// Whether a line is no part of the board: a title, a comment, a date, a ruled line, or an empty
/// row of a spreadsheet.
bool is_prose(std::u32string_view text) {
  const auto letters = std::ranges::count_if(text, is_word_letter);
  const auto leds = std::ranges::count_if(text, is_led);
  if (letters > 1 || (letters == 1 && leds == 0)) return true;
  const bool comment = text.rfind(U'#') == 0;
  const bool date =
      text.size() >= 8 && is_digit(text.front()) && std::ranges::count(text, U'-') == 2;
  return ((comment || date) && leds == 0) || std::ranges::all_of(text, [](char32_t letter) {
           return is_separator(letter) || is_one_of(letter, U"-=~:+");
         });
}

/// A heading such as "Input", in lower case and without separators.
std::u32string plain_label(std::u32string_view text) {
  std::u32string label;
  for (const char32_t letter : text) {
    if (!is_separator(letter)) label += letter | 0x20;
  }
  return label;
}

/// Whether `line` is the heading under which an example, copied from a statement, has its answer.
bool starts_answer(const Line& line) {
  const std::u32string label = plain_label(line.text.substr(0, line.text.find(U':')));
  return label == U"output" || label == U"expectedoutput";
}

/// `line` without a label before its data ("Input: 3") or a comment after it ("3 # the size").
Line data_of(Line line) {
  for (const std::u32string_view mark : {U" #", U"\t#", U" //", U"\t//"}) {
    const std::size_t place = line.text.find(mark);
    if (place != nowhere && std::ranges::any_of(line.text.substr(place), is_word_letter)) {
      line.text = line.text.substr(0, place);
    }
  }
  const std::size_t end = line.text.find_first_of(U":=");
  if (end == nowhere) return line;
  const std::u32string label = plain_label(line.text.substr(0, end));
  if (label == U"input" || label == U"board" || label == U"size" || label == U"n") {
    line.text.remove_prefix(end + 1);
    line.indent += end + 1;
  }
  return line;
}

std::string why_no_led(std::u32string_view letter) {
  if (letter == U"0" || letter == U"1") {
    return "a grid of 0 and 1 is ambiguous, since 1 may mean lit or still to be lit; "
           "write * for lit and . for dark";
  }
  if (letter == U"X") {
    return "'X' is a touch, so this looks like an output; a board has * for lit and . for dark";
  }
  return fmt::format("{} is not a cell; write * for lit and . for dark", quoted(letter));
}

/// Cells as they were written, and where they start.
struct TypedRow {
  std::string cells;
  std::size_t line;
  std::size_t column;
};

/// A number in a size line.
struct Side {
  Side(std::u32string_view text, std::size_t at) : start(at), end(at) {
    if (text.size() > at + 1 && is_one_of(text[at], U"+-")) ++end;
    for (; end < text.size() && is_digit(text[end]); ++end, ++digits)
      value = std::min(value * 10 + static_cast<int>(text[end] - '0'), max_size + 1);
    if (digits > 0 && text[at] == '-') value = 0;
    // Spreadsheets write 3 as 3.0.
    if (text.substr(end).starts_with(U".0"))
      end = std::min(text.find_first_not_of(U'0', end + 1), text.size());
  }

  std::size_t start;
  std::size_t end;
  int digits = 0;
  int value = 0;
};

class BoardReader {
 public:
  explicit BoardReader(std::string_view source) : source_(source) {}

  void take(const Line& whole_line) {
    const Line line = data_of(whole_line);
    // A row with several typos, or with a note beside it, must not be skipped in silence.
    const bool row_like =
        line.text.starts_with(U'.') || (line.text.starts_with(U'*') && (shape_ || !rows_.empty()));
    if (is_prose(line.text) && !row_like) {
      has_prose_ = true;
      return;
    }
    std::vector<TypedRow> groups = take_groups(line, take_size(line));
    if (groups.empty()) return;
    if (rows_.empty()) first_groups_ = groups;
    for (std::size_t i = 1; i < groups.size(); ++i) groups[0].cells += groups[i].cells;
    rows_.push_back(std::move(groups[0]));
    if (rows_.size() > max_size) static_cast<void>(board());  // Throws: no board is so tall.
  }

  [[nodiscard]] bool has_rows() const { return !rows_.empty(); }

  Board board() {
    if (rows_.empty()) {
      if (!shape_) refuse({.cause = "no board here; it takes the size, then rows of . and *"});
      refuse({size_line_ + 1, 1, fmt::format("no rows follow the size {}", *shape_)});
    }
    if (rows_.size() == 1) cut_single_line();
    if (!shape_ && rows_.size() == 1 && has_prose_)
      refuse(rows_[0], "one line of cells among other text; put the size above a board");
    const Shape shape = shape_.value_or(static_cast<int>(rows_[0].cells.size()));
    std::string origin = shape_
                             ? fmt::format("the size on line {} is {}", size_line_, shape)
                             : fmt::format("the first row has {}", counted(shape.columns, "cell"));
    if (shape.columns > max_size)
      refuse(rows_[0], fmt::format("{}, but the largest size is {}", origin, max_size));
    const auto has_its_cells = [&](const TypedRow& row) {
      return std::ssize(row.cells) == shape.columns;
    };
    if (const auto row = std::ranges::find_if_not(rows_, has_its_cells);
        row - rows_.begin() < std::min<std::ptrdiff_t>(shape.rows, std::ssize(rows_))) {
      refuse({row->line, row->column + std::min<std::size_t>(row->cells.size(), shape.columns),
              fmt::format("this row has {}, but {}", counted(row->cells.size(), "cell"), origin)});
    }
    if (!shape_) origin += "; a rectangle starts with a line of its rows and columns, such as 2 3";
    if (std::ssize(rows_) > shape.rows)
      refuse(rows_[shape.rows], "this row is one too many: " + origin);
    if (std::ssize(rows_) < shape.rows) {
      refuse(
          {rows_.back().line + 1, 1,
           fmt::format("the board ends after {}, but {}", counted(rows_.size(), "row"), origin)});
    }
    return grid_where<Board>(shape, [&](int r, int c) { return rows_[r].cells[c] == '*'; });
  }

 private:
  [[noreturn]] void refuse(const TextFault& fault) const { throw BadInput(fault.in(source_)); }
  [[noreturn]] void refuse(const TypedRow& row, const std::string& cause) const {
    refuse({row.line, row.column, cause});
  }

  /// Reads the size if `line` starts with it. Returns where the cells of the line start.
  std::size_t take_size(const Line& line) {
    const std::u32string_view text = line.text;
    const Side rows(text, std::ranges::find_if_not(text, is_separator) - text.begin());
    if (rows.digits == 0) return 0;
    const bool binary = std::ranges::all_of(
        text, [](char32_t letter) { return is_separator(letter) || is_one_of(letter, U"01"); });
    if (shape_ || !rows_.empty()) {
      if (binary || rows_.empty() || std::ranges::any_of(text, is_led)) return 0;
      refuse(line.fault(rows.start,
                        "a number after the rows; a file holds one board, its size first"));
    }
    Side columns(text,
                 std::min(text.find_first_not_of(U" \t,;\"xX×\u00A0", rows.end), text.size()));
    if (columns.digits == 0 || std::ranges::any_of(text.substr(columns.end), is_digit))
      columns = rows;
    const bool has_more = std::ranges::any_of(text.substr(columns.end), is_digit);
    if (binary && (has_more || rows.digits > 2 || columns.digits > 2 ||
                   (columns.value == 0 && text != U"0") || (rows.value == 0 && text != U"0")))
      return 0;
    for (const Side& side : {rows, columns}) {
      if (side.value >= 1 && side.value <= max_size) continue;
      refuse(line.fault(
          side.start,
          fmt::format("the size is {}, but it must be from 1 to {}",
                      quoted(text.substr(side.start, side.end - side.start)), max_size)));
    }
    shape_.emplace(rows.value, columns.value);
    size_line_ = line.number;
    return columns.end;
  }

  /// The runs of cells in `line` from `start` on.
  [[nodiscard]] std::vector<TypedRow> take_groups(const Line& line, std::size_t start) const {
    std::vector<TypedRow> groups;
    bool open = false;
    for (std::size_t i = start; i < line.text.size(); ++i) {
      const char32_t letter = line.text[i];
      if (is_led(letter)) {
        if (!open) groups.push_back({"", line.number, line.indent + i + 1});
        groups.back().cells += letter == '*' ? "*" : letter == '.' ? "." : "...";
      } else if (!is_separator(letter)) {
        refuse(line.fault(i, why_no_led(line.text.substr(i, 1))));
      }
      open = is_led(letter);
    }
    return groups;
  }

  /// Cuts a board that was typed on one line into rows: at its separators, or else into equal
  /// pieces.
  void cut_single_line() {
    const TypedRow all = rows_[0];
    if (shape_ && std::ssize(all.cells) == shape_->columns) return;
    if (first_groups_.size() > 1 && first_groups_.size() < all.cells.size()) {
      rows_ = first_groups_;
      return;
    }
    const Shape shape = shape_.value_or(static_cast<int>(std::lround(std::sqrt(all.cells.size()))));
    if (shape.cells() != std::ssize(all.cells)) return;
    rows_.clear();
    for (int r = 0; r < shape.rows; ++r)
      rows_.push_back({all.cells.substr(r * shape.columns, shape.columns), all.line, all.column});
  }

  std::string_view source_;
  std::optional<Shape> shape_;
  std::size_t size_line_ = 0;
  bool has_prose_ = false;
  std::vector<TypedRow> rows_;
  std::vector<TypedRow> first_groups_;
};

}  // namespace

Board parse_board(std::string_view bytes, std::string_view source) {
  if (const std::optional<Board> exact = exact_board(bytes)) return *exact;
  if (bytes.size() > max_text_bytes) throw BadInput(TextFault{.cause = too_large()}.in(source));
  const std::u32string text = decode(bytes);
  BoardReader reader(source);
  Lines lines(text);

  Line line;
  while (lines.next(line)) {
    if (reader.has_rows() && starts_answer(line)) break;
    reader.take(line);
  }
  const Board board = reader.board();
  // Below the answer, whose rows may be all dots, there must be no other board.
  while (lines.next(line)) {
    const std::u32string_view data = data_of(line).text;
    if (!is_prose(data) && data.find(U'*') != nowhere)
      throw BadInput(line.fault(0, "a second board; a file holds only one").in(source));
  }
  return board;
}

}  // namespace fillsquare
