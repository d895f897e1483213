// A dialect file, an input in it and an output, with a line of three dashes between each two.
#include "support/errors.hpp"
#include "target.hpp"
#include "text/dialect_file.hpp"
#include "text/read.hpp"

void fillsquare::fuzz(std::string_view bytes) {
  const auto next_part = [&] {
    const std::string_view part = bytes.substr(0, bytes.find("---\n"));
    bytes.remove_prefix(std::min(part.size() + 4, bytes.size()));
    return part;
  };
  Dialect dialect;
  Input input;
  try {
    dialect = parse_dialect(next_part(), "file");
    input = read_input(dialect, next_part(), "input");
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
