// Keeps the board as an array of cells, steps the first row like an odometer, and chases the dark
// cells down one touch at a time.
#include "common.hpp"

namespace {

using namespace blind;

MISTAKE(size_read_as_one_digit, "The size is read as a single character.");
MISTAKE(newlines_read_as_cells, "Cells are read with %c, which does not skip line ends.");
MISTAKE(line_buffer_of_16, "Rows are read by fgets into 16 bytes, too few for 15 and a newline.");
MISTAKE(scanf_width_of_14, "Rows are read with %14s.");
MISTAKE(board_not_restored, "The board is not restored before the next first row.");
MISTAKE(last_row_not_restored, "The copy that restores the board leaves out the last row.");
MISTAKE(marks_not_cleared, "Touch marks of earlier attempts are not cleared.");
MISTAKE(first_row_not_marked, "Touches in the first row are made but not marked.");
MISTAKE(left_guard_strict, "The left neighbour is toggled only if its column is above zero.");
MISTAKE(right_guard_tests_row, "The guard of the right neighbour tests the row index.");
MISTAKE(centre_not_toggled, "A touch toggles the neighbours but not the cell itself.");
MISTAKE(rows_of_15_unguarded, "Rows are 15 wide and the right neighbour has no guard.");
MISTAKE(check_skips_first_cell, "The test of the last row starts at column 1.");
MISTAKE(check_skips_last_cell, "The test of the last row stops one column early.");
MISTAKE(check_flag_overwritten, "Each cell of the last row overwrites the verdict.");
MISTAKE(check_flag_not_reset, "The solved flag stays false after the first failed attempt.");
MISTAKE(counts_toggles, "Toggled cells are counted instead of touches.");
MISTAKE(first_row_counted_twice,
        "Every first-row touch is counted twice, when chosen and when made.");
MISTAKE(odometer_no_carry_reset, "The odometer sets the next digit without clearing lower ones.");
MISTAKE(odometer_ends_early, "The odometer stops as soon as its top digit has been tried once.");
MISTAKE(best_only_gains_marks, "Saving a better answer adds its marks and erases none.");
MISTAKE(best_copy_skips_last_row, "Saving the answer leaves out the last row.");
MISTAKE(best_copy_of_area_bytes, "Saving the answer copies n * n bytes of an array 15 wide.");
MISTAKE(output_rows_unterminated, "Output rows of 15 bytes have no terminator at size 15.");
MISTAKE(prints_transposed, "Row and column are swapped on output.");
MISTAKE(prints_lower_case, "Touches are printed as a lower-case x.");
MISTAKE(prints_count_first, "The number of touches is printed before the answer.");

// Cells lie in one array, `stride` to a row, with a margin that absorbs toggles off the board.
constexpr int stride = max_size + 1;
using Cells = std::array<char, stride*(max_size + 2)>;

int at(int r, int c) { return (r + 1) * stride + c; }

int read_size() {
  int n = 0;
  if (std::scanf(size_read_as_one_digit ? "%1d" : "%d", &n) != 1) return 0;
  for (int next = 0; next != '\n' && next != EOF;) next = std::getchar();
  return std::clamp(n, 0, max_size);
}

Cells read_lit_cells(int n) {
  Cells lit{};
  for (int r = 0; r < n; ++r) {
    std::array<char, 32> line{};
    if (newlines_read_as_cells) {
      for (int c = 0; c < n; ++c) line[c] = static_cast<char>(std::getchar());
    } else if (line_buffer_of_16) {
      if (std::fgets(line.data(), 16, stdin) == nullptr) break;
    } else if (std::scanf(scanf_width_of_14 ? "%14s" : "%31s", line.data()) != 1) {
      break;
    }
    for (int c = 0; c < n; ++c) lit[at(r, c)] = line[c] == '*' ? 1 : 0;
  }
  return lit;
}

// Touches the cell if `on` is 1. Taking `on` as a number spares the chase a branch per cell.
inline void touch(Cells& lit, int r, int c, int on) {
  lit[at(r - 1, c)] ^= on;
  lit[at(r, c - 1)] ^= on;
  lit[at(r, c)] ^= on;
  lit[at(r, c + 1)] ^= on;
  lit[at(r + 1, c)] ^= on;
}

// Turns a true touch into one whose guards are wrong.
void distort_touch(Cells& lit, int n, int r, int c) {
  if (left_guard_strict && c == 1) lit[at(r, 0)] ^= 1;
  if (right_guard_tests_row && r == n - 1) lit[at(r, c + 1)] ^= 1;
  if (centre_not_toggled) lit[at(r, c)] ^= 1;
  if (rows_of_15_unguarded && c == max_size - 1) lit[at(r + 1, 0)] ^= 1;
}

// Makes the touches in `first` and all that they force, and marks them.
void attempt(Cells& lit, Cells& marks, const std::vector<char>& first) {
  const int n = static_cast<int>(first.size());
  const bool distorted =
      left_guard_strict || right_guard_tests_row || centre_not_toggled || rows_of_15_unguarded;
  if (distorted) {
    for (int r = 0; r < n; ++r) {
      for (int c = 0; c < n; ++c) {
        if (r == 0 ? first[c] == 0 : lit[at(r - 1, c)] != 0) continue;
        marks[at(r, c)] = 1;
        touch(lit, r, c, 1);
        distort_touch(lit, n, r, c);
      }
    }
    return;
  }
  for (int c = 0; c < n; ++c) {
    if (!first_row_not_marked) marks[at(0, c)] |= first[c];
    touch(lit, 0, c, first[c]);
  }
  for (int r = 1; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      const int on = lit[at(r - 1, c)] ^ 1;
      marks[at(r, c)] |= on;
      touch(lit, r, c, on);
    }
  }
}

