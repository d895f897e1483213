#include "cli/options/grade_results.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/terminal/console.hpp"
#include "external/zip.hpp"
#include "grade/grade.hpp"
#include "grade/roster.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {
namespace {

const MarkColumn& chosen_column(const Arguments& arguments, const Gradebook& book) {
  const std::optional<std::string> title = arguments.text("--column");
  if (const MarkColumn* const column = mark_column(book, title)) return *column;
  if (book.columns.empty())
    throw Error(fmt::format("{} has no assignment with points to earn", shown(book.name)));
  std::vector<std::string> titles;
  titles.reserve(book.columns.size());
  for (const MarkColumn& each : book.columns) titles.push_back(printable(shell_word(each.title)));
  throw Error(fmt::format("{} {}; give --column with one of {}", shown(book.name),
                          title ? "has not just one assignment called " +
                                      printable(shell_word(*title)) + " with points to earn"
                                : "has several assignments",
                          fmt::join(titles, ", ")));
}

}  // namespace

Options result_options() {
  return {
      {"--csv", "FILE", "Write the table for a spreadsheet"},
      {"--marks", "FILE", "Write the gradebook with the marks filled in"},
      {"--column", "TITLE", "The assignment in the gradebook, if it has several"},
      {"--feedback", "PATH", "Write a page for each student, in a folder or a .zip for the site"},
      {"--force", "", "Replace results that were edited, or that have other students"}};
}

std::vector<std::filesystem::path> result_places(const Arguments& arguments) {
  for (const char* const option : {"--marks", "--column"}) {
    if (arguments.has(option) && !arguments.has("--gradebook"))
      throw Error(fmt::format("{} needs --gradebook", option));
  }
  std::vector<std::filesystem::path> places;
  for (const char* const option : {"--feedback", "--csv", "--marks"}) {
    const std::optional<std::string> path = arguments.text(option);
    if (!path) continue;
    if (path == "-") throw Error(fmt::format("{} needs a name; --json prints to stdout", option));
    const std::filesystem::path place = real_place(*path);
    if (std::ranges::any_of(places, [&](const auto& other) { return is_within(place, other); }))
      throw Error(
          fmt::format("{} is, or lies in, another of the results; give {} a path outside it",
                      shown(*path), option));
    places.push_back(place);
  }
  return places;
}

GradeResults::GradeResults(const Arguments& arguments, const ChosenClass& students,
                           std::vector<std::filesystem::path> inputs)
    : arguments_(arguments),
      students_(students),
      inputs_(std::move(inputs)),
      zips_pages_(has_zip_name(arguments.text("--feedback").value_or(""))) {
  if (arguments.has("--marks") || arguments.has("--column"))
    column_ = &chosen_column(arguments, students.gradebook.value());
  table_ = destination_of("--csv", ResultKind::file);
  marks_ = destination_of("--marks", ResultKind::file);
  pages_ = destination_of("--feedback", zips_pages_ ? ResultKind::file : ResultKind::folder);
}

std::unique_ptr<Destination> GradeResults::destination_of(const std::string& option,
                                                          ResultKind kind) const {
  if (!arguments_.has(option)) return nullptr;
  std::set<std::string> labels;
  for (const Submission& each : students_.submissions) labels.insert(each.student.label());
  return std::make_unique<Destination>(
      *arguments_.text(option), recorded_result(kind, arguments_.existing(), inputs_, labels));
}

void GradeResults::write_marks(const Round& round, std::span<const Grade> grades) {
  const FilledGradebook filled = filled_gradebook(students_.gradebook.value(), *column_,
                                                  shares_of(round, students_.submissions, grades));
  marks_->write("", filled.bytes);
  for (const std::string& label : filled.excused)
    note(fmt::format("note: {} is excused, and stays so", label));
  note(fmt::format("{} has {} out of {}, under {}", shown(marks_->name()),
                   counted(filled.marks, "new mark"), printable(column_->maximum),
                   printable(column_->title)));
}

void GradeResults::write_pages(const Round& round, std::span<const Grade> grades,
                               ProcessPool& pool) {
  std::vector<std::filesystem::path> private_paths = inputs_;
  std::ranges::copy(arguments_.texts("SUBMISSIONS"), std::back_inserter(private_paths));
  const std::vector<std::string> pages = feedback_pages(round, grades, pool, private_paths);
  if (!zips_pages_) {
    for (const auto& [name, index] : plain_page_names(students_.submissions).files)
      pages_->write(name, pages[index]);
    return;
  }
  const auto& book = students_.gradebook;
  const PageNames names =
      returned_page_names(students_.submissions, book ? std::optional(book->site) : std::nullopt);
  std::map<std::string, std::string> files;
  for (const auto& [name, index] : names.files) files[name] = pages[index];
  // The destination must see the bytes, to know the file again next time.
  const TemporaryFolder folder;
  write_zip(folder.path() / "pages.zip", "", files, pages_->name());
  pages_->write("", read_file(folder.path() / "pages.zip", max_unpacked_bytes));
  for (const std::string& label : names.not_returned) {
    note(fmt::format("note: the site will not take back the page of {}{}", label,
                     book ? "" : "; for Moodle, give --gradebook"));
  }
}

void GradeResults::write(const Round& round, std::span<const Grade> grades, ProcessPool& pool,
                         const RunOptions& options) {
  if (table_) {
    table_->write("", grade_csv(grades));
    table_->commit(options);
  }
  if (marks_) {
    write_marks(round, grades);
    marks_->commit(options);
  }
  if (pages_) {
    write_pages(round, grades, pool);
    pages_->commit(options);
  }
}

}  // namespace fillsquare::cli
