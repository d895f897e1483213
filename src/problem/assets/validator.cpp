// Input validator: stdin must be the exact text of boards whose sizes are allowed, each with just
// one right answer. With --group N, the sizes are those of subtask N; other arguments are ignored.
#include "bounds.hpp"
#include "input.hpp"

namespace {

void add(Rows& sum, const Rows& more) {
  for (std::size_t r = 0; r < sum.size(); ++r) sum[r] ^= more[r];
}

// Touches row after row so that the row above becomes lit. The result has one row more than the
// board: the cells of the last row that stay dark. It is zero for a solution.
Rows chase(const Board& board, std::uint64_t first_row) {
  Rows touches = {first_row};
  for (std::size_t r = 0; r < board.dark_cells.size(); ++r)
    touches.push_back(board.left_dark(touches, r));
  return touches;
}

// The fewest touches so far, and how many patterns have them.
struct Minima {
  std::size_t touches = SIZE_MAX, count = 0;
};

// Gaussian elimination on the first row gives one solution, and the quiet patterns, which change
// nothing. Adding those in Gray code order visits every solution.
void add_solutions(const Board& board, Minima& minima) {
  const std::size_t rows = board.dark_cells.size();
  std::vector<Rows> pivots, quiet;
  const auto reduced = [&](Rows touches) {
    for (const Rows& pivot : pivots) {
      if ((touches[rows] ^ pivot[rows]) < touches[rows]) add(touches, pivot);
    }
    return touches;
  };
  for (std::size_t c = 0; c < board.columns; ++c) {
    const Rows touches = reduced(chase({"", board.columns, Rows(rows)}, std::uint64_t{1} << c));
    (touches[rows] != 0 ? pivots : quiet).push_back(touches);
  }
  Rows touches = reduced(chase(board, 0));
  for (std::size_t step = 0; touches[rows] == 0 && step >> quiet.size() == 0; ++step) {
    if (step > 0) add(touches, quiet[std::bitset<32>(step ^ (step - 1)).count() - 1]);
    const std::size_t count = count_touches(touches, rows);
    if (count < minima.touches) minima = {count, 0};
    if (count == minima.touches) ++minima.count;
  }
}

void validate(const Shapes& sizes) {
  std::vector<std::string> lines(1);
  for (const char byte : read_bytes(stdin)) {
    if (byte == '\n') lines.emplace_back();
    if (byte != '\n') lines.back() += byte;
  }
  // If the file lacks its last line end, that line gets a character that the reader refuses.
  lines.back() += '\n';
  if (lines.back() == "\n") lines.pop_back();
  const std::vector<Board> boards = InputReader(lines, true).boards;
  if (boards.size() > most_boards)
    throw std::runtime_error("more boards than " + std::to_string(most_boards));
  for (std::size_t i = 0; i < boards.size(); ++i) {
    const std::string place = "board " + std::to_string(i + 1) + ": ";
    if (sizes.count({boards[i].dark_cells.size(), boards[i].columns}) == 0)
      throw std::runtime_error(place + "its size is not allowed");
    Minima minima;
    add_solutions(boards[i], minima);
    if (either_goal) add_solutions(boards[i].opposite(), minima);
    if (minima.count == 0 && unsolvable.empty())
      throw std::runtime_error(place + "no pattern lights the board");
    if (minima.count > 1 && !asks_count && !least_of_ties && minima.touches <= most_touches)
      throw std::runtime_error(place + std::to_string(minima.count) +
                               " patterns tie for the minimum");
  }
}

}  // namespace

int main(int argc, char** argv) try {
  std::size_t group = 0;
  for (int i = 1; i + 1 < argc; ++i) {
    if (argv[i] == std::string("--group")) group = std::strtoul(argv[i + 1], nullptr, 10);
  }
  validate(allowed_sizes[group < allowed_sizes.size() ? group : 0]);
  return exit_valid;
} catch (const std::exception& fault) {
  std::fprintf(stderr, "FAIL %s\n", fault.what());
  return exit_invalid;
}
