#include "curate/saved_files.hpp"

#include <algorithm>

#include "round/round_file.hpp"
#include "sets/file_names.hpp"
#include "solve/answers.hpp"
#include "support/destination.hpp"

namespace fillsquare {

namespace fs = std::filesystem;

bool is_test_file(const fs::path& path) {
  const bool is_read =
      std::ranges::none_of(path, [](auto& name) { return is_ignored(name.native()); });
  const Role by_folder = role_of_folder(path.parent_path().filename().native());
  return is_read && meaning_of_file(path.filename().native(), by_folder).role != Role::none;
}

std::set<std::string> files_of_cases(const TestSet& set) {
  std::set<std::string> files;
  for (std::size_t index = 0; index < set.size(); ++index) {
    for (const Role role : {Role::input, Role::answer}) {
      if (set.has(index, role)) files.insert(set.file(index, role));
    }
  }
  return files;
}

std::map<std::string, std::string> files_to_save(const Round& round, const Repair& repair,
                                                 const ManifestCases& listed) {
  const TestSet& set = round.set;
  std::map<std::string, std::string> files;
  // A file whose bytes are `exact` holds nothing of the setter's.
  const auto save = [&](const std::string& path, const std::optional<std::string>& exact = {}) {
    if (!fs::is_regular_file(set.path / path)) return;
    std::string bytes = read_file(set.path / path, max_manifest_bytes);
    if (bytes != exact) files[path] = std::move(bytes);
  };
  // A manifest that cannot be used may still hold the only copy of the seed.
  if (!listed.contents()) save(std::string(manifest_name));
  for (const Change& change : repair.changes) {
    const std::size_t index = change.index;
    const bool has_input = set.has(index, Role::input);
    const bool has_answer = set.has(index, Role::answer);
    if (change.is_restored && has_input) save(set.file(index, Role::input));
    if (change.is_mended() && change.board) {
      // A mended file may have held a comment, or an answer that the setter meant to keep.
      const Input input = {{*change.board}};
      const Dialect& text = round.text_of(index);
      if (has_input) save(set.file(index, Role::input), input_text(text, input));
      if (has_answer) save(set.file(index, Role::answer), right_output(text, input));
    }
    if (!change.is_dropped()) continue;
    // If its files were deleted by mistake, only the old manifest can bring the case back.
    if (!has_input && !has_answer) save(std::string(manifest_name));
    const Addition* const entry = listed.by_name(set.name(index));
    const bool is_as_listed = entry != nullptr && (!has_input || change.board == entry->board);
    if (is_as_listed && !is_setters(*entry)) continue;
    if (has_input) {
      save(set.file(index, Role::input));
    } else if (entry != nullptr) {
      files[set.name(index) + ".in"] = input_text(set.dialect, {{entry->board}});
    }
    if (has_answer) save(set.file(index, Role::answer));
  }
  // Test files that belong to no case are saved too, such as a second answer file.
  const std::set<std::string> case_files = files_of_cases(set);
  for_each_entry(set.path, [&](const std::string& path, fs::file_type) {
    if (is_test_file(path) && !case_files.contains(path)) save(path);
    return true;
  });
  return files;
}

std::vector<fs::path> save_files(const fs::path& round,
                                 const std::map<std::string, std::string>& files) {
  if (files.empty()) return {};
  int number = 1;
  while (fs::exists(round / dropped_folder / std::to_string(number))) ++number;
  const fs::path folder = round / dropped_folder / std::to_string(number);
  Destination destination(folder, {});
  std::vector<fs::path> saved;
  for (const auto& [path, bytes] : files) {
    destination.write(path, bytes);
    saved.push_back(folder / path);
  }
  // The saved files are as secret as the tests, so they get the same permissions.
  copy_access(round / tests_folder, destination.draft());
  destination.commit({});
  return saved;
}

}  // namespace fillsquare
