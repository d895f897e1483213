// Where the files of a test set lie. Everything that reads a set knows them by relative path alone.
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

/// All but `list` and `forget_listed` are safe to call from many threads. Reading throws BadInput
/// if a path leads nowhere, and Error for trouble with the machine.
class Store {
 public:
  explicit Store(std::filesystem::path name) : name_(std::move(name)) {}
  virtual ~Store() = default;

  /// As the user gave it, for messages.
  [[nodiscard]] const std::filesystem::path& name() const { return name_; }

  /// Visits what lies directly in the folder `prefix`, which is empty or ends in a slash, except
  /// for what `is_ignored`. A folder that was listed under another path seems empty.
  virtual void list(const std::string& prefix,
                    const std::function<void(std::string_view name, bool is_folder)>& visit) = 0;
  /// Starts a new walk, in which no folder has been listed yet.
  virtual void forget_listed() {}
  [[nodiscard]] virtual bool has_folder(const std::string& path) const = 0;
  /// The prefix of the one folder that wraps all else in a zip; otherwise empty.
  [[nodiscard]] virtual std::string top_folder() const { return ""; }

  /// Like `read_up_to`: a result longer than `limit` means "too long".
  [[nodiscard]] virtual std::string read_start(const char* path, std::size_t limit) const = 0;
  /// Hands over a file of any length, a piece at a time.
  virtual void read_pieces(const char* path,
                           const std::function<void(std::string_view)>& take) const = 0;

  /// Whether two paths are links to one file.
  [[nodiscard]] virtual bool is_one_file(const char* path, const char* other) const = 0;
  /// Where `path` leads, with links followed: a real place, or one below the name of a zip. Empty
  /// if it leads nowhere.
  [[nodiscard]] virtual std::optional<std::filesystem::path> place_of(
      const std::string& path) const;
  /// Whether a zip has names that are neither UTF-8 nor in the encoding that it was opened with.
  [[nodiscard]] virtual bool has_undecoded_names() const { return false; }
  /// The files and folders on disk that the listed files are read from, with links followed.
  [[nodiscard]] virtual std::vector<std::filesystem::path> real_places() const = 0;

  /// The whole file. Throws BadInput if it is longer than `limit`.
  [[nodiscard]] std::string read(const char* path, std::size_t limit = max_text_bytes) const;
  /// Throws BadInput if a line is longer than `max_text_bytes`.
  void for_each_line(const char* path, const std::function<void(std::string_view)>& visit) const;

 private:
  std::filesystem::path name_;
};

/// A file or a pipe whose start has been read, to tell what it holds.
struct OpenFile {
  /// "-" is stdin.
  explicit OpenFile(const std::filesystem::path& path);

  /// The first few thousand characters from the first that is no white space.
  [[nodiscard]] std::u32string text() const;
  [[nodiscard]] bool is_json() const { return text().starts_with(U'{'); }
  /// The name counts too, so that a zip that lost its start or all its bytes is called damaged.
  [[nodiscard]] bool is_zip() const {
    return start.starts_with("PK\3\4") || start.starts_with("PK\5\6") ||
           (name.extension() == ".zip" && !is_json());
  }
  /// Rather than one board, which may have a title in braces but has no key.
  [[nodiscard]] bool holds_set() const {
    return is_zip() || (is_json() && text().find(U"\"name\"") != std::u32string::npos);
  }
  /// All of it. A result longer than `limit` means that the file is too large.
  [[nodiscard]] std::string whole(std::size_t limit) const;
  /// None for a pipe.
  [[nodiscard]] std::vector<std::filesystem::path> real_places() const;

  std::filesystem::path name;
  Descriptor file;
  /// What `read_up_to` gives for `max_text_bytes`.
  std::string start;
};

/// Never for "-", which is stdin.
[[nodiscard]] bool is_folder(const std::filesystem::path& path);

/// The folder `skipped`, if it lies below, is left out.
[[nodiscard]] std::unique_ptr<Store> open_folder(const std::filesystem::path& path,
                                                 const std::filesystem::path& skipped);
/// Some files of `whole` as a store of their own: `files` has the path there of each.
[[nodiscard]] std::unique_ptr<Store> open_part(std::shared_ptr<Store> whole,
                                               const std::filesystem::path& name,
                                               std::map<std::string, std::string> files);

/// What the zip format prescribes for names that are not UTF-8.
inline constexpr const char* usual_zip_encoding = "cp437";

/// A zip, which is held in memory. Names that are not UTF-8 are decoded from `encoding`; where that
/// is empty or does not fit, they keep their bytes. Throws BadInput if it is damaged, encrypted or
/// past a limit of external/zip.hpp.
[[nodiscard]] std::unique_ptr<Store> open_zip(const std::filesystem::path& name, std::string bytes,
                                              const std::string& encoding = usual_zip_encoding);
[[nodiscard]] std::unique_ptr<Store> open_zip(OpenFile file,
                                              const std::string& encoding = usual_zip_encoding);

/// A folder or a zip. Throws BadInput for anything else.
[[nodiscard]] std::unique_ptr<Store> open_store(const std::filesystem::path& path,
                                                const std::string& encoding = usual_zip_encoding);

/// `name`, if ICU knows such an encoding. Throws BadInput otherwise.
[[nodiscard]] std::string encoding_named(const std::string& name);

}  // namespace fillsquare
