// Recurses over the cells of the first row and then over the forced rows, touching one shared board
// and undoing each touch on the way back. Branches that cannot beat the best answer are cut.
#include "common.hpp"

namespace {

using namespace blind;

MISTAKE(touch_not_undone, "A first-row touch stays on the board after its branch returns.");
MISTAKE(mark_not_undone, "A first-row mark stays in the answer after its branch returns.");
MISTAKE(counter_not_undone, "The shared counter is not lowered when a first-row touch is undone.");
MISTAKE(cut_skips_undo, "A cut branch returns before it undoes its row of touches.");
MISTAKE(success_skips_undo, "The last row of touches is not undone after a solution is saved.");
MISTAKE(first_cell_never_touched, "The recursion over the first row starts at column 1.");
MISTAKE(touches_only_dark_cells, "A first-row cell is touched only while it is dark.");
MISTAKE(touch_must_light_a_cell, "A first-row touch is tried only if it lights some dark cell.");
MISTAKE(touch_must_gain, "A first-row touch is tried only if it lights as much as it darkens.");
MISTAKE(no_adjacent_touches, "Two touches side by side in the first row are never tried.");
MISTAKE(half_of_first_row_at_most, "At most half of the first row, rounded up, is touched.");
MISTAKE(lit_first_row_left_alone, "A first row that is lit from the start gets no touches.");
MISTAKE(returns_on_first_success, "The search, which touches before it skips, ends at a solution.");
MISTAKE(stops_when_not_improved, "The search ends at the first solution that is no improvement.");
MISTAKE(lit_row_means_solved, "A row that needs no touches below it is taken for a solved board.");
MISTAKE(two_lit_rows_mean_solved, "Two lit rows in the chase are taken for a solved board.");
MISTAKE(lit_row_is_dead_end, "A row that forces no touches does not recurse further.");
MISTAKE(bound_one_per_row, "The cut assumes that each remaining row needs a touch.");
MISTAKE(bound_all_dark_cells, "The cut assumes that each dark cell needs a touch of its own.");
MISTAKE(bound_third_of_dark, "The cut assumes that a touch lights at most three cells.");
MISTAKE(bound_row_counted_twice, "The cut adds the touches of a row that are already counted.");
MISTAKE(cut_by_best_prefix, "A branch is cut if it is behind the best answer at the same row.");
MISTAKE(limit_is_dark_count, "The answer is assumed to have no more touches than dark cells.");
MISTAKE(limit_is_half_area, "The answer is assumed to touch at most half of the cells.");
MISTAKE(empty_answer_rejected, "A solution is saved only if it has at least one touch.");
MISTAKE(node_budget, "The search gives up after 100000 rows to stay within the time limit.");

class Search {
 public:
  explicit Search(const Board& board) : n_(board.n), start_(board.dark), dark_(board.dark) {
    if (limit_is_dark_count) best_count_ = count_cells(dark_) + 1;
    if (limit_is_half_area) best_count_ = n_ * n_ / 2 + 1;
    best_prefix_.fill(infinity);
  }

  void print_answer() {
    choose(first_cell_never_touched ? 1 : 0);
    if (empty_answer_rejected && best_count_ == infinity) {
      std::puts("-1");
    } else {
      print_rows(n_, best_);
    }
  }

 private:
  void toggle(int r, unsigned touches) {
    if (r > 0) dark_[r - 1] ^= touches;
    dark_[r] ^= spread(touches, n_);
    if (r + 1 < n_) dark_[r + 1] ^= touches;
  }

  bool may_touch(int c) const {
    const unsigned cell = 1U << c;
    if (touches_only_dark_cells) return has_bit(dark_[0], c);
    if (touch_must_light_a_cell || touch_must_gain) {
      const unsigned beside = spread(cell, n_);
      const int lit = std::popcount(dark_[0] & beside) + std::popcount(dark_[1] & cell);
      return touch_must_gain ? 2 * lit >= std::popcount(beside) + 1 : lit > 0;
    }
    if (no_adjacent_touches) return (marks_[0] & cell >> 1) == 0;
    if (half_of_first_row_at_most) return count_ < (n_ + 1) / 2;
    return !lit_first_row_left_alone || start_[0] != 0;
  }

  // Decides the first row from column c onward.
  void choose(int c) {
    if (stopped_) return;
    if (c >= n_) {
      force(1);
      return;
    }
    if (may_touch(c)) {
      const unsigned cell = 1U << c;
      toggle(0, cell);
      marks_[0] |= cell;
      ++count_;
      choose(c + 1);
      if (!counter_not_undone) --count_;
      if (!mark_not_undone) marks_[0] &= ~cell;
      if (!touch_not_undone) toggle(0, cell);
    }
    choose(c + 1);
  }

  // Whether the branch can be dropped once row r has been touched.
  bool hopeless(int r) const {
    if (cut_by_best_prefix && count_ > best_prefix_[r]) return true;
    if (stops_when_not_improved) return false;
    int needed = 0;
    if (bound_one_per_row) needed = n_ - 1 - r;
    if (bound_all_dark_cells) needed = count_cells(dark_);
    if (bound_third_of_dark) needed = (count_cells(dark_) + 2) / 3;
    if (bound_row_counted_twice) needed = std::popcount(marks_[r]);
    return count_ + needed >= best_count_;
  }

  // Makes the touches in row r that light the row above, and goes on down.
  void force(int r) {
    if (node_budget && ++nodes_ > 100000) stopped_ = true;
    const unsigned touches = dark_[r - 1];
    if (touches == 0) {
      if (r == n_ || lit_row_means_solved || (two_lit_rows_mean_solved && dark_[r] == 0)) {
        record();
        return;
      }
      if (lit_row_is_dead_end) return;
    }
    if (r == n_) return;
    const int added = std::popcount(touches);
    const int best_before = best_count_;
    toggle(r, touches);
    marks_[r] = touches;
    count_ += added;
    prefix_[r] = count_;
    const bool cut = hopeless(r);
    if (!cut) force(r + 1);
    count_ -= added;
    marks_[r] = 0;
    if (cut_skips_undo && cut) return;
    if (success_skips_undo && r == n_ - 1 && best_count_ < best_before) return;
    toggle(r, touches);
  }

  void record() {
    if (empty_answer_rejected && count_ == 0) return;
    if (count_ >= best_count_) {
      if (stops_when_not_improved) stopped_ = true;
      return;
    }
    best_count_ = count_;
    best_ = marks_;
    best_prefix_ = prefix_;
    if (returns_on_first_success) stopped_ = true;
  }

  int n_;
  Rows start_;
  Rows dark_;
  Rows marks_{};
  Rows best_{};
  std::array<int, max_size> prefix_{};  // Touches made up to and including each row.
  std::array<int, max_size> best_prefix_{};
  int count_ = 0;
  int best_count_ = infinity;
  int nodes_ = 0;
  bool stopped_ = false;
};

void solve() { Search(read_board()).print_answer(); }

}  // namespace

int main(int argc, char** argv) { return blind::run(argc, argv, solve); }
