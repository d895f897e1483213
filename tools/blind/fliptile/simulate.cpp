// Counts through the first rows as an array of digits and plays each on a copy of the board.
#include <algorithm>

#include "common.hpp"

namespace {

constexpr Mistake mistakes[] = {
    {"header-swapped", "Reads the number of columns before the number of rows."},
    {"header-square", "Reads both sides but uses M for the two of them."},
    {"read-by-columns", "Nests the reading loops the wrong way round."},
    {"read-m-per-row", "Reads M numbers for each row."},
    {"read-raw-characters", "Reads tiles with %c and does not skip the spaces."},
    {"header-one-digit", "Reads the sides with the one-digit reader meant for the tiles."},
    {"goal-black", "Turns every tile to 1."},
    {"goal-either-colour", "Accepts a board of all ones as well as one of all zeros."},
    {"board-not-restored", "Plays each first row on what the previous one left."},
    {"restore-square", "Restores only the first N rows of the board."},
    {"restore-fourteen-rows", "Restores rows 0 to 14 of a board whose rows start at 1."},
    {"restore-fourteen-columns", "Restores columns 0 to 14 of a board whose columns start at 1."},
    {"count-not-reset", "Lets the count run on from one first row to the next."},
    {"count-reset-on-success", "Resets the count only after a first row that works."},
    {"flag-not-reset", "Never sets the success flag again once a first row has failed."},
    {"flag-of-last-try", "Decides IMPOSSIBLE from the last first row tried."},
    {"first-row-not-played", "Records the first row's flips without toggling any tile."},
    {"centre-set-white", "Sets the flipped tile to 0 rather than toggling it."},
    {"guard-last-column",
     "Toggles the tile to the right only when it lies before the last column."},
    {"guard-last-row", "Toggles the tile below only when it lies above the last row."},
    {"check-reads-border", "Includes the border cell right of the last row in the test."},
    {"counter-from-left", "Carries the first row's counter from left to right."},
    {"counter-no-reset", "Sets the next digit of the counter without clearing those after it."},
    {"step-before-try", "Steps the counter before the first try."},
    {"count-toggles", "Minimises the tiles toggled rather than the flips."},
    {"most-flips", "Keeps the plan with the most flips."},
    {"answer-accumulates", "Copies only the ones of a better plan over the saved plan."},
    {"print-working-plan", "Prints the last plan tried."},
    {"print-count", "Prints the number of flips before the plan."},
    {"print-transposed", "Prints the plan column by column."},
    {"impossible-mixed-case", "Prints Impossible."},
    {"impossible-falls-through", "Prints the empty plan after IMPOSSIBLE."},
};
Switch<mistakes> makes;

constexpr int unsolved = 0x3f3f3f3f;

// Tiles are numbered from 1 inside a border that absorbs the toggles at the edges.
using Tiles = std::array<std::array<short, max_side + 3>, max_side + 2>;

int read_digit() {
  int value = 0;
  return std::scanf("%1d", &value) == 1 ? value : 0;
}

int read_side() { return makes("header-one-digit") ? read_digit() : read_int(); }

int read_tile() {
  if (makes("read-raw-characters")) return std::getchar() == '1';
  if (makes("goal-black")) return read_digit() == 0;
  return read_digit() != 0;
}

class Solver {
 public:
  Solver() : rows_(read_side()), columns_(read_side()) {
    if (makes("header-swapped")) std::swap(rows_, columns_);
    if (makes("header-square")) columns_ = rows_;
    const int width = makes("read-m-per-row") ? rows_ : columns_;
    for (int i = 0; i < rows_ * width; ++i) {
      if (makes("read-by-columns")) {
        board_[i % rows_ + 1][i / rows_ + 1] = read_tile();
      } else {
        board_[i / width + 1][i % width + 1] = read_tile();
      }
    }
    work_ = board_;
  }

  void run() {
    bool works = true;
    if (makes("step-before-try")) step_counter();
    do {
      if (works || !makes("flag-not-reset")) works = attempt(0);
      if (works) consider();
      if (makes("goal-either-colour") && attempt(1)) consider();
    } while (step_counter());
    print(makes("flag-of-last-try") ? works : best_ != unsolved);
  }

