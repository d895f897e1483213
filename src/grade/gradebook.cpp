#include "grade/gradebook.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "external/regex.hpp"
#include "external/unicode.hpp"
#include "support/lines.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// A number as a site writes it: the last mark in it is the decimal one.
struct WrittenNumber {
  std::uint64_t hundredths;
  /// Empty for a whole number.
  std::string decimal_mark;
};

std::optional<WrittenNumber> written_number(std::string_view text) {
  Matches parts(R"((?<whole>[0-9][0-9.,'\h]{0,11}?)((?<mark>[.,٫])(?<fraction>[0-9]+))?\h*)", text);
  if (!parts.whole()) return std::nullopt;
  const std::string fraction = std::string(parts.text("fraction")) + "00";
  return WrittenNumber{std::stoull(letters_and_digits(parts.text("whole")) + fraction.substr(0, 2)),
                       std::string(parts.text("mark"))};
}

/// Empty past the end of a row, where a spreadsheet may leave cells out.
std::string_view cell_of(const CsvRow& row, std::size_t column) {
  return column < row.size() ? std::string_view(row[column].text) : std::string_view();
}

/// The highest mark in a cell, if it has one that marks can be scaled to.
bool is_maximum(std::string_view cell) {
  const std::optional<WrittenNumber> number = written_number(cell);
  return number && number->hundredths > 0;
}

/// Canvas has the student's name in one or two columns, then ID, and later "Title (id)" for each
/// assignment. The rows below start with one for the possible points, which has no id.
std::optional<Gradebook> as_canvas(std::span<const CsvRow> rows) {
  const auto id_column_of = [](const CsvRow& row) -> std::size_t {
    for (const std::size_t column : {1, 2}) {
      if (equals_in_any_case(cell_of(row, column), "id")) return column;
    }
    return 0;
  };
  const auto heading = std::ranges::find_if(rows, id_column_of);
  if (heading == rows.end()) return std::nullopt;
  const std::size_t id = id_column_of(*heading);
  const auto points = std::find_if(heading + 1, rows.end(), [&](const CsvRow& row) {
    return !cell_of(row, 0).empty() && cell_of(row, id).empty();
  });
  if (points == rows.end()) return std::nullopt;

  Gradebook book = {.site = Site::canvas, .id_column = id, .identity_columns = heading->size()};
  for (std::size_t column = id + 1; column < heading->size(); ++column) {
    const std::string& title = (*heading)[column].text;
    if (!Matches(R"((?s).*\(\d+\))", title).whole()) continue;
    book.identity_columns = std::min(book.identity_columns, column);
    if (is_maximum(cell_of(*points, column)))
      book.columns.push_back({column, title, std::string(cell_of(*points, column))});
  }
  if (book.identity_columns == heading->size()) return std::nullopt;
  for (const CsvRow& row : rows.subspan(heading - rows.begin() + 1)) {
    if (!parse_decimal(cell_of(row, id))) continue;
    const std::string name = id == 1 ? row[0].text : row[0].text + ", " + row[1].text;
    book.rows.push_back({{name, row[id].text}, row});
  }
  return book;
}

/// The columns that could be Moodle's grade: they have numbers or nothing, and the next has one
/// maximum in every row.
std::vector<MarkColumn> grade_columns(const CsvRow& heading, std::span<const GradebookRow> rows) {
  std::vector<MarkColumn> columns;
  for (std::size_t grade = 1; grade + 1 < heading.size(); ++grade) {
    const std::string_view maximum = cell_of(rows[0].cells, grade + 1);
    const auto has_maximum = [&](const GradebookRow& row) {
      return cell_of(row.cells, grade + 1) == maximum;
    };
    // A teacher may have typed a word for a few students.
    const auto words = std::ranges::count_if(rows, [&](const GradebookRow& row) {
      return !cell_of(row.cells, grade).empty() && !written_number(cell_of(row.cells, grade));
    });
    if (is_maximum(maximum) && std::ranges::all_of(rows, has_maximum) &&
        2 * words <= std::ssize(rows))
      columns.push_back({grade, heading[grade].text, std::string(maximum)});
  }
  // Moodle writes the maximum with decimals, unlike the number of a room or of a week.
  keep_if_any(columns, [](const MarkColumn& each) {
    return !written_number(each.maximum).value().decimal_mark.empty();
  });
  return columns;
}

