// The downloads of course sites.
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "external/regex.hpp"
#include "grade/submissions.hpp"
#include "sets/file_names.hpp"
#include "support/lines.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// In a pattern for the name of an entry, the groups `name` and `id` are the student's, and `file`
/// is what the student called it; a folder without that is the submission. With `site` it is a file
/// of the site's. `late` marks lateness, and `time` the attempt, unless its parts have groups.
struct Site {
  std::string_view name;
  /// The first that fits counts.
  Words patterns;
  /// What the site adds to the name of a file that the student has used before.
  std::string renaming = {};
  /// The start of a file of the site's that has the student's `name` and `id`. The entry has only
  /// that id, after a title.
  std::string receipt = {};
  /// A YAML file that has the students of each entry.
  std::string_view list = {};
  /// Whether anyone might name files so, as in ada_2025_03_01.cpp. Then most names must fit,
  /// and the ids must all differ.
  bool looks_plain = false;
};

std::span<const Site> sites() {
  static const std::vector<Site> table = {
      {"Moodle",
       {R"((?<name>[^_]*)_(?<id>\d+)_assignsubmission_(file(_(?<file>.*))?|(?<site>.+)))"}},
      {"Blackboard",
       {R"((?<id>.+?)_attempt_(?<time>\d{4}(-\d\d){5})(_(?<file>.+)|(?<site>\.txt)))"},
       "",
       R"(Name: (?<name>.*) \((?<id>.*)\))"},
      {"Brightspace",
       {R"((?<id>\d+)-\d+ - (?<name>.+?) - (?<month>[A-Z][a-z]{2})[a-z]* (?<day>\d\d?), )"
        R"((?<year>\d{4}) (?<hour>\d\d?)[_:]?(?<minute>\d\d)\s(?<half>[AP])M( - (?<file>.+))?)"}},
      {"Gradescope", {R"((?<id>submission_\d+))"}, "", "", "submission_metadata.yml"},
      // A name may end in a small number, as team_3 does, so long ids are tried first.
      {"Canvas",
       {R"((?<late>LATE_)?(?<name>anon)_(?<id>[^_]+)_(\d+_(?<file>.+)|(?<site>text|link)\.html))",
        R"((?<name>[^\sA-Z]+?)(?<late>_LATE)?_(?<id>\d{3,})_(\d{3,}_(?<file>.+)|(?<site>text|link)\.html))",
        R"((?<name>[^\sA-Z]+?)(?<late>_LATE)?_(?<id>\d+)_(\d+_(?<file>.+)|(?<site>text|link)\.html))"},
       R"(-([1-7]|\p{AHex}{8}(-\p{AHex}{4}){3}-\p{AHex}{12})(?=\.[^.]+$))",
       "",
       "",
       true}};
  return table;
}

struct SiteEntry : Entry {
  Student student;
  /// It sorts as text.
  std::string time;
  bool is_sites;
};

std::string time_of(const Matches& match) {
  if (match.text("month").empty()) return std::string(match.text("time"));
  constexpr std::string_view months = "JanFebMarAprMayJunJulAugSepOctNovDec";
  return fmt::format("{} {:02} {:0>2} {} {:02} {}", match.text("year"),
                     months.find(match.text("month")), match.text("day"), match.text("half"),
                     parse_decimal(match.text("hour")).value_or(0) % 12, match.text("minute"));
}

std::optional<SiteEntry> site_entry(const Site& site, const Entry& entry) {
  for (const std::string& pattern : site.patterns) {
    Matches match(pattern, entry.name);
    if (!match.whole()) continue;
    SiteEntry found = {{entry.path, entry.is_folder, std::string(match.text("file"))},
                       {std::string(match.text("name")), std::string(match.text("id"))},
                       time_of(match),
                       !match.text("site").empty()};
    if (pattern.find("<late>") != pattern.npos) found.student.late = !match.text("late").empty();
    if (entry.is_folder || found.is_sites || !found.name.empty()) return found;
  }
  return std::nullopt;
}

