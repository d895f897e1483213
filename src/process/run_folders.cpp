#include "process/run_folders.hpp"

#include <set>

#include "support/files.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// The entries of `folder`, and of each above it up to `root`. Of two with one name, the nearer.
std::vector<std::string> entries_up_to(const fs::path& root, fs::path folder) {
  // The launcher has its own link of this name.
  std::set<fs::path> names = {"dev"};
  std::vector<std::string> entries;
  for (; is_within(folder, root); folder = folder.parent_path()) {
    for (const fs::path& entry : std::set<fs::path>(fs::directory_iterator(folder), {})) {
      if (names.insert(entry.filename()).second) entries.push_back(entry);
    }
  }
  return entries;
}

}  // namespace

PlacedBuild RunFolders::place(const Source& source, const fs::path& build, const fs::path& top) {
  if (!source.beside) return {build, {build}};
  const auto [written, is_new] = submissions_.try_emplace(source.beside, parent_);
  const fs::path& files = written->second.path();
  if (is_new) source.beside->write(files);

  const fs::path& own = programs_.emplace_back(parent_).path();
  const fs::path root = own / source.beside->folder_name;
  const fs::path folder = top.empty() ? root : root / top;
  make_folders(folder);
  fs::copy(build, folder, fs::copy_options::recursive);
  for_each_entry(files, [&](const std::string& path, fs::file_type) {
    // Where the build has a file of that name, that one stays.
    std::error_code taken;
    fs::create_directories((root / path).parent_path(), taken);
    fs::create_symlink(files / path, root / path, taken);
    return true;
  });
  return {folder, {own, files}, entries_up_to(files, (files / source.path).parent_path())};
}

}  // namespace fillsquare
