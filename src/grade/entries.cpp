#include "grade/entries.hpp"

#include <algorithm>
#include <array>

#include "sets/file_names.hpp"

namespace fillsquare {

bool is_junk(std::string_view name) {
  constexpr std::array<std::string_view, 6> names = {"__pycache__",      "node_modules",
                                                     "CMakeFiles",       "index.html",
                                                     "submissions.yaml", "verdicts.txt"};
  return name.starts_with("~$") || name.starts_with("cmake-build-") || is_ignored(name) ||
         std::ranges::count(names, name) > 0;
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

bool may_be_work(const Entry& entry, const SourceRules& rules) {
  return entry.is_folder || has_archive_name(entry.name) ||
         rules.languages.of(entry.name) != nullptr;
}

}  // namespace fillsquare
