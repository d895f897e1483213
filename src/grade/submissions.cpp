#include "grade/submissions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sets/file_names.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

using OpenStore = std::function<std::shared_ptr<Store>()>;

/// What editors, build tools and problem packages put beside the work, and nobody is called.
bool is_junk(std::string_view name) {
  constexpr std::array<std::string_view, 6> names = {"__pycache__",      "node_modules",
                                                     "CMakeFiles",       "index.html",
                                                     "submissions.yaml", "verdicts.txt"};
  return name.starts_with("~$") || name.starts_with("cmake-build-") || is_ignored(name) ||
         std::ranges::count(names, name) > 0;
}

/// Whether a folder within a submission is a virtual environment, or was made by a build.
bool is_generated(const Entry& folder, std::span<const Entry> entries) {
  const std::string name = fs::path(folder.name).filename();
  return name == "venv" || std::ranges::any_of(entries, [&](const Entry& entry) {
           return entry.name == "pyvenv.cfg" || entry.name == "CACHEDIR.TAG" ||
                  entry.name == "project.assets.json";
         });
}

/// The paths in `store` of the files in and below `entries`, by their paths in the submission.
std::map<std::string, std::string> files_of(Store& store, std::span<const Entry> entries,
                                            const SourceRules& rules) {
  store.forget_listed();
  std::map<std::string, std::string> files;
  std::size_t count = 0;
  for (const Entry& top : entries) {
    const std::optional<fs::path> place = store.place_of(top.path);
    for (std::vector<Entry> open = {top}; !open.empty();) {
      const Entry entry = std::move(open.back());
      open.pop_back();
      // We would read the jury's answers, another's work or our user's files on its behalf.
      if (const auto target = store.place_of(entry.path); target && !is_within(*target, *place))
        throw BadInput("holds a link that leads out of it, " + printable(entry.name));
      if (!entry.is_folder) {
        if (!is_junk(entry.name) && !files.emplace(entry.name, entry.path).second)
          throw BadInput("holds two files called " + printable(entry.name));
        continue;
      }
      std::vector<Entry> inner =
          entries_of(store, entry.path.empty() ? "" : entry.path + '/', rules);
      if (is_generated(entry, inner) && !entry.name.empty()) continue;
      count += inner.size();
      if (count > rules.most_files)
        throw BadInput(fmt::format("holds more than the limit of {} files", rules.most_files));
      for (Entry& each : inner)
        open.push_back({each.path, each.is_folder, fs::path(entry.name) / each.name});
    }
  }
  return files;
}

Submission inspected(const OpenStore& open, std::span<const Entry> entries,
                     const SourceRules& rules, int zips_around = 0) try {
  Submission submission;
  const std::shared_ptr<Store> whole = open();
  const std::map<std::string, std::string> files = files_of(*whole, entries, rules);
  if (files.empty()) throw BadInput(entries.empty() ? "handed in no file" : "is empty");
  const fs::path name = whole->name() / (entries[0].name.empty() ? entries[0].path : "");
  Words paths;
  Words zips;
  bool may_have_outputs = false;
  for (const auto& [path, stored] : files) {
    paths.push_back(path);
    if (has_zip_name(path)) zips.push_back(stored);
    if (rules.languages.of(path) != nullptr) continue;
    const std::string file = fs::path(path).filename();
    may_have_outputs |= meaning_of_file(file, Role::answer).role == Role::answer;
    submission.has_outputs |= meaning_of_file(file, Role::none).role == Role::answer;
  }
  submission.programs = programs_in(*open_part(whole, name, files), paths, rules);
  if (submission.programs.empty() && zips.size() > 1)
    throw BadInput(fmt::format("holds {} where one is expected", counted(zips.size(), "zip")));
  if (may_have_outputs) submission.open_store = [=] { return open_part(open(), name, files); };
  if (zips.size() == 1) {
    const auto open_inner = [open, file = zips[0], encoding = rules.zip_encoding] {
      const std::shared_ptr<Store> outer = open();
      return std::shared_ptr(open_zip(
          outer->name() / file, outer->read(file.c_str(), max_submission_zip_bytes), encoding));
    };
    Submission inner = zips_around == 2
                           ? Submission{.problem = "holds zips within zips within zips"}
                           : inspected(open_inner, {{{"", true, ""}}}, rules, zips_around + 1);
    if (submission.programs.empty()) return inner;
    // Beside a program, which may have made them, only its outputs count.
    if (inner.has_outputs && !submission.has_outputs) submission.open_store = inner.open_store;
  }
  if (!submission.programs.empty()) {
    submission.is_named = rules.names_main(submission.programs[0].path);
  } else if (!may_have_outputs) {
    throw BadInput(fmt::format("holds no source in a known language and no output, but {}{}",
                               printable(paths[0]), paths.size() > 1 ? " and more" : ""));
  }
  return submission;
} catch (const BadInput& error) {
  return {.problem = error.what()};
}

}  // namespace

bool has_zip_name(const fs::path& path) {
  return equals_in_any_case(path.extension().native(), ".zip");
}

std::vector<Entry> entries_of(Store& store, const std::string& prefix, const SourceRules& rules) {
  std::vector<Entry> entries;
  store.list(prefix, [&](std::string_view name, bool is_folder) {
    const std::string path = prefix + std::string(name);
    if (!is_junk(name) && !rules.skips(store, path))
      entries.push_back({path, is_folder, std::string(name)});
  });
  std::ranges::sort(entries, naturally_before, &Entry::name);
  return entries;
}

Submission read_submission(const std::shared_ptr<Store>& store, std::span<const Entry> entries,
                           const SourceRules& rules) {
  return inspected([store] { return store; }, entries, rules);
}

}  // namespace fillsquare
