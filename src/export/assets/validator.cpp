// Input validator: stdin must be the exact text of boards whose sizes are allowed and whose minima
// are unique. With --group N, the sizes are those of subtask N; other arguments are ignored. Lines
// end in LF; built on Windows, it takes CRLF too.
#include "bounds.hpp"
#include "input.hpp"
#include "settings.hpp"
#include "solutions.hpp"

namespace {

using namespace square;
using std::to_string;

/// This and the next return nothing if there is no fault.
std::string board_fault(const Grid& board, std::uint64_t sizes) {
  if ((sizes >> board.size() & 1) == 0)
    return "size " + to_string(board.size()) + " is not allowed";
  const std::vector<Solution> solutions = all_solutions(board);
  if (solutions.empty()) return "no pattern lights the board";
  const int fewest = std::min_element(solutions.begin(), solutions.end(), fewer_touches)->touches;
  const auto minima = std::count_if(solutions.begin(), solutions.end(),
                                    [&](Solution solution) { return solution.touches == fewest; });
  return minima == 1 ? "" : to_string(minima) + " patterns tie for the minimum";
}

std::string input_fault(std::uint64_t sizes) {
  const InputReader input(problem_text, read_bytes(stdin, problem_text.max_bytes), true);
  if (input.boards.size() > most_boards) return "more boards than " + to_string(most_boards);
  for (std::size_t i = 0; i < input.boards.size(); ++i) {
    const std::string fault = board_fault(input.boards[i].board, sizes);
    if (!fault.empty()) return "board " + to_string(i + 1) + ": " + fault;
  }
  return input.fault;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv, argv + argc);
  std::uint64_t sizes = allowed_sizes[0];
  std::size_t group = 0;
  for (const std::uint64_t group_sizes : allowed_sizes) {
    const std::string flag[] = {"--group", to_string(group++)};
    if (std::search(words.begin(), words.end(), flag, flag + 2) != words.end()) sizes = group_sizes;
  }
  const std::string fault = input_fault(sizes);
  if (fault.empty()) return exit_valid;
  std::fprintf(stderr, "FAIL %s\n", fault.c_str());
  return exit_invalid;
}