/// Moodle starts each student's row with a word and the participant's number.
std::optional<Gradebook> as_moodle(std::span<const CsvRow> rows) {
  Gradebook book = {.site = Site::moodle};
  const CsvRow* heading = nullptr;
  for (const CsvRow& row : rows) {
    // A title or a note has fewer cells than any row of Moodle's.
    if (std::ranges::count_if(row, [](const CsvCell& cell) { return !cell.text.empty(); }) < 3)
      continue;
    Matches participant(R"([^0-9]+(?<id>[0-9]+))", row[0].text);
    if (participant.whole() && heading != nullptr) {
      book.rows.push_back({{row[1].text, std::string(participant.text("id"))}, row});
    } else if (book.rows.empty()) {
      heading = &row;
    }
  }
  if (book.rows.empty()) return std::nullopt;
  book.columns = grade_columns(*heading, book.rows);
  book.identity_columns = book.columns.empty() ? 0 : book.columns[0].index;
  // Under blind marking there are no names, and the second column has the status.
  for (GradebookRow& row : book.rows) {
    if (book.identity_columns <= 2) row.student.name = row.cells[0].text;
  }
  return book;
}

/// The decimal mark that the file has for this column. Both sites read a point in any language.
std::string decimal_mark_of(const Gradebook& book, const MarkColumn& column) {
  std::string mark = written_number(column.maximum).value().decimal_mark;
  for (auto row = book.rows.begin(); row != book.rows.end() && mark.empty(); ++row)
    mark = written_number(cell_of(row->cells, column.index)).value_or(WrittenNumber()).decimal_mark;
  return mark.empty() ? "." : mark;
}

}  // namespace

Gradebook read_gradebook(const std::filesystem::path& file) {
  std::string bytes = read_file(file, max_gradebook_bytes);
  const std::string encoding(marked_encoding(bytes));
  if (!encoding.empty()) bytes = recoded(bytes, encoding).value_or(bytes);
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (bytes.starts_with(byte_order_mark)) bytes.erase(0, byte_order_mark.size());

  // These are the separators that the two sites offer.
  for (const char separator : {',', ';', '\t', ':'}) {
    const CsvTable table = read_csv(bytes, separator);
    std::optional<Gradebook> book = as_canvas(table.rows);
    if (!book) book = as_moodle(table.rows);
    if (!book || (book->site == Site::moodle && book->columns.empty() && !table.error)) continue;
    if (table.error) {
      throw BadInput(fmt::format(
          "{}:{}: a quotation mark is misplaced or never closed", shown(file),
          1 + std::ranges::count(std::string_view(bytes).substr(0, *table.error), '\n')));
    }
    book->name = file;
    book->bytes = std::move(bytes);
    book->encoding = encoding;
    book->separator = separator;
    return std::move(*book);
  }
  throw BadInput(shown(file) +
                 " is neither Moodle's worksheet, with grades in points and their maximum, "
                 "nor Canvas's gradebook, with ids, assignments and their possible points; "
                 "give the CSV file as it was downloaded");
}

const MarkColumn* mark_column(const Gradebook& book, const std::optional<std::string>& title) {
  const auto has_title = [&](const MarkColumn& column) {
    if (!title) return true;
    const std::string whole = folded(column.title);
    const std::string wanted = folded(trimmed(*title));
    return whole == wanted ||
           trimmed(std::string_view(whole).substr(0, whole.rfind('('))) == wanted;
  };
  if (std::ranges::count_if(book.columns, has_title) != 1) return nullptr;
  return &*std::ranges::find_if(book.columns, has_title);
}

FilledGradebook filled_gradebook(const Gradebook& book, const MarkColumn& column,
                                 const std::map<std::string, Share>& shares) {
  const std::uint64_t maximum = written_number(column.maximum).value().hundredths;
  const std::string decimal_mark = decimal_mark_of(book, column);
  FilledGradebook filled;
  std::size_t copied = 0;
  for (const auto& [student, cells] : book.rows) {
    const auto share = shares.find(student.id);
    if (share == shares.end()) continue;
    if (book.site == Site::canvas && equals_in_any_case(cell_of(cells, column.index), "ex")) {
      filled.excused.push_back(student.label());
      continue;
    }
    // It is rounded down, so that only a full score gets the highest mark.
    const std::uint64_t hundredths = maximum * share->second.earned / share->second.of;
    std::string mark = fmt::format("{}{}{:02}", hundredths / 100, decimal_mark, hundredths % 100);
    const bool has_cell = column.index < cells.size();
    const CsvCell place =
        has_cell ? cells[column.index] : CsvCell{"", cells.back().end, cells.back().end};
    if (decimal_mark[0] == book.separator || book.bytes[place.begin] == '"')
      mark = '"' + mark + '"';
    if (!has_cell) mark.insert(0, column.index + 1 - cells.size(), book.separator);
    filled.bytes.append(book.bytes, copied, place.begin - copied).append(mark);
    copied = place.end;
    ++filled.marks;
  }
  filled.bytes.append(book.bytes, copied);
  if (book.encoding.empty()) return filled;
  filled.bytes.insert(0, "\xEF\xBB\xBF");
  filled.bytes = recoded(filled.bytes, "UTF-8", book.encoding).value_or(filled.bytes);
  return filled;
}

}  // namespace fillsquare
