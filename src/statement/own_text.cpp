// Our texts mark variables as $N$, and an empty line ends a paragraph. They and the templates are
// format strings, so the setter's text is never read as a template.
#include "statement/own_text.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "embedded/statement_files.hpp"
#include "support/markup.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// How one markup language writes the parts of our statement.
struct Style {
  /// The text before and after a variable, and before and after a paragraph.
  std::array<std::string_view, 2> variable;
  std::array<std::string_view, 2> paragraph;
};

const Style& style_of(Markup markup) {
  static constexpr std::array<Style, 4> styles = {{{{"$", "$"}, {"", ""}},
                                                   {{"<var>", "</var>"}, {"<p>", "</p>"}},
                                                   {{"$", "$"}, {"", ""}},
                                                   {{"[[", "]]"}, {"", ""}}}};
  return styles.at(static_cast<std::size_t>(markup));
}

/// Puts `text` into the markup of `style`. If it does not end with a newline, it is only a part of
/// a paragraph, and is not marked as one.
std::string in_style(std::string_view text, const Style& style) {
  std::string result;
  bool inside = false;
  char previous = '\n';
  for (const char letter : text) {
    if (previous == '\n' && letter != '\n' && text.ends_with('\n')) result += style.paragraph[0];
    if (previous != '\n' && letter == '\n') result += style.paragraph[1];
    result += letter == '$' ? style.variable[std::exchange(inside, !inside) ? 1 : 0]
                            : std::string_view(&letter, 1);
    previous = letter;
  }
  return result;
}

/// A symbol or a word of the dialect, set as code. One that is easily overlooked, such as a dot or
/// a space, is also named.
std::string literal(std::string_view text, Markup markup) {
  if (text == " ") return "a space";
  if (text == "\t") return "a tab";
  const std::string code = markup == Markup::tex    ? fmt::format("\\texttt{{{}}}", tex_text(text))
                           : markup == Markup::html ? fmt::format("<code>{}</code>", xml_text(text))
                           : markup == Markup::markdown ? markdown_code(text)
                                                        : fmt::format("{{{{{}}}}}", text);
  if (text == "*" || text == ".")
    return fmt::format("a {} ({})", text == "*" ? "star" : "dot", code);
  // Single spaces between words are plain to see.
  if (trimmed(text) != text || text.find("  ") != text.npos || text.find('\t') != text.npos)
    return code + " (white space as in the sample)";
  return text.size() == 1 && text[0] >= 'A' && text[0] <= 'Z' ? "a capital " + code : code;
}

std::string size_sentence(const Dialect& dialect, const std::string& line) {
  if (!dialect.size_line) return "The size is not part of the input: {bounds}.";
  if (has_one_side(dialect)) return line + " holds the integer $N$, with {bounds}.";
  return line + " holds the integers $R$ and $C$, with {bounds}." +
         (dialect.both_sides ? "" : " If they are equal, it holds just one of them.");
}

/// What the input promises of each board.
std::string promise(const Dialect& dialect) {
  const std::string board = dialect.boards == Dialect::Boards::one ? "The board" : "Each board";
  const std::string solved = dialect.either_goal ? "solved" : "lit";
  const bool is_unique = !dialect.counts && !dialect.least_of_ties;
  if (!dialect.unsolvable.empty())
    return is_unique ? "\nWhere the answer is a set of touches, no other set does as well.\n" : "";
  return "\n" + board + " can always be " + solved +
         (is_unique ? ", and exactly one set of touches does so with the fewest touches.\n"
                    : ".\n");
}

