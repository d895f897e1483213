// Wrong: stops at the lowest first row that lights the board, and never minimises.
#include "answers.hpp"
#include "solutions.hpp"

int main() {
  using namespace square;
  answer_each([](const Grid& board) {
    const auto lower = [](Solution a, Solution b) { return a.first_row < b.first_row; };
    return best_pattern(board, all_solutions(board), lower);
  });
}
