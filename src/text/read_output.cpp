// Reads a solver's output. When that fails, it names the slip that probably caused it.
#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare {
namespace {

bool is_touch_or_dot(char32_t letter) { return letter == 'X' || letter == '.'; }

bool holds_only(std::u32string_view text, std::u32string_view letters) {
  return text.find_first_not_of(letters) == std::u32string_view::npos;
}

/// Explains a line of numbers that stands where a row belongs. `first` says that it is the first
/// row.
std::string digits_slip(const Line& line, bool first, Shape shape) {
  const auto digits = std::ranges::count_if(line.text, is_digit);
  if (first && line.text == decode(size_text(own_dialect(), shape))) {
    return fmt::format("the size is echoed on line {}; print the rows only", line.number);
  }
  if (holds_only(line.text, U"01 ,") && (digits == shape.columns || digits == shape.cells())) {
    return "digits for cells; print X for a touch and . for none";
  }
  if (holds_only(line.text, U"-0123456789")) {
    return fmt::format("the number {} where a row belongs; print the rows only", quoted(line.text));
  }
  return fmt::format("the numbers {} where a row belongs; print a grid of X and ., not coordinates",
                     quoted(line.text));
}

/// Explains the character at `place` in `line`, which is not a cell.
std::string character_slip(const Line& line, std::size_t place, bool first, Shape shape) {
  const std::u32string_view text = line.text;
  const char32_t letter = text[place];
  const auto cells = std::ranges::count_if(text, is_touch_or_dot);
  if (shape.rows > 1 && cells == shape.cells()) {
    return text.find(U"\\n") == place ? "all rows on one line, with \\n printed as two characters"
                                      : "all rows on one line";
  }
  if (holds_only(text, U"-0123456789 \t,()[]") && std::ranges::any_of(text, is_digit)) {
    return digits_slip(line, first, shape);
  }
  if (letter == 'x' && holds_only(text, U"xX. ")) return "lower-case x; a touch is a capital X";
  if (letter == '*') return "'*' is a lit LED of the board; print the touches, as X";
  if (letter == 0x1B) return "an escape code; print without colours";
  if (letter == 0) return "a NUL byte; is a string's terminator printed, or a cell never set?";
  if (letter == U'…') return "an ellipsis character; an editor has replaced three dots";
  if (cells == shape.columns && is_blank(letter)) return "white space between the cells of a row";
  if (cells == shape.columns && letter == ',') return "commas between the cells of a row";
  if (cells == shape.columns && (letter == '[' || letter == '"' || letter == '\'')) {
    return "brackets or quotes; print the cells of a row, not the list that holds them";
  }
  if (place == 0 && text.size() > 1 && 2 * cells < std::ssize(text) &&
      std::ssize(text) != shape.columns) {
    return fmt::format("the text {} where a row belongs; prompts and debug output go to stderr",
                       quoted(text));
  }
  return fmt::format("{} is not a cell; print X for a touch and . for none",
                     quoted(text.substr(place, 1)));
}

class AnswerReader {
 public:
  AnswerReader(const Dialect& dialect, std::u32string_view text)
      : dialect_(dialect),
        rows_(dialect.touches, dialect.separator),
        unsolvable_(decode(dialect.unsolvable)),
        before_count_(decode(dialect.before_count)),
        after_count_(decode(dialect.after_count)),
        lines_(text) {}

  [[nodiscard]] std::optional<TextFault> read(const Input& input,
                                              std::vector<BoardAnswer>& answers) {
    for (std::size_t place = 0; place < input.size(); ++place) {
      if (!lines_.next(line_)) {
        if (place == 0) return TextFault{.cause = "the output is empty"};
        return TextFault{line_.number + 1, 1,
                         fmt::format("the output ends after {}", counted(place, "answer"))};
      }
      if (const std::string heading = input.heading(place, dialect_); !heading.empty()) {
        if (auto fault = skip(decode(heading))) return fault;
      }
      BoardAnswer answer;
      if (line_.text != unsolvable_) {
        auto fault = dialect_.counts ? read_count(answer)
                                     : read_pattern(answer, input.boards[place].shape());
        if (fault) return fault;
      }
      answers.push_back(answer);
    }
    if (!lines_.next(line_)) return std::nullopt;
    if (answers.back().pattern && rows_.read(line_.text, false).end == line_.text.size()) {
      return line_.fault(
          0, fmt::format("a row too many: the size is {}", input.boards.back().shape()));
    }
    return line_.fault(0,
                       fmt::format("the text {} after the last {}; debug output goes to stderr",
                                   quoted(line_.text), answers.back().pattern ? "row" : "answer"));
  }

