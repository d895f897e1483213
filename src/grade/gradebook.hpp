// The table of marks that a course site gives out and takes back: Moodle's grading worksheet, or
// Canvas's gradebook. Their headings may be in any language, so columns are told by what they hold.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "external/csv.hpp"
#include "grade/submissions.hpp"

namespace fillsquare {

/// Enough for ten thousand students with a hundred assignments each.
inline constexpr std::size_t max_gradebook_bytes = 16 << 20;

struct GradebookRow {
  Student student;
  CsvRow cells;
};

/// A column that can take marks.
struct MarkColumn {
  std::size_t index;
  std::string title;
  /// The highest mark as the file has it, such as "10,00".
  std::string maximum;
};

struct Gradebook {
  Site site;
  /// For messages.
  std::filesystem::path name = {};
  /// The file, in UTF-8 if it has a byte order mark; and the encoding that this names.
  std::string bytes = {};
  std::string encoding = {};
  char separator = ',';
  std::vector<GradebookRow> rows = {};
  std::size_t id_column = 0;
  /// The columns before this one say who a student is.
  std::size_t identity_columns = 0;
  std::vector<MarkColumn> columns = {};
};

/// Throws BadInput if the file is neither site's.
[[nodiscard]] Gradebook read_gradebook(const std::filesystem::path& file);

/// The column with this `title`, in which Canvas's id in brackets may be left out, or else the only
/// one. Null if there is not just one such.
[[nodiscard]] const MarkColumn* mark_column(const Gradebook& book,
                                            const std::optional<std::string>& title);

/// A part of the full score.
struct Share {
  std::uint64_t earned;
  std::uint64_t of;
};

struct FilledGradebook {
  std::string bytes;
  std::size_t marks = 0;
  /// The students who have a share, but stay excused.
  std::vector<std::string> excused = {};
};

/// The file with a mark for each of `shares`, which are by the students' ids, and every other byte
/// as it was.
[[nodiscard]] FilledGradebook filled_gradebook(const Gradebook& book, const MarkColumn& column,
                                               const std::map<std::string, Share>& shares);

}  // namespace fillsquare
