// Keeps an array of flips and works out a tile's colour from the flips around it.
#include <algorithm>

#include "common.hpp"

namespace {

constexpr Mistake mistakes[] = {
    {"no-centre", "Leaves the tile itself out of the direction table."},
    {"no-up", "Loops over four of the five directions, missing the tile above."},
    {"left-twice", "Has the left neighbour twice in the direction table and no right one."},
    {"diagonals", "Counts the diagonal neighbours too."},
    {"row-above-zero", "Demands that a neighbour's row be above 0."},
    {"column-above-zero", "Demands that a neighbour's column be above 0."},
    {"row-bound-is-n", "Checks a neighbour's row against N."},
    {"column-bound-is-m", "Checks a neighbour's column against M."},
    {"columns-wrap", "Takes neighbouring columns modulo N."},
    {"columns-clamped", "Clamps a neighbour's column to the board instead of skipping it."},
    {"unchecked-columns", "Checks no column bounds in an array 15 wide, so rows run together."},
    {"array-fourteen-wide", "Declares the flip array 14 wide."},
    {"no-parity", "Calls a tile black whenever its sum is not 0."},
    {"black-is-one", "Calls a tile black only when its sum is exactly 1."},
    {"flips-not-cleared", "Never clears the flip array between first rows."},
    {"clear-area-cells", "Clears the first M * N cells of a wider array."},
    {"clear-misses-last-row", "Clears one row too few of the flip array."},
    {"chase-n-rows", "Chases no further than row N."},
    {"chase-m-columns", "Chases no more than M columns."},
    {"check-skips-first", "Tests the last row from its second tile."},
    {"check-skips-last", "Tests the last row without its last tile."},
    {"check-m-columns", "Tests no more than M tiles of the last row."},
    {"check-row-n", "Tests row N rather than row M."},
    {"check-overwritten", "Lets each tile of the last row overwrite the verdict."},
    {"check-needs-two-rows",
     "Tests the last row inside the chase loop, which one row never enters."},
    {"count-skips-first-column", "Counts flips from the second column."},
    {"count-skips-last-column", "Counts flips without the last column."},
    {"count-square", "Counts flips in the first N rows only."},
    {"positive-count-only", "Takes a count of 0 for a failed first row."},
    {"failure-is-least", "Lets the failure value -1 compete with the counts."},
    {"copy-area-cells", "Saves the first M * N cells of a wider array."},
    {"copy-225-bytes", "Saves 15 * 15 bytes of an array of int."},
    {"save-on-any-success", "Saves every working plan while taking the minimum of the counts."},
};
Switch<mistakes> makes;

constexpr int failed = -1;
constexpr int capacity = max_side * max_side;

// A two-dimensional array laid out row after row. The cell at `capacity` always holds 0.
using Flips = std::array<int, capacity + 1>;

struct Step {
  int down;
  int right;
};

// The tile below is left out: the chase has not flipped it when a colour is wanted.
std::vector<Step> directions() {
  if (makes("no-centre")) return {{0, -1}, {0, 1}, {-1, 0}};
  if (makes("no-up")) return {{0, 0}, {0, -1}, {0, 1}};
  if (makes("left-twice")) return {{0, 0}, {0, -1}, {0, -1}, {-1, 0}};
  if (makes("diagonals")) return {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {-1, -1}, {-1, 1}};
  return {{0, 0}, {0, -1}, {0, 1}, {-1, 0}};
}

class Solver {
 public:
  explicit Solver(const Grid& board) : board_(board), rows_(board.rows), columns_(board.columns) {
    for (int r = 0; r < max_side; ++r) {
      for (int c = 0; c < columns_; ++c) {
        for (const Step step : directions()) {
          const int source = neighbour(r + step.down, c + step.right);
          if (source != capacity) sources_[r][c].push_back(source);
        }
      }
    }
  }

