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

/// The rows of a gradebook, by what their cells say.
class Roster {
 public:
  explicit Roster(const Gradebook& book) : book_(book) {
    for (const GradebookRow& row : book.rows) {
      by_id_.emplace(row.student.id, &row);
      by_cell_[comparable(row.student.name)].insert(&row);
      for (std::size_t column = 0; column < std::min(book.identity_columns, row.cells.size());
           ++column) {
        const std::string& text = row.cells[column].text;
        if (text.empty() || text == row.student.id) continue;
        by_cell_[comparable(text)].insert(&row);
        // The identifier and the name or the status come before a group.
        if (column >= 2) by_group_[comparable(text)].insert(&row);
      }
    }
  }

  /// Whether a Moodle submission is a group's. Its id is then the group's too, and may well be that
  /// of some other participant.
  [[nodiscard]] bool is_group(const Submission& submission) const {
    if (submission.origin.site != Site::moodle) return false;
    const std::string name = comparable(submission.student.name);
    const auto row = by_id_.find(submission.student.id);
    if (row != by_id_.end() && comparable(row->second->student.name) == name) return false;
    return submission.student.id.empty() || by_group_.contains(name);
  }

  [[nodiscard]] std::vector<Student> members_of(const Submission& submission,
                                                bool has_groups) const {
    const Student& student = submission.student;
    const Site site = submission.origin.site;
    if (site == Site::moodle && has_groups) return students_at(by_group_, student.name);
    if (site == book_.site) {
      const auto row = by_id_.find(student.id);
      return row == by_id_.end() ? std::vector<Student>() : std::vector{row->second->student};
    }
    if (site == Site::moodle || site == Site::canvas) {
      throw BadInput(fmt::format("{} is from {}, but the submissions are from {}",
                                 shown(book_.name), site_name(book_.site), site_name(site)));
    }
    // These two sites know students by what the school calls them. Brightspace has ids of its own.
    const bool has_school_id = site == Site::blackboard || site == Site::gradescope;
    std::vector<Student> members = students_at(by_cell_, has_school_id ? student.id : student.name);
    if (members.empty() && site == Site::none && !submission.files.empty())
      members = students_at(by_cell_, without_extension(student.name));
    if (members.size() > 1) {
      throw BadInput(fmt::format("{} fits both {} and {} in {}", student.label(),
                                 members[0].label(), members[1].label(), shown(book_.name)));
    }
    return members;
  }

 private:
  using RowsByText = std::map<std::string, std::set<const GradebookRow*>>;

  static std::string without_extension(const std::filesystem::path& name) {
    const std::filesystem::path stem = name.stem();
    return stem.extension() == ".tar" ? stem.stem() : stem;
  }

  static std::vector<Student> students_at(const RowsByText& rows, std::string_view text) {
    std::vector<Student> students;
    if (const auto found = rows.find(comparable(text)); found != rows.end()) {
      for (const GradebookRow* const row : found->second) students.push_back(row->student);
    }
    return students;
  }

  const Gradebook& book_;
  std::map<std::string, const GradebookRow*> by_id_;
  RowsByText by_cell_;
  RowsByText by_group_;
};

}  // namespace

void find_members(const Gradebook& book, std::span<std::vector<Submission>> downloads) {
  const Roster roster(book);
  bool has_groups = false;
  for (const std::vector<Submission>& download : downloads) {
    for (const Submission& each : download)
      has_groups |= book.site == Site::moodle && roster.is_group(each);
  }
  for (std::vector<Submission>& download : downloads) {
    for (Submission& each : download) each.members = roster.members_of(each, has_groups);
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
