// Recognising the exact text of a test file, and saying how other text departs from it.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "text/read.hpp"
#include "text/write_text.hpp"

namespace fillsquare {
namespace {

/// Reads `bytes` as nothing but rows of `mark` and '.', each ended by LF. Empty if they are
/// anything else.
template <class Cells>
std::optional<Cells> exact_rows(std::string_view bytes, char mark) {
  const std::size_t columns = bytes.find('\n');
  if (columns < 1 || columns > max_size || bytes.size() > max_size * (columns + 1))
    return std::nullopt;
  Cells grid(static_cast<int>(bytes.size() / (columns + 1)), static_cast<int>(columns));
  // Cells are read eight at a time and without branches, which random cells would make slow. The
  // text is copied so that reading past its end is safe.
  std::array<char, text_capacity(max_size)> text;
  std::memset(write_bytes(text.data(), bytes), 0, 8);
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  const std::uint64_t difference = static_cast<std::uint8_t>(mark ^ '.');
  std::uint64_t strange = bytes.size() % (columns + 1);
  for (int r = 0; r < grid.rows(); ++r) {
    const char* const cells = text.data() + r * (columns + 1);
    Row row = 0;
    for (std::size_t c = 0; c < columns; c += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, cells + c, 8);
      eight = (eight ^ '.' * each_byte) &
              eight_cells[full_row(static_cast<int>(std::min<std::size_t>(columns - c, 8)))];
      const std::uint64_t set = eight >> std::countr_zero(difference) & each_byte;
      strange |= eight ^ set * difference;
      // The product gathers the lowest bit of each byte in its top byte.
      row |= static_cast<Row>(set * 0x0102040810204080 >> 56) << c;
    }
    strange |= cells[columns] ^ '\n';
    grid.set_row(r, row);
  }
  if (strange != 0) return std::nullopt;
  return grid;
}

void add_once(std::vector<TextFault>& faults, TextFault fault) {
  if (std::ranges::count(faults, fault.cause, &TextFault::cause) == 0) {
    faults.push_back(std::move(fault));
  }
}

void add_encoding_faults(std::vector<TextFault>& faults, std::string_view bytes) {
  const std::string_view encoding = marked_encoding(bytes);
  if (encoding == "UTF-8") {
    faults.push_back({.cause = "a byte order mark (BOM)"});
  } else if (!encoding.empty()) {
    faults.push_back({.cause = fmt::format("{} instead of ASCII", encoding.substr(0, 6))});
    return;
  } else if (bytes.find('\0') != std::string_view::npos) {
    faults.push_back({.cause = "NUL bytes, as in UTF-16 instead of ASCII"});
    return;
  }
  const std::size_t place = bytes.find('\r');
  if (place == std::string_view::npos) return;
  const std::u32string before = decode(bytes.substr(0, place));
  faults.push_back(
      {1 + static_cast<std::size_t>(std::ranges::count(before, U'\n')),
       before.size() - before.rfind(U'\n'),
       std::string(bytes.substr(place).starts_with("\r\n") ? crlf_cause
                                                           : "CR line endings instead of LF")});
}

TextFault content_fault(const Line& line, const Line& wanted) {
  const std::size_t place = std::ranges::mismatch(line.text, wanted.text).in1 - line.text.begin();
  const bool is_size = wanted.text.size() <= 2 && std::ranges::all_of(wanted.text, is_digit);
  return line.fault(place, fmt::format("{} where the {} {} belongs", quoted(line.text),
                                       is_size ? "size" : "row", quoted(wanted.text)));
}

/// Adds the faults in white space to `faults`. Returns a fault for the first line whose other
/// content differs from `exact`, if there is one.
std::optional<TextFault> add_spacing_faults(std::vector<TextFault>& faults,
                                            std::u32string_view text, std::u32string_view exact) {
  std::optional<TextFault> different;
  Lines lines(text);
  Lines wanted_lines(exact);
  Line line{.number = 0};
  Line wanted{.number = 0};
  std::size_t previous = 0;
  for (; lines.next(line); previous = line.number) {
    const std::size_t wanted_before = wanted.number;
    const bool is_wanted = wanted_lines.next(wanted);
    const std::size_t step = is_wanted ? wanted.number - wanted_before : 1;
    if (line.number > previous + step) add_once(faults, {previous + step, 1, "a blank line"});
    if (line.number < previous + step)
      add_once(faults, {line.number, 1, "no blank line between boards"});
    if (line.indent > 0) add_once(faults, {line.number, 1, "white space before the line"});
    const std::size_t end = line.text.data() - text.data() + line.text.size();
    if (end < text.size() && text[end] != '\n') {
      add_once(faults, line.fault(line.text.size(), "trailing white space"));
    }
    if (different || (is_wanted && line.text == wanted.text)) continue;
    different = is_wanted ? content_fault(line, wanted)
                          : line.fault(0, fmt::format("{} after the last row", quoted(line.text)));
  }
  const auto line_ends = static_cast<std::size_t>(std::ranges::count(text, U'\n'));
  const std::size_t wanted_ends = previous + (exact.ends_with(U"\n\n") ? 1 : 0);
  const bool ends_well = text.ends_with(U'\n');
  if (line_ends + (ends_well ? 0 : 1) > wanted_ends) {
    add_once(faults, {wanted_ends + 1, 1, "a blank line at the end"});
  } else if (!ends_well) {
    faults.push_back(line.fault(line.text.size(), "no final newline"));
  } else if (line_ends < wanted_ends) {
    faults.push_back({wanted_ends, 1, "no blank line after the last board"});
  }
  return different;
}

}  // namespace

std::optional<Board> exact_board(std::string_view bytes) {
  const std::size_t end = bytes.find('\n');
  const auto board = exact_rows<Board>(bytes.substr(end + 1), '*');
  return board && bytes.substr(0, end) == size_text(own_dialect(), board->shape()) ? board
                                                                                   : std::nullopt;
}

std::optional<Pattern> exact_pattern(std::string_view bytes) {
  return exact_rows<Pattern>(bytes, 'X');
}

std::vector<TextFault> departures(std::string_view bytes, std::string_view exact) {
  std::vector<TextFault> faults;
  if (bytes == exact) return faults;
  const std::u32string text = decode(bytes);
  add_encoding_faults(faults, bytes);
  if (auto different = add_spacing_faults(faults, text, decode(exact)))
    faults.push_back(*different);
  if (faults.empty()) {
    const std::string_view same(bytes.begin(), std::ranges::mismatch(bytes, exact).in1);
    faults.push_back({1 + static_cast<std::size_t>(std::ranges::count(same, '\n')),
                      same.size() - same.rfind('\n'), "an invisible character"});
  }
  return faults;
}

}  // namespace fillsquare