bool last_row_lit(const Cells& lit, int n) {
  bool solved = true;
  const int end = check_skips_last_cell ? n - 1 : n;
  for (int c = check_skips_first_cell ? 1 : 0; c < end; ++c) {
    if (check_flag_overwritten) solved = true;
    if (lit[at(n - 1, c)] == 0) solved = false;
  }
  return solved;
}

int count_marks(const Cells& marks, int n) {
  int count = 0;
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) {
      if (marks[at(r, c)] == 0) continue;
      ++count;
      if (counts_toggles) count += (r > 0) + (r < n - 1) + (c > 0) + (c < n - 1);
      if (first_row_counted_twice && r == 0) ++count;
    }
  }
  return count;
}

// Steps to the next first row, with the last column as the lowest digit. False after the last.
bool advance(std::vector<char>& first) {
  if (odometer_ends_early && first[0] != 0) return false;
  for (int c = static_cast<int>(first.size()) - 1; c >= 0; --c) {
    if (first[c] == 0) {
      first[c] = 1;
      return true;
    }
    if (!odometer_no_carry_reset) first[c] = 0;
  }
  return false;
}

void save(Cells& best, const Cells& marks, int n) {
  for (int r = 0; r < (best_copy_skips_last_row ? n - 1 : n); ++r) {
    for (int c = 0; c < n; ++c) {
      if (best_copy_of_area_bytes && r * max_size + c >= n * n) return;
      if (best_only_gains_marks && marks[at(r, c)] == 0) continue;
      best[at(r, c)] = marks[at(r, c)];
    }
  }
}

void print(const Cells& best, int n) {
  const char mark = prints_lower_case ? 'x' : 'X';
  for (int line = 0; line < n; ++line) {
    // A row with no terminator runs on through all the rows after it.
    const int last = output_rows_unterminated && n == max_size ? n - 1 : line;
    for (int r = line; r <= last; ++r) {
      for (int c = 0; c < n; ++c) {
        std::putchar(best[prints_transposed ? at(c, r) : at(r, c)] != 0 ? mark : '.');
      }
    }
    std::putchar('\n');
  }
}

void solve() {
  const int n = read_size();
  if (n == 0) return;
  const Cells start = read_lit_cells(n);
  Cells lit = start;
  Cells marks{};
  Cells best{};
  int best_count = infinity;
  bool solved = true;
  std::vector<char> first(n);
  do {
    if (!board_not_restored) {
      std::copy_n(start.begin(), at(last_row_not_restored ? n - 1 : n, 0), lit.begin());
    }
    if (!marks_not_cleared) marks = {};
    if (!check_flag_not_reset) solved = true;
    attempt(lit, marks, first);
    solved = solved && last_row_lit(lit, n);
    if (!solved) continue;
    const int count = count_marks(marks, n);
    if (count < best_count) {
      best_count = count;
      save(best, marks, n);
    }
  } while (advance(first));
  if (prints_count_first) std::printf("%d\n", best_count);
  print(best, n);
}

}  // namespace

int main(int argc, char** argv) { return blind::run(argc, argv, solve); }
