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

/// Empty if `answer` lights `board` with `fewest` touches. Otherwise one line on what it does
/// instead, with the slip that would explain it if there is one. The sizes must be equal.
[[nodiscard]] std::optional<std::string> diagnose(const Board& board, const Pattern& answer,
                                                  int fewest);

/// Empty if `answer` is right. Otherwise one line on what it does instead.
[[nodiscard]] std::optional<std::string> mistake_in(const Dialect& dialect, const Board& board,
                                                    const std::optional<Solution>& minimum,
                                                    const BoardAnswer& answer);

/// What was answered to an input.
struct Attempt {
  const Dialect* dialect;
  Input input;
  /// As far as they could be read.
  std::vector<BoardAnswer> answers = {};
  /// Set unless there is one answer for each board, and nothing else.
  std::optional<Judgement> fault = {};
  /// The board that `judgement` is about: at first, the first that fails. It is `input.size()` if
  /// that is not known.
  std::size_t place = 0;
  Judgement judgement = {};

  [[nodiscard]] bool passed() const { return judgement.verdict == Verdict::accepted; }
  /// That of `place`, or else the last.
  [[nodiscard]] const Board& board() const {
    return input.boards[std::min(place, input.size() - 1)];
  }

  /// Makes `place` and `judgement` those of one board. The fault is that of the first board that
  /// has no answer, or else of the last.
  void judge_board(std::size_t board_place);
  /// The same for the first board that fails, or for all if none does.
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
