// Wrong: keeps the highest first row that lights the board, and never minimises.
#include "answers.hpp"
#include "solutions.hpp"

int main() {
  using namespace square;
  answer_each([](const Grid& board) {
    const auto higher = [](Solution a, Solution b) { return a.first_row > b.first_row; };
    return best_pattern(board, all_solutions(board), higher);
  });
}