std::string input_section(const Dialect& dialect) {
  using Boards = Dialect::Boards;
  std::string text;
  if (dialect.boards == Boards::counted)
    text = "The first line holds the number of boards, which is {boards}. The boards follow.";
  if (dialect.boards == Boards::until_end) {
    text = dialect.last_line.empty()
               ? "The input is a series of boards, up to its end."
               : "The input is a series of boards, and then a line that holds only {last_line}.";
    text += " The number of boards is {boards}.";
  }
  if (dialect.blank_between) text += " An empty line stands between boards.";
  const bool is_one = dialect.boards == Boards::one;
  if (dialect.blank_after)
    text += is_one ? "An empty line follows the board." : " An empty line follows each board.";
  if (!text.empty()) text += "\n\n";
  const std::string first = is_one ? "The first line" : "The first line of a board";
  if (dialect.name_line)
    text += first + " holds its name: 1 to 100 characters, none of which is white space. ";
  text += size_sentence(dialect, dialect.name_line ? "The next line" : first);
  text += dialect.size_line || dialect.name_line ? " Each of the next" : " Each of";
  return text +
         " {rows} lines describes a row of the board, from top to bottom, in {cells}: {lit} for a "
         "lit LED and "
         "{dark} for a dark one.\n" +
         promise(dialect);
}

std::string output_section(const Dialect& dialect) {
  std::string text =
      dialect.boards == Dialect::Boards::one ? "Print " : "For each board in turn, print ";
  if (!dialect.label.empty()) {
    text += dialect.label.ends_with('\n') ? "the line {label}" : "{label}";
    if (dialect.label.find("{number}") != dialect.label.npos)
      text += ", where {number} counts the boards from 1";
    text += dialect.label.ends_with(' ') ? ", a space, and then " : ", and then ";
  }
  if (dialect.name_line) text += "its name, a space, and then ";
  const std::string fewest = dialect.either_goal ? "the fewest touches that solve the board"
                                                 : "the fewest touches that light the board";
  if (!dialect.counts) {
    text +=
        "{rows} lines of {cells}, laid out like the board: {touch} for each LED that you touch and "
        "{leave} for every other.";
  } else {
    text += dialect.count_text(0) == "0"
                ? fewest + ", and end the line."
                : "the line {count_text}, where {count} is " + fewest + ".";
  }
  if (dialect.least_of_ties) {
    text +=
        " If several sets of touches are the smallest, print the one that leaves untouched the "
        "first LED in which they differ, reading row by row from the top left.";
  }
  if (dialect.unsolvable.empty()) return text + "\n";
  text += dialect.either_goal ? " If the board cannot be solved" : " If the board cannot be lit";
  if (dialect.most_touches) text += " with at most " + counted(*dialect.most_touches, "touch");
  return text + ", the answer is {unsolvable} instead.\n";
}

std::string html_credits(const Details& details) {
  std::string credits;
  if (!details.author.empty())
    credits = fmt::format("<p>Author: {}</p>\n", xml_text(details.author));
  if (const std::string license = license_title(details); !license.empty())
    credits += fmt::format("<p>Licence: {}</p>\n", license);
  return credits;
}

/// `bounds` stands for the sizes, and `most_boards` for the most boards in one input.
Sections sections_with(const Problem& problem, Markup markup, std::string_view bounds,
                       std::string_view most_boards) {
  using fmt::arg;
  const Dialect& dialect = problem.dialect;
  const Style& style = style_of(markup);
  const bool is_square = has_one_side(dialect);
  const std::string columns = in_style(is_square ? "$N$" : "$C$", style);
  std::string label = dialect.label.substr(0, dialect.label.find_last_not_of(" \n") + 1);
  for (std::size_t at = 0; (at = label.find("{number}")) != label.npos;) label.replace(at, 8, "i");
  const std::string cells = dialect.separator.empty() ? columns + " characters"
                                                      : columns + " cells separated by " +
                                                            literal(dialect.separator, markup);
  const auto filled = [&](std::string_view text) {
    return fmt::format(
        fmt::runtime(in_style(text, style)),
        arg("rows", in_style(is_square ? "$N$" : "$R$", style)),
        arg("board", in_style(is_square ? "A square board has $N$ rows of $N$ LEDs."
                                        : "A board has $R$ rows of $C$ LEDs.",
                              style)),
        arg("goal",
            dialect.either_goal ? "Make all LEDs lit, or all dark," : "Light the whole board"),
        arg("label", literal(label, markup)), arg("number", literal("i", markup)),
        arg("count_text", literal(dialect.before_count + "k" + dialect.after_count, markup)),
        arg("count", literal("k", markup)), arg("unsolvable", literal(dialect.unsolvable, markup)),
        arg("boards", most_boards == "1" ? "always 1"
                                         : fmt::format("at least 1 and at most {}", most_boards)),
        arg("bounds", bounds), arg("cells", cells),
        arg("last_line", literal(dialect.last_line, markup)),
        arg("lit", literal(dialect.cells.set, markup)),
        arg("dark", literal(dialect.cells.clear, markup)),
        arg("touch", literal(dialect.touches.set, markup)),
        arg("leave", literal(dialect.touches.clear, markup)));
  };
  return {filled(statement_asset("legend.txt")), filled(input_section(dialect)),
          filled(output_section(dialect)), points_text(problem, phrases_in("en"), markup)};
}

