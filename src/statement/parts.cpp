#include "statement/parts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "support/markup.hpp"

namespace fillsquare {
namespace {

/// How one markup language writes a formula. Each is a format string.
struct Notation {
  std::string_view formula;
  std::string_view variable;
  std::string_view range;
  std::string_view list;
  std::string_view product;
};

const Notation& notation_of(Markup markup) {
  static constexpr Notation tex = {"${}$", "{}", R"({} \le {} \le {})", R"({} \in \{{{}\}})",
                                   R"({} \times {})"};
  static constexpr Notation html = {"{}", "<var>{}</var>", "{} ≤ {} ≤ {}", "{} ∈ {{{}}}",
                                    "{} × {}"};
  static constexpr Notation codingame = {"{}", "[[{}]]", html.range, html.list, html.product};
  return markup == Markup::html ? html : markup == Markup::codingame ? codingame : tex;
}

template <class... Values>
std::string spelled(std::string_view pattern, const Values&... values) {
  return fmt::format(fmt::runtime(pattern), values...);
}

std::string side_bounds(const Notation& notation, const std::string& variable,
                        const std::set<int>& numbers) {
  const int least = *numbers.begin();
  const int most = *numbers.rbegin();
  if (least == most) return fmt::format("{} = {}", variable, least);
  if (most - least < std::ssize(numbers)) return spelled(notation.range, least, variable, most);
  return spelled(notation.list, variable, fmt::to_string(fmt::join(numbers, ", ")));
}

/// How one markup language writes the table of points. Each is a format string.
struct TableStyle {
  std::string_view paragraph;
  /// Of the heading row and the other rows.
  std::string_view table;
  std::string_view heading_row;
  std::string_view row;
};

const TableStyle& table_style_of(Markup markup) {
  static constexpr TableStyle tex = {
      "{}\n\n",
      "\\begin{{center}}\n\\begin{{tabular}}{{|c|c|l|}}\n\\hline\n{}{}\\end{{tabular}}\n"
      "\\end{{center}}\n",
      "{} & {} & {} \\\\ \\hline\n", "{} & {} & {} \\\\ \\hline\n"};
  static constexpr TableStyle html = {"<p>{}</p>\n\n", "<table>\n{}{}</table>\n",
                                      "<tr><th>{}</th><th>{}</th><th>{}</th></tr>\n",
                                      "<tr><td>{}</td><td>{}</td><td>{}</td></tr>\n"};
  static constexpr TableStyle markdown = {"{}\n\n", "{}|---|---|---|\n{}", "| {} | {} | {} |\n",
                                          "| {} | {} | {} |\n"};
  return markup == Markup::tex ? tex : markup == Markup::html ? html : markdown;
}

}  // namespace

bool has_one_side(const Dialect& dialect) {
  return are_squares(dialect.sizes) && !(dialect.both_sides && dialect.size_line);
}

std::string bounds_text(const Sizes& sizes, const Dialect& dialect, Markup markup) {
  const Notation& notation = notation_of(markup);
  std::set<int> rows;
  std::set<int> columns;
  std::vector<std::string> shapes;
  for (const Shape shape : sizes) {
    rows.insert(shape.rows);
    columns.insert(shape.columns);
    shapes.push_back(spelled(notation.product, shape.rows, shape.columns));
  }
  const auto formula = [&](const std::string& text) { return spelled(notation.formula, text); };
  const std::string r = spelled(notation.variable, "R");
  const std::string c = spelled(notation.variable, "C");
  if (has_one_side(dialect))
    return formula(side_bounds(notation, spelled(notation.variable, "N"), rows));
  if (rows.size() * columns.size() == sizes.size()) {
    return formula(side_bounds(notation, r, rows)) + ", " +
           formula(side_bounds(notation, c, columns));
  }
  if (are_squares(sizes)) return formula(side_bounds(notation, r + " = " + c, rows));
  // Each shape is a formula of its own, so that a long list can be wrapped.
  for (std::string& shape : shapes) shape = formula(shape);
  return fmt::format("{} = {}", formula(spelled(notation.product, r, c)), fmt::join(shapes, ", "));
}

std::string heading_text(std::string_view words, Markup markup) {
  return spelled(markup == Markup::tex    ? "\\section*{{{}}}\n\n"
                 : markup == Markup::html ? "<h2>{}</h2>\n"
                                          : "## {}\n\n",
                 words);
}

std::string points_text(const Problem& problem, const Phrases& phrases, Markup markup) {
  if (problem.subtasks.empty()) return "";
  const TableStyle& style = table_style_of(markup);
  std::string rows;
  for (std::size_t number = 0; const Subtask& subtask : problem.subtasks) {
    rows += spelled(style.row, ++number, subtask.points,
                    bounds_text(subtask.sizes, problem.dialect, markup));
  }
  return (phrases.rule.empty() ? "" : spelled(style.paragraph, phrases.rule)) +
         spelled(style.table,
                 spelled(style.heading_row, phrases.subtask, phrases.points, phrases.sizes), rows);
}

std::string sample_label(const Problem& problem, std::string_view words, std::size_t index) {
  return problem.samples.size() == 1 ? std::string(words) : fmt::format("{} {}", words, index + 1);
}

std::string samples_html(const Problem& problem) {
  const Phrases phrases = phrases_in("en");
  std::string html;
  for (std::size_t i = 0; i < problem.samples.size(); ++i) {
    html += fmt::format("{}<pre>{}</pre>\n{}<pre>{}</pre>\n",
                        heading_text(sample_label(problem, phrases.input, i), Markup::html),
                        xml_text(problem.samples[i].input),
                        heading_text(sample_label(problem, phrases.output, i), Markup::html),
                        xml_text(problem.samples[i].answer));
  }
  return html;
}

std::string license_title(const Details& details) {
  // Kattis's formats mean these versions.
  static const std::map<std::string_view, std::string_view> titles = {
      {"cc0", "CC0 1.0"},
      {"cc by", "CC BY 4.0"},
      {"cc by-sa", "CC BY-SA 4.0"},
      {"public domain", "Public domain"},
      {"educational", "Free for educational use"},
      {"permission", "Used with permission"},
      {"unknown", ""}};
  return std::string(titles.at(details.license));
}

}  // namespace fillsquare
