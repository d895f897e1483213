// The folders in which other people's programs run.
#pragma once

#include <cstdint>
#include <filesystem>

namespace fillsquare {

struct FolderUse {
  std::uint64_t bytes = 0;
  std::uint64_t files = 0;
};

/// Counts the files and bytes below `folder`, and stops once there are more than `most_files`. A
/// folder that cannot be listed counts as too many files.
[[nodiscard]] FolderUse folder_use(const std::filesystem::path& folder, std::uint64_t most_files);

/// Removes all that `folder` holds, whatever its depth and its modes. Links are not followed.
void empty_folder(const std::filesystem::path& folder);

/// A new private folder, which is removed with all that it holds on destruction.
class TemporaryFolder {
 public:
  /// Creates the folder in `parent`, or else in $TMPDIR.
  explicit TemporaryFolder(const std::filesystem::path& parent = {});
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace fillsquare
