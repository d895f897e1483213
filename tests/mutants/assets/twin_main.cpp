// What a twin does around its search: it reads the board, tries its shortcuts, and prints.
#include <algorithm>
#include <cctype>

#include "twin.hpp"

namespace fillsquare::twin {
namespace {

/// Ends a twin that crashes, or prints something that is no answer.
struct Crash {};

Program program_named(std::string_view name, const Dialect& dialect) {
  Program program = {dialect};
  for (const auto& [suffix, approach] :
       {std::pair<std::string_view, Approach>{"-by-columns", Approach::by_columns},
        {"-upwards", Approach::upwards},
        {"-backtracking", Approach::backtracking},
        {"-eliminating", Approach::elimination},
        {"-by-brute-force", Approach::brute_force}}) {
    if (!name.ends_with(suffix)) continue;
    name.remove_suffix(suffix.size());
    program.approach = approach;
  }
  for (const char letter : name) {
    const bool is_digit = std::isdigit(letter) != 0;
    if (is_digit) program.number = 10 * program.number + letter - '0';
    if (!is_digit || !program.mistake.ends_with('#')) program.mistake += is_digit ? '#' : letter;
  }
  return program;
}

bool lights(const Pattern& pattern, const Board& board) {
  return touched(board, pattern) == ~Board(board.shape());
}

Found try_every_pattern(const Program& program, const Board& board) {
  Keeper keeper(program, board);
  unsigned end = 1U << board.shape().cells();
  if (program.makes("skips-full-pattern")) --end;
  if (program.makes("half-of-the-patterns")) end /= 2;
  const int most = program.makes("#-touches-at-most") ? program.number : board.shape().cells();
  Pattern pattern(board.shape());
  for (unsigned bits = program.makes("skips-empty-pattern") ? 1 : 0;
       bits < end && !keeper.is_content; ++bits) {
    for (int r = 0; r < board.rows(); ++r) pattern.set_row(r, bits >> r * board.columns());
    if (std::popcount(bits) <= most && lights(pattern, board)) keeper.offer(pattern);
  }
  return keeper.best;
}

/// The pattern of at most one touch that lights the board.
Found single_touch(const Program& program, const Board& board) {
  Keeper keeper(program, board);
  for (int cell = -1; cell < board.shape().cells(); ++cell) {
    const auto pattern = grid_where<Pattern>(
        board.shape(), [&](int r, int c) { return r * board.columns() + c == cell; });
    if (lights(pattern, board)) keeper.offer(pattern);
  }
  return keeper.best;
}

/// A board of one row. Once the first cell is decided, each dark cell forces a touch after it.
Found solve_row(const Program& program, std::string_view slip, const Board& board) {
  if (slip == "no-touch") return Pattern(board.shape());
  const bool skips_test = slip == "never-unsolvable" && is_singular(board.shape());
  Found best;
  for (const bool first : {false, true}) {
    if (first && (slip == "first-cell-untouched" || (slip == "first-solution" && best))) break;
    Pattern pattern(board.shape());
    pattern.set(0, 0, first);
    for (int c = 1; c < board.columns(); ++c)
      pattern.set(0, c, !touched(board, pattern).at(0, c - 1));
    if (!skips_test && !lights(pattern, board)) continue;
    const bool wins_ties = slip == "touch-wins-ties" && program.dialect.least_of_ties;
    if (!best || pattern.count() < best->count() + (wins_ties ? 1 : 0)) best = pattern;
  }
  return best;
}

Found search(const Program& program, const Board& board) {
  if (program.approach == Approach::elimination) return eliminate(program, board);
  if (program.approach != Approach::brute_force) return chase(program, board);
  return board.shape().cells() <= 16 ? try_every_pattern(program, board)
                                     : chase({program.dialect}, board);
}

/// The search for one goal, after the special cases for its shape.
Found solve_shape(const Program& program, const Board& board) {
  const auto [rows, columns] = board.shape();
  const std::string_view mistake = program.mistake;
  if (board.shape() == 1 && program.makes("one-cell-never-touched")) return Pattern(1);
  if (board.shape() == 1 && program.makes("one-cell-always-touched")) return ~Pattern(1);
  if (const std::string_view line = "one-row-";
      rows == 1 && columns > 1 && mistake.starts_with(line))
    return solve_row(program, mistake.substr(line.size()), board);
  if (const std::string_view line = "one-column-";
      columns == 1 && rows > 1 && mistake.starts_with(line)) {
    const Found found = solve_row(program, mistake.substr(line.size()), transposed(board));
    return found ? Found(transposed(*found)) : std::nullopt;
  }
  if (program.makes(rows < columns ? "wide-board-cut-to-a-square" : "tall-board-cut-to-a-square")) {
    const int side = std::min(rows, columns);
    const Found found =
        search(program, grid_where<Board>(side, [&](int r, int c) { return board.at(r, c); }));
    if (!found) return std::nullopt;
    return grid_where<Pattern>(
        board.shape(), [&](int r, int c) { return r < side && c < side && found->at(r, c); });
  }
  const Found inverted = mistake.starts_with("pivot-") ? invert(program, board) : std::nullopt;
  return inverted ? inverted : search(program, board);
}

/// The same after the special cases for easy boards.
Found solve_goal(const Program& program, const Board& board) {
  const int dark = (~board).count();
  const Pattern all = ~Pattern(board.shape());
  if (program.makes("lit-board-prints-nothing") && dark == 0) throw Crash();
  if (program.makes("dark-board-touches-all") && board.count() == 0) return all;
  if (program.makes("touches-all-if-that-works") && lights(all, board)) return all;
  if (program.makes("few-dark-cells-one-touch") && dark <= 5) return single_touch(program, board);
  if (program.makes("one-touch-transposed") && board.shape().is_square()) {
    if (const Found touch = single_touch(program, board)) return transposed(*touch);
  }
  const bool may_be_unsolvable = !program.dialect.unsolvable.empty();
  if (may_be_unsolvable &&
      ((program.makes("one-dark-cell-unsolvable") && dark == 1) ||
       (program.makes("odd-dark-cells-unsolvable") && dark % 2 == 1 && is_singular(board.shape()))))
    return std::nullopt;
  const Found found = solve_shape(program, board);
  const bool is_zero = found && found->count() == 0;
  return may_be_unsolvable && is_zero && program.makes("zero-means-unsolvable") ? std::nullopt
                                                                                : found;
}

Board read_board(const Program& program, const Board& board) {
  const auto [rows, columns] = board.shape();
  const bool has_size_line = program.dialect.size_line;
  if ((program.makes("reads-one-digit") && has_size_line && std::max(rows, columns) > 9) ||
      (program.makes("room-for-#-rows") && rows > program.number) ||
      (program.makes("room-for-#-columns") && columns > program.number))
    throw Crash();
  for (int r = 0; r < rows; ++r) {
    if ((program.makes("dark-row-ends-input") && board.row(r) == 0) ||
        (program.makes("lit-row-ends-input") && board.row(r) == full_row(columns)))
      throw Crash();
  }
  if (program.makes("all-dark-goal")) return ~board;
  if (!program.makes("sides-read-swapped") || !has_size_line) return board;
  int cell = -1;
  return grid_where<Board>({columns, rows}, [&](int, int) {
    ++cell;
    return board.at(cell / board.columns(), cell % board.columns());
  });
}

Found better_goal(const Program& program, const Board& board) {
  const bool has_two = program.dialect.either_goal;
  if (has_two && program.makes("only-all-dark")) return solve_goal(program, ~board);
  const Found lit = solve_goal(program, board);
  const Found dark =
      has_two && !program.makes("only-all-lit") ? solve_goal(program, ~board) : std::nullopt;
  if (!lit || !dark) return lit ? lit : dark;
  const bool wins_tie = program.dialect.least_of_ties && reads_less(*dark, *lit);
  return dark->count() < lit->count() + (wins_tie ? 1 : 0) ? dark : lit;
}

Pattern as_printed(const Program& program, const Pattern& pattern) {
  const auto [rows, columns] = pattern.shape();
  for (int r = 0; r < rows; ++r) {
    if (program.makes("drops-empty-rows") && pattern.row(r) == 0) throw Crash();
  }
  if (program.makes("transposed-output") ||
      (program.makes("wide-board-not-turned-back") && rows < columns) ||
      (program.makes("tall-board-not-turned-back") && rows > columns))
    return transposed(pattern);
  if (program.makes("mirrored-output")) return mirrored(pattern);
  return program.makes("upside-down-output") ? upside_down(pattern) : pattern;
}

}  // namespace

BoardAnswer run(std::string_view name, const Dialect& dialect, const Board& board) try {
  const Program program = program_named(name, dialect);
  const Found found = better_goal(program, read_board(program, board));
  if (!found && !dialect.unsolvable.empty()) return {};
  const Pattern best = found.value_or(Pattern(board.shape()));
  if (dialect.most_touches && !program.makes("limit-ignored")) {
    const int slack = program.makes("limit-one-short")  ? -1
                      : program.makes("limit-one-over") ? 1
                                                        : 0;
    if (best.count() > *dialect.most_touches + slack) return {};
  }
  if (dialect.counts) return {best.count()};
  return {best.count(), as_printed(program, best)};
} catch (const Crash&) {
  return {-1};
}

}  // namespace fillsquare::twin
