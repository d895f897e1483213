// Puts a program among the other files of its submission.
//
// A build in the cache has only sources, and may serve many submissions. So the files of each are
// written once, and each of its programs gets a folder with a copy of its build and links to them.
#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "process/source.hpp"
#include "process/work_folder.hpp"

namespace fillsquare {

struct PlacedBuild {
  /// The folder that has what the compiler made.
  std::filesystem::path folder;
  /// What the program must be able to read.
  std::vector<std::filesystem::path> readable;
  /// What it should find in its current folder: the files beside its source, and those above.
  std::vector<std::string> linked = {};
};

/// The folders last as long as this does.
class RunFolders {
 public:
  /// They are made within `parent`, which no program may read.
  explicit RunFolders(std::filesystem::path parent) : parent_(std::move(parent)) {}

  /// `build` is the folder in which the source was compiled, and `top` the folder of the submission
  /// that it stands for.
  [[nodiscard]] PlacedBuild place(const Source& source, const std::filesystem::path& build,
                                  const std::filesystem::path& top);

 private:
  std::filesystem::path parent_;
  std::map<std::shared_ptr<const SubmittedFiles>, TemporaryFolder> submissions_;
  std::deque<TemporaryFolder> programs_;
};

}  // namespace fillsquare
