#include "support/words.hpp"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>
#include <numeric>

#include "fillsquare/version.hpp"
#include "support/errors.hpp"

namespace fillsquare {
namespace {

/// Whether `code` is an invalid sequence, a control character, or a character that hides or
/// reorders text.
bool is_unsafe(UChar32 code) {
  return code < 0x20 || (code >= 0x7F && code <= 0xA0) || (code >= 0x200B && code <= 0x200F) ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) || code == 0xFEFF;
}

std::string escape(char byte) {
  if (byte == '\n') return "\\n";
  if (byte == '\r') return "\\r";
  if (byte == '\t') return "\\t";
  return fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
}

/// The Levenshtein distance, computed one row of its table at a time.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t substituted = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({substituted, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string printable(std::string_view bytes) {
  std::string text;
  for (std::size_t end = 0; end < bytes.size();) {
    const std::size_t start = end;
    UChar32 code = 0;
    U8_NEXT(reinterpret_cast<const std::uint8_t*>(bytes.data()), end, bytes.size(), code);
    for (const char byte : bytes.substr(start, end - start)) {
      text += is_unsafe(code) ? escape(byte) : std::string(1, byte);
    }
  }
  return text;
}

std::string printable_lines(std::string_view bytes) {
  std::string text;
  for (std::size_t end = 0; (end = bytes.find('\n')) != bytes.npos; bytes.remove_prefix(end + 1)) {
    text += printable(bytes.substr(0, end)) + '\n';
  }
  return text + printable(bytes);
}

std::string shown(const std::filesystem::path& path) { return printable(path.native()); }

std::string shell_word(std::string_view word) {
  constexpr std::string_view safe =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/@%";
  if (!word.empty() && word.find_first_not_of(safe) == std::string_view::npos) {
    return std::string(word);
  }
  std::string text = "'";
  for (const char letter : word) text += letter == '\'' ? "'\\''" : std::string(1, letter);
  return text + "'";
}

std::string path_word(const std::filesystem::path& path) {
  return printable(
      shell_word(path.native().starts_with('-') ? "./" + path.native() : path.native()));
}

std::string shell_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + shell_word(word);
  return line;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  const bool hisses = noun.ends_with("ch") || noun.ends_with('s');
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : hisses ? "es" : "s");
}

std::optional<std::uint64_t> parse_decimal(std::string_view digits) {
  std::uint64_t value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

std::uint64_t parse_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
  const std::optional<std::uint64_t> value = parse_decimal(text);
  if (value && *value >= least && *value <= most) return *value;
  throw BadInput(fmt::format("give a whole number from {} to {}, in plain digits", least, most));
}

double parse_seconds(std::string_view text, double least, double most) {
  double value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value, std::chars_format::fixed);
  const bool is_in_range = value >= least && value <= most;  // False for NaN too.
  if (error == std::errc{} && stop == end && is_in_range) return value;
  throw BadInput(fmt::format("give seconds from {} to {}, such as 2 or 0.5", least, most));
}

std::string touches_text(TouchRange touches) {
  if (touches.least == touches.most) return std::to_string(touches.least);
  return fmt::format("{}..{}", touches.least, touches.most);
}

bool equals_in_any_case(std::string_view text, std::string_view lower) {
  return std::ranges::equal(
      text, lower, [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a - 'A' + 'a' : a) == b; });
}

TouchRange parse_range(std::string_view text, TouchRange allowed, std::string_view forms) {
  const auto number = [](std::string_view digits) {
    while (digits.starts_with(' ')) digits.remove_prefix(1);
    while (digits.ends_with(' ')) digits.remove_suffix(1);
    return parse_decimal(digits);
  };
  const std::size_t dots = text.find("..");
  const auto least = number(text.substr(0, dots));
  const auto most = dots == std::string_view::npos ? least : number(text.substr(dots + 2));
  if (!least || !most) throw BadInput(fmt::format("write it like {}", forms));
  if (*least > *most) {
    throw BadInput(fmt::format("the range runs backwards; write {}..{}", *most, *least));
  }
  if (*least < static_cast<std::uint64_t>(allowed.least) ||
      *most > static_cast<std::uint64_t>(allowed.most)) {
    throw BadInput(fmt::format("it must be from {} to {}", allowed.least, allowed.most));
  }
  return {static_cast<int>(*least), static_cast<int>(*most)};
}

std::string lower_case(std::string text) {
  for (char& letter : text)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

std::string letters_and_digits(std::string_view text) {
  std::string kept;
  for (const char letter : text) {
    if (letter >= 'A' && letter <= 'Z') kept += static_cast<char>(letter - 'A' + 'a');
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) kept += letter;
  }
  return kept;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::string replaced(std::string text, std::string_view old, std::string_view replacement) {
  for (std::size_t at = 0; (at = text.find(old, at)) != text.npos; at += replacement.size())
    text.replace(at, old.size(), replacement);
  return text;
}

std::optional<std::string> closest_word(std::string_view typed,
                                        std::span<const std::string> words) {
  // Two edits cover a pair of swapped letters. In a very short word they would cover anything.
  std::size_t fewest = typed.size() <= 3 ? 2 : 3;
  std::optional<std::string> closest;
  for (const std::string& word : words) {
    const std::size_t edits = edit_distance(lower_case(std::string(typed)), word);
    if (edits >= fewest) continue;
    fewest = edits;
    closest = word;
  }
  return closest;
}

std::string_view version() { return FILLSQUARE_VERSION; }

}  // namespace fillsquare
