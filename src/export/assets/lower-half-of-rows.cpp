// Wrong: searches only the first rows below 2^(N-1), so it never touches the top right cell.
#include "answers.hpp"
#include "solutions.hpp"

int main() {
  using namespace square;
  answer_each([](const Grid& board) {
    std::vector<Solution> searched;
    for (const Solution solution : all_solutions(board)) {
      if (solution.first_row <= full_row(board.size()) / 2) searched.push_back(solution);
    }
    return best_pattern(board, searched, fewer_touches);
  });
}
