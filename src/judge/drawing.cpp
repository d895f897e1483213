#include "judge/drawing.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "fillsquare/solve.hpp"
#include "puzzle/rule.hpp"
#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare {
namespace {

constexpr std::size_t page_width = 100;
constexpr std::size_t panel_gap = 3;

template <class Cells>
Panel drawn(std::string title, const Cells& cells, const Symbols& symbols) {
  Panel panel = {std::move(title)};
  panel.rows.resize(cells.rows());
  for (int r = 0; r < cells.rows(); ++r) {
    for (int c = 0; c < cells.columns(); ++c)
      panel.rows[r].push_back({cells.at(r, c) ? symbols.set : symbols.clear});
  }
  return panel;
}

/// Draws a mark in `panel` for each set cell of `cells`. The mark is the first of `marks` that the
/// dialect does not use in `symbols`. If any cell was marked, adds the mark and its `meaning` to
/// `legend`.
template <class Cells>
void mark_faults(Panel& panel, const Cells& cells, std::string_view marks, const Symbols& symbols,
                 std::string_view meaning, std::vector<std::string>& legend) {
  const std::string mark(
      1, marks.at(marks.find_first_not_of(std::string{symbols.set[0], symbols.clear[0]})));
  for (int r = 0; r < cells.rows(); ++r) {
    for (int c = 0; c < cells.columns(); ++c) {
      if (cells.at(r, c)) panel.rows[r][c] = {mark, true};
    }
  }
  if (cells.count() > 0) legend.push_back(fmt::format("{} {}", mark, meaning));
}

Pattern only_in(const Pattern& pattern, const Pattern& other) {
  return grid_where<Pattern>(pattern.shape(),
                             [&](int r, int c) { return pattern.at(r, c) && !other.at(r, c); });
}

/// The columns that each cell takes. Symbols of several characters get a space between them.
std::size_t cell_width(const Panel& panel) {
  std::size_t width = 1;
  for (const auto& row : panel.rows) {
    for (const Panel::Cell& cell : row) {
      if (const std::size_t length = decode(cell.text).size(); length > 1)
        width = std::max(width, length + 1);
    }
  }
  return width;
}

std::size_t panel_width(const Panel& panel) {
  return std::max(panel.title.size(), panel.rows[0].size() * cell_width(panel)) + panel_gap;
}

/// Draws `panels` in one row. They must have the same height.
std::string band_of(std::span<const Panel> panels, Ink ink) {
  std::vector<std::string> lines(panels.front().rows.size() + 1);
  for (const Panel& panel : panels) {
    const std::size_t width = panel_width(panel);
    const std::size_t cell = cell_width(panel);
    lines[0] += fmt::format("{:{}}", panel.title, width);
    for (std::size_t r = 0; r < panel.rows.size(); ++r) {
      for (const auto& [text, faulty] : panel.rows[r]) {
        const std::string padded = fmt::format("{:{}}", text, cell);
        lines[r + 1] += faulty && ink != nullptr ? ink(padded) : padded;
      }
      lines[r + 1].append(width - panel.rows[0].size() * cell, ' ');
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return fmt::format("{}\n", fmt::join(lines, "\n"));
}

/// `pattern` as a solver prints it, with the dialect's separator between the cells.
Panel as_printed(std::string title, const Pattern& pattern, const Dialect& dialect) {
  Panel panel = drawn(std::move(title), pattern, dialect.touches);
  for (std::vector<Panel::Cell>& row : panel.rows) {
    std::string line;
    for (const Panel::Cell& cell : row) line += (line.empty() ? "" : dialect.separator) + cell.text;
    row = {{line}};
  }
  return panel;
}

}  // namespace

Panel panel(std::string title, const Board& board, const Dialect& dialect) {
  return drawn(std::move(title), board, dialect.cells);
}

Panel panel(std::string title, const Pattern& pattern, const Dialect& dialect) {
  return drawn(std::move(title), pattern, dialect.touches);
}

std::string side_by_side(std::span<const Panel> panels, Ink ink) {
  std::string text;
  while (!panels.empty()) {
    std::size_t count = 1;
    for (std::size_t width = panel_width(panels[0]); count < panels.size(); ++count) {
      width += panel_width(panels[count]);
      if (width > page_width + panel_gap) break;
    }
    text += (text.empty() ? "" : "\n") + band_of(panels.first(count), ink);
    panels = panels.subspan(count);
  }
  return text;
}

std::string draw_attempt(const Attempt& attempt, Ink ink) {
  if (attempt.place == attempt.input.size()) return "";
  const Dialect& dialect = *attempt.dialect;
  const Board& board = attempt.board();
  std::vector panels = {panel("board", board, dialect)};
  const std::optional<Solution> solution = minimum_in(dialect, board);
  if (!solution) return side_by_side(panels, ink);
  const Pattern& minimum = solution->pattern;
  const bool is_answered = attempt.judgement.verdict == Verdict::wrong_answer;
  std::vector<std::string> legend;
  if (const auto answer = is_answered ? attempt.answers[attempt.place].pattern : std::nullopt) {
    if (is_minimum(dialect, board, *answer, minimum.count())) {
      panels.push_back(as_printed("submitted", *answer, dialect));
      panels.push_back(as_printed("wanted", minimum, dialect));
      return side_by_side(panels, ink);
    }
    const Board result = touched(board, *answer);
    Panel submitted = panel("submitted", *answer, dialect);
    Panel after = panel("result", result, dialect);
    mark_faults(submitted, only_in(*answer, minimum), "#@&", dialect.touches,
                "touched, but not in the minimum", legend);
    mark_faults(submitted, only_in(minimum, *answer), "_~=", dialect.touches,
                "in the minimum, but not touched", legend);
    if (!dialect.either_goal)
      mark_faults(after, ~result, "!?%", dialect.cells, "left dark", legend);
    panels.insert(panels.end(), {submitted, after});
  }
  panels.push_back(panel("minimum", minimum, dialect));
  return side_by_side(panels, ink) +
         (legend.empty() ? "" : fmt::format("\n{}\n", fmt::join(legend, "   ")));
}

std::string excerpt(std::string_view title, const std::string& bytes, bool from_end) {
  // Enough for the largest board with a line before and after it, and for its rows with separators.
  constexpr std::size_t most_lines = max_size + 2;
  constexpr std::size_t most_columns = 160;
  std::vector<std::string> lines;
  std::istringstream stream(bytes);
  for (std::string line; (from_end || lines.size() <= most_lines) && std::getline(stream, line);) {
    lines.push_back(printable(line.substr(0, most_columns)) +
                    (line.size() > most_columns ? " ..." : ""));
  }
  if (lines.size() > most_lines) {
    if (from_end) lines.erase(lines.begin(), lines.end() - most_lines - 1);
    (from_end ? lines.front() : lines.back()) = "...";
  }
  std::string text = fmt::format("\n{}:{}\n", title, lines.empty() ? " nothing" : "");
  for (const std::string& line : lines) text += (line.empty() ? "" : "  ") + line + "\n";
  return text;
}

std::vector<std::string> warning_lines(const std::string& warnings) {
  if (warnings.empty()) return {};
  std::vector<std::string> lines = {"", "the compiler warned:"};
  std::istringstream stream(warnings);
  for (std::string line; std::getline(stream, line);) lines.push_back("  " + printable(line));
  return lines;
}

std::string draw_trial(const Trial& trial, Ink ink) {
  const Run& run = trial.run;
  std::string text = trial.fails_as_whole() ? "" : draw_attempt(trial, ink);
  // In a run of many boards, what went wrong is at the end.
  if (trial.judgement.verdict != Verdict::wrong_answer)
    text += excerpt("its output", run.output, trial.input.size() > 1);
  if (!run.errors.empty()) text += excerpt("the end of its stderr", run.errors, true);
  return text;
}

}  // namespace fillsquare
