// The verdict on an output for a whole input.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fillsquare/check.hpp"
#include "fillsquare/solve.hpp"
#include "solve/answers.hpp"
#include "support/lines.hpp"
#include "text/dialect.hpp"

namespace fillsquare {

/// Empty if `answer` lights `board` with `fewest` touches. Otherwise one line that says what the
/// answer does instead and, if a slip such as mirroring explains it, names the slip. The sizes must
/// be equal.
[[nodiscard]] std::optional<std::string> diagnose(const Board& board, const Pattern& answer,
                                                  int fewest);

/// Whether `answer` reaches the dialect's goal with `fewest` touches. It may still be wrong, if the
/// dialect wants another of several such answers.
[[nodiscard]] bool is_minimum(const Dialect& dialect, const Board& board, const Pattern& answer,
                              int fewest);

/// Empty if `answer` is right. Otherwise one line that says what is wrong, with the answer as its
/// implied subject.
[[nodiscard]] std::optional<std::string> why_wrong(const Dialect& dialect, const Board& board,
                                                   const std::optional<Solution>& minimum,
                                                   const BoardAnswer& answer);

/// An input, the answers that an output gave to it, and the verdict.
struct Attempt {
  const Dialect* dialect;
  Input input;
  /// The answers up to the first that could not be read.
  std::vector<BoardAnswer> answers = {};
  /// The verdict on the output as a whole, such as PE or TLE. Empty if the output has exactly one
  /// readable answer for each board.
  std::optional<Judgement> run_failure = {};
  /// The index of the board that `judgement` is about, which starts as the first board that fails.
  /// It is `input.size()` if no board can be blamed.
  std::size_t place = 0;
  Judgement judgement = {};

  [[nodiscard]] bool passed() const { return judgement.verdict == Verdict::accepted; }
  /// The board at `place`, or the last board if none can be blamed.
  [[nodiscard]] const Board& board() const {
    return input.boards[std::min(place, input.size() - 1)];
  }

  /// Sets `place` and `judgement` for one board. A `run_failure` is charged to the first board
  /// without an answer and to those after it, or to the last board if all have one.
  void judge_board(std::size_t board_place);
  /// Sets them for the first board that fails. If none does, `judgement` accepts them all.
  void judge_all();
};

/// Accepts any true minimum, unless the dialect settles ties. OLE if `output` is larger than the
/// dialect allows. The dialect must outlive the result, and have an answer for each board.
[[nodiscard]] Attempt check_output(const Dialect& dialect, Input input, std::string_view output,
                                   int threads = 1);

/// An attempt with no output to judge, such as a run that crashed.
[[nodiscard]] Attempt failed_attempt(const Dialect& dialect, Input input,
                                     const Judgement& judgement);

/// The verdict PE.
[[nodiscard]] Judgement presentation_error(const TextFault& fault);

}  // namespace fillsquare
