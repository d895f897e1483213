#include "grade/sites.hpp"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

#include "external/regex.hpp"
#include "grade/site_names.hpp"
#include "grade/submission_files.hpp"
#include "sets/file_names.hpp"
#include "support/lines.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

/// The file in which Gradescope has the students of each entry.
constexpr std::string_view gradescope_list = "submission_metadata.yml";

/// The students of each entry, by its name. One without an id is known by the e-mail address.
std::multimap<std::string, Student> listed_students(const Store& store, const std::string& path) {
  const auto text = [](const YAML::Node& node) {
    return node.IsDefined() && node.IsScalar() ? node.Scalar() : "";
  };
  std::multimap<std::string, Student> students;
  try {
    const std::string yaml = encode(decode(store.read(path.c_str(), max_submitted_archive_bytes)));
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
  const std::size_t underscore = title.rfind('_');
  return underscore == title.npos ? 0 : underscore + 1;
}

/// What tells a student from the others in a download. A Moodle group may have no id.
const std::string& student_key(const Student& student) {
  return student.id.empty() ? student.name : student.id;
}

/// The entries of a folder, as one site would have named them.
struct SiteReading {
  Site site;
  std::vector<SiteEntry> fitting = {};
  /// Work that came by another way, and that the teacher has added.
  std::vector<Entry> other_work = {};
  std::vector<std::string> left_out = {};
  std::string list = {};

  /// The entries of each student.
  [[nodiscard]] std::map<std::string, std::vector<const SiteEntry*>> by_key() const {
    std::map<std::string, std::vector<const SiteEntry*>> groups;
    for (const SiteEntry& each : fitting) groups[student_key(each.student)].push_back(&each);
    return groups;
  }
};

SiteReading reading_as(Site site, std::span<const Entry> entries, const SourceRules& rules) {
  SiteReading reading = {site};
  for (const Entry& entry : entries) {
    if (std::optional<SiteEntry> each = site_entry(site, entry)) {
      reading.fitting.push_back(std::move(*each));
    } else if (site == Site::gradescope && entry.name == gradescope_list) {
      reading.list = entry.path;
    } else if (may_be_work(entry, rules)) {
      reading.other_work.push_back(entry);
    } else {
      reading.left_out.push_back(entry.path);
    }
  }
  if (site == Site::gradescope && reading.list.empty()) reading.fitting.clear();
  return reading;
}

/// Anyone might name files as Canvas does, as in ada_2025_03_01.cpp. But on Canvas, no two names
/// have one id.
bool shares_ids(std::span<const SiteEntry> entries) {
  std::map<std::string, std::string> names;
  return std::ranges::any_of(entries, [&](const SiteEntry& each) {
    return names.emplace(each.student.id, each.student.name).first->second != each.student.name;
  });
}

/// Whether the names show that they are Canvas's, and not the teacher's as in
/// hw_101_2024001_ada.py.
bool is_surely_canvas(std::span<const SiteEntry> entries, const ClassRules& said) {
  return entries.size() == 1 || std::ranges::any_of(entries, [&](const SiteEntry& each) {
           const Student& student = each.student;
           return student.name != entries[0].student.name || student.name == "anon" ||
                  student.late == true || each.is_made_by_site ||
                  said.canvas_users.contains(student.id);
         });
}

/// The name and the id that Blackboard's receipt gives.
std::optional<Student> student_on_receipt(const Store& store, const SiteEntry& receipt) {
  const std::string start = encode(decode(store.read_start(receipt.path.c_str(), 4096)));
  Matches line(R"(Name: (?<name>.*) \((?<id>.*)\))", start);
  if (!line.next()) return std::nullopt;
  return Student{std::string(line.text("name")), std::string(line.text("id"))};
}

Origin origin_of(Site site, const Student& student, const std::string& attachment) {
  const std::string& key = student_key(student);
  // These two sites know students by what the school calls them. The others have ids of their own.
  const bool has_school_id = site == Site::blackboard || site == Site::gradescope;
  return {site, key, has_school_id ? key : student.name, attachment};
}

/// The submission that the entries of one student make up. Ids start with a `title` of this length.
Submission read_student(Site site, std::span<const SiteEntry* const> entries, std::size_t title,
                        const std::shared_ptr<Store>& store, const SourceRules& rules) {
  Student student = std::ranges::max(entries, {}, &SiteEntry::time)->student;
  student.id.erase(0, title);
  if (student.name.empty()) student.name = student.id;
  std::set<std::string> times;
  for (const SiteEntry* const entry : entries) times.insert(entry->time);
  std::vector<Entry> files;
  std::vector<std::string> texts;
  std::string attachment;
  for (const SiteEntry* const entry : entries) {
    if (!entry->is_made_by_site) {
      files.emplace_back(*entry).upload =
          static_cast<int>(std::distance(times.begin(), times.find(entry->time)));
      attachment = entry->attachment;
    } else if (site == Site::blackboard) {
      student = student_on_receipt(*store, *entry).value_or(student);
    } else {
      texts.push_back(shown(std::filesystem::path(entry->path).filename()));
    }
  }
  if (site == Site::canvas) restore_canvas_names(*store, files);
  const auto unread = std::ranges::find_if(entries, &SiteEntry::has_unread_time);
  Submission submission =
      times.size() > 1 && unread != entries.end()
          ? Submission{.problem = fmt::format("has several uploads, and the time {} cannot be "
                                              "read; keep only the latest",
                                              printable((*unread)->time))}
          : read_submission(store, files, rules);
  submission.student = student;
  submission.origin = origin_of(site, student, attachment);
  std::ranges::move(texts, std::back_inserter(submission.passed_over));
  return submission;
}

Class read_students(const SiteReading& reading, const std::shared_ptr<Store>& store,
                    const SourceRules& rules) {
  Class found = {.site = reading.site, .left_out = reading.left_out};
  const std::size_t title = reading.site == Site::blackboard ? title_length(reading.fitting) : 0;
  const auto listed = reading.list.empty() ? std::multimap<std::string, Student>()
                                           : listed_students(*store, reading.list);
  for (const auto& [key, entries] : reading.by_key()) {
    Submission submission = read_student(reading.site, entries, title, store, rules);
    // Each partner gets a row.
    const auto [first, last] = listed.equal_range(key);
    for (auto partner = first; partner != last; ++partner) {
      Submission& copy = found.submissions.emplace_back(submission);
      copy.student = partner->second;
      copy.origin = origin_of(reading.site, copy.student, "");
    }
    if (first == last) found.submissions.push_back(std::move(submission));
  }
  for (const Entry& entry : reading.other_work)
    found.submissions.push_back(read_entry(store, entry, rules));
  sort_by_name(found.submissions);
  return found;
}

Doubt doubt_about(const SiteReading& reading, std::size_t students) {
  return {.kind = Doubt::Kind::site,
          .text = fmt::format("{} like {} are {} on {}; or each is a student",
                              counted(reading.fitting.size(), "name"),
                              printable(reading.fitting[0].path), counted(students, "student"),
                              site_name(reading.site)),
          .site = reading.site};
}

}  // namespace

