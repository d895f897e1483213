// fillsquare solve: a contest solution. Only an answer ever reaches stdout.
#include "fillsquare/solve.hpp"

#include "check/attempt.hpp"
#include "cli/options/round_options.hpp"
#include "cli/terminal/console.hpp"
#include "judge/drawing.hpp"
#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare::cli {
namespace {

std::string unsolvable_message(const Board& board, std::string_view place, const Dialect& dialect) {
  const Pattern quiet = unsolvability_proof(board).value();
  int dark = 0;
  for (int r = 0; r < board.rows(); ++r) dark += std::popcount(quiet.row(r) & ~board.row(r));
  std::string drawing = side_by_side(
      std::array{panel("board", board, dialect), panel("quiet pattern", quiet, own_dialect())});
  drawing.pop_back();
  return fmt::format(
      "{}the board is unsolvable\n"
      "Every touch toggles an even number of the cells marked X. Of those, {} dark: an odd\n"
      "number, which therefore never falls to 0.\n\n{}",
      place, dark == 1 ? "1 is" : fmt::format("{} are", dark), drawing);
}

int run_solve(const Arguments& arguments) {
  const Dialect dialect = chosen_dialect(arguments);
  const TypedFile file =
      read_typed_file(arguments.text("FILE").value_or("-"), "a board", dialect.max_bytes);
  const Input input = read_input(dialect, file.bytes, file.source);
  std::vector<BoardAnswer> answers;
  std::string tie;
  for (const Board& board : input.boards) {
    const std::optional<Solution> minimum = minimum_in(dialect, board);
    if (!has_one_answer(dialect, minimum) && (!minimum || tie.empty())) {
      const std::string label = board_label(answers.size(), input.size());
      if (!minimum) {
        print_error(unsolvable_message(board, fmt::format("{}: {}", file.source, label), dialect));
        return exit_wrong;
      }
      tie = fmt::format(
          "note: {}a tie; this minimum is not unique, as another solution also takes {}", label,
          counted(minimum->pattern.count(), "touch"));
    }
    answers.push_back(right_answer(dialect, minimum));
  }
  write_result(output_text(dialect, input, answers));
  if (!tie.empty()) note(tie);
  return exit_ok;
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .summary = "Print the fewest touches that light a board",
      .options = {{"FILE", "", "The board; stdin if it is - or left out"},
                  key_option(Key::dialect)},
      .examples = {{"fillsquare solve corpus/strong/001.in", "Solve a board in a file"},
                   {"echo '... *.. ...' | fillsquare solve", "Solve a board typed on one line"}},
      .run = run_solve};
}

}  // namespace fillsquare::cli
