#include "grade/class.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "grade/sites.hpp"
#include "sets/file_names.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

const Expectation* expectation_of(const Entry& entry) {
  const auto* const found = std::ranges::find(expectations, entry.name, &Expectation::folder);
  return entry.is_folder && found != expectations.end() ? found : nullptr;
}

/// Null if there are several folders, or if it names a verdict.
const Entry* lone_folder(std::span<const Entry> entries) {
  if (std::ranges::count_if(entries, &Entry::is_folder) != 1) return nullptr;
  const Entry& folder = *std::ranges::find_if(entries, &Entry::is_folder);
  return expectation_of(folder) == nullptr ? &folder : nullptr;
}

class ClassReader {
 public:
  ClassReader(std::shared_ptr<Store> store, const SourceRules& rules, const ClassRules& said)
      : store_(std::move(store)), rules_(rules), said_(said) {}

  [[nodiscard]] Class read() const {
    const std::string prefix = said_.folder.value_or("");
    const std::vector<Entry> entries = entries_at(prefix);
    if (std::optional<Class> found = download_in(prefix)) return std::move(*found);
    const Entry* const folder = lone_folder(entries);
    if (said_.folder || folder == nullptr)
      return {.submissions = each_of(entries), .folder = prefix};

    const std::vector<Entry> inner = entries_at(folder->path + '/');
    const std::ptrdiff_t rows = work_among(entries);
    // An archive that was made of a folder stands for that folder.
    const bool is_packed_folder =
        !is_folder(store_->name()) &&
        store_->name().filename().native().starts_with(folder->name + '.');
    const bool is_class =
        rows == 1 &&
        (std::ranges::any_of(inner, expectation_of) ||
         (is_packed_folder && students_among(inner) == work_among(inner) && work_among(inner) > 0));
    if (is_class)
      return with_strays({.submissions = each_of(inner), .folder = folder->path + '/'}, entries);
    const auto [inmost, students] = as_class(folder->path);
    if (students <= rows) return {each_of(entries)};
    return {.doubt = Doubt{
                Doubt::Kind::folder,
                fmt::format("{} is the class, with {}; or {} is one student", printable(inmost),
                            counted(students, "student"), printable(folder->name)),
                inmost}};
  }

 private:
  /// Folders that wrap a class go no deeper, unless links lead in a circle.
  static constexpr int max_depth = 8;

  [[nodiscard]] std::vector<Entry> entries_at(const std::string& prefix) const {
    store_->forget_listed();
    std::vector<Entry> entries = entries_of(*store_, prefix, rules_);
    std::erase_if(entries, [](const Entry& entry) { return entry.name == "__init__.py"; });
    return entries;
  }

  [[nodiscard]] std::ptrdiff_t work_among(std::span<const Entry> entries) const {
    return std::ranges::count_if(entries,
                                 [&](const Entry& entry) { return may_be_work(entry, rules_); });
  }

  /// Whether the entry is called main or solution, which no student is.
  [[nodiscard]] bool is_main(const Entry& entry) const {
    return !entry.is_folder && rules_.languages.of(entry.name) != nullptr &&
           has_usual_name(entry.name);
  }

  /// How many students the entries would be.
  [[nodiscard]] std::ptrdiff_t students_among(std::span<const Entry> entries) const {
    const auto has = [&](std::string_view name) {
      return std::ranges::count(entries, name, &Entry::name) > 0;
    };
    // A Python package, or our own handout filled in, is one thing.
    if (has("__main__.py") || (has("sample.in") && has("inputs"))) return 0;
    return std::ranges::count_if(
        entries, [&](const Entry& entry) { return may_be_work(entry, rules_) && !is_main(entry); });
  }

  /// If a folder is a class, or wraps one: the path of that, and the number of its students.
  [[nodiscard]] std::pair<std::string, std::ptrdiff_t> as_class(const std::string& path,
                                                                int depth = 0) const {
    const std::vector<Entry> entries = entries_at(path + '/');
    const Entry* const folder = lone_folder(entries);
    const std::ptrdiff_t count = students_among(entries);
    if (count == 1 && work_among(entries) == 1 && folder != nullptr && depth < max_depth)
      return as_class(folder->path, depth + 1);
    return {path, count};
  }

