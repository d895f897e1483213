// Draws grids side by side. Wrong cells are marked by characters, and on a terminal by colour too.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/trial.hpp"

namespace fillsquare {

/// Decorates the text of a wrong cell, for instance with a colour. Null leaves it plain.
using Ink = std::string (*)(std::string_view);

struct Panel {
  struct Cell {
    std::string text;
    bool faulty = false;
  };
  std::string title;
  std::vector<std::vector<Cell>> rows = {};
};

/// A grid in the symbols of `dialect`.
[[nodiscard]] Panel panel(std::string title, const Board& board, const Dialect& dialect);
[[nodiscard]] Panel panel(std::string title, const Pattern& pattern, const Dialect& dialect);

/// Returns whole lines. Panels that would pass 100 columns continue below.
[[nodiscard]] std::string side_by_side(std::span<const Panel> panels, Ink ink = nullptr);

/// Draws the board, the submitted pattern, its result and a minimum, with the wrong cells marked
/// and a legend. If the answer only broke a tie the wrong way, draws it as it was printed, beside
/// the wanted one. Without a submitted pattern, draws just the board and a minimum, if there is
/// one.
[[nodiscard]] std::string draw_attempt(const Attempt& attempt, Ink ink = nullptr);

/// `bytes` under a title, indented and printable. A long text is cut to its first lines, or with
/// `from_end` to its last.
[[nodiscard]] std::string excerpt(std::string_view title, const std::string& bytes,
                                  bool from_end = false);

/// `draw_attempt`, followed by an excerpt of the output if that could not be drawn, and by the end
/// of stderr.
[[nodiscard]] std::string draw_trial(const Trial& trial, Ink ink = nullptr);

/// The compiler's warnings under a heading, as printable lines; none if there are none.
[[nodiscard]] std::vector<std::string> warning_lines(const std::string& warnings);

}  // namespace fillsquare
