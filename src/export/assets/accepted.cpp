// Accepted: lights the board with the fewest touches.
#include "answers.hpp"
#include "solutions.hpp"

int main() {
  using namespace square;
  answer_each(
      [](const Grid& board) { return best_pattern(board, all_solutions(board), fewer_touches); });
}
