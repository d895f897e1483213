// Brings the system of one equation per cell to echelon form in an integer matrix, then substitutes
// back by a recursion that branches at each free variable.
#include "common.hpp"

namespace {

using namespace blind;

MISTAKE(direction_loop_of_four, "The loop over five offsets runs over only the first four.");
MISTAKE(guard_allows_column_n, "The neighbour guard accepts column n.");
MISTAKE(guard_allows_row_n, "The neighbour guard accepts row n, which hits the right-hand side.");
MISTAKE(matrix_of_200, "The matrix has room for 200 variables.");
MISTAKE(cell_index_in_signed_char, "A neighbour's index is held in a signed char.");
MISTAKE(elimination_omits_target, "Adding one equation to another omits the right-hand side.");
MISTAKE(factor_read_in_loop, "The factor is read again after its own entry has been cleared.");
MISTAKE(negative_remainders, "Rows are subtracted with % 2, and only +1 is accepted as a pivot.");
MISTAKE(band_of_n_columns, "Row operations cover n columns past the pivot, despite row swaps.");
MISTAKE(band_one_row_short, "A column is cleared in only the n - 1 equations below the pivot.");
MISTAKE(last_column_not_pivoted, "Elimination stops one column early and leaves that value zero.");
MISTAKE(substitution_skips_next, "Back substitution starts two columns past the pivot.");
MISTAKE(substitution_skips_last, "Back substitution leaves out the last variable.");
MISTAKE(substitution_in_place, "Back substitution overwrites the right-hand side of the matrix.");
MISTAKE(sum_not_reduced, "The substituted sum is compared with the target without modulo 2.");
MISTAKE(recursion_ends_at_zero, "The recursion ends at variable 0 without working it out.");
MISTAKE(free_value_not_reset, "A free variable stays 1 after its branch returns.");
MISTAKE(free_cost_on_wrong_branch, "A free variable costs a touch when it is 0, not when it is 1.");
MISTAKE(pivot_touches_not_counted, "Only free variables add to the count.");
MISTAKE(count_incremented_in_call, "The count is passed as ++count and stays raised for branch 0.");
MISTAKE(second_branch_only_on_failure, "The second branch runs only if the first found nothing.");
MISTAKE(answer_not_copied, "The working values are printed instead of a copy of the best.");
MISTAKE(best_starts_at_0x3f, "The best count starts at 0x3f rather than 0x3f3f3f3f.");
MISTAKE(best_starts_at_0x7f, "The best count starts at 0x7f rather than 0x7fffffff.");
MISTAKE(output_index_off_by_one, "Variables are numbered from 0 but printed from 1.");

class Solver {
 public:
  explicit Solver(const Board& board)
      : n_(board.n),
        size_(matrix_of_200 ? std::min(n_ * n_, 200) : n_ * n_),
        matrix_(size_, std::vector<int>(size_ + 1)),
        row_of_(size_, -1),
        values_(n_ * n_ + 1),
        best_(values_) {
    for (int cell = 0; cell < size_; ++cell) write_equation(board, cell);
    if (best_starts_at_0x3f) best_count_ = 0x3f;
    if (best_starts_at_0x7f) best_count_ = 0x7f;
  }

  void print_answer() {
    eliminate();
    search(last_column_not_pivoted ? size_ - 2 : size_ - 1, 0);
    const std::vector<int>& answer = answer_not_copied ? values_ : best_;
    const int offset = output_index_off_by_one ? 1 : 0;
    print_cells(n_, [&](int r, int c) { return answer[r * n_ + c + offset] != 0; });
  }

 private:
  void write_equation(const Board& board, int cell) {
    constexpr std::array<int, 5> row_step{0, -1, 1, 0, 0};
    constexpr std::array<int, 5> column_step{0, 0, 0, -1, 1};
    const int rows = guard_allows_row_n ? n_ + 1 : n_;
    const int columns = guard_allows_column_n ? n_ + 1 : n_;
    matrix_[cell][size_] = has_bit(board.dark[cell / n_], cell % n_) ? 1 : 0;
    for (int d = 0; d < (direction_loop_of_four ? 4 : 5); ++d) {
      const int r = cell / n_ + row_step[d];
      const int c = cell % n_ + column_step[d];
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      const int other = r * n_ + c;
      if (cell_index_in_signed_char && other > INT8_MAX) continue;
      if (other <= size_) matrix_[cell][other] = 1;
    }
  }

  void subtract(std::vector<int>& row, const std::vector<int>& pivot, int column) const {
    const auto update = [&](int j) {
      if (factor_read_in_loop && row[column] == 0) return;
      row[j] = negative_remainders ? (row[j] - pivot[j]) % 2 : row[j] ^ pivot[j];
    };
    const int end = band_of_n_columns ? std::min(size_, column + n_ + 1) : size_;
    for (int j = column; j < end; ++j) update(j);
    if (!elimination_omits_target) update(size_);
  }

  void eliminate() {
    int rank = 0;
    for (int column = 0; column < size_; ++column) {
      int pivot = rank;
      while (pivot < size_ && matrix_[pivot][column] != 1) ++pivot;
      if (pivot == size_) continue;
      matrix_[rank].swap(matrix_[pivot]);
      const int end = band_one_row_short ? std::min(size_, rank + n_) : size_;
      for (int row = rank + 1; row < end; ++row) {
        if (matrix_[row][column] != 0) subtract(matrix_[row], matrix_[rank], column);
      }
      row_of_[column] = rank++;
    }
  }

  int substitute(int variable) {
    std::vector<int>& row = matrix_[row_of_[variable]];
    const int end = substitution_skips_last ? size_ - 1 : size_;
    int sum = 0;
    for (int j = variable + (substitution_skips_next ? 2 : 1); j < end; ++j) {
      sum += row[j] & values_[j];
    }
    if (sum_not_reduced) return sum != row[size_] ? 1 : 0;
    const int value = (sum + row[size_]) & 1;
    if (substitution_in_place) row[size_] = value;
    return value;
  }

  // Assigns `variable` and all below it. Returns whether that improved the best answer.
  bool search(int variable, int count) {
    // A true system needs far fewer steps. The cap keeps a damaged one quick.
    if (count >= best_count_ || ++steps_ > 200000) return false;
    if (variable < (recursion_ends_at_zero ? 1 : 0)) {
      best_count_ = count;
      best_ = values_;
      return true;
    }
    if (row_of_[variable] < 0) return branch(variable, count);
    values_[variable] = substitute(variable);
    return search(variable - 1, pivot_touches_not_counted ? count : count + values_[variable]);
  }

  bool branch(int variable, int count) {
    values_[variable] = 1;
    const bool improved = search(variable - 1, free_cost_on_wrong_branch ? count : count + 1);
    if (improved && second_branch_only_on_failure) return true;
    if (!free_value_not_reset) values_[variable] = 0;
    if (free_cost_on_wrong_branch || count_incremented_in_call) ++count;
    return search(variable - 1, count) || improved;
  }

  int n_;
  int size_;
  std::vector<std::vector<int>> matrix_;  // Column `size_` is the right-hand side.
  std::vector<int> row_of_;               // The pivot row of each variable, or -1 if it is free.
  std::vector<int> values_;
  std::vector<int> best_;
  int best_count_ = infinity;
  int steps_ = 0;
};

void solve() { Solver(read_board()).print_answer(); }

}  // namespace

int main(int argc, char** argv) { return blind::run(argc, argv, solve); }
