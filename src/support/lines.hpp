// Text as editors, shells and spreadsheets save it, cut into lines of characters.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace fillsquare {

/// What is wrong with a text, and where. Lines and columns count characters, from 1.
struct TextFault {
  std::size_t line = 1;
  std::size_t column = 1;
  /// One printable line.
  std::string cause;

  /// The message "SOURCE:LINE:COLUMN: CAUSE".
  [[nodiscard]] std::string in(std::string_view source) const;
};

/// The form of Unicode that a byte order mark names, such as "UTF-16LE"; empty without one.
[[nodiscard]] std::string_view marked_encoding(std::string_view bytes);

/// Decodes `bytes`, which are UTF-8 unless a byte order mark says otherwise. The mark is dropped,
/// and every kind of line end becomes LF. A byte that belongs to no character is kept, in a form
/// that `quoted` shows as \xNN.
[[nodiscard]] std::u32string decode(std::string_view bytes);

/// Encodes `text` as UTF-8. The stray bytes that `decode` kept are restored.
[[nodiscard]] std::string encode(std::u32string_view text);

/// Converts a text of any length to UTF-8, a piece at a time.
class Utf8Converter {
 public:
  /// `encoding` is a name that `marked_encoding` returned.
  explicit Utf8Converter(std::string_view encoding);
  ~Utf8Converter();

  /// Converts the next piece, which may end within a character. An empty piece ends the text.
  [[nodiscard]] std::string convert(std::string_view piece);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Whether `letter` is white space other than a line end. Non-breaking and zero-width spaces count.
[[nodiscard]] bool is_blank(char32_t letter);

[[nodiscard]] constexpr bool is_digit(char32_t letter) { return letter >= '0' && letter <= '9'; }

/// `text` without the white space at its start.
[[nodiscard]] inline std::u32string_view after_blanks(std::u32string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  return text;
}

/// The start of `text` in single quotes, safe to print.
[[nodiscard]] std::string quoted(std::u32string_view text);

/// A line without the white space around it.
struct Line {
  std::u32string_view text;
  std::size_t number = 1;
  /// The number of characters before `text` on its line.
  std::size_t indent = 0;

  [[nodiscard]] TextFault fault(std::size_t offset, std::string cause) const {
    return {number, indent + offset + 1, std::move(cause)};
  }
};

/// Steps through the lines of a decoded text that are not blank.
class Lines {
 public:
  explicit Lines(std::u32string_view text) : rest_(text) {}

  /// Reads the next line. At the end, returns false and leaves `line` as it was.
  bool next(Line& line);

 private:
  std::u32string_view rest_;
  std::size_t number_ = 0;
};

}  // namespace fillsquare
