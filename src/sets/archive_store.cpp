// The store of an archive: the folders that its flat list of names implies.
#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "external/unicode.hpp"
#include "external/zip.hpp"
#include "sets/file_names.hpp"
#include "sets/store.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// An entry's name with backslashes turned into slashes, and without any "." or "..", as unzip
/// does it. If the name could not be decoded, a backslash after a high byte is kept, since it may
/// be the second half of a character.
std::string plain_path(std::string name, bool is_decoded) {
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (name[i] == '\\' && (is_decoded || i == 0 || (name[i - 1] & 0x80) == 0)) name[i] = '/';
  }
  std::string path;
  for (const fs::path& part : fs::path(name).relative_path()) {
    if (!part.empty() && part != "." && part != "..") path += part.native() + '/';
  }
  if (!path.empty() && !name.ends_with('/')) path.pop_back();
  return path;
}

class ArchiveStore final : public Store {
 public:
  ArchiveStore(const fs::path& name, std::unique_ptr<ArchiveReader> archive,
               std::vector<fs::path> places, const std::string& encoding)
      : Store(name), archive_(std::move(archive)), places_(std::move(places)) {
    for (std::size_t number = 0; number < archive_->size(); ++number) {
      const std::string bytes = archive_->name(number);
      std::optional<std::string> text = recoded(bytes, "UTF-8");
      if (!text && !encoding.empty()) text = recoded(bytes, encoding);
      has_undecoded_names_ |= !text;
      const std::string path = plain_path(text.value_or(bytes), text.has_value());
      if (path.size() > max_name_bytes) {
        throw BadInput(fmt::format("{}: the name that starts '{}' is longer than {} bytes",
                                   shown(name), printable(path.substr(0, 40)), max_name_bytes));
      }
      if (!path.empty()) entries_.emplace(path, number);
      if (archive_->is_link(number)) links_[path] = archive_->read_start(number, max_name_bytes);
    }
  }

  void list(const std::string& prefix,
            const std::function<void(std::string_view, bool)>& visit) override {
    std::optional<std::string> folder = follow(prefix);
    if (!folder) throw_file_error("list", name() / prefix, ENOENT);
    if (!folder->empty() && !folder->ends_with('/')) *folder += '/';
    if (!listed_.insert(*folder).second && !prefix.empty()) return;
    for (const auto& [name, is_folder] : names_in(*folder))
      visit(name, is_folder || (links_.contains(*folder + name) && has_folder(*folder + name)));
  }

  void forget_listed() override { listed_.clear(); }

  [[nodiscard]] bool has_folder(const std::string& path) const override {
    const std::optional<std::string> target = follow(path);
    if (!target || target->empty()) return target.has_value();
    const auto entry = entries_.lower_bound(*target + '/');
    return entry != entries_.end() && entry->first.starts_with(*target + '/');
  }

  [[nodiscard]] std::string top_folder() const override {
    const auto tops = names_in("");
    return tops.size() == 1 && tops[0].second ? tops[0].first + '/' : "";
  }

  [[nodiscard]] std::string read_start(const char* path, std::size_t limit) const override {
    return archive_->read_start(number_of(path), limit);
  }

  void read_pieces(const char* path,
                   const std::function<void(std::string_view)>& take) const override {
    archive_->read_pieces(number_of(path), [&](std::string_view piece) {
      take(piece);
      return true;
    });
  }

  [[nodiscard]] bool is_one_file(const char* path, const char* other) const override {
    const std::optional<std::string> target = follow(path);
    return target && target == follow(other);
  }

  [[nodiscard]] std::optional<fs::path> place_of(const std::string& path) const override {
    const std::optional<std::string> target = follow(path);
    if (!target) return std::nullopt;
    return target->empty() ? name() : name() / *target;
  }

  [[nodiscard]] bool has_undecoded_names() const override { return has_undecoded_names_; }

  [[nodiscard]] std::uint64_t unpacked_bytes() const override {
    std::uint64_t sum = 0;
    for (std::size_t number = 0; number < archive_->size(); ++number)
      sum += archive_->unpacked_size(number);
    return sum;
  }

  [[nodiscard]] std::vector<fs::path> real_places() const override { return places_; }

