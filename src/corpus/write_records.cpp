// This file limits the speed of streaming. Most of the time goes into writing the rows of boards
// and answers as text, eight cells at a time.
#include "corpus/write_records.hpp"

#include <fmt/compile.h>

#include "generate/layout.hpp"
#include "solve/answers.hpp"
#include "support/json.hpp"
#include "text/write_text.hpp"

namespace fillsquare {
namespace {

/// Counts of touches as text, padded to four bytes.
constexpr auto count_texts = [] {
  std::array<std::array<char, 4>, max_size * max_size + 1> texts{};
  for (std::size_t count = 0; count < texts.size(); ++count) {
    int digits = 1 + int{count >= 10} + int{count >= 100} + int{count >= 1000};
    for (std::size_t rest = count; digits > 0; rest /= 10) {
      texts[count][--digits] = static_cast<char>('0' + rest % 10);
    }
  }
  return texts;
}();

/// Writes a count without branching on its digits, which for random boards cannot be predicted.
char* write_count(char* out, int count) {
  std::memcpy(out, count_texts[count].data(), 4);
  return out + 1 + int{count >= 10} + int{count >= 100} + int{count >= 1000};
}

}  // namespace

void append_records(const LaneCases& cases, const Dialect& dialect, RecordForm form,
                    TextBuffer& buffer) {
  const Batch& batch = cases.batch;
  const Shape size = batch.shape;
  if (!dialect.is_own()) {
    for (std::string name = cases.name; const int lane : cases.lanes) {
      buffer.append(record_of(
          name, {batch.boards.get<Board>(size, lane), std::string(cases.family)}, dialect, form));
      advance_name(name);
    }
    return;
  }
  // The start of a record differs from the last only in the name, so it is prepared once and copied
  // as one piece of fixed length. Names and families are our own words, which need no escapes and
  // are short enough for 96 bytes.
  std::array<char, 96> start{};
  const std::span name(write_bytes(start.data(), R"({"name":")"), cases.name.size());
  const std::ptrdiff_t start_length =
      fmt::format_to(name.data(), FMT_COMPILE(R"({}","size":{},"family":"{}","touches":)"),
                     cases.name, to_json(size).dump(), cases.family) -
      start.data();
  // The other keys and the two counts take fewer than 64 bytes.
  const std::size_t room = start.size() + 64 + 2 * text_capacity(size);
  char* out = buffer.end_with_room(cases.lanes.size() * room);
  for (const int lane : cases.lanes) {
    std::memcpy(out, start.data(), start.size());
    advance_name(name);
    out = write_bytes(write_count(out + start_length, batch.touches[lane]), R"(,"margin":)");
    const int margin = batch.margin[lane];
    out = margin == Batch::no_runner_up ? write_bytes(out, "null") : write_count(out, margin);
    if (form == RecordForm::facts_and_texts) {
      const auto board_row = [&](int r) { return batch.boards.row(size, r, lane); };
      const auto pattern_row = [&](int r) { return batch.patterns.row(size, r, lane); };
      out = write_board(write_bytes(out, R"(,"input":")"), size, board_row, "\\n");
      out = write_pattern(write_bytes(out, R"(","output":")"), size, pattern_row, "\\n");
      out = write_bytes(out, "\"");
    }
    out = write_bytes(out, "}\n");
  }
  buffer.grow_to(out);
}

std::string record_of(const std::string& name, const Addition& each, const Dialect& dialect,
                      RecordForm form) {
  const std::optional<Solution> minimum = minimum_in(dialect, each.board);
  Json json = {{"name", name},
               {"size", to_json(each.board.shape())},
               {"family", each.family},
               {"touches", nullptr},
               {"margin", nullptr}};
  if (minimum) json["touches"] = minimum->pattern.count();
  if (minimum && minimum->margin) json["margin"] = *minimum->margin;
  if (!each.source.empty()) json["source"] = each.source;
  if (!dialect.is_own()) json["dialect"] = dialect.name;
  if (form == RecordForm::facts_and_texts) {
    const auto [output, input] = files_of(name, each.board, dialect);
    json.update({{"input", input.second}, {"output", output.second}});
  }
  return json.dump() + "\n";
}

std::array<std::pair<std::string, std::string>, 2> files_of(const std::string& name,
                                                            const Board& board,
                                                            const Dialect& dialect) {
  return {{{name + ".out", right_output(dialect, {{board}})},
           {name + ".in", input_text(dialect, {{board}})}}};
}

}  // namespace fillsquare
