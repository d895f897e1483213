// What the name of a file says in the download of a course site.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "grade/class.hpp"

namespace fillsquare {

/// Its `name` is what the student called it, and empty for a folder that is the submission.
struct SiteEntry : Entry {
  /// On Blackboard the id still starts with the assignment's title. A Moodle group may have none.
  Student student;
  /// When it was uploaded, in a form that sorts as text. Empty if the site keeps only one upload.
  std::string time = {};
  /// Whether that is only the site's own text for the time, which does not sort.
  bool has_unread_time = false;
  /// Whether the site has made the file, as it does a receipt or the page of an online text.
  bool is_made_by_site = false;
  /// On Canvas, the file's id.
  std::string attachment = {};
};

/// Empty if the site names no file so.
[[nodiscard]] std::optional<SiteEntry> site_entry(Site site, const Entry& entry);

/// On Canvas, team_101_4102_9_a.py is the file 4102 of the user 101, or else the file 9 of the user
/// 4102, whose group is team_101. This gives each entry the reading that fits the others and the
/// `users`, or returns the doubt about one.
[[nodiscard]] std::optional<Doubt> settle_canvas_ids(
    std::span<SiteEntry> entries, const std::map<std::string, std::string>& users);

/// Canvas marks a file whose name the student has used before, as in board-1.h. This takes the mark
/// off, unless that gives two files one name, or the student's texts quote it with the mark.
void restore_canvas_names(const Store& store, std::vector<Entry>& files);

}  // namespace fillsquare
