// Cuts a contestant's output into lines. It forgives a byte order mark, UTF-16 and UTF-32, any line
// ending, blank lines, and white space around lines.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace square {

/// The bytes per unit of text: by the byte order mark, or by the zeros of ASCII saved as UTF-16.
inline std::size_t unit_width(const std::string& bytes) {
  using namespace std::string_literals;
  const auto starts = [&](const std::string& mark) {
    return bytes.compare(0, mark.size(), mark) == 0;
  };
  if (starts("\xFF\xFE\0\0"s) || starts("\0\0\xFE\xFF"s)) return 4;
  if (starts("\xFF\xFE") || starts("\xFE\xFF")) return 2;
  bool alternates = bytes.size() >= 4 && bytes.size() % 2 == 0;
  for (std::size_t i = 1; i < std::min<std::size_t>(bytes.size(), 16); ++i) {
    alternates = alternates && (bytes[i] == 0) != (bytes[i - 1] == 0);
  }
  return alternates ? 2 : 1;
}

/// A byte that fits no character becomes a lone surrogate, but for 0xA0, the non-breaking space of
/// Latin-1.
inline std::u32string decode(const std::string& bytes) {
  const auto at = [&](std::size_t i) -> char32_t {
    return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0;
  };
  const std::size_t width = unit_width(bytes);
  const bool big_endian = at(0) == 0 || at(0) == 0xFE;
  std::u32string text;
  for (std::size_t i = 0; i < bytes.size();) {
    const char32_t lead = at(i);
    char32_t letter = lead == 0xA0 || (width == 1 && lead < 0x80) ? lead : 0xDC00;
    std::size_t length = width;
    if (width > 1 && i + width <= bytes.size()) {
      letter = 0;
      for (std::size_t k = 0; k < width; ++k) {
        letter = letter << 8 | at(big_endian ? i + k : i + width - 1 - k);
      }
      if (width == 2 && letter >> 10 == 0x37 && !text.empty() && text.back() >> 10 == 0x36) {
        letter = 0x10000 + ((text.back() & 0x3FF) << 10 | (letter & 0x3FF));
        text.pop_back();
      }
    } else if (width == 1 && lead >= 0xC0 && lead < 0xF8) {
      const std::size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
      const char32_t least[] = {0, 0x80, 0x800, 0x10000};
      char32_t code = lead & 0x3FU >> more;
      std::size_t k = 1;
      for (; k <= more && (at(i + k) & 0xC0) == 0x80; ++k) code = code << 6 | (at(i + k) & 0x3F);
      if (k > more && code >= least[more]) {
        letter = code;
        length = k;
      }
    }
    text += letter;
    i += length;
  }
  if (!text.empty() && text.back() == 0x1A) text.pop_back();  // The end-of-file mark of DOS.
  return text;
}

inline bool ends_line(char32_t letter) {
  return letter == '\n' || letter == '\r' || letter == 0x85 || letter == 0x2028 || letter == 0x2029;
}

inline bool is_space(char32_t letter) {
  return letter == ' ' || letter == '\t' || letter == '\v' || letter == '\f' || letter == 0xA0 ||
         (letter >= 0x2000 && letter <= 0x200D) || letter == 0x202F || letter == 0x205F ||
         letter == 0x2060 || letter == 0x3000 || letter == 0xFEFF;
}

using Text = std::u32string;

inline bool starts_with(const Text& text, const Text& start) {
  return text.compare(0, start.size(), start) == 0;
}

inline Text after_spaces(const Text& text) {
  return {std::find_if_not(text.begin(), text.end(), is_space), text.end()};
}

/// The lines that are not blank, without the white space around them.
inline std::vector<Text> lines_of(const std::string& bytes) {
  std::vector<Text> lines;
  Text line;
  for (const char32_t letter : decode(bytes) + U'\n') {
    if (!ends_line(letter)) {
      if (!line.empty() || !is_space(letter)) line += letter;
      continue;
    }
    while (!line.empty() && is_space(line.back())) line.pop_back();
    if (!line.empty()) lines.push_back(line);
    line.clear();
  }
  return lines;
}

}  // namespace square
