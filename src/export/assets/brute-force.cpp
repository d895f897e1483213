// Too slow: tries all 2^(N*N) patterns.
#include "answers.hpp"

namespace {

using namespace square;

/// Counts upwards, with a row for each digit. False after the last pattern.
bool advance(Grid& pattern) {
  for (Row& row : pattern) {
    if (row++ != full_row(pattern.size())) return true;
    row = 0;
  }
  return false;
}

}  // namespace

int main() {
  answer_each([](const Grid& board) {
    Grid best;
    Grid pattern(board.size());
    do {
      std::size_t r = 0;
      while (r < board.size() && dark_in_row(board, pattern, r) == 0) ++r;
      if (r == board.size() && (best.empty() || count_cells(pattern) < count_cells(best)))
        best = pattern;
    } while (advance(pattern));
    return best;
  });
}