  void run() {
    int best = failed;
    Flips answer{};
    for (int first = 0; first < 1 << columns_; ++first) {
      clear();
      for (int c = 0; c < columns_; ++c) flips_[index(0, c)] = first >> (columns_ - 1 - c) & 1;
      chase_down();
      const int count = last_row_is_white() ? count_flips() : failed;
      if (count == failed && !makes("failure-is-least")) continue;
      if (count == 0 && makes("positive-count-only")) continue;
      const bool better = best == failed || count < best;
      if (better) best = count;
      if (better || makes("save-on-any-success")) save(answer);
    }
    Grid plan{rows_, columns_};
    for (int r = 0; r < rows_; ++r) {
      for (int c = 0; c < columns_; ++c) plan.at[r][c] = answer[index(r, c)];
    }
    print_answer(best != failed, plan);
  }

 private:
  int index(int r, int c) const { return r * stride_ + c; }

  // The place of a neighbour in the flip array, or `capacity` when it is off the board.
  int neighbour(int r, int c) const {
    if (r < (makes("row-above-zero") ? 1 : 0)) return capacity;
    if (r >= (makes("row-bound-is-n") ? columns_ : rows_)) return capacity;
    if (makes("columns-wrap")) c = (c + columns_) % columns_;
    if (makes("columns-clamped")) c = std::clamp(c, 0, columns_ - 1);
    if (makes("unchecked-columns")) return index(r, c) < 0 ? capacity : index(r, c);
    if (c < (makes("column-above-zero") ? 1 : 0)) return capacity;
    if (c >= (makes("column-bound-is-m") ? rows_ : columns_)) return capacity;
    return index(r, c);
  }

  int colour(int r, int c) const {
    int sum = board_.at[r][c];
    for (const int source : sources_[r][c]) sum += flips_[source];
    if (makes("no-parity")) return sum != 0;
    if (makes("black-is-one")) return sum == 1;
    return sum & 1;
  }

  void clear() {
    int cells = capacity;
    if (makes("flips-not-cleared")) cells = 0;
    if (makes("clear-area-cells")) cells = rows_ * columns_;
    if (makes("clear-misses-last-row")) cells = (rows_ - 1) * stride_;
    std::fill_n(flips_.begin(), cells, 0);
  }

  void chase_down() {
    const int rows = makes("chase-n-rows") ? std::min(rows_, columns_) : rows_;
    const int columns = makes("chase-m-columns") ? std::min(rows_, columns_) : columns_;
    for (int r = 1; r < rows; ++r) {
      for (int c = 0; c < columns; ++c) flips_[index(r, c)] |= colour(r - 1, c);
    }
  }

  bool last_row_is_white() const {
    if (makes("check-needs-two-rows") && rows_ == 1) return true;
    const int row = makes("check-row-n") ? columns_ - 1 : rows_ - 1;
    if (row < rows_ - 1) return true;  // The chase has cleared every row above the last.
    int end = columns_;
    if (makes("check-skips-last")) end = columns_ - 1;
    if (makes("check-m-columns")) end = std::min(rows_, columns_);
    bool white = true;
    for (int c = makes("check-skips-first") ? 1 : 0; c < end; ++c) {
      white = (white || makes("check-overwritten")) && colour(row, c) == 0;
    }
    return white;
  }

  int count_flips() const {
    const int rows = makes("count-square") ? std::min(rows_, columns_) : rows_;
    const int begin = makes("count-skips-first-column") ? 1 : 0;
    const int end = makes("count-skips-last-column") ? columns_ - 1 : columns_;
    int count = 0;
    for (int r = 0; r < rows; ++r) {
      for (int c = begin; c < end; ++c) count += flips_[index(r, c)];
    }
    return count;
  }

  void save(Flips& answer) const {
    int cells = capacity;
    if (makes("copy-area-cells")) cells = rows_ * columns_;
    if (makes("copy-225-bytes")) cells = (capacity + 3) / 4;
    std::copy_n(flips_.begin(), cells, answer.begin());
  }

  Grid board_;
  int rows_;
  int columns_;
  int stride_ = makes("array-fourteen-wide") ? max_side - 1 : max_side;
  Flips flips_{};
  // For each tile, the places in the flip array that toggle it.
  std::array<std::array<std::vector<int>, max_side>, max_side> sources_;
};

void solve() { Solver(read_board()).run(); }

}  // namespace

int main(int argc, char** argv) { return makes.run(argc, argv, solve); }
