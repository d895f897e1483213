// Branch and bound: tries first rows in order of their number of flips, and drops a chase once its
// flips plus a lower bound for the tiles still black exceed the best count.
#include <algorithm>

#include "common.hpp"

namespace {

constexpr Mistake mistakes[] = {
    {"cap-black-tiles", "Assumes that no more flips are needed than there are black tiles."},
    {"cap-five-per-black", "Assumes that five flips for each black tile are enough."},
    {"cap-half-area", "Assumes that flipping half of the tiles is enough."},
    {"cap-side-squared", "Caps the count at N * N."},
    {"cap-sum-of-sides", "Deepens the search only to M + N flips."},
    {"cap-127", "Starts the best count at 0x7f."},
    {"cap-200", "Starts the best count at 200."},
    {"seed-unchecked", "Seeds the best plan with the plain chase without testing its last row."},
    {"seed-count-only", "Seeds the bound with the plain chase's count even when that chase fails."},
    {"seed-failure-impossible", "Prints IMPOSSIBLE when the plain chase fails."},
    {"levels-from-one", "Starts with first rows of one flip."},
    {"levels-below-n", "Never reaches the first row that flips every tile."},
    {"levels-to-half", "Flips at most half of the first row, rounded up."},
    {"levels-to-m", "Flips at most M tiles of the first row."},
    {"level-misses-last", "Misses the last mask of each level, the one packed to the left."},
    {"level-misses-first", "Steps to the next mask of a level before trying its first."},
    {"stop-at-solved-level", "Stops after the first level that has a solution."},
    {"stop-at-idle-level", "Stops once a level after a solution brings no improvement."},
    {"stop-level-times-rows", "Stops when M rows like the first would exceed the best count."},
    {"stop-level-reaches-best", "Stops before the level that equals the best count."},
    {"bound-quarter", "Assumes that a flip whitens at most four tiles."},
    {"bound-third", "Assumes that a flip whitens at most three tiles."},
    {"bound-every-black", "Adds one flip for each tile that is still black."},
    {"bound-rounds-past", "Rounds the bound up as blacks / 5 + 1."},
    {"bound-black-rows", "Adds one flip for each row that still has a black tile."},
    {"bound-stale-rows",
     "Counts the black tiles of the original rows rather than the toggled ones."},
    {"bound-cuts-ties", "Drops a chase whose bound equals the best count."},
    {"prune-behind-best", "Drops a chase that has used more flips than the best plan at that row."},
    {"prune-at-halfway", "Drops a chase that has used over half of the best count halfway down."},
    {"prune-ends-level", "Leaves the whole level when one chase is dropped."},
    {"tie-latest-level", "Keeps the tied plan from the latest level."},
    {"tie-needs-same-level",
     "Compares tied plans only when their first rows have equally many flips."},
};
Switch<mistakes> makes;

// The next greater mask with as many set bits.
int next_combination(int mask) {
  if (mask == 0) return infinity;
  const int lowest = mask & -mask;
  const int carried = mask + lowest;
  return carried | ((mask ^ carried) / lowest) >> 2;
}

class Solver {
 public:
  explicit Solver(const Grid& board)
      : rows_(board.rows), columns_(board.columns), tiles_(pack(board)) {
    for (int r = rows_ - 1; r >= 0; --r) blacks_from_[r] = blacks_from_[r + 1] + ones(tiles_[r]);
    best_ = cap();
  }

  void run() {
    if (!seed()) {
      print_impossible();
      return;
    }
    for (int level = makes("levels-from-one") ? 1 : 0; level <= last_level(); ++level) {
      const bool found_before = found_;
      const int best_before = best_;
      search_level(level);
      if (makes("stop-at-solved-level") && found_) break;
      if (makes("stop-at-idle-level") && found_before && best_ == best_before) break;
    }
    print_answer(found_, unpack(answer_, rows_, columns_));
  }

 private:
  // The greatest count that the search accepts at the start.
  int cap() const {
    if (makes("cap-black-tiles")) return blacks_from_[0];
    if (makes("cap-five-per-black")) return 5 * blacks_from_[0];
    if (makes("cap-half-area")) return (rows_ * columns_ + 1) / 2;
    if (makes("cap-side-squared")) return columns_ * columns_;
    if (makes("cap-sum-of-sides")) return rows_ + columns_;
    if (makes("cap-127")) return 0x7f;
    if (makes("cap-200")) return 200;
    return infinity;
  }

