// Chooses the first row tile by tile, then recurses through the forced rows, undoing each flip.
#include <algorithm>

#include "common.hpp"

namespace {

constexpr Mistake mistakes[] = {
    {"flip-branch-first", "Tries flipping a tile before leaving it alone."},
    {"choose-from-right", "Decides the first row from right to left."},
    {"last-tile-never-chosen", "Ends the first row's recursion one tile early."},
    {"first-tile-never-chosen", "Starts the first row's recursion at the second tile."},
    {"choose-m-tiles", "Ends the first row's recursion at depth M."},
    {"choose-black-only", "Offers a flip in the first row only on a tile that is black."},
    {"black-must-flip", "Always flips a first-row tile that is black when it is reached."},
    {"left-must-be-white", "Abandons a branch that leaves a black tile behind in the first row."},
    {"choice-tiles-not-undone", "Does not toggle the tiles back after a first-row flip."},
    {"choice-mark-not-undone", "Leaves a first-row flip in the plan after undoing it."},
    {"choice-count-not-undone", "Does not lower the count after undoing a first-row flip."},
    {"choice-counted-always", "Adds 1 to the count on both branches of the first row."},
    {"forced-not-undone", "Does not toggle the tiles back after a forced row."},
    {"forced-marks-stay", "Adds forced flips to the plan and never removes them."},
    {"forced-counted-once", "Adds 1 to the count for a forced row, however many flips it has."},
    {"prune-skips-undo", "Returns from a pruned row without undoing it."},
    {"success-skips-undo", "Returns from saving a plan without undoing the last row."},
    {"prune-keeps-equal", "Prunes only above the best count, so a later tie is saved."},
    {"prune-rows-left", "Assumes that each remaining row needs a flip."},
    {"prune-before-adding",
     "Prunes before adding a row's flips and saves a leaf without comparing."},
    {"failed-leaf-lowers-best", "Lowers the best count at a leaf before testing the last row."},
    {"stop-at-first-leaf", "Unwinds the whole search once a plan is saved."},
    {"white-row-ends-search", "Takes a row with nothing to chase for a cleared board."},
    {"white-row-dead-end", "Recurses only from inside the test for a black tile above."},
    {"leaf-one-row-early", "Treats the last row as the leaf without flipping in it."},
    {"visited-one-row", "Skips a state seen before, keyed by the depth and the row above alone."},
    {"one-row-saves-nothing", "Saves plans inside the forced rows, which one row never reaches."},
    {"no-impossible", "Prints the empty plan when the search saves nothing."},
};
Switch<mistakes> makes;

class Solver {
 public:
  explicit Solver(const Grid& board)
      : rows_(board.rows), columns_(board.columns), tiles_(pack(board)) {
    if (makes("visited-one-row")) visited_.resize(rows_ << columns_);
  }

  void run() {
    choose(makes("first-tile-never-chosen") ? 1 : 0);
    print_answer(found_ || makes("no-impossible"), unpack(answer_, rows_, columns_));
  }

 private:
  void toggle(int row, int flips) {
    if (row > 0) tiles_[row - 1] ^= flips;
    tiles_[row] ^= spread(flips, columns_);
    tiles_[row + 1] ^= flips;
  }

  int choices() const {
    if (makes("last-tile-never-chosen")) return columns_ - 1;
    if (makes("choose-m-tiles")) return std::min(rows_, columns_);
    return columns_;
  }

  // Decides the first row from tile `depth` on.
  void choose(int depth) {
    if (makes("stop-at-first-leaf") && found_) return;
    if (makes("left-must-be-white") && depth > 1 && tiles_[0] >> (columns_ - depth + 1) != 0)
      return;
    if (depth >= choices()) {
      if (used_ < bound() && (rows_ > 1 || !makes("one-row-saves-nothing"))) force(1);
      return;
    }
    const int bit = 1 << (makes("choose-from-right") ? depth : columns_ - 1 - depth);
    if (makes("flip-branch-first")) {
      take(depth, bit);
      leave(depth);
      return;
    }
    const bool black = (tiles_[0] & bit) != 0;
    if (!black || !makes("black-must-flip")) leave(depth);
    if (black || !makes("choose-black-only")) take(depth, bit);
  }

  void leave(int depth) {
    const int cost = makes("choice-counted-always") ? 1 : 0;
    used_ += cost;
    choose(depth + 1);
    used_ -= cost;
  }

  void take(int depth, int bit) {
    toggle(0, bit);
    plan_[0] |= bit;
    ++used_;
    choose(depth + 1);
    if (!makes("choice-count-not-undone")) --used_;
    if (!makes("choice-mark-not-undone")) plan_[0] &= ~bit;
    if (!makes("choice-tiles-not-undone")) toggle(0, bit);
  }

  // A branch is cut when its count reaches this.
  int bound() const {
    if (makes("prune-keeps-equal")) return best_ + 1;
    return best_;
  }

  bool seen_before(int row, int flips) {
    const int key = row << columns_ | flips;
    const bool seen = visited_[key];
    visited_[key] = true;
    return seen;
  }

  // Makes the flips that the row above forces in `row`, and goes on downwards.
  void force(int row) {
    if (row == rows_ || (makes("leaf-one-row-early") && row == rows_ - 1)) {
      if (makes("failed-leaf-lowers-best")) best_ = std::min(best_, used_);
      if (tiles_[rows_ - 1] == 0) save();
      return;
    }
    const int flips = tiles_[row - 1];
    if (flips == 0 && makes("white-row-dead-end")) return;
    if (flips == 0 && makes("white-row-ends-search")) {
      save();
      return;
    }
    if (makes("visited-one-row") && seen_before(row, flips)) return;

    const int cost = makes("forced-counted-once") ? flips != 0 : ones(flips);
    const int best_before = best_;
    toggle(row, flips);
    plan_[row] |= flips;
    used_ += cost;

    int estimate = used_;
    if (makes("prune-rows-left")) estimate += rows_ - 1 - row;
    if (makes("prune-before-adding")) estimate -= cost;
    const bool pruned = estimate >= bound();
    if (!pruned) force(row + 1);

    used_ -= cost;
    if (!makes("forced-marks-stay")) plan_[row] = 0;
    if (makes("forced-not-undone") || (makes("prune-skips-undo") && pruned)) return;
    if (makes("success-skips-undo") && row == rows_ - 1 && best_ < best_before) return;
    toggle(row, flips);
  }

  void save() {
    found_ = true;
    best_ = used_;
    answer_ = plan_;
  }

  int rows_;
  int columns_;
  Masks tiles_;
  Masks plan_{};
  Masks answer_{};
  int used_ = 0;
  int best_ = infinity;
  bool found_ = false;
  std::vector<bool> visited_;
};

void solve() { Solver(read_board()).run(); }

}  // namespace

int main(int argc, char** argv) { return makes.run(argc, argv, solve); }
