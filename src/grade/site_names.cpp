#include "grade/site_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "external/regex.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// The first pattern that fits counts. The groups `name` and `id` are the student's, and `file` is
/// what the student called it; a folder without that is the submission. With `site` it is a file of
/// the site's. `late` marks lateness, and `time` or `unreadtime` the upload, unless the parts of
/// the time have groups.
Words patterns_of(Site site) {
  const std::string brightspace = R"((?<id>\d+)-\d+ - (?<name>.+?) - )";
  const std::string month = R"((?<month>Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.?)";
  const std::string clock = R"(,? (?<year>\d{4}) (?<hour>\d\d?)[_:]?(?<minute>\d\d))"
                            R"((\s(?<half>[APap])[Mm])?( - (?<file>.+))?)";
  const std::string canvas = R"(_((?<attachment>\d+)_(?<file>.+)|(?<site>text|link)\.html))";
  switch (site) {
    case Site::moodle:
      return {R"((?<name>[^_]*)(_(?<id>\d+))?_assignsubmission_(file(_(?<file>.*))?|(?<site>.+)))"};
    case Site::blackboard:
      return {R"((?<id>.+?)_attempt_(?<time>\d{4}(-\d\d){5})(_(?<file>.+)|(?<site>\.txt)))"};
    case Site::brightspace:
      return {brightspace + month + R"( (?<day>\d\d?))" + clock,
              brightspace + R"((?<day>\d\d?) )" + month + clock,
              brightspace + R"((?<unreadtime>((?! - ).)*\b20\d\d\b.*?)( - (?<file>.+))?)"};
    case Site::gradescope:
      return {R"((?<id>submission_\d+))"};
    case Site::canvas:
      return {R"((?<late>LATE_)?(?<name>anon)_(?<id>[^_]+))" + canvas,
              R"((?<name>[^\sA-Z]+?)(?<late>_LATE)?_(?<id>\d+))" + canvas};
    case Site::none:
      break;
  }
  return {};
}

std::string time_of(const Matches& match) {
  if (match.text("month").empty()) return std::string(match.text("time"));
  constexpr std::string_view months = "JanFebMarAprMayJunJulAugSepOctNovDec";
  std::uint64_t hour = parse_decimal(match.text("hour")).value_or(0);
  if (const std::string_view half = match.text("half"); !half.empty())
    hour = hour % 12 + (equals_in_any_case(half, "p") ? 12 : 0);
  return fmt::format("{} {:02} {:0>2} {:02} {}", match.text("year"),
                     months.find(match.text("month")), match.text("day"), hour,
                     match.text("minute"));
}

/// A Canvas entry as it reads if the student's name ends in a number. Canvas lets no name have one
/// between two underscores, so there is no third reading.
std::optional<SiteEntry> as_numbered_group(SiteEntry entry) {
  const std::string rest = entry.name;
  Matches match(R"((?<attachment>\d+)_(?<file>.+)|(text|link)\.html)", rest);
  if (entry.student.late == true || entry.student.name == "anon" || !match.whole())
    return std::nullopt;
  entry.student.name += '_' + std::exchange(entry.student.id, entry.attachment);
  entry.attachment = match.text("attachment");
  entry.name = match.text("file");
  entry.is_made_by_site = entry.name.empty();
  return entry;
}

}  // namespace

std::optional<SiteEntry> site_entry(Site site, const Entry& entry) {
  for (const std::string& pattern : patterns_of(site)) {
    Matches match(pattern, entry.name);
    if (!match.whole()) continue;
    const std::string unread_time(match.text("unreadtime"));
    SiteEntry found = {{entry.path, entry.is_folder, std::string(match.text("file"))},
                       {std::string(match.text("name")), std::string(match.text("id"))},
                       time_of(match) + unread_time,
                       !unread_time.empty(),
                       !match.text("site").empty(),
                       std::string(match.text("attachment"))};
    if (site == Site::canvas) found.student.late = !match.text("late").empty();
    if (entry.is_folder || found.is_made_by_site || !found.name.empty()) return found;
  }
  return std::nullopt;
}

std::optional<Doubt> settle_canvas_ids(std::span<SiteEntry> entries,
                                       const std::map<std::string, std::string>& users) {
  // The names that ids have in the entries that read in just one way.
  std::map<std::string, std::string> plain_names;
  std::map<std::string, int> attachments;
  for (const SiteEntry& entry : entries) {
    if (!as_numbered_group(entry)) plain_names[entry.student.id] = entry.student.name;
    ++attachments[entry.attachment];
  }
  for (SiteEntry& entry : entries) {
    const std::optional<SiteEntry> group = as_numbered_group(entry);
    if (!group) continue;
    const auto& [name, id, late] = entry.student;
    const auto has_id_in = [&](const std::map<std::string, std::string>& names) {
      return names.contains(id) && letters_and_digits(names.at(id)) == letters_and_digits(name);
    };
    if (has_id_in(plain_names) || has_id_in(users)) continue;
    // No two students have one id, and no two files.
    if (users.contains(group->student.id) || plain_names.contains(id) ||
        attachments[entry.attachment] > 1) {
      entry = *group;
      continue;
    }
    // A site has more files than users, so a new file's id is above that of its owner.
    if (users.contains(id) || (!group->is_made_by_site && parse_decimal(group->attachment) <=
                                                              parse_decimal(group->student.id)))
      continue;
    return Doubt{Doubt::Kind::id,
                 fmt::format("{} is from {} on Canvas; or from {}", printable(entry.path),
                             entry.student.label(), group->student.label())};
  }
  return std::nullopt;
}

void restore_canvas_names(const Store& store, std::vector<Entry>& files) {
  constexpr const char* renaming = R"(-([1-7]|\p{AHex}{8}(-\p{AHex}{4}){3}-\p{AHex}{12})(?=\.))";
  std::map<std::string, std::vector<Entry*>> by_old_name;
  std::string texts;
  for (Entry& file : files) {
    std::string name = file.name;
    if (Matches mark(renaming, file.name); mark.next())
      name.erase(mark.text().data() - file.name.data(), mark.text().size());
    by_old_name[name].push_back(&file);
    if (files.size() > 1 && !file.is_folder && texts.size() <= max_source_bytes)
      texts += store.read_start(file.path.c_str(), max_text_bytes);
  }
  for (const auto& [name, same] : by_old_name) {
    Entry& file = *same[0];
    const auto is_quoted = [&](const std::string& text) {
      return texts.find(text + '"') != texts.npos || texts.find(text + '\'') != texts.npos;
    };
    if (same.size() == 1 && file.name != name && !is_quoted(file.name) &&
        !is_quoted(std::filesystem::path(file.name).stem()))
      file.name = name;
  }
}

}  // namespace fillsquare
