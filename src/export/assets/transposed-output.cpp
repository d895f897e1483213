// Wrong: finds the minimum, but prints its columns as rows.
#include "answers.hpp"
#include "solutions.hpp"

int main() {
  using namespace square;
  answer_each([](const Grid& board) {
    const Grid pattern = best_pattern(board, all_solutions(board), fewer_touches);
    Grid transposed(pattern.size());
    for (std::size_t r = 0; r < pattern.size(); ++r) {
      for (std::size_t c = 0; c < pattern.size(); ++c) transposed[c] |= (pattern[r] >> c & 1) << r;
    }
    return transposed;
  });
}