/// Takes the site's mark off each file, unless that gives two files one name, or the student's
/// texts quote it with the mark.
void restore_names(const Site& site, const Store& store, std::vector<Entry>& files) {
  if (site.renaming.empty()) return;
  std::map<std::string, std::vector<Entry*>> by_old_name;
  std::string texts;
  for (Entry& file : files) {
    std::string name = file.name;
    if (Matches mark(site.renaming, file.name); mark.next())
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

/// The students of each entry, by its name. One without an id is known by the e-mail address.
std::multimap<std::string, Student> listed_students(const Store& store, const std::string& path) {
  const auto text = [](const YAML::Node& node) {
    return node.IsDefined() && node.IsScalar() ? node.Scalar() : "";
  };
  std::multimap<std::string, Student> students;
  try {
    const std::string yaml = encode(decode(store.read(path.c_str(), max_submission_zip_bytes)));
    for (const auto& entry : YAML::Load(yaml)) {
      for (const auto& each : entry.second[":submitters"]) {
        const std::string id = text(each[":sid"]);
        students.emplace(text(entry.first),
                         Student{text(each[":name"]), id.empty() ? text(each[":email"]) : id});
      }
    }
  } catch (const YAML::Exception& error) {
    throw BadInput(fmt::format("{}: {}", shown(store.name() / path), printable(error.what())));
  }
  if (students.empty()) throw BadInput(shown(store.name() / path) + " lists no :submitters:");
  return students;
}

/// The length of the title that all ids start with, up to its last underscore.
std::size_t title_length(std::span<const SiteEntry> entries) {
  std::string_view title = entries[0].student.id;
  for (const SiteEntry& entry : entries)
    title = title.substr(0, std::ranges::mismatch(title, entry.student.id).in1 - title.begin());
  return title.rfind('_') + 1;
}

std::vector<Submission> read_students(const Site& site, std::span<const SiteEntry> entries,
                                      const std::multimap<std::string, Student>& listed,
                                      const std::shared_ptr<Store>& store,
                                      const SourceRules& rules) {
  std::map<std::pair<std::string, std::string>, std::vector<const SiteEntry*>> by_student;
  for (const SiteEntry& entry : entries)
    by_student[{entry.student.id, entry.student.name}].push_back(&entry);
  const std::size_t title = site.receipt.empty() ? 0 : title_length(entries);
  std::vector<Submission> submissions;
  for (const auto& [key, own] : by_student) {
    const SiteEntry& latest = *std::ranges::max(own, {}, &SiteEntry::time);
    Student student = latest.student;
    student.id.erase(0, title);
    if (student.name.empty()) student.name = student.id;
    std::vector<Entry> files;
    for (const SiteEntry* const entry : own) {
      if (!entry->is_sites && entry->time == latest.time) files.push_back(*entry);
      if (!entry->is_sites || site.receipt.empty()) continue;
      const std::string start = encode(decode(store->read_start(entry->path.c_str(), 4096)));
      if (Matches receipt(site.receipt, start); receipt.next())
        student = {std::string(receipt.text("name")), std::string(receipt.text("id"))};
    }
    restore_names(site, *store, files);
    Submission submission = read_submission(store, files, rules);
    submission.student = student;
    // Each member of a group gets a row.
    const auto [first, last] = listed.equal_range(key.first);
    if (first == last) submissions.push_back(submission);
    for (auto member = first; member != last; ++member)
      submissions.emplace_back(submission).student = member->second;
  }
  return submissions;
}

}  // namespace

std::optional<Class> read_download(const std::shared_ptr<Store>& store,
                                   std::span<const Entry> entries, const SourceRules& rules) {
  for (const Site& site : sites()) {
    Class found = {.site = site.name};
    std::vector<SiteEntry> fitting;
    std::vector<Entry> other_work;
    std::string list;
    for (const Entry& entry : entries) {
      if (std::optional<SiteEntry> each = site_entry(site, entry)) {
        fitting.push_back(std::move(*each));
      } else if (entry.name == site.list) {
        list = entry.path;
      } else if (may_be_work(entry, rules)) {
        other_work.push_back(entry);
      } else {
        found.left_out.push_back(entry.path);
      }
    }
    const auto rivals = std::ranges::count_if(
        other_work, [&](const Entry& entry) { return site.looks_plain || entry.is_folder; });
    if (std::ssize(fitting) <= rivals || list.empty() != site.list.empty()) continue;
    std::map<std::string, std::string> names;
    const auto shares_id = [&](const SiteEntry& each) {
      return names.emplace(each.student.id, each.student.name).first->second != each.student.name;
    };
    if (site.looks_plain && std::ranges::any_of(fitting, shares_id)) continue;
    found.submissions = read_students(
        site, fitting,
        list.empty() ? std::multimap<std::string, Student>() : listed_students(*store, list), store,
        rules);
    // Work that came by another way, and that the teacher has added.
    for (const Entry& entry : other_work)
      found.submissions.push_back(read_entry(store, entry, rules));
    std::ranges::stable_sort(found.submissions, naturally_before, [](const Submission& each) {
      return std::string_view(each.student.name);
    });
    return found;
  }
  return std::nullopt;
}

}  // namespace fillsquare