  [[nodiscard]] std::vector<Submission> each_of(std::span<const Entry> entries) const {
    std::vector<Submission> submissions;
    for (const Entry& entry : entries) {
      const Expectation* const expectation = expectation_of(entry);
      if (expectation == nullptr) {
        Submission& submission = submissions.emplace_back(read_entry(store_, entry, rules_));
        if (const Site site = download_within(submission); site != Site::none) {
          submission = {
              .student = submission.student,
              .origin = submission.origin,
              .problem = fmt::format("is a download from {}, and must be graded by itself",
                                     site_name(site))};
        }
        continue;
      }
      for (const Entry& inner : entries_at(entry.path + '/')) {
        Submission& submission = submissions.emplace_back(read_entry(store_, inner, rules_));
        submission.origin.key = submission.student.name = entry.name + '/' + inner.name;
        submission.expectation = expectation;
      }
    }
    return submissions;
  }

  /// A site's names tell where its download is, however many folders wrap it.
  [[nodiscard]] std::optional<Class> download_in(const std::string& prefix, int depth = 0) const {
    // Whoever names only the folder has each of its entries taken as it is.
    if (said_.site == Site::none || (said_.folder && !said_.site)) return std::nullopt;
    const std::vector<Entry> entries = entries_at(prefix);
    std::optional<Class> found = read_download(store_, entries, rules_, said_);
    if (found) found->folder = prefix;
    const Entry* const folder = lone_folder(entries);
    if (found || folder == nullptr || depth == max_depth) return found;
    found = download_in(folder->path + '/', depth + 1);
    // One student's own files may be named like that too.
    if (!found || (!found->doubt && std::ssize(found->submissions) < work_among(entries)))
      return std::nullopt;
    return with_strays(std::move(*found), entries);
  }

  /// Adds the files that lie beside the class's folder.
  [[nodiscard]] static Class with_strays(Class found, std::span<const Entry> entries) {
    for (const Entry& entry : entries) {
      if (!entry.is_folder) found.left_out.push_back(entry.path);
    }
    return found;
  }

  std::shared_ptr<Store> store_;
  const SourceRules& rules_;
  const ClassRules& said_;
};

/// Whether the submission is one program of several files.
bool is_one_program(const Submission& whole, const SourceRules& rules) {
  return std::ranges::any_of(whole.programs, [&](const Source& source) {
    const auto is_used = [&](const auto& module) { return source.uses(module.first); };
    const auto is_part = [&](const Source& other) {
      return &other == &source || source.uses(other.path);
    };
    const bool has_modules = std::ranges::any_of(source.choices[0], is_used);
    // A main or solution at the top may also have tools beside it, and modules that it never names.
    if (source.path.find('/') == std::string::npos &&
        (has_usual_name(source.path) || rules.names_main(source.path)))
      return has_modules || source.choices.size() > 1;
    return has_modules && std::ranges::all_of(whole.programs, is_part);
  });
}

/// What tells a student from the others: the id in the gradebook, or else what the download has.
using Identity = std::tuple<std::string, Site, std::string>;

Identity identity_of(const Submission& submission) {
  const Origin& origin = submission.origin;
  // The id of a group's only member is not the group's, but serves as well.
  if (submission.members.size() == 1) return {submission.members[0].id, Site::none, ""};
  return {"", origin.site, origin.key};
}

}  // namespace

Class read_class(const std::shared_ptr<Store>& store, const SourceRules& rules,
                 const ClassRules& said) {
  return ClassReader(store, rules, said).read();
}

Class read_solvers(const std::shared_ptr<Store>& store, const SourceRules& rules) {
  Submission whole = read_submission(store, whole_store(), rules);
  if (is_one_program(whole, rules)) {
    whole.student.name = real_place(store->name()).filename();
    return {{std::move(whole)}};
  }
  Class found = read_class(store, rules);
  if (found.doubt && found.doubt->kind != Doubt::Kind::folder)
    return read_class(store, rules, {Site::none, found.folder});
  return found.doubt ? read_class(store, rules, {.folder = found.doubt->folder + '/'}) : found;
}

void add_resubmissions(std::vector<Submission>& submissions, std::vector<Submission> later) {
  std::set<Identity> returning;
  for (const Submission& each : later) returning.insert(identity_of(each));
  std::set<Identity> replaced;
  std::erase_if(submissions, [&](const Submission& each) {
    if (!returning.contains(identity_of(each))) return false;
    replaced.insert(identity_of(each));
    return true;
  });
  const bool is_first = submissions.empty();
  for (Submission& each : later) {
    if (replaced.contains(identity_of(each)))
      each.passed_over.emplace_back("the work in an earlier download");
    submissions.push_back(std::move(each));
  }
  if (!is_first) sort_by_name(submissions);
}

}  // namespace fillsquare