  // Takes a first bound from the chase with an empty first row. False gives the board up.
  bool seed() {
    Masks flips = chase(tiles_, rows_, columns_, 0);
    const bool works = flips[rows_] == 0;
    flips[rows_] = 0;
    if (works || makes("seed-count-only")) best_ = std::min(best_, ones(flips));
    if (makes("seed-unchecked")) offer(flips, ones(flips));
    return works || !makes("seed-failure-impossible");
  }

  int last_level() const {
    if (makes("levels-below-n")) return columns_ - 1;
    if (makes("levels-to-half")) return (columns_ + 1) / 2;
    if (makes("levels-to-m")) return std::min(rows_, columns_);
    if (makes("stop-level-times-rows")) return std::min(columns_, best_ / rows_);
    if (makes("stop-level-reaches-best") && found_) return std::min(columns_, best_ - 1);
    return std::min(columns_, best_);
  }

  void search_level(int level) {
    int first = (1 << level) - 1;
    int last = first << (columns_ - level);
    if (level > 0 && makes("level-misses-last")) --last;
    if (level > 0 && makes("level-misses-first")) first = next_combination(first);
    for (; first <= last; first = next_combination(first)) {
      if (!follow(first) && makes("prune-ends-level")) return;
    }
  }

  // A lower bound on the flips below row `r`, given the present colours of that row and the next.
  int still_needed(int r, int row, int next_row) const {
    if (r + 1 == rows_) return 0;
    int blacks = ones(row) + ones(next_row) + blacks_from_[r + 2];
    if (makes("bound-stale-rows")) blacks = blacks_from_[r];
    if (makes("bound-quarter")) return (blacks + 3) / 4;
    if (makes("bound-third")) return (blacks + 2) / 3;
    if (makes("bound-every-black")) return blacks;
    if (makes("bound-rounds-past")) return blacks / 5 + 1;
    if (makes("bound-black-rows")) {
      int black_rows = (row != 0) + (next_row != 0);
      for (int below = r + 2; below < rows_; ++below) black_rows += tiles_[below] != 0;
      return black_rows;
    }
    return (blacks + 4) / 5;
  }

  bool hopeless(int r, int used, int needed) const {
    if (found_) {
      if (makes("bound-cuts-ties") && used + needed == best_) return true;
      if (makes("prune-behind-best") && used > answer_used_[r]) return true;
      if (makes("prune-at-halfway") && r + 1 == rows_ / 2 && 2 * used > best_) return true;
    }
    return used + needed > best_;
  }

  // Chases one first row; false when the bound drops it.
  bool follow(int first) {
    Masks flips{first};
    int row = tiles_[0];
    int used = 0;
    for (int r = 0; r < rows_; ++r) {
      used += ones(flips[r]);
      row ^= spread(flips[r], columns_);
      const int next_row = tiles_[r + 1] ^ flips[r];
      if (hopeless(r, used, still_needed(r, row, next_row))) return false;
      flips[r + 1] = row;
      row = next_row;
    }
    if (flips[rows_] == 0) offer(flips, used);
    return true;
  }

  bool wins_tie(int first) const {
    const bool same_level = ones(first) == ones(answer_[0]);
    if (makes("tie-latest-level")) return !same_level;
    if (makes("tie-needs-same-level") && !same_level) return false;
    return first < answer_[0];
  }

  void offer(const Masks& flips, int count) {
    if (found_ && count == best_ && !wins_tie(flips[0])) return;
    found_ = true;
    best_ = count;
    answer_ = flips;
    for (int r = 0, used = 0; r < rows_; ++r) {
      used += ones(flips[r]);
      answer_used_[r] = used;
    }
  }

  int rows_;
  int columns_;
  Masks tiles_;
  std::array<int, max_side + 1> blacks_from_{};  // Black tiles in each row and those below it.
  std::array<int, max_side> answer_used_{};      // The best plan's flips down to each row.
  Masks answer_{};
  int best_ = infinity;
  bool found_ = false;
};

void solve() { Solver(read_board()).run(); }

}  // namespace

int main(int argc, char** argv) { return makes.run(argc, argv, solve); }
