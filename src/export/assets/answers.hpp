// The part of a solution that reads each board and prints its answer.
#pragma once

#include "input.hpp"
#include "settings.hpp"

namespace square {

/// `solve` turns a board into a pattern of touches.
template <class Solve>
void answer_each(Solve solve) {
  const Dialect& text = problem_text;
  for (const NamedBoard& each :
       InputReader(text, read_bytes(stdin, text.max_bytes), false).boards) {
    const Grid pattern = solve(each.board);
    std::string answer = text.name_line ? each.name + " " : "";
    if (text.counts) answer += std::to_string(count_cells(pattern)) + "\n";
    for (std::size_t r = 0; r < pattern.size() && !text.counts; ++r) {
      for (std::size_t c = 0; c < pattern.size(); ++c) {
        answer += (pattern[r] >> c & 1) != 0 ? text.touch : text.leave;
        answer += c + 1 < pattern.size() ? text.separator : "\n";
      }
    }
    std::fputs(answer.c_str(), stdout);
  }
}

}  // namespace square
