// Verdicts on submitted outputs. Safe to call from any thread.
#pragma once

#include <string>
#include <string_view>

#include "fillsquare/grid.hpp"

namespace fillsquare {

/// `check` gives the first three; the others come from running a program or reading a folder.
enum class Verdict {
  accepted,
  wrong_answer,
  presentation_error,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  missing,
};

/// The abbreviation that judges use: AC, WA, PE, TLE, MLE, OLE, RE or MISSING.
[[nodiscard]] std::string_view to_string(Verdict verdict);

struct Judgement {
  Verdict verdict;
  /// One printable line, such as "lights the board, but with 31 touches where 27 suffice".
  std::string reason;
};

/// Accepts any minimum, even one of several that are tied. Throws Error if `board` is unsolvable.
[[nodiscard]] Judgement check(const Board& board, const Pattern& answer);

/// Checks the text that a program printed. Like a judge, it forgives a byte order mark, any line
/// ending, blank lines, and white space around rows.
[[nodiscard]] Judgement check(const Board& board, std::string_view output);

}  // namespace fillsquare
