// Chases with the first row as N unknowns, solves the N equations that the last row gives, and
// walks through the solutions by adding kernel vectors in Gray code order.
#include <algorithm>
#include <bit>

#include "common.hpp"

namespace {

constexpr Mistake mistakes[] = {
    {"constant-in-bit-14", "Keeps the constant in bit 14, which the fifteenth unknown shares."},
    {"constant-in-bit-m", "Keeps the constant in bit M rather than bit N."},
    {"forms-forget-two-up", "Leaves the row two above out of the symbolic chase."},
    {"tile-ored-in", "Puts a tile's colour into a form with OR."},
    {"equations-lack-tiles", "Leaves the last row's colours out of the equations."},
    {"equations-one-row-early", "Takes the last row's flips for the equations."},
    {"rolling-rows-parity", "Alternates two row buffers and always reads the equations from one."},
    {"m-equations", "Keeps no more than M equations."},
    {"m-unknowns", "Eliminates no more than M unknowns."},
    {"basis-not-reduced", "Does not clear a new pivot from the equations before it."},
    {"contradiction-overwritten", "Lets each dependent equation overwrite the verdict."},
    {"zero-equation-impossible", "Takes an equation that reduces to 0 = 0 for a contradiction."},
    {"stop-at-dependent", "Stops reading equations at the first that reduces to 0 = 0."},
    {"kernel-lacks-own-bit", "Leaves the free unknown out of its own kernel vector."},
    {"kernel-has-constants", "Builds kernel vectors with the constants still in the equations."},
    {"kernel-not-reset", "Builds each kernel vector on top of the one before with OR."},
    {"kernel-drops-last", "Stops the search for free unknowns one short."},
    {"kernel-room-for-seven", "Keeps no more than seven kernel vectors."},
    {"kernel-first-only", "Assumes that at most one unknown is free."},
    {"single-vectors", "Tries kernel vectors one at a time and never in combination."},
    {"pairs-of-vectors", "Tries sums of at most two kernel vectors."},
    {"greedy-one-pass", "Adds each kernel vector once if it improves the plan."},
    {"greedy-descent", "Adds kernel vectors for as long as one improves the plan."},
    {"gray-skips-start", "Scores a plan only after a step, missing the starting solution."},
    {"gray-skips-end", "Scores a plan only before a step, missing the final solution."},
    {"gray-highest-bit", "Picks the next kernel vector by the highest bit of the step."},
    {"gray-adds-subset", "Adds the whole subset for each step without returning to the start."},
    {"gray-adds-with-or", "Adds a kernel vector with OR."},
    {"score-first-row", "Minimises the flips of the first row only."},
    {"score-without-board", "Counts the flips of a chase on an empty board."},
    {"tie-by-visit", "Keeps the tied plan that the Gray code reaches first."},
    {"tie-by-mask", "Settles ties by the mask of unknowns, whose low bit is the leftmost tile."},
    {"tie-by-last-row", "Settles ties by the last row of the plan."},
    {"key-eight-bit-shift", "Packs the count and first row as count << 8 plus the row."},
    {"key-decimal", "Packs the count and first row as count * 10000 plus the row."},
};
Switch<mistakes> makes;

// A sum over GF(2): bit c stands for the flip in column c of the first row, and one more bit for 1.
using Form = int;

int constant_bit(const Grid& board) {
  if (makes("constant-in-bit-14")) return 1 << 14;
  if (makes("constant-in-bit-m")) return 1 << board.rows;
  return 1 << max_side;
}

// The colours of the last row after the chase; each must be 0.
std::vector<Form> equations(const Grid& board) {
  const int one = constant_bit(board);
  const int width = board.columns;
  std::vector<Form> above(width);
  std::vector<Form> current(width);
  for (int c = 0; c < width; ++c) current[c] = 1 << c;
  for (int r = 0; r < board.rows; ++r) {
    const bool skip_tiles = makes("equations-lack-tiles") && r + 1 == board.rows;
    for (int c = 0; c < width; ++c) {
      Form form = current[c];
      if (c > 0) form ^= current[c - 1];
      if (c + 1 < width) form ^= current[c + 1];
      if (!makes("forms-forget-two-up")) form ^= above[c];
      const Form tile = skip_tiles ? 0 : board.at[r][c] * one;
      above[c] = makes("tile-ored-in") ? form | tile : form ^ tile;
    }
    above.swap(current);
  }
  if (makes("equations-one-row-early")) return above;
  if (makes("rolling-rows-parity") && board.rows % 2 == 1) return above;
  if (makes("m-equations")) current.resize(std::min(board.rows, width));
  return current;
}

struct Solutions {
  bool exist = true;
  int start = 0;
  std::vector<int> kernel;
};

// Leaves in basis[c] the equation whose pivot is unknown c. False on a contradiction.
bool reduce(const Grid& board, std::vector<Form>& basis) {
  const int unknowns = makes("m-unknowns") ? std::min(board.rows, board.columns) : board.columns;
  bool solvable = true;
  for (Form form : equations(board)) {
    for (int c = 0; c < unknowns; ++c) {
      if ((form >> c & 1) != 0) form ^= basis[c];
    }
    const int pivot = std::countr_zero(static_cast<unsigned>(form));
    if (pivot < unknowns) {
      for (Form& other : basis) {
        if ((other >> pivot & 1) != 0 && !makes("basis-not-reduced")) other ^= form;
      }
      basis[pivot] = form;
      continue;
    }
    const bool holds = (form & constant_bit(board)) == 0 && !makes("zero-equation-impossible");
    solvable = holds && (solvable || makes("contradiction-overwritten"));
    if (holds && makes("stop-at-dependent")) break;
  }
  return solvable;
}

Solutions solve_first_row(const Grid& board) {
  std::vector<Form> basis(board.columns);
  Solutions solutions;
  solutions.exist = reduce(board, basis);
  const auto pivots_with = [&](int bit) {
    int pivots = 0;
    for (int c = 0; c < board.columns; ++c) pivots |= ((basis[c] & bit) != 0) << c;
    return pivots;
  };
  solutions.start = pivots_with(constant_bit(board));

  std::size_t room = max_side;
  if (makes("kernel-room-for-seven")) room = 7;
  if (makes("kernel-first-only")) room = 1;
  const int end = makes("kernel-drops-last") ? board.columns - 1 : board.columns;
  int previous = 0;
  for (int c = 0; c < end && solutions.kernel.size() < room; ++c) {
    if (basis[c] != 0) continue;
    int vector = pivots_with(1 << c);
    if (!makes("kernel-lacks-own-bit")) vector |= 1 << c;
    if (makes("kernel-has-constants")) vector ^= solutions.start;
    if (makes("kernel-not-reset")) vector |= previous;
    solutions.kernel.push_back(vector);
    previous = vector;
  }
  return solutions;
}

// The best of the first rows offered so far.
class Best {
 public:
  explicit Best(const Grid& board)
      : rows_(board.rows), columns_(board.columns), tiles_(pack(board)) {}

