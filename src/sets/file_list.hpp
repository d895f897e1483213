// Lists the files of a store, in the order of the cases that their names suggest.
#pragma once

#include <functional>
#include <memory_resource>
#include <span>
#include <string>
#include <vector>

#include "sets/file_names.hpp"
#include "sets/store.hpp"

namespace fillsquare {

/// This is kept small, because a million cases have two million files.
struct ListedFile {
  /// The path from the store's root. It lives as long as the FileList.
  const char* path;
  /// The `leading_number` of the stem, which makes sorting cheap.
  std::uint64_t number;
  std::uint16_t stem_start;
  std::uint16_t stem_size;
  Role role;
  bool unsure;

  [[nodiscard]] std::string_view stem() const { return {path + stem_start, stem_size}; }
};

class FileList {
 public:
  /// `prefix` is empty or like "data/secret/". The files are in natural order of their stems.
  using Visit = std::function<void(const std::string& prefix, std::span<const ListedFile> files)>;

  /// Calls `visit` once for each folder, and then for its subfolders in natural order. A folder of
  /// inputs beside a folder of outputs counts as part of their parent. `otherwise` is as for
  /// `meaning_of_file`. The walk starts at the folder `top`, which is included in the files' paths
  /// but not in the prefixes.
  void walk(Store& store, const std::string& top, Role otherwise, const Visit& visit);

  /// The test folders of the problem packages that the walk met. Nothing else of a package is
  /// listed.
  std::vector<std::string> test_folders;

  /// A copy of `text`, ended by a NUL, that lives as long as this list.
  [[nodiscard]] std::string_view keep(std::string_view text);

 private:
  std::pmr::monotonic_buffer_resource names_;
};

}  // namespace fillsquare
