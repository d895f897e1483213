#include "grade/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "external/regex.hpp"
#include "external/unicode.hpp"
#include "grade/sites.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// A name without what Moodle changes when it makes a file's name of it.
std::string comparable(std::string_view name) {
  const std::string kept =
      replace_matches(R"(&?amp;|[&<>"`|':\\/])", name, [](const Matches&) { return ""; });
  return folded(trimmed(replace_matches(R"([_\s]+)", kept, [](const Matches&) { return " "; })));
}

/// Whether a word of `name` is in the row's identifier or name. Moodle may spell a name in another
/// way in its worksheet than in its download, and under blind marking both have only a word such as
/// "Participant".
bool shares_a_word(const std::string& name, const GradebookRow& row) {
  const std::string cells = comparable(row.cells[0].text + ' ' + row.student.name);
  const std::string words = comparable(name);
  for (Matches word(R"(\w{2,}|[^\x00-\x7F])", words); word.next();) {
    if (cells.find(word.text()) != cells.npos) return true;
  }
  return false;
}

/// The rows of a gradebook, by what their cells say.
class Roster {
 public:
  Roster(const Gradebook& book, std::span<const std::vector<Submission>> downloads)
      : book_(book), by_column_(book.identity_columns) {
    for (const GradebookRow& row : book.rows) {
      by_id_.emplace(row.student.id, &row);
      for (std::size_t column = 0; column < std::min(by_column_.size(), row.cells.size());
           ++column) {
        if (column != book.id_column)
          by_column_[column].emplace(comparable(row.cells[column].text), &row);
      }
    }
    std::vector<Student> from_moodle;
    for (const std::vector<Submission>& download : downloads) {
      for (const Submission& each : download) {
        if (each.origin.site == Site::moodle) from_moodle.push_back(each.student);
      }
    }
    if (book.site == Site::moodle) find_groups(from_moodle);
  }

  [[nodiscard]] std::vector<Student> members_of(const Submission& submission) const {
    const Student& student = submission.student;
    const Site site = submission.origin.site;
    if (site == book_.site) {
      if (has_groups_)
        return group_column_ ? students_with(student.name, *group_column_, *group_column_ + 1)
                             : std::vector<Student>();
      const auto row = by_id_.find(student.id);
      return row == by_id_.end() ? std::vector<Student>() : std::vector{row->second->student};
    }
    if (site == Site::moodle || site == Site::canvas) {
      throw BadInput(fmt::format("{} is from {}, but the submissions are from {}",
                                 shown(book_.name), site_name(book_.site), site_name(site)));
    }
    std::vector<Student> members = students_with(submission.origin.known_as, 0, by_column_.size());
    if (members.size() > 1) {
      throw BadInput(fmt::format("{} fits both {} and {} in {}", student.label(),
                                 members[0].label(), members[1].label(), shown(book_.name)));
    }
    return members;
  }

 private:
  /// In a group assignment, Moodle's download has the names and ids of groups. Such an id may well
  /// be that of some participant too. So ids count only if a name bears them out.
  void find_groups(std::span<const Student> students) {
    std::vector<std::string> other_names;
    // With only an identifier and a status, the worksheet has neither names nor groups.
    bool has_person = by_column_.size() <= 2;
    for (const Student& each : students) {
      const auto row = by_id_.find(each.id);
      const bool has_row = row != by_id_.end();
      has_person |= has_row && shares_a_word(each.name, *row->second);
      if (!has_row || comparable(row->second->student.name) != comparable(each.name))
        other_names.push_back(comparable(each.name));
    }
    // The identifier, and the name or the status, come before the group.
    std::ptrdiff_t most = 1;
    for (std::size_t column = 2; column < by_column_.size(); ++column) {
      const auto count = std::ranges::count_if(
          other_names, [&](const std::string& name) { return by_column_[column].contains(name); });
      if (count < most) continue;
      most = count;
      group_column_ = column;
    }
    has_groups_ = group_column_ || !has_person;
  }

  /// Those who have `text` in one of the columns from `first` up to `end`.
  [[nodiscard]] std::vector<Student> students_with(std::string_view text, std::size_t first,
                                                   std::size_t end) const {
    if (text.empty()) return {};
    std::set<const GradebookRow*> rows;
    for (std::size_t column = first; column < end; ++column) {
      for (auto [row, last] = by_column_[column].equal_range(comparable(text)); row != last; ++row)
        rows.insert(row->second);
    }
    std::vector<Student> students;
    students.reserve(rows.size());
    for (const GradebookRow* const row : rows) students.push_back(row->student);
    return students;
  }

  const Gradebook& book_;
  std::map<std::string, const GradebookRow*> by_id_;
  std::vector<std::multimap<std::string, const GradebookRow*>> by_column_;
  bool has_groups_ = false;
  std::optional<std::size_t> group_column_;
};

}  // namespace

void find_members(const Gradebook& book, std::span<std::vector<Submission>> downloads) {
  const Roster roster(book, downloads);
  for (std::vector<Submission>& download : downloads) {
    for (Submission& each : download) each.members = roster.members_of(each);
  }
}

void require_one_submission_each(const Gradebook& book, std::span<const Submission> submissions) {
  std::map<std::string, const Submission*> by_id;
  for (const Submission& each : submissions) {
    for (const Student& member : each.members) {
      const Submission* const first = by_id.emplace(member.id, &each).first->second;
      if (first == &each) continue;
      throw BadInput(fmt::format(
          "the row of {} in {} fits both {} and {}; take one of them out of the download",
          member.label(), shown(book.name), first->student.label(), each.student.label()));
    }
  }
}

std::vector<std::string> students_without_work(const Gradebook& book,
                                               std::span<const Submission> submissions) {
  std::set<std::string> ids;
  for (const Submission& each : submissions) {
    for (const Student& member : each.members) ids.insert(member.id);
  }
  std::vector<std::string> labels;
  for (const GradebookRow& row : book.rows) {
    if (!ids.contains(row.student.id)) labels.push_back(row.student.label());
  }
  return labels;
}

std::map<std::string, Share> shares_of(const Rules& rules, std::span<const Submission> submissions,
                                       std::span<const Grade> grades) {
  std::uint64_t all_points = 0;
  for (const Subtask& subtask : rules.subtasks) all_points += subtask.points;
  std::map<std::string, Share> shares;
  for (std::size_t i = 0; i < grades.size(); ++i) {
    const Grade& grade = grades[i];
    if (!grade.has_score()) continue;
    const Share share = all_points == 0
                            ? Share{grade.passed(), grade.marks.size()}
                            : Share{static_cast<std::uint64_t>(grade.points()), all_points};
    for (const Student& member : submissions[i].members) shares[member.id] = share;
  }
  return shares;
}

}  // namespace fillsquare
