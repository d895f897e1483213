// Only a build that succeeded is kept. An entry of the cache is a folder that is renamed into place
// when it is whole:
//
//     KEY/recipe     the tools, the command and the sources
//     KEY/warnings   what the compiler said that may explain a failure
//     KEY/inputs     the state of each other file that the compiler read, such as a header
//     KEY/build/     where it was compiled, and all that a run may read of the cache
//
// KEY is only a short hash, so the recipe is compared too. A source that is made to collide with
// another therefore never gets the other's program.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "process/work_folder.hpp"

namespace fillsquare {

/// When `path` was last changed in any way, in nanoseconds on the clock of the file system.
[[nodiscard]] std::int64_t time_of_change(const std::filesystem::path& path);

class BuildCache {
 public:
  /// The cache is fillsquare/ in $XDG_CACHE_HOME or ~/.cache. If that cannot be written, a
  /// temporary folder stands in.
  BuildCache();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// The entry that holds an up-to-date build of `recipe`, or else a free path for one.
  [[nodiscard]] std::filesystem::path entry_for(const std::string& recipe) const;

  /// Moves `draft`, a folder in the cache that was handed to the compiler at `start`, to its entry.
  /// Returns where the build now is.
  [[nodiscard]] std::filesystem::path store(std::unique_ptr<TemporaryFolder> draft,
                                            const std::string& recipe, std::int64_t start,
                                            bool sandboxed);

  /// Removes the entries that have not been used for 30 days.
  void forget_unused() const;

 private:
  std::optional<TemporaryFolder> temporary_;
  std::filesystem::path path_;
  /// Builds that cannot be cached, because we do not know every file that went into them.
  std::vector<std::unique_ptr<TemporaryFolder>> uncached_;
};

}  // namespace fillsquare
