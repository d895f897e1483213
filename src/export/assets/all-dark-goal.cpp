// Wrong: heads for the opposite goal, and so switches every LED the wrong way.
#include "answers.hpp"
#include "solutions.hpp"

int main() {
  using namespace square;
  answer_each([](Grid board) {
    for (Row& row : board) row ^= full_row(board.size());
    return best_pattern(board, all_solutions(board), fewer_touches);
  });
}
