#include "statement/markdown_faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "external/regex.hpp"
#include "statement/formulas.hpp"
#include "statement/markdown_scan.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

struct MarkdownChecker {
  ScannedMarkdown scanned;

  /// `part` is a view of the prose.
  void fail(std::string_view part, std::string cause) {
    scanned.faults.push_back(fault_at(scanned.text, scanned.offset_of(part), std::move(cause)));
  }

  /// Each match of `pattern` in the prose is a fault. `cause` is a format string of the match.
  void forbid(const char* pattern, std::string_view cause) {
    for (Matches match(pattern, scanned.prose); match.next();)
      fail(match.text(), fmt::format(fmt::runtime(cause), printable(match.text())));
  }

  void check_signs() {
    forbid(R"(\\[A-Za-z]+)",
           "{0} is a TeX command outside a formula; put the formula between $ signs, use Markdown "
           "instead, or write `{0}` to show it as it is");
    forbid(R"(<[!?](?=[-\[A-Za-z–—]))",
           "what starts with {0} is hidden by some formats and shown by others; write a comment "
           "between <!-- and -->");
    forbid(R"((?<!\[)\^\[)",
           "only pandoc reads {0}...] as a footnote; write [^1] and a line \"[^1]: text\", or put "
           "a power between $ signs");
    forbid(R"([\^_]\{(?=[^{}\s]+\}))",
           "{0}...}} is TeX outside a formula; put the formula between $ signs");
    forbid(R"((?<![^\s(])\*\*\.\*\*(?![^\s,.;:)]))",
           "{0} is either a row or a bold dot; write `{0}` for the row, or `.` for the dot");
  }

  /// A sentence or a row that starts with the star of a lit cell would become a list of one item.
  void check_lone_bullets() {
    const char* const item = R"((?m)^[ \t>]*\*[ \t]+(?<start>\S))";
    const auto is_near = [&](std::string_view one, std::string_view other) {
      const std::string_view between(one.data(), other.data());
      return !Matches(R"(\n\n[^\s*])", between).next();
    };
    std::vector<std::string_view> starts;
    for (Matches match(item, scanned.prose); match.next();) starts.push_back(match.text("start"));
    for (std::size_t i = 0; i < starts.size(); ++i) {
      if ((i > 0 && is_near(starts[i - 1], starts[i])) ||
          (i + 1 < starts.size() && is_near(starts[i], starts[i + 1])) ||
          !Matches(R"([\p{Ll}.=])", starts[i]).whole())
        continue;
      fail(starts[i],
           "the star that starts this line would become a bullet; write `*` for the cell, or - for "
           "a list of one item");
    }
  }

  void check_formulas() {
    for (const MarkdownSpan& span : scanned.spans) {
      if (span.formula.empty()) continue;
      if (std::string cause = formula_fault(span.formula); !cause.empty())
        scanned.faults.push_back(fault_at(scanned.text, span.begin, std::move(cause)));
    }
  }

  void check_footnotes() {
    std::map<std::string_view, std::string_view> definitions;
    std::vector<std::string_view> uses;
    for (Matches note(R"((?m)^ {0,3}(?<defined>\[\^[^\]\s]+\]):|\[\^[^\]\s]+\])", scanned.prose);
         note.next();) {
      const std::string_view label = note.text("defined");
      if (label.empty()) {
        uses.push_back(note.text());
      } else if (!definitions.emplace(label, label).second) {
        fail(label, fmt::format("the footnote {} already has a text; give this one another label",
                                printable(label)));
      }
    }
    for (const std::string_view label : uses) {
      if (definitions.contains(label)) continue;
      fail(label,
           fmt::format("the footnote {0} has no text; add a line \"{0}: text\"", printable(label)));
    }
    for (const auto& [label, place] : definitions) {
      if (std::ranges::count(uses, label) > 0) continue;
      fail(place, fmt::format("nothing refers to the footnote {0}, so it is not shown; write {0} "
                              "where it belongs, or remove it",
                              printable(label)));
    }
  }

  /// Markdown joins the lines of a paragraph, so a board must be a block of code.
  void check_boards(const Dialect& dialect) {
    std::string cell = "[*.#XO01]";
    for (const std::string& symbol :
         {dialect.cells.set, dialect.cells.clear, dialect.touches.set, dialect.touches.clear})
      cell += "|" + Matches::literal(symbol);
    const std::string gap = Matches::literal(dialect.separator) + "| |";
    // A row has at least two cells. "1." is the start of a list item instead.
    const std::string row =
        fmt::format(R"([ >]*(?!\d\.)(?:{0})(?:(?:{1})(?:{0}))++ *$)", cell, gap);
    for (Matches board(fmt::format("(?m)^{0}(?:\\n{0})+", row), scanned.prose); board.next();) {
      fail(board.text(),
           "the rows of this board would run together as one paragraph; put a line ``` before and "
           "after them");
    }
  }

  /// Markdown drops the cells of a row for which the table has no heading.
  void check_tables() {
    const auto cells_in = [](std::string_view row) {
      row = trimmed(row);
      return std::ranges::count(row, '|') + 1 - (row.starts_with('|') ? 1 : 0) -
             (row.ends_with('|') ? 1 : 0);
    };
    for (Matches table(R"((?m)^.*\|.*\n(?<rule>(?=.*\|)(?=.*-)[ :|-]+)$(?:\n.*\|.*)*)",
                       scanned.prose);
         table.next();) {
      const auto columns = cells_in(table.text("rule"));
      for (Matches row(".+", table.text()); row.next();) {
        if (cells_in(row.text()) <= columns) continue;
        fail(row.text(),
             fmt::format("this row has {} cells, but the table's line of dashes has {}; "
                         "add a column, or write \\| for a bar within a cell",
                         cells_in(row.text()), columns));
      }
    }
  }
};

}  // namespace

std::vector<TextFault> markdown_faults(std::string_view text, const Dialect& dialect) {
  MarkdownChecker checker = {scan_markdown(text)};
  checker.check_signs();
  checker.check_lone_bullets();
  checker.check_formulas();
  checker.check_footnotes();
  checker.check_boards(dialect);
  checker.check_tables();
  return std::move(checker.scanned.faults);
}

}  // namespace fillsquare