std::string_view site_name(Site site) {
  constexpr std::array names = {"none",       "Moodle",      "Canvas",
                                "Blackboard", "Brightspace", "Gradescope"};
  return names.at(static_cast<std::size_t>(site));
}

std::optional<Class> read_download(const std::shared_ptr<Store>& store,
                                   std::span<const Entry> entries, const SourceRules& rules,
                                   const ClassRules& said) {
  for (const Site site : all_sites) {
    if (said.site && said.site != site) continue;
    SiteReading reading = reading_as(site, entries, rules);
    if (reading.fitting.empty()) continue;
    const bool is_canvas = site == Site::canvas;
    const std::optional<Doubt> unsure_id =
        is_canvas ? settle_canvas_ids(reading.fitting, said.canvas_users) : std::nullopt;
    if (!said.site) {
      const std::size_t students = reading.by_key().size();
      const auto rivals = std::ranges::count_if(
          reading.other_work, [&](const Entry& entry) { return is_canvas || entry.is_folder; });
      const bool is_most = std::ssize(reading.fitting) > rivals;
      // A few such names among others, each of a student of its own, are rows either way.
      if (!is_most && students == reading.fitting.size()) continue;
      if (is_canvas && !unsure_id && shares_ids(reading.fitting)) continue;
      if (!is_most || (is_canvas && !unsure_id && !is_surely_canvas(reading.fitting, said)))
        return Class{.doubt = doubt_about(reading, students)};
    }
    return unsure_id ? Class{.site = site, .doubt = unsure_id}
                     : read_students(reading, store, rules);
  }
  return std::nullopt;
}

Site download_within(const Submission& submission) {
  for (const Site site : {Site::moodle, Site::blackboard, Site::brightspace}) {
    std::set<std::string> ids;
    for (const auto& [path, upload] : submission.files) {
      const std::string top = path.substr(0, path.find('/'));
      if (const auto entry = site_entry(site, {top, top != path, top}))
        ids.insert(entry->student.id);
      // The first file tells, so that a class of large submissions is not searched.
      if (ids.empty()) break;
    }
    if (ids.size() > 1) return site;
  }
  return Site::none;
}

void sort_by_name(std::vector<Submission>& submissions) {
  std::ranges::stable_sort(submissions, naturally_before, [](const Submission& each) {
    return std::string_view(each.student.name);
  });
}

}  // namespace fillsquare
