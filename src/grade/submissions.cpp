#include "grade/submissions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "external/regex.hpp"
#include "grade/submission_files.hpp"
#include "sets/file_names.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// A larger file is not put beside a program. It is as much as a program may write by itself.
constexpr std::size_t max_beside_bytes = 64 << 20;

std::shared_ptr<Store> store_of(const fs::path& name, const SubmissionFiles& found) {
  return open_part(name, {found.files.begin(), found.files.end()});
}

void write_all_files(const Store& store, const Words& paths, const fs::path& folder) {
  for (const fs::path path : paths) {
    // An archive can hold what no folder can.
    const auto is_too_long = [](const fs::path& name) { return name.native().size() > NAME_MAX; };
    if (store.has_folder(path) || std::ranges::any_of(path, is_too_long)) continue;
    try {
      write_file(folder / path, store.read(path.c_str(), max_beside_bytes));
    } catch (const BadInput&) {
      continue;
    }
  }
}

bool may_be_output(const fs::path& path, const SourceRules& rules) {
  return rules.languages.of(path) == nullptr &&
         meaning_of_file(path.filename().native(), Role::answer).role == Role::answer;
}

}  // namespace

Submission read_submission(const std::shared_ptr<Store>& store, std::span<const Entry> entries,
                           const SourceRules& rules) try {
  if (entries.empty()) throw BadInput("handed in no file");
  const fs::path name = store->name() / (entries[0].name.empty() ? entries[0].path : "");
  const auto open = [store, name, own = std::vector(entries.begin(), entries.end()), &rules] {
    return store_of(name, files_of_submission(store, own, rules));
  };
  const SubmissionFiles found = files_of_submission(store, entries, rules);
  Submission submission;
  Words paths;
  for (const auto& [path, file] : found.files) {
    paths.push_back(path);
    submission.files[path] = file.upload;
    if (!submission.open_outputs && may_be_output(path, rules)) submission.open_outputs = open;
  }
  for (const std::string& path : found.replaced)
    submission.passed_over.push_back("an earlier " + printable(path));
  for (const std::string& path : found.generated)
    submission.passed_over.push_back(printable(path) + "/");
  if (!found.unopened.empty()) submission.unopened = found.unopened[0];

  submission.programs = programs_in(*store_of(name, found), paths, rules);
  if (submission.programs.empty() && !submission.open_outputs) {
    if (!found.unopened.empty()) throw BadInput(submission.unopened);
    if (paths.empty() && !found.generated.empty())
      throw BadInput(fmt::format("holds only {}, a virtual environment or a build's folder",
                                 printable(found.generated[0])));
    if (paths.empty()) throw BadInput("is empty");
    throw BadInput(fmt::format("holds no source in a known language and no output, but {}{}",
                               printable(paths[0]), paths.size() > 1 ? " and more" : ""));
  }
  if (paths.size() == 1) return submission;
  const std::string folder_name =
      fs::absolute(name / "").lexically_normal().parent_path().filename();
  const auto beside = std::make_shared<SubmittedFiles>(SubmittedFiles{
      Matches(R"(\w{1,100})", folder_name).whole() ? folder_name : "submission",
      [open, paths](const fs::path& folder) { write_all_files(*open(), paths, folder); }});
  for (Source& program : submission.programs) program.beside = beside;
  return submission;
} catch (const BadInput& error) {
  return {.problem = error.what()};
}

Submission read_entry(const std::shared_ptr<Store>& store, Entry entry, const SourceRules& rules) {
  const std::string name = entry.name;
  if (entry.is_folder) entry.name.clear();
  Submission submission =
      may_be_work(entry, rules)
          ? read_submission(store, {&entry, 1}, rules)
          : Submission{.problem =
                           "is neither a source in a known language, nor a folder or an archive"};
  submission.student = {name};
  const fs::path stem = entry.is_folder ? fs::path(name) : fs::path(name).stem();
  submission.origin = {.key = name, .known_as = stem.extension() == ".tar" ? stem.stem() : stem};
  return submission;
}

}  // namespace fillsquare