 private:
  /// The entries of the folder `prefix` that are not ignored, each with whether it is a folder.
  [[nodiscard]] std::vector<std::pair<std::string, bool>> names_in(
      const std::string& prefix) const {
    std::vector<std::pair<std::string, bool>> names;
    for (auto entry = entries_.lower_bound(prefix);
         entry != entries_.end() && entry->first.starts_with(prefix);) {
      const std::string& path = entry->first;
      const std::size_t slash = path.find('/', prefix.size());
      const std::string name = path.substr(0, slash).substr(prefix.size());
      if (!name.empty() && !is_ignored(name)) names.emplace_back(name, slash != path.npos);
      // '0' is the character after '/', so this skips all that lies in the subfolder.
      entry = slash == path.npos ? entries_.upper_bound(path)
                                 : entries_.lower_bound(prefix + name + '0');
    }
    return names;
  }

  /// `path` with its links followed. Empty if a link leads out of the archive or in a circle.
  [[nodiscard]] std::optional<std::string> follow(const std::string& path) const {
    if (links_.empty()) return path;
    const fs::path whole = path;
    fs::path place;
    int followed = 0;
    for (std::deque<fs::path> steps(whole.begin(), whole.end()); !steps.empty();) {
      const fs::path step = steps.front();
      steps.pop_front();
      if (step.is_absolute() || (step == ".." && place.empty())) return std::nullopt;
      if (step == "..") place = place.parent_path();
      if (step == ".." || step == "." || step.empty()) continue;
      const auto link = links_.find(place / step);
      if (link == links_.end()) {
        place /= step;
      } else {
        // Linux gives up after the same number of links.
        if (++followed > 40) return std::nullopt;
        const fs::path target = link->second;
        steps.insert(steps.begin(), target.begin(), target.end());
      }
    }
    return place;
  }

  [[nodiscard]] std::size_t number_of(const char* path) const {
    const auto [first, last] = entries_.equal_range(follow(path).value_or(""));
    if (first != last && std::next(first) == last) return first->second;
    throw BadInput(fmt::format("cannot read {}: {}", shown(name() / path),
                               first == last ? "it leads to no file in the archive"
                                             : "the archive has that name twice; keep one"));
  }

  std::unique_ptr<ArchiveReader> archive_;
  std::vector<fs::path> places_;
  /// The number of each entry in the archive, by its path. A folder's path ends in a slash.
  std::multimap<std::string, std::size_t> entries_;
  /// The target of each link, by its path.
  std::map<std::string, std::string> links_;
  std::set<std::string> listed_;
  bool has_undecoded_names_ = false;
};

/// The bytes of a file that is no larger than an archive may be.
std::string archive_bytes(OpenFile& file) {
  struct stat status {};
  if (::fstat(file.file.get(), &status) != 0) throw_file_error("read", file.name);
  require_zip_size(file.name, status.st_size);
  std::string& bytes = file.start;
  bytes.reserve(status.st_size);
  for (std::string piece; !(piece = read_up_to(file.file.get(), 1 << 16, file.name)).empty();) {
    require_zip_size(file.name, bytes.size() + piece.size());
    bytes += piece;
  }
  return std::move(bytes);
}

}  // namespace

std::unique_ptr<Store> open_zip(OpenFile file, const std::string& encoding) {
  return std::make_unique<ArchiveStore>(file.name,
                                        std::make_unique<ZipReader>(file.name, archive_bytes(file)),
                                        file.real_places(), encoding);
}

std::unique_ptr<Store> open_archive(const fs::path& name, std::string bytes,
                                    const std::string& encoding) {
  return std::make_unique<ArchiveStore>(name, read_archive(name, std::move(bytes)),
                                        std::vector<fs::path>{}, encoding);
}

std::unique_ptr<Store> open_store(const fs::path& path, const std::string& encoding) {
  if (is_folder(path)) return open_folder(path, {});
  OpenFile file(path);
  if (!file.is_zip() && !has_archive_name(path))
    throw BadInput(fmt::format("{} is not a folder or a zip", shown(file.name)));
  return std::make_unique<ArchiveStore>(file.name, read_archive(file.name, archive_bytes(file)),
                                        file.real_places(), encoding);
}

std::string encoding_named(const std::string& name) {
  if (!name.empty() && recoded("", name)) return name;
  throw BadInput("name an encoding, such as GBK, Big5, Shift-JIS, CP949, CP866 or CP437");
}

}  // namespace fillsquare
