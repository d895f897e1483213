// Input files in a dialect.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "fillsquare/text.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare {
namespace {

class InputReader {
 public:
  InputReader(const Dialect& dialect, std::u32string_view text, std::string_view source,
              bool any_size)
      : dialect_(dialect),
        any_size_(any_size),
        rows_(dialect.cells, dialect.separator),
        lines_(text),
        source_(source) {
    advance();
  }

  Input read() {
    if (ended_) fail(0, "the file is empty");
    if (dialect_.boards == Dialect::Boards::until_end) {
      read_until_end();
      return std::move(input_);
    }
    const bool is_counted = dialect_.boards == Dialect::Boards::counted;
    count_ = is_counted ? read_count() : 1;
    while (input_.size() < count_) read_board();
    if (ended_) return std::move(input_);
    const auto [row, cells, end] = rows_.read(line_.text, true);
    const Shape shape = input_.boards.back().shape();
    if (end == line_.text.size() && cells == shape.columns && (dialect_.size_line || !is_counted)) {
      number_ = count_;
      fail(0, fmt::format("this row is one too many: the size is {}", shape));
    }
    fail(0, fmt::format("{} after the last board; {}", quoted(line_.text),
                        is_counted ? fmt::format("the first line announces {}", count_)
                                   : "a file holds only one"));
  }

 private:
  void advance() {
    ended_ = !lines_.next(line_);
    if (ended_) line_ = {.number = line_.number + 1};
  }

  [[noreturn]] void fail(std::size_t offset, std::string_view cause) const {
    std::string board;
    if (number_ > 0 && dialect_.boards != Dialect::Boards::one) {
      board = count_ == 0 ? fmt::format("board {}: ", number_)
                          : fmt::format("board {} of {}: ", number_, count_);
    }
    throw BadInput(line_.fault(offset, board.append(cause)).in(source_));
  }

  /// The `count` numbers of the line, which are `what`.
  [[nodiscard]] std::vector<std::uint64_t> numbers(std::size_t count, std::string_view what) const {
    if (ended_) fail(0, fmt::format("the file ends where {} belongs", what));
    std::vector<std::uint64_t> found;
    std::u32string_view rest = line_.text;
    for (; !rest.empty() && found.size() < count; rest = after_blanks(rest)) {
      const std::size_t gap = std::ranges::find_if(rest, is_blank) - rest.begin();
      const auto value = parse_decimal(encode(rest.substr(0, gap)));
      if (!value) break;
      found.push_back(*value);
      rest.remove_prefix(gap);
    }
    if (found.size() < count || !rest.empty())
      fail(0, fmt::format("{} where {} belongs", quoted(line_.text), what));
    return found;
  }

  std::size_t read_count() {
    const std::uint64_t count = numbers(1, "the number of boards")[0];
    if (count < 1 || count > dialect_.most_boards) {
      fail(0, fmt::format("{}, but a file holds 1 to {}", counted(count, "board"),
                          dialect_.most_boards));
    }
    advance();
    return count;
  }

  void read_until_end() {
    const std::u32string last = decode(dialect_.last_line);
    const auto without_gaps = [](std::u32string text) {
      std::ranges::replace_if(text, is_blank, U' ');
      text.erase(std::unique(text.begin(), text.end(),
                             [](char32_t a, char32_t b) { return a == ' ' && b == ' '; }),
                 text.end());
      return text;
    };
    while (!ended_ && without_gaps(std::u32string(line_.text)) != without_gaps(last)) {
      if (input_.size() == dialect_.most_boards) {
        fail(0, fmt::format("a file holds at most {}", counted(dialect_.most_boards, "board")));
      }
      read_board();
    }
    if (last.empty()) return;
    if (ended_)
      fail(0, fmt::format("the file ends without its last line, {}", fillsquare::quoted(last)));
    if (input_.boards.empty()) fail(0, "the file holds no board");
    advance();
    if (!ended_)
      fail(0,
           fmt::format("{} after the last line, {}", quoted(line_.text), fillsquare::quoted(last)));
  }

  void read_name() {
    if (ended_) fail(0, "the file ends where its name belongs");
    if (std::ranges::any_of(line_.text, is_blank)) {
      fail(0, fmt::format("{} where its name belongs, which is one word", quoted(line_.text)));
    }
    if (line_.text.size() > max_name_characters) {
      fail(max_name_characters, fmt::format("its name has {} characters, but a name has at most {}",
                                            line_.text.size(), max_name_characters));
    }
    input_.names.push_back(encode(line_.text));
    advance();
  }

  Shape read_size() {
    const auto sides = dialect_.both_sides ? numbers(2, "the number of rows and of columns")
                                           : numbers(1, "the size");
    const auto side = [](std::uint64_t value) {
      return static_cast<int>(std::min<std::uint64_t>(value, max_size + 1));
    };
    const Shape shape(side(sides.front()), side(sides.back()));
    if (!has_size((any_size_ ? own_dialect() : dialect_).sizes, shape)) {
      fail(0, fmt::format("size {}, but {} allows {}", fmt::join(sides, "x"), dialect_.name,
                          sizes_text(dialect_.sizes)));
    }
    advance();
    return shape;
  }

  void read_board() {
    number_ = input_.size() + 1;
    if (dialect_.name_line) read_name();
    Board& board =
        input_.boards.emplace_back(dialect_.size_line ? read_size() : dialect_.sizes.front());
    for (int r = 0; r < board.rows(); ++r, advance()) board.set_row(r, read_row(r, board.shape()));
    number_ = 0;
  }

  [[nodiscard]] Row read_row(int r, Shape shape) const {
    if (ended_)
      fail(0, fmt::format("the file ends after {}, but the size is {}", counted(r, "row"), shape));
    const auto [row, cells, end] = rows_.read(line_.text, true);
    if (end < line_.text.size()) {
      fail(end, fmt::format("{} is not a cell; {} has {} for lit and {} for dark",
                            quoted(line_.text.substr(end, 1)), dialect_.name, dialect_.cells.set,
                            dialect_.cells.clear));
    }
    if (cells != shape.columns)
      fail(0, fmt::format("this row has {}, but the size is {}", counted(cells, "cell"), shape));
    return row;
  }

  const Dialect& dialect_;
  bool any_size_;
  RowReader rows_;
  Lines lines_;
  std::string_view source_;
  /// The next line to be read, unless `ended_`.
  Line line_ = {.number = 0};
  bool ended_ = false;
  Input input_;
  /// The board that is being read, from 1, and how many there are; 0 for none and for unknown.
  std::size_t number_ = 0;
  std::size_t count_ = 0;
};

}  // namespace

Input read_input(const Dialect& dialect, std::string_view bytes, std::string_view source,
                 bool any_size) {
  if (dialect.is_own()) return {{parse_board(bytes, source)}};
  if (bytes.size() > dialect.max_bytes) {
    throw BadInput(TextFault{.cause = too_large(dialect.max_bytes)}.in(source));
  }
  const std::u32string text = decode(bytes);
  try {
    return InputReader(dialect, text, source, any_size).read();
  } catch (const BadInput& error) {
    if (!exact_board(bytes)) throw;
    throw BadInput(
        fmt::format("{}; this file is in the puzzle's own text, which is translated only as part "
                    "of a corpus, such as `fillsquare repair` makes",
                    error.what()));
  }
}

}  // namespace fillsquare