/// The lines that show the samples in a statement of Polygon's.
std::string polygon_examples(const Problem& problem) {
  std::string lines;
  for (std::size_t number = 1; number <= problem.samples.size(); ++number)
    lines += fmt::format("\\exmpfile{{example.{0:02}}}{{example.{0:02}.a}}%\n", number);
  return lines;
}

}  // namespace

std::string_view statement_asset(std::string_view file_name) {
  return embedded::statement_files(file_name);
}

Sections statement_sections(const Problem& problem, Markup markup) {
  return sections_with(problem, markup, bounds_text(problem.sizes, problem.dialect, markup),
                       std::to_string(problem.boards_per_test));
}

Statement editable_statement(const Problem& problem) {
  const Sections sections =
      sections_with(problem, Markup::markdown, "<!-- bounds -->", "<!-- boards -->");
  return {StatementKind::markdown,
          fmt::format(fmt::runtime(statement_asset("statement.md")),
                      fmt::arg("legend", sections.legend), fmt::arg("input", sections.input),
                      fmt::arg("output", sections.output))};
}

std::string problem_name(const Details& details, const std::string& language) {
  // Without the comment, the problem's name would be the TeX source of the title.
  const std::string& title = details.title_in(language);
  return fmt::format("%% plainproblemname: {}\n\\problemname{{{}}}\n\n", title, tex_text(title));
}

std::string converted_page(const Problem& problem, const std::string& language,
                           std::string_view body, Markup markup, bool has_limits) {
  using fmt::arg;
  const Details& details = problem.details;
  const auto text = markup == Markup::tex ? tex_text : xml_text;
  std::string credits = details.author;
  if (const std::string license = license_title(details); !license.empty())
    credits += (credits.empty() ? "" : ", ") + license;
  const std::string limits =
      fmt::format(fmt::runtime(phrases_in(language).limits), problem.seconds(), problem.memory_mib);
  return fmt::format(
      fmt::runtime(statement_asset(markup == Markup::tex ? "converted.tex" : "converted.html")),
      arg("language", language), arg("title", text(details.title_in(language))),
      arg("limits", has_limits ? limits : ""), arg("body", body), arg("credits", text(credits)));
}

std::string statement_page(const Problem& problem, std::string_view file_name, Markup markup,
                           bool has_limits) {
  using fmt::arg;
  const Details& details = problem.details;
  const Sections sections = statement_sections(problem, markup);
  const std::string limits = fmt::format("<p>Time limit: {} s. Memory limit: {} MiB.</p>\n",
                                         problem.seconds(), problem.memory_mib);
  return fmt::format(
      fmt::runtime(statement_asset(file_name)),
      arg("title", markup == Markup::tex ? tex_text(details.title) : xml_text(details.title)),
      arg("credits", html_credits(details)), arg("seconds", problem.seconds()),
      arg("mebibytes", problem.memory_mib), arg("limits", has_limits ? limits : ""),
      arg("legend", sections.legend), arg("input", sections.input), arg("output", sections.output),
      arg("scoring", sections.scoring.empty()
                         ? ""
                         : heading_text("Scoring", markup) + sections.scoring + "\n"),
      arg("problem_name", problem_name(details, "en")),
      arg("samples", markup == Markup::html ? samples_html(problem) : polygon_examples(problem)));
}

}  // namespace fillsquare
