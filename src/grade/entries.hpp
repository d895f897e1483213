// The files and folders of a download, as far as they can be somebody's work.
#pragma once

#include <string>
#include <vector>

#include "external/archive.hpp"
#include "grade/sources.hpp"

namespace fillsquare {

/// A file or a folder in a store.
struct Entry {
  /// Empty for all of the store.
  std::string path;
  bool is_folder;
  /// What it is called within its submission; empty for a folder that is the submission.
  std::string name;
  /// Where a site keeps every upload of a student, a later one has a higher number.
  int upload = 0;
};

/// All of a store, as one submission.
[[nodiscard]] inline std::vector<Entry> whole_store() { return {{"", true, ""}}; }

/// Whether it is what editors, build tools and problem packages put beside the work.
[[nodiscard]] bool is_junk(std::string_view name);

/// What lies in the folder `prefix` in natural order, but for junk and for what `rules` skip.
[[nodiscard]] std::vector<Entry> entries_of(Store& store, const std::string& prefix,
                                            const SourceRules& rules);

/// Whether it is a folder, an archive or a source.
[[nodiscard]] bool may_be_work(const Entry& entry, const SourceRules& rules);

}  // namespace fillsquare