 private:
  // Moves to the next first row; false once they are used up.
  bool step_counter() {
    for (int i = 0; i < columns_; ++i) {
      int& digit = first_row_[makes("counter-from-left") ? i + 1 : columns_ - i];
      if (digit == 0) {
        digit = 1;
        return true;
      }
      if (!makes("counter-no-reset")) digit = 0;
    }
    return false;
  }

  void restore() {
    if (makes("board-not-restored")) return;
    int last_row = rows_;
    if (makes("restore-square")) last_row = std::min(rows_, columns_);
    if (makes("restore-fourteen-rows")) last_row = max_side - 1;
    for (int r = 0; r <= last_row; ++r) {
      const short unrestored = work_[r][max_side];
      work_[r] = board_[r];
      if (makes("restore-fourteen-columns")) work_[r][max_side] = unrestored;
    }
  }

  // Makes the flips that the plan has in row `r`.
  void play_row(int r) {
    const auto flips = plan_[r];
    auto& row = work_[r];
    for (int c = 1; c <= max_side + 1; ++c) row[c] ^= flips[c - 1] ^ flips[c] ^ flips[c + 1];
    if (makes("guard-last-column")) row[columns_] ^= flips[columns_ - 1];
    if (makes("centre-set-white")) {
      for (int c = 1; c <= columns_; ++c) {
        if (flips[c] != 0) row[c] = flips[c + 1];
      }
    }
    if (makes("guard-last-row") && r + 1 == rows_) return;
    for (int c = 1; c <= max_side + 1; ++c) work_[r + 1][c] ^= flips[c];
  }

  // Plays the current first row and tells whether every tile ends in the colour `goal`.
  bool attempt(int goal) {
    restore();
    if (!makes("count-not-reset") && !makes("count-reset-on-success")) count_ = 0;
    for (int r = 1; r <= rows_; ++r) {
      for (int c = 1; c <= columns_; ++c) {
        plan_[r][c] = r == 1 ? first_row_[c] : work_[r - 1][c] ^ goal;
        count_ += plan_[r][c];
      }
      if (r > 1 || !makes("first-row-not-played")) play_row(r);
    }
    const int end = makes("check-reads-border") ? columns_ + 1 : columns_;
    for (int c = 1; c <= end; ++c) {
      if (work_[rows_][c] != goal) return false;
    }
    return true;
  }

  int count_toggles() const {
    int toggles = 0;
    for (int r = 1; r <= rows_; ++r) {
      for (int c = 1; c <= columns_; ++c) {
        toggles += plan_[r][c] * (1 + (r > 1) + (r < rows_) + (c > 1) + (c < columns_));
      }
    }
    return toggles;
  }

  void consider() {
    int cost = count_;
    if (makes("count-toggles")) cost = count_toggles();
    if (makes("most-flips")) cost = -count_;
    if (makes("count-reset-on-success")) count_ = 0;
    if (cost >= best_) return;
    best_ = cost;
    for (int r = 1; r <= rows_; ++r) {
      for (int c = 1; c <= columns_; ++c) {
        if (plan_[r][c] != 0 || !makes("answer-accumulates")) answer_[r][c] = plan_[r][c];
      }
    }
  }

  void print(bool solvable) const {
    if (!solvable) {
      std::puts(makes("impossible-mixed-case") ? "Impossible" : "IMPOSSIBLE");
      if (!makes("impossible-falls-through")) return;
    }
    if (makes("print-count")) std::printf("%d\n", best_);
    const Tiles& shown = makes("print-working-plan") ? plan_ : answer_;
    const bool transposed = makes("print-transposed");
    Grid grid{transposed ? columns_ : rows_, transposed ? rows_ : columns_};
    for (int r = 0; r < grid.rows; ++r) {
      for (int c = 0; c < grid.columns; ++c) {
        grid.at[r][c] = transposed ? shown[c + 1][r + 1] : shown[r + 1][c + 1];
      }
    }
    print_grid(grid);
  }

  int rows_;
  int columns_;
  int count_ = 0;
  int best_ = unsolved;
  std::array<int, max_side + 1> first_row_{};
  Tiles board_{};
  Tiles work_{};
  Tiles plan_{};
  Tiles answer_{};
};

void solve() { Solver().run(); }

}  // namespace

int main(int argc, char** argv) { return makes.run(argc, argv, solve); }