 private:
  /// Moves past `heading`, such as "Case #1: ". Where the heading ends in white space, any white
  /// space is accepted.
  std::optional<TextFault> skip(std::u32string_view heading) {
    if (const std::size_t end = heading.find(U'\n'); end != heading.npos) {
      Line wanted;
      Lines(heading).next(wanted);
      if (line_.text != wanted.text)
        return line_.fault(0, fmt::format("{} where the line {} belongs", quoted(line_.text),
                                          quoted(wanted.text)));
      if (!lines_.next(line_))
        return TextFault{line_.number + 1, 1, "the output ends before the answer"};
      heading.remove_prefix(end + 1);
    }
    std::u32string_view words = heading;
    while (!words.empty() && is_blank(words.back())) words.remove_suffix(1);
    const std::u32string_view rest = line_.text.substr(std::min(words.size(), line_.text.size()));
    if (!line_.text.starts_with(words) || rest.empty() ||
        (words != heading && !is_blank(rest[0]))) {
      return line_.fault(
          0, fmt::format("{} where {} and the answer belong", quoted(line_.text), quoted(heading)));
    }
    line_.indent += line_.text.size() - after_blanks(rest).size();
    line_.text = after_blanks(rest);
    return std::nullopt;
  }

  std::optional<TextFault> read_count(BoardAnswer& answer) const {
    const std::size_t frame = before_count_.size() + after_count_.size();
    const bool is_framed = line_.text.size() > frame && line_.text.starts_with(before_count_) &&
                           line_.text.ends_with(after_count_);
    const std::u32string_view number =
        is_framed ? line_.text.substr(before_count_.size(), line_.text.size() - frame) : U"";
    const bool negative = number.starts_with(U'-');
    const std::u32string_view digits = number.substr(negative ? 1 : 0);
    // Judges compare the text, so 07 is not 7. Up to 18 digits fit into a long long.
    if (digits.empty() || digits.size() > 18 || !std::ranges::all_of(digits, is_digit) ||
        (digits[0] == '0' && number.size() > 1)) {
      return line_.fault(
          0, fmt::format("{} where {}{} belongs", quoted(line_.text),
                         frame == 0 ? "the number of touches"
                                    : fillsquare::quoted(before_count_ + U'N' + after_count_),
                         unsolvable_.empty() ? "" : " or " + fillsquare::quoted(unsolvable_)));
    }
    long long count = 0;
    for (const char32_t digit : digits) count = 10 * count + (digit - '0');
    answer.touches = negative ? -count : count;
    return std::nullopt;
  }

  [[nodiscard]] std::string not_a_cell(std::size_t place, bool first, Shape shape) const {
    if (dialect_.touches == own_dialect().touches && dialect_.separator.empty()) {
      return character_slip(line_, place, first, shape);
    }
    return fmt::format(
        "{} where a row belongs; print {} for a touch and {} for none, with {} between cells",
        quoted(line_.text), dialect_.touches.set, dialect_.touches.clear,
        dialect_.separator.empty() ? "nothing" : fillsquare::quoted(decode(dialect_.separator)));
  }

  std::optional<TextFault> read_pattern(BoardAnswer& answer, Shape shape) {
    Pattern pattern(shape);
    for (int r = 0; r < shape.rows; ++r) {
      if (r > 0 && !lines_.next(line_)) {
        return TextFault{
            line_.number + 1, 1,
            fmt::format("the output ends after {}, but the size is {}", counted(r, "row"), shape)};
      }
      const auto [row, cells, end] = rows_.read(line_.text, false);
      if (end < line_.text.size()) return line_.fault(end, not_a_cell(end, r == 0, shape));
      if (cells != shape.columns) {
        const std::size_t place = dialect_.separator.empty() ? std::min(cells, shape.columns) : 0;
        return line_.fault(place, cells == shape.cells()
                                      ? "all rows on one line"
                                      : fmt::format("this row has {}, but the size is {}",
                                                    counted(cells, "cell"), shape));
      }
      pattern.set_row(r, row);
    }
    answer = {pattern.count(), pattern};
    return std::nullopt;
  }

  const Dialect& dialect_;
  RowReader rows_;
  std::u32string unsolvable_;
  std::u32string before_count_;
  std::u32string after_count_;
  Lines lines_;
  Line line_;
};

}  // namespace

Answers read_answers(const Dialect& dialect, const Input& input, std::string_view bytes) {
  const auto exact = dialect.is_own() ? exact_pattern(bytes) : std::nullopt;
  if (exact && exact->shape() == input.boards.front().shape()) return {{{exact->count(), exact}}};
  if (bytes.size() > dialect.max_bytes)
    return {{}, TextFault{.cause = too_large(dialect.max_bytes)}};
  const std::u32string text = decode(bytes);
  Answers result;
  result.answers.reserve(input.size());
  result.fault = AnswerReader(dialect, text).read(input, result.answers);
  return result;
}

}  // namespace fillsquare
