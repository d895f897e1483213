// The record of the files that a command wrote. It alone says which of them are ours to replace.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace fillsquare {

/// The name of the record within a folder. It is not a hidden name, since Kattis's verifier refuses
/// hidden files.
inline constexpr std::string_view written_files_name = "fillsquare-files.json";

struct WrittenFiles {
  /// The hash of each file, by its printable path. A result that is one file has the empty path.
  std::map<std::string, std::string> hashes = {};
  /// The things that the result reports on, such as the submissions of a grading, as printable
  /// text.
  std::set<std::string> entries = {};

  void add_file(const std::string& path, std::string_view bytes);
  void add_link(const std::string& path, const std::filesystem::path& target);
  [[nodiscard]] bool has(const std::string& path) const;
  /// Whether `file`, which was written as `path`, is no longer what was written.
  [[nodiscard]] bool is_changed(const std::string& path, const std::filesystem::path& file) const;
  [[nodiscard]] std::string to_json() const;
};

/// Where the record of a result lies: in a folder, or hidden beside a file.
[[nodiscard]] std::filesystem::path record_path(const std::filesystem::path& place, bool is_folder);

/// Reads a record. The result is empty if the file is missing or damaged.
[[nodiscard]] std::optional<WrittenFiles> read_written_files(const std::filesystem::path& record);

}  // namespace fillsquare