  bool offer(int unknowns) {
    const long long key = key_of(unknowns);
    if (key >= key_) return false;
    key_ = key;
    unknowns_ = unknowns;
    return true;
  }

  int unknowns() const { return unknowns_; }
  Grid grid() const { return unpack(plan(tiles_, unknowns_), rows_, columns_); }

 private:
  Masks plan(const Masks& tiles, int unknowns) const {
    int first_row = 0;
    for (int c = 0; c < columns_; ++c) first_row = first_row << 1 | (unknowns >> c & 1);
    Masks flips = chase(tiles, rows_, columns_, first_row);
    flips[rows_] = 0;
    return flips;
  }

  // Orders plans by count and then by first row, which fixes the other rows.
  long long key_of(int unknowns) const {
    const Masks flips = plan(tiles_, unknowns);
    long long count = ones(flips);
    if (makes("score-first-row")) count = ones(flips[0]);
    if (makes("score-without-board")) count = ones(plan(Masks{}, unknowns));
    int rank = flips[0];
    if (makes("tie-by-visit")) rank = 0;
    if (makes("tie-by-mask")) rank = unknowns;
    if (makes("tie-by-last-row")) rank = flips[rows_ - 1];
    if (makes("key-eight-bit-shift")) return (count << 8) + rank;
    if (makes("key-decimal")) return count * 10000 + rank;
    return (count << max_side) + rank;
  }

  int rows_;
  int columns_;
  Masks tiles_;
  long long key_ = 1LL << 40;
  int unknowns_ = 0;
};

int subset_sum(const std::vector<int>& kernel, unsigned subset) {
  int sum = 0;
  for (; subset != 0; subset &= subset - 1) sum ^= kernel[std::countr_zero(subset)];
  return sum;
}

void walk_gray_code(const Solutions& solutions, Best& best) {
  const std::vector<int>& kernel = solutions.kernel;
  int current = solutions.start;
  if (kernel.empty() || !makes("gray-skips-start")) best.offer(current);
  const unsigned end = (1U << kernel.size()) - (makes("gray-skips-end") ? 1 : 0);
  for (unsigned step = 1; step < end; ++step) {
    int change = kernel[std::countr_zero(step)];
    if (makes("gray-highest-bit")) change = subset_sum(kernel, std::bit_floor(step));
    if (makes("gray-adds-subset")) change = subset_sum(kernel, step);
    current = makes("gray-adds-with-or") ? current | change : current ^ change;
    best.offer(current);
  }
}

void try_small_sums(const Solutions& solutions, int most_terms, Best& best) {
  for (int subset = 0; subset < 1 << solutions.kernel.size(); ++subset) {
    if (ones(subset) > most_terms) continue;
    best.offer(solutions.start ^ subset_sum(solutions.kernel, subset));
  }
}

void descend(const Solutions& solutions, bool repeat, Best& best) {
  best.offer(solutions.start);
  bool improved = false;
  do {
    improved = false;
    for (const int vector : solutions.kernel) improved |= best.offer(best.unknowns() ^ vector);
  } while (repeat && improved);
}

void solve() {
  const Grid board = read_board();
  const Solutions solutions = solve_first_row(board);
  Best best(board);
  if (makes("single-vectors")) {
    try_small_sums(solutions, 1, best);
  } else if (makes("pairs-of-vectors")) {
    try_small_sums(solutions, 2, best);
  } else if (makes("greedy-one-pass") || makes("greedy-descent")) {
    descend(solutions, makes("greedy-descent"), best);
  } else {
    walk_gray_code(solutions, best);
  }
  print_answer(solutions.exist, best.grid());
}

}  // namespace

int main(int argc, char** argv) { return makes.run(argc, argv, solve); }
