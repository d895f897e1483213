// Grids side by side, for stdout. Faults are marked by letters, and on a terminal by colour too.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/trial.hpp"

namespace fillsquare::cli {

/// Whether faults may be coloured, or the text goes to a file.
enum class Ink { terminal, plain };

struct Panel {
  struct Cell {
    std::string text;
    bool faulty = false;
  };
  std::string title;
  std::vector<std::vector<Cell>> rows = {};
};

/// In the symbols of `dialect`.
[[nodiscard]] Panel panel(std::string title, const Board& board, const Dialect& dialect);
[[nodiscard]] Panel panel(std::string title, const Pattern& pattern, const Dialect& dialect);

/// Whole lines. Panels that would pass 100 columns continue below.
[[nodiscard]] std::string side_by_side(std::span<const Panel> panels, Ink ink = Ink::terminal);

/// The board that was judged, the submitted pattern, its result and a minimum, with the faults
/// marked and a legend. Without a pattern, just the board and a minimum, if it has one.
[[nodiscard]] std::string draw_attempt(const Attempt& attempt, Ink ink = Ink::terminal);

/// Indented and printable. Of a long text, the first lines or the last.
[[nodiscard]] std::string excerpt(std::string_view title, const std::string& bytes,
                                  bool from_end = false);

/// `draw_attempt`, and then the start of an output which is not drawn, and the end of stderr.
[[nodiscard]] std::string draw_trial(const Trial& trial, Ink ink = Ink::terminal);

}  // namespace fillsquare::cli
