#include "sets/packed_case.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "fillsquare/text.hpp"
#include "text/read.hpp"

namespace fillsquare {
namespace {

// Each take_ function reads what its append_ function wrote, and moves `bytes` past that.

template <class Plain>
void append_plain(std::string& bytes, const Plain& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class Plain>
Plain take_plain(const char*& bytes) {
  Plain value;
  std::memcpy(&value, std::exchange(bytes, bytes + sizeof value), sizeof value);
  return value;
}

/// Appends the rows, the columns, and then one bit for each cell.
template <class Kind>
void append_cells(std::string& bytes, const Grid<Kind>& grid) {
  std::array<char, 2 + sizeof(Row)* max_size> packed = {static_cast<char>(grid.rows()),
                                                        static_cast<char>(grid.columns())};
  char* end = packed.data() + 2;
  std::uint64_t bits = 0;
  for (int r = 0, held = 0; r < grid.rows(); ++r) {
    bits |= std::uint64_t{grid.row(r)} << held;
    for (held += grid.columns(); held >= (r + 1 < grid.rows() ? 8 : 1); held -= 8, bits >>= 8)
      *end++ = static_cast<char>(bits);
  }
  bytes.append(packed.data(), end - packed.data());
}

template <class Cells>
Cells take_cells(const char*& bytes) {
  Cells grid(bytes[0], bytes[1]);
  bytes += 2;
  std::uint64_t bits = 0;
  for (int r = 0, held = 0; r < grid.rows(); ++r, held -= grid.columns(), bits >>= grid.columns()) {
    for (; held < grid.columns(); held += 8)
      bits |= std::uint64_t{take_plain<std::uint8_t>(bytes)} << held;
    grid.set_row(r, static_cast<Row>(bits));
  }
  return grid;
}

void append_text(std::string& bytes, std::string_view text) {
  append_plain(bytes, static_cast<std::uint32_t>(text.size()));
  bytes += text;
}

std::string_view take_text(const char*& bytes) {
  const auto size = take_plain<std::uint32_t>(bytes);
  return {std::exchange(bytes, bytes + size), size};
}

}  // namespace

void PackedCase::append(std::string& bytes, std::vector<std::string>& families,
                        const JsonLine& line, std::uint32_t line_number) {
  const auto pattern = exact_pattern(line.output.value_or(""));
  const auto board = exact_board(line.input.value_or(""));
  Head head = {line_number, static_cast<std::uint16_t>(line.name->size())};
  if (line.output) head.answer = pattern ? Form::cells : Form::text;
  if (line.input) head.input = board ? Form::cells : Form::text;
  if (pattern && board && board_solved_by(*pattern) == *board) head.input = Form::implied;
  if (const std::optional<Record>& record = line.record; record && line.input) {
    const std::ptrdiff_t family = std::ranges::find(families, record->family) - families.begin();
    if (family == std::ssize(families)) families.emplace_back(record->family);
    head.family = (family + 1) & 0xFFFF;
    head.rows = record->size.rows & 0x7FF;
    head.columns = record->size.is_square() ? 0 : record->size.columns & 0x3F;
    head.touches = (record->touches.value_or(-1) + 1) & 0x7FF;
    head.margin = (record->margin.value_or(-1) + 1) & 0x7FF;
  }
  append_plain(bytes, head);
  bytes += *line.name;
  if (head.answer == Form::cells) append_cells(bytes, *pattern);
  if (head.answer == Form::text) append_text(bytes, *line.output);
  if (head.input == Form::cells) append_cells(bytes, *board);
  if (head.input == Form::text) append_text(bytes, *line.input);
}

PackedCase::PackedCase(const char* bytes) : head_(take_plain<Head>(bytes)), after_head_(bytes) {}

std::optional<Record> PackedCase::record(std::span<const std::string> families) const {
  if (!has_record()) return std::nullopt;
  const auto known = [](int value) { return value > 0 ? std::optional(value - 1) : std::nullopt; };
  return Record{Shape(head_.rows, head_.columns == 0 ? head_.rows : head_.columns),
                families[head_.family - 1], known(head_.touches), known(head_.margin)};
}

const char* PackedCase::start_of(Role role) const {
  const char* bytes = after_head_ + head_.name_size;
  if (role == Role::answer) return bytes;
  if (head_.answer == Form::cells) take_cells<Pattern>(bytes);
  if (head_.answer == Form::text) take_text(bytes);
  return bytes;
}

std::optional<Board> PackedCase::board() const {
  if (head_.input == Form::implied) return board_solved_by(answer().value());
  if (head_.input != Form::cells) return std::nullopt;
  const char* bytes = start_of(Role::input);
  return take_cells<Board>(bytes);
}

std::optional<Pattern> PackedCase::answer() const {
  if (head_.answer != Form::cells) return std::nullopt;
  const char* bytes = start_of(Role::answer);
  return take_cells<Pattern>(bytes);
}

std::string PackedCase::text(Role role, std::size_t limit) const {
  if (form_of(role) != Form::text)
    return role == Role::input ? to_text(board().value()) : to_text(answer().value());
  const char* bytes = start_of(role);
  return std::string(take_text(bytes).substr(0, limit + 1));
}

}  // namespace fillsquare
