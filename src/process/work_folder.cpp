#include "process/work_folder.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "support/files.hpp"

namespace fillsquare {

namespace fs = std::filesystem;

FolderUse folder_use(const fs::path& folder, std::uint64_t most_files) {
  FolderUse use;
  for (std::vector<fs::path> folders = {folder}; !folders.empty();) {
    std::error_code error;
    fs::directory_iterator entry(folders.back(), error);
    folders.pop_back();
    for (; !error && entry != end(entry); entry.increment(error)) {
      if (++use.files > most_files) return use;
      struct stat status {};
      if (::lstat(entry->path().c_str(), &status) != 0 && errno != ENOENT)
        return {0, most_files + 1};
      if (S_ISDIR(status.st_mode)) folders.push_back(entry->path());
      if (S_ISREG(status.st_mode)) use.bytes += status.st_size;
    }
    // The program may remove a folder while it is counted.
    if (error && !leads_nowhere(error.value())) return {0, most_files + 1};
  }
  return use;
}

// Nested folders are moved up into `folder` before they are opened, so that no path grows too long.
void empty_folder(const fs::path& folder) {
  std::uint64_t moved = 0;
  while (!fs::is_empty(folder)) {
    for (const fs::directory_entry& entry : std::vector(fs::directory_iterator(folder), {})) {
      if (!entry.is_symlink() && entry.is_directory()) {
        fs::permissions(entry, fs::perms::owner_all);
        for (const fs::directory_entry& inner : std::vector(fs::directory_iterator(entry), {})) {
          if (!inner.is_symlink() && inner.is_directory())
            fs::permissions(inner, fs::perms::owner_all);
          while (fs::exists(fs::symlink_status(folder / std::to_string(moved)))) ++moved;
          fs::rename(inner, folder / std::to_string(moved));
        }
      }
      fs::remove(entry);
    }
  }
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  const char* const variable = std::getenv("TMPDIR");
  const fs::path above = !parent.empty()                            ? parent
                         : variable != nullptr && *variable != '\0' ? variable
                                                                    : "/tmp";
  std::string name = fs::absolute(above) / "fillsquare-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) throw_file_error("create a folder in", above);
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  try {
    empty_folder(path_);
    ::rmdir(path_.c_str());
  } catch (const fs::filesystem_error&) {
    return;  // The folder was renamed away, or cannot be removed. A destructor must not throw.
  }
}

}  // namespace fillsquare
