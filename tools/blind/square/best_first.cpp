// Branch and bound in best-first order. A state is a chase stopped at some row, and a queue with
// one bucket per cost hands out the cheapest. The first finished state to come out is the answer.
#include <unordered_set>

#include "common.hpp"

namespace {

using namespace blind;

MISTAKE(seeds_cost_nothing, "Every first row enters the queue at cost zero.");
MISTAKE(seeds_at_most_seven, "First rows with more than seven touches are not queued.");
MISTAKE(seeds_below_n_touches, "First rows are queued by touch count, from 0 to n - 1.");
MISTAKE(seeds_need_a_touch, "First rows are queued by touch count, starting from one.");
MISTAKE(goal_tested_on_push, "A solution is accepted when it is queued, not when it comes out.");
MISTAKE(goal_one_row_early, "A state is finished if the last row needs no touches.");
MISTAKE(goal_ignores_leftover, "Any state that reaches the last row is accepted.");
MISTAKE(cost_not_accumulated, "A state's cost is that of its latest row alone.");
MISTAKE(step_charges_old_row, "A step is charged for the row it leaves, not the row it touches.");
MISTAKE(estimate_rows_left, "The priority adds one touch for each row that is left.");
MISTAKE(estimate_dark_below, "The priority adds a touch for each input dark cell in later rows.");
MISTAKE(estimate_half_of_cells, "The priority adds half of the cells in the rows that are left.");
MISTAKE(estimate_kept_in_cost, "The priority, with its look-ahead, is carried on as the cost.");
MISTAKE(bucket_size_read_once, "States that join the bucket being emptied are never taken out.");
MISTAKE(buckets_to_150, "The queue has buckets for costs up to 150.");
MISTAKE(buckets_below_area, "The scan of the buckets stops before cost n * n.");
MISTAKE(buckets_of_1000, "A bucket holds 1000 states and drops the rest.");
MISTAKE(pool_of_65536, "The pool holds 65536 states, and later ones are dropped.");
MISTAKE(beam_of_1000, "Only the 1000 cheapest states of each row are expanded.");
MISTAKE(visited_by_row_mask, "States with the same row and touches are merged, whatever is above.");
MISTAKE(visited_ignores_depth,
        "States with the same two rows of touches are merged across depths.");
MISTAKE(first_row_in_12_bits, "A state has a 12-bit field for its first row.");
MISTAKE(prints_rows_bottom_up, "The path is printed from its end without being reversed.");

struct State {
  std::uint16_t first;
  std::uint16_t above;    // The touches in the row above `row`.
  std::uint16_t touches;  // The touches in `row`.
  std::uint16_t row;
  int cost;
};

class Search {
 public:
  explicit Search(const Board& board)
      : board_(board), n_(board.n), buckets_(bucket_count(n_)), visited_(n_ << n_) {}

  // The first row of the cheapest solution, or -1 if the search finds none.
  int run() {
    seed();
    for (std::vector<State>& bucket : buckets_) {
      const std::size_t size_at_start = bucket.size();
      for (std::size_t i = 0; i < (bucket_size_read_once ? size_at_start : bucket.size()); ++i) {
        expand(bucket[i]);
        if (answer_ >= 0) return answer_;
      }
      // A priority never falls, so the scan does not come back to this bucket.
      std::vector<State>().swap(bucket);
      ++current_;
    }
    return -1;
  }

 private:
  static int bucket_count(int n) {
    if (buckets_to_150) return 151;
    if (buckets_below_area) return n * n;
    return 3 * n * n + 1;
  }

  // The touches that the state forces in the next row.
  unsigned forced(const State& state) const {
    return board_.dark[state.row] ^ state.above ^ spread(state.touches, n_);
  }

  bool finished(const State& state) const {
    if (goal_one_row_early && state.row == n_ - 2 && forced(state) == 0) return true;
    return state.row == n_ - 1 && (goal_ignores_leftover || forced(state) == 0);
  }

  int estimate(const State& state) const {
    const int rows_left = n_ - 1 - state.row;
    if (estimate_rows_left) return rows_left;
    if (estimate_half_of_cells) return rows_left * n_ / 2;
    if (estimate_kept_in_cost && rows_left > 0) return std::popcount(forced(state));
    int count = 0;
    if (estimate_dark_below) {
      for (int r = state.row + 1; r < n_; ++r) count += std::popcount(board_.dark[r]);
    }
    return count;
  }

  void push(State state) {
    if (goal_tested_on_push && finished(state)) answer_ = state.first;
    const int priority = state.cost + estimate(state);
    if (estimate_kept_in_cost) state.cost = priority;
    const std::size_t index = std::max(priority, current_);
    if (index >= buckets_.size()) return;
    if (buckets_of_1000 && buckets_[index].size() >= 1000) return;
    if (pool_of_65536 && ++pushed_ > 65536) return;
    buckets_[index].push_back(state);
  }

  void seed() {
    for (unsigned first = 0; first < 1U << n_; ++first) {
      const int count = std::popcount(first);
      if (seeds_at_most_seven && count > 7) continue;
      if (seeds_below_n_touches && count == n_) continue;
      if (seeds_need_a_touch && count == 0) continue;
      State state{};
      state.first = first_row_in_12_bits ? first & low_bits(12) : first;
      state.touches = first;
      state.cost = seeds_cost_nothing ? 0 : count;
      push(state);
    }
  }

  bool dropped(const State& state) {
    if (beam_of_1000) return ++expanded_[state.row] > 1000;
    if (visited_ignores_depth) return !pairs_.insert(state.above << n_ | state.touches).second;
    if (!visited_by_row_mask) return false;
    const int key = state.row << n_ | state.touches;
    const bool seen = visited_[key];
    visited_[key] = true;
    return seen;
  }

  void expand(State state) {
    if (dropped(state)) return;
    if (finished(state)) {
      answer_ = state.first;
      return;
    }
    if (state.row == n_ - 1) return;
    const unsigned next = forced(state);
    if (cost_not_accumulated) state.cost = 0;
    state.cost += std::popcount(step_charges_old_row ? unsigned{state.touches} : next);
    state.above = state.touches;
    state.touches = next;
    ++state.row;
    push(state);
  }

  Board board_;
  int n_;
  std::vector<std::vector<State>> buckets_;
  std::vector<bool> visited_;
  std::unordered_set<int> pairs_;
  std::array<int, max_size> expanded_{};
  int current_ = 0;
  int pushed_ = 0;
  int answer_ = -1;
};

void solve() {
  const Board board = read_board();
  if (board.n == 0) return;
  const int first = Search(board).run();
  Rows touches = first < 0 ? Rows{} : chase(board, first);
  if (prints_rows_bottom_up) std::reverse(touches.begin(), touches.begin() + board.n);
  print_rows(board.n, touches);
}

}  // namespace

int main(int argc, char** argv) { return blind::run(argc, argv, solve); }
