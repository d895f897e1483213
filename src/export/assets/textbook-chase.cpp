// Too slow: tries all 2^N first rows, each of which forces the rows below it.
#include "answers.hpp"

int main() {
  using namespace square;
  answer_each([](const Grid& board) {
    const std::size_t size = board.size();
    Grid best;
    Grid pattern(size);
    for (std::uint64_t first = 0; first <= full_row(size); ++first) {
      Row row = static_cast<Row>(first);
      Row above = 0;
      for (std::size_t r = 0; r < size; ++r) {
        pattern[r] = row;
        row = full_row(size) ^ board[r] ^ above ^ spread(row, size);
        above = pattern[r];
      }
      if (row == 0 && (best.empty() || count_cells(pattern) < count_cells(best))) best = pattern;
    }
    return best;
  });
}
