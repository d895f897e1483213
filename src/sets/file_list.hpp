// The files of a store, sorted by the cases that their names say they belong to.
#pragma once

#include <functional>
#include <memory_resource>
#include <span>
#include <string>
#include <vector>

#include "sets/file_names.hpp"
#include "sets/store.hpp"

namespace fillsquare {

/// Kept small: a million cases have two million of these.
struct ListedFile {
  /// Relative to the root. It lives as long as the listing.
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

  /// Visits each folder once, before those in it, which come in natural order. A folder of inputs
  /// beside one of outputs counts as part of their parent. `otherwise` is as for `meaning_of_file`.
  /// The walk starts at the folder `top`, which the files' paths include and the prefixes do not.
  void walk(Store& store, const std::string& top, Role otherwise, const Visit& visit);

  /// Of the problem packages that were met, the only folders that were listed.
  std::vector<std::string> test_folders;

  /// A copy of `text`, ended by a NUL, that lives as long as the listing.
  [[nodiscard]] std::string_view keep(std::string_view text);

 private:
  std::pmr::monotonic_buffer_resource names_;
};

}  // namespace fillsquare
