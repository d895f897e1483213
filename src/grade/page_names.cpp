#include "grade/page_names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/words.hpp"

namespace fillsquare {
namespace {

/// `text` as a part of a file's name, with `replacement` for each of the `unwanted` characters.
std::string name_part(const std::string& text, std::string_view unwanted, char replacement) {
  // Two steps, since escapes make it longer. A name may have 255 bytes.
  std::string part = printable(text.substr(0, 150)).substr(0, 200);
  std::ranges::replace_if(
      part, [&](char each) { return unwanted.find(each) != unwanted.npos; }, replacement);
  return part;
}

void add_plain_name(const std::string& stem, std::size_t index, PageNames& names) {
  std::string name = stem + ".txt";
  for (int copy = 2; names.files.contains(name); ++copy)
    name = fmt::format("{}-{}.txt", stem, copy);
  names.files[name] = index;
}

/// Both sites cut a name at its underscores, and look for ids among the parts.
std::string without_parts(const std::string& text) { return name_part(text, "/\\_", ' '); }

std::string moodle_name(const Student& student) {
  return fmt::format("{}_{}_assignsubmission_file/feedback.txt", without_parts(student.name),
                     student.id);
}

std::string canvas_name(const Submission& submission) {
  std::string name = without_parts(submission.student.name);
  std::erase(name, ' ');
  // Canvas would take a name that is a number for the id.
  if (parse_decimal(name)) name.insert(0, "group");
  return fmt::format("{}_{}_{}_feedback.txt", name, submission.student.id,
                     submission.origin.attachment);
}

}  // namespace

PageNames plain_page_names(std::span<const Submission> submissions) {
  PageNames names;
  for (std::size_t i = 0; i < submissions.size(); ++i)
    add_plain_name(name_part(submissions[i].student.label(), "/\\", '_'), i, names);
  return names;
}

PageNames returned_page_names(std::span<const Submission> submissions,
                              std::optional<Site> gradebook) {
  PageNames names;
  bool is_for_site = false;
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    const Submission& each = submissions[i];
    const Site site = each.origin.site;
    is_for_site |= site == Site::moodle || site == Site::canvas;
    if (gradebook == Site::moodle && !each.members.empty()) {
      for (const Student& member : each.members) names.files[moodle_name(member)] = i;
    } else if (site == Site::canvas && !each.origin.attachment.empty()) {
      names.files[canvas_name(each)] = i;
    } else {
      add_plain_name(without_parts(each.student.label()), i, names);
      names.not_returned.push_back(each.student.label());
    }
  }
  if (!is_for_site && gradebook != Site::moodle) return plain_page_names(submissions);
  return names;
}

}  // namespace fillsquare
