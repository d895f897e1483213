// A store is a tree of files in a folder or an archive. Code that reads a set knows its files only
// by their relative paths in a store.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace fillsquare {

/// Every method but `list` and `forget_listed` is safe to call from many threads. Reading throws
/// BadInput if a path does not exist, and Error for trouble with the machine.
class Store {
 public:
  explicit Store(std::filesystem::path name) : name_(std::move(name)) {}
  virtual ~Store() = default;

  /// The store's path as the user gave it, for messages.
  [[nodiscard]] const std::filesystem::path& name() const { return name_; }

  /// Visits each entry of the folder `prefix`, which is empty or ends in a slash. Names for which
  /// `is_ignored` holds are left out. A folder that was already listed through another path seems
  /// empty.
  virtual void list(const std::string& prefix,
                    const std::function<void(std::string_view name, bool is_folder)>& visit) = 0;
  /// Starts a new walk, in which no folder has been listed yet.
  virtual void forget_listed() {}
  [[nodiscard]] virtual bool has_folder(const std::string& path) const = 0;
  /// If a zip has everything in one folder, the prefix of that folder. Otherwise empty.
  [[nodiscard]] virtual std::string top_folder() const { return ""; }

  /// Like `read_up_to`: a result longer than `limit` means "too long".
  [[nodiscard]] virtual std::string read_start(const char* path, std::size_t limit) const = 0;
  /// Hands over a file of any length, a piece at a time.
  virtual void read_pieces(const char* path,
                           const std::function<void(std::string_view)>& take) const = 0;

  /// Whether two paths are links to one file.
  [[nodiscard]] virtual bool is_one_file(const char* path, const char* other) const = 0;
  /// Where `path` leads, with links followed: a real path on disk, or a path below the zip's name.
  /// Empty if it leads nowhere.
  [[nodiscard]] virtual std::optional<std::filesystem::path> place_of(
      const std::string& path) const;
  /// Whether a zip has names that are neither UTF-8 nor in the encoding that it was opened with.
  [[nodiscard]] virtual bool has_undecoded_names() const { return false; }
  /// The size of the files in an archive; 0 for any other store.
  [[nodiscard]] virtual std::uint64_t unpacked_bytes() const { return 0; }
  /// The files and folders on disk that the listed files are read from, with links followed.
  [[nodiscard]] virtual std::vector<std::filesystem::path> real_places() const = 0;

  /// The whole file. Throws BadInput if it is longer than `limit`.
  [[nodiscard]] std::string read(const char* path, std::size_t limit = max_text_bytes) const;
  /// Throws BadInput if a line is longer than `max_text_bytes`.
  void for_each_line(const char* path, const std::function<void(std::string_view)>& visit) const;

 private:
  std::filesystem::path name_;
};

/// An open file or pipe whose start has been read, so that its format can be told.
struct OpenFile {
  /// "-" is stdin.
  explicit OpenFile(const std::filesystem::path& path);

  /// The first few thousand characters, without leading white space.
  [[nodiscard]] std::u32string text() const;
  [[nodiscard]] bool is_json() const { return text().starts_with(U'{'); }
  /// The name counts too, so that a truncated or empty .zip is reported as a damaged zip.
  [[nodiscard]] bool is_zip() const {
    return start.starts_with("PK\3\4") || start.starts_with("PK\5\6") ||
           (name.extension() == ".zip" && !is_json());
  }
  /// Whether the file is a set and not a single board. A board may start with a title in braces,
  /// but has no "name" key.
  [[nodiscard]] bool holds_set() const {
    return is_zip() || (is_json() && text().find(U"\"name\"") != std::u32string::npos);
  }
  /// The whole file. A result longer than `limit` means that the file is too large.
  [[nodiscard]] std::string whole(std::size_t limit) const;
  /// The file's real path, or nothing for a pipe.
  [[nodiscard]] std::vector<std::filesystem::path> real_places() const;

  std::filesystem::path name;
  Descriptor file;
  /// The first `max_text_bytes` of the file, and one more byte if it is longer.
  std::string start;
};

/// False for "-", which is stdin.
[[nodiscard]] bool is_folder(const std::filesystem::path& path);

/// The store of a folder. If the folder `skipped` lies below it, that is left out.
[[nodiscard]] std::unique_ptr<Store> open_folder(const std::filesystem::path& path,
                                                 const std::filesystem::path& skipped);

struct StoredFile {
  std::shared_ptr<Store> store;
  std::string path;
};

/// Files of other stores as a store of their own, under new paths.
[[nodiscard]] std::unique_ptr<Store> open_part(const std::filesystem::path& name,
                                               std::map<std::string, StoredFile> files);

/// What the zip format prescribes for names that are not UTF-8.
inline constexpr const char* usual_zip_encoding = "cp437";

/// The store of an archive. Names that are not UTF-8 are decoded from `encoding`; if that is empty
/// or does not fit, they keep their bytes. Throws BadInput if it is damaged, encrypted or past a
/// limit of external/archive.hpp.
[[nodiscard]] std::unique_ptr<Store> open_archive(const std::filesystem::path& name,
                                                  std::string bytes,
                                                  const std::string& encoding = usual_zip_encoding);
[[nodiscard]] std::unique_ptr<Store> open_zip(OpenFile file,
                                              const std::string& encoding = usual_zip_encoding);

/// The store of a folder or an archive. Throws BadInput for anything else.
[[nodiscard]] std::unique_ptr<Store> open_store(const std::filesystem::path& path,
                                                const std::string& encoding = usual_zip_encoding);

/// Returns `name` if ICU knows such an encoding, and throws BadInput otherwise.
[[nodiscard]] std::string encoding_named(const std::string& name);

}  // namespace fillsquare
