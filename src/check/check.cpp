#include "fillsquare/check.hpp"

#include <fmt/format.h>

#include "check/attempt.hpp"
#include "fillsquare/solve.hpp"
#include "puzzle/rule.hpp"
#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare {
namespace {

int fewest_touches(const Board& board) {
  const std::optional<Solution> solution = solve(board);
  if (!solution) throw Error("the board is unsolvable, so no output can be judged against it");
  return solution->pattern.count();
}

bool lights(const Board& board, const Pattern& pattern) {
  return board_solved_by(pattern) == board;
}

std::string likely_slip(const Board& board, const Pattern& answer, int fewest) {
  const std::array<std::pair<Pattern, std::string_view>, 5> variants = {{
      {transposed(answer), "transposed (rows and columns exchanged)"},
      {mirrored(answer), "mirrored left to right"},
      {upside_down(answer), "mirrored top to bottom"},
      {mirrored(upside_down(answer)), "mirrored both ways (turned by 180 degrees)"},
      {~answer, "X and . were exchanged"},
  }};
  if (lights(~board, answer)) return "; it aims at all-dark, but the goal is to light every LED";
  for (const auto& [variant, change] : variants) {
    if (variant.count() == fewest && lights(board, variant)) {
      return fmt::format("; it would be right if {}", change);
    }
  }
  for (const auto& [variant, change] : variants) {
    if (lights(board, variant)) {
      return fmt::format("; it would light the board, with too many touches, if {}", change);
    }
  }
  return "";
}

}  // namespace

std::optional<std::string> diagnose(const Board& board, const Pattern& answer, int fewest) {
  if (lights(board, answer)) {
    if (answer.count() == fewest) return std::nullopt;
    return fmt::format("lights the board, but with {} where {} suffice{}",
                       counted(answer.count(), "touch"), fewest, fewest == 1 ? "s" : "");
  }
  const Board dark = ~touched(board, answer);
  const auto [row, column] = first_cell(dark);
  return fmt::format("leaves {} dark, {}at row {}, column {}{}", counted(dark.count(), "LED"),
                     dark.count() == 1 ? "" : "the first ", row + 1, column + 1,
                     likely_slip(board, answer, fewest));
}

std::string_view to_string(Verdict verdict) {
  constexpr std::array<std::string_view, 8> words = {"AC",  "WA",  "PE", "TLE",
                                                     "MLE", "OLE", "RE", "MISSING"};
  static_assert(words.size() == static_cast<std::size_t>(Verdict::missing) + 1);
  return words.at(static_cast<std::size_t>(verdict));
}

Judgement presentation_error(const TextFault& fault) {
  return {Verdict::presentation_error,
          fmt::format("line {}, column {}: {}", fault.line, fault.column, fault.cause)};
}

Judgement check(const Board& board, const Pattern& answer) {
  const int fewest = fewest_touches(board);
  if (answer.shape() != board.shape()) {
    return {Verdict::presentation_error, fmt::format("the pattern has size {}, but the board {}",
                                                     answer.shape(), board.shape())};
  }
  if (auto mistake = diagnose(board, answer, fewest))
    return {Verdict::wrong_answer, std::move(*mistake)};
  return {Verdict::accepted,
          fmt::format("lights the board with {}, the minimum", counted(fewest, "touch"))};
}

Judgement check(const Board& board, std::string_view output) {
  const auto [answers, fault] = read_answers(own_dialect(), {{board}}, output);
  if (!fault) return check(board, answers[0].pattern.value());
  // An unsolvable board is the jury's fault, so it throws before the output is blamed.
  fewest_touches(board);  // The jury's fault comes before the contestant's.
  return presentation_error(*fault);
}

}  // namespace fillsquare
