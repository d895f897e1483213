#include "fillsquare/check.hpp"

#include <fmt/format.h>

#include "fillsquare/solve.hpp"
#include "support/words.hpp"
#include "text/read.hpp"
#include "validate/attempt.hpp"
#include "validate/audit.hpp"

namespace fillsquare {
namespace {

int fewest_touches(const Board& board) {
  const std::optional<Solution> solution = solve(board);
  if (!solution) throw Error("the board is unsolvable, so no output can be judged against it");
  return solution->pattern.count();
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  constexpr std::array<std::string_view, 8> words = {"AC",  "WA",  "PE", "TLE",
                                                     "MLE", "OLE", "RE", "MISSING"};
  static_assert(words.size() == static_cast<std::size_t>(Verdict::missing) + 1);
  return words.at(static_cast<std::size_t>(verdict));
}

Judgement check(const Board& board, const Pattern& answer) {
  const int fewest = fewest_touches(board);
  if (answer.size() != board.size()) {
    return {Verdict::presentation_error,
            fmt::format("the pattern has size {}, but the board {}", answer.size(), board.size())};
  }
  if (auto mistake = diagnose(board, answer, fewest))
    return {Verdict::wrong_answer, std::move(*mistake)};
  return {Verdict::accepted,
          fmt::format("lights the board with {}, the minimum", counted(fewest, "touch"))};
}

Judgement check(const Board& board, std::string_view output) {
  const auto read = read_output(output, board.size());
  if (const Pattern* const answer = std::get_if<Pattern>(&read)) return check(board, *answer);
  fewest_touches(board);  // The jury's fault comes before the contestant's.
  return presentation_error(std::get<TextFault>(read));
}

}  // namespace fillsquare
