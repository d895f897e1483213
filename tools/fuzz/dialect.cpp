// A byte that picks a dialect, an input in it, a line of three dashes, and an output.
#include "round/dialect_file.hpp"
#include "support/errors.hpp"
#include "target.hpp"
#include "text/read.hpp"

void fillsquare::fuzz(std::string_view bytes) {
  static const std::vector<Dialect> dialects = [] {
    std::vector<Dialect> all = {parse_dialect(
        "boards = 'until-end'\nname_line = true\nseparator = ', '\nlit = 'on'\ndark = 'o'", "own")};
    for (const BuiltInDialect& each : built_in_dialects())
      all.push_back(built_in_dialect(each.name).value());
    return all;
  }();
  if (bytes.empty()) return;
  const Dialect& dialect = dialects[static_cast<unsigned char>(bytes[0]) % dialects.size()];
  const std::size_t dashes = std::min(bytes.find("---\n", 1), bytes.size());
  Input input;
  try {
    input = read_input(dialect, bytes.substr(1, dashes - 1), "input");
    bytes.remove_prefix(std::min(dashes + 4, bytes.size()));
  } catch (const BadInput& error) {
    return require_printable(error.what());
  }
  const std::string exact = input_text(dialect, input);
  require(read_input(dialect, exact, "exact").boards == input.boards, "an input reads back");

  const auto [answers, fault] = read_answers(dialect, input, bytes);
  if (fault) return require_printable(fault->cause);
  const std::string output = output_text(dialect, input, answers);
  require(read_answers(dialect, input, output).answers == answers, "an output reads back");
  require(departures(bytes, output).empty() == (bytes == output), "every departure is named");
}
