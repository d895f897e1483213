#include "text/dialect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "fillsquare/text.hpp"
#include "support/words.hpp"
#include "text/write_text.hpp"

namespace fillsquare {
namespace {

template <class Cells>
void append_rows(std::string& text, const Cells& grid, const Symbols& symbols,
                 std::string_view separator) {
  const Shape shape = grid.shape();
  if (separator.empty() && symbols.set.size() == 1 && symbols.clear.size() == 1) {
    std::array<char, text_capacity(max_size)> rows;
    const auto row_at = [&](int r) { return grid.row(r); };
    text.append(rows.data(),
                write_rows(rows.data(), shape, row_at, "\n", symbols.set[0], symbols.clear[0]));
    return;
  }
  const std::array<std::string_view, 2> symbol = {symbols.clear, symbols.set};
  // Nothing here branches on a cell, since cells are random and the branch would be mispredicted.
  for (int r = 0; r < shape.rows; ++r) {
    for (int c = 0; c < shape.columns; ++c) {
      for (const char byte : symbol[grid.row(r) >> c & 1]) text += byte;
      for (const char byte : c + 1 < shape.columns ? separator : "\n") text += byte;
    }
  }
}

}  // namespace

bool operator==(const Dialect& a, const Dialect& b) {
  // The puzzle's own text is read more forgivingly than any dialect, so it equals only itself.
  if (&a == &b || a.is_own() || b.is_own()) return a.is_own() == b.is_own();
  const auto meaning = [](const Dialect& each) {
    return std::tuple_cat(
        std::tuple(each.boards_per_file(), each.both_sides && each.size_line),
        std::tie(each.sizes, each.boards, each.size_line, each.name_line, each.last_line,
                 each.blank_between, each.blank_after, each.cells, each.separator, each.either_goal,
                 each.counts, each.least_of_ties, each.label, each.before_count, each.after_count,
                 each.touches, each.unsolvable, each.most_touches));
  };
  return meaning(a) == meaning(b);
}

const Dialect& own_dialect() {
  static const Dialect own = {.sizes = parse_sizes("1..32x1..32")};
  return own;
}

std::string Input::name(std::size_t place, const Dialect& dialect) const {
  if (!names.empty()) return names[place];
  std::string name =
      fmt::format("{}{}", dialect.last_line.starts_with("board") ? "case" : "board", place + 1);
  // One name is as long as a name may be, which fails a solver whose buffer is too short. It is the
  // tenth, so that samples and stored cases have short ones.
  if (place + 1 == 10) name.resize(max_name_characters, 'x');
  return name;
}

std::string Input::heading(std::size_t place, const Dialect& dialect) const {
  constexpr std::string_view field = "{number}";
  std::string text = dialect.label;
  for (std::size_t at = 0; (at = text.find(field, at)) != text.npos;)
    text.replace(at, field.size(), std::to_string(place + 1));
  return dialect.name_line ? text + name(place, dialect) + ' ' : text;
}

Sizes Input::sizes() const {
  std::set<Shape> found;
  for (const Board& board : boards) found.insert(board.shape());
  return {found.begin(), found.end()};
}

Input Input::part(std::size_t first, std::size_t count) const {
  const auto some = std::span(boards).subspan(first, count);
  return {{some.begin(), some.end()}};
}

std::string size_text(const Dialect& dialect, Shape shape) {
  return dialect.both_sides || !shape.is_square() ? fmt::format("{} {}", shape.rows, shape.columns)
                                                  : std::to_string(shape.rows);
}

std::string input_text(const Dialect& dialect, const Input& input) {
  std::string text;
  if (dialect.boards == Dialect::Boards::counted) text = fmt::format("{}\n", input.size());
  for (std::size_t place = 0; place < input.size(); ++place) {
    const Board& board = input.boards[place];
    if (dialect.blank_between && place > 0) text += '\n';
    if (dialect.name_line) text.append(input.name(place, dialect)) += '\n';
    if (dialect.size_line) text.append(size_text(dialect, board.shape())) += '\n';
    append_rows(text, board, dialect.cells, dialect.separator);
    if (dialect.blank_after) text += '\n';
  }
  if (!dialect.last_line.empty()) text.append(dialect.last_line) += '\n';
  return text;
}

std::string output_text(const Dialect& dialect, const Input& input,
                        std::span<const BoardAnswer> answers, std::size_t first) {
  std::string text;
  for (std::size_t place = first; const auto& [touches, pattern] : answers) {
    text += input.heading(place++, dialect);
    if (pattern) {
      append_rows(text, *pattern, dialect.touches, dialect.separator);
    } else {
      text.append(touches ? dialect.count_text(*touches) : dialect.unsolvable) += '\n';
    }
  }
  return text;
}

std::string to_text(const Board& board) { return input_text(own_dialect(), {{board}}); }

std::string to_text(const Pattern& pattern) {
  std::string text;
  append_rows(text, pattern, own_dialect().touches, "");
  return text;
}

std::string board_label(std::size_t place, std::size_t count) {
  return count == 1 ? "" : fmt::format("board {} of {}: ", place + 1, count);
}

}  // namespace fillsquare
