#include "curate/leaked_boards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "round/round_file.hpp"
#include "support/files.hpp"
#include "support/lines.hpp"
#include "support/staging.hpp"
#include "support/words.hpp"

namespace fillsquare {

BoardSet read_leaked_boards(const Settings& settings) {
  // Enough for over ten million boards.
  constexpr std::size_t max_list_bytes = 256 << 20;
  const std::filesystem::path file = settings.folder / leaked_boards_file;
  if (!settings.is_round() || !std::filesystem::exists(file)) return {};
  const std::u32string text = decode(read_file(file, max_list_bytes));
  BoardSet boards;
  Lines lines(text);
  for (Line line; lines.next(line);) {
    if (line.text.starts_with(U'#')) continue;
    const std::optional<std::uint64_t> board = parse_decimal(encode(line.text));
    if (!board) {
      throw BadInput(fmt::format("{}:{}: this is no number that update wrote; delete the line",
                                 shown(file), line.number));
    }
    boards.insert(*board);
  }
  return boards;
}

void write_leaked_boards(const Settings& settings, const BoardSet& boards) {
  const std::filesystem::path file = settings.folder / leaked_boards_file;
  Staging staging(real_place(file), file);
  write_file(
      staging.draft(),
      fmt::format("# A hash of each board that a redraw has replaced. New tests avoid them.\n{}\n",
                  fmt::join(std::set<std::uint64_t>(boards.begin(), boards.end()), "\n")));
  staging.flush();
  staging.replace();
}

}  // namespace fillsquare
