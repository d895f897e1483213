#include "sets/store.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "sets/file_names.hpp"
#include "support/lines.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

class FolderStore final : public Store {
 public:
  FolderStore(const fs::path& root, const fs::path& skipped)
      : Store(root), folder_(::open(root.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    if (!folder_) throw_file_error("read the folder", root);
    struct stat status {};
    if (::stat(skipped.c_str(), &status) == 0) skipped_.emplace(status.st_dev, status.st_ino);
    listed_ = skipped_;
  }

  // std::filesystem would build a path of several heap blocks for each entry, so this uses readdir.
  void list(const std::string& prefix,
            const std::function<void(std::string_view, bool)>& visit) override {
    const fs::path place = name() / prefix;
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(place.c_str()), ::closedir);
    struct stat status {};
    if (!stream || ::fstat(::dirfd(stream.get()), &status) != 0) throw_file_error("list", place);
    if (!listed_.emplace(status.st_dev, status.st_ino).second && !prefix.empty()) return;
    for (const dirent* entry = nullptr; errno = 0, (entry = ::readdir(stream.get())) != nullptr;) {
      if (is_ignored(entry->d_name)) continue;
      const bool may_be_link = entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN;
      if (may_be_link) links_.push_back(prefix + entry->d_name);
      visit(entry->d_name, may_be_link ? has_folder(links_.back()) : entry->d_type == DT_DIR);
    }
    if (errno != 0) throw_file_error("list", place);
  }

  void forget_listed() override { listed_ = skipped_; }

  [[nodiscard]] bool has_folder(const std::string& path) const override {
    const auto status = status_of(path.c_str());
    return status && S_ISDIR(status->st_mode);
  }

  // System calls are nearly all the cost of reading a large set, so a small file gets only open,
  // read and close. A first read that stops short at the end of a line is taken to have reached the
  // end of the file. The full path is built only where an error may need it.
  [[nodiscard]] std::string read_start(const char* path, std::size_t limit) const override {
    const Descriptor file = open(path);
    std::array<char, 4096> start;
    const ssize_t got = ::read(file.get(), start.data(), std::min(start.size(), limit));
    std::string bytes(start.data(), std::max<ssize_t>(got, 0));
    if (bytes.size() < std::min(start.size(), limit) && bytes.ends_with('\n')) return bytes;
    return bytes + read_up_to(file.get(), limit - bytes.size(), name() / path);
  }

  void read_pieces(const char* path,
                   const std::function<void(std::string_view)>& take) const override {
    const Descriptor file = open(path);
    for (std::string piece; !(piece = read_up_to(file.get(), 1 << 16, name() / path)).empty();) {
      take(piece);
    }
  }

  [[nodiscard]] bool is_one_file(const char* path, const char* other) const override {
    const auto first = status_of(path);
    const auto second = status_of(other);
    return first && second && first->st_dev == second->st_dev && first->st_ino == second->st_ino;
  }

  [[nodiscard]] std::vector<fs::path> real_places() const override {
    std::vector<fs::path> places = {real_place(name())};
    for (const std::string& link : links_) {
      std::error_code dangling;
      fs::path target = fs::canonical(name() / link, dangling);
      if (!dangling && !is_within(target, places[0])) places.push_back(std::move(target));
    }
    return places;
  }

 private:
  /// Opens without blocking, even if `path` is a named pipe.
  [[nodiscard]] Descriptor open(const char* path) const {
    Descriptor file(::openat(folder_.get(), path, O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    if (const int error = errno; !file) throw_file_error("read", name() / path, error);
    return file;
  }

  /// Empty if the path leads nowhere.
  [[nodiscard]] std::optional<struct stat> status_of(const char* path) const {
    struct stat status {};
    if (::fstatat(folder_.get(), path, &status, 0) == 0) return status;
    if (const int error = errno; !leads_nowhere(error)) {
      throw_file_error("follow", name() / path, error);
    }
    return std::nullopt;
  }

  Descriptor folder_;
  std::set<std::pair<dev_t, ino_t>> skipped_;
  /// The folders that were listed already. Links can lead to a folder twice, or in a circle.
  std::set<std::pair<dev_t, ino_t>> listed_;
  std::vector<std::string> links_;
};

class PartStore final : public Store {
 public:
  PartStore(const fs::path& name, std::map<std::string, StoredFile> files)
      : Store(name), files_(std::move(files)) {}

  void list(const std::string& prefix,
            const std::function<void(std::string_view, bool)>& visit) override {
    std::string last;
    for (auto file = files_.lower_bound(prefix);
         file != files_.end() && file->first.starts_with(prefix); ++file) {
      const std::size_t slash = file->first.find('/', prefix.size());
      const std::string name = file->first.substr(0, slash).substr(prefix.size());
      if (std::exchange(last, name) != name) visit(name, slash != std::string::npos);
    }
  }

  [[nodiscard]] bool has_folder(const std::string& path) const override {
    const auto file = files_.lower_bound(path + '/');
    return file != files_.end() && file->first.starts_with(path + '/');
  }

  [[nodiscard]] std::string read_start(const char* path, std::size_t limit) const override {
    const StoredFile& file = stored(path);
    return file.store->read_start(file.path.c_str(), limit);
  }

  void read_pieces(const char* path,
                   const std::function<void(std::string_view)>& take) const override {
    const StoredFile& file = stored(path);
    file.store->read_pieces(file.path.c_str(), take);
  }

  [[nodiscard]] bool is_one_file(const char* path, const char* other) const override {
    const StoredFile& first = stored(path);
    const StoredFile& second = stored(other);
    return first.store == second.store &&
           first.store->is_one_file(first.path.c_str(), second.path.c_str());
  }

  [[nodiscard]] std::vector<fs::path> real_places() const override { return {}; }

 private:
  [[nodiscard]] const StoredFile& stored(const char* path) const {
    if (!files_.contains(path)) throw_file_error("read", name() / path, ENOENT);
    return files_.at(path);
  }

  std::map<std::string, StoredFile> files_;
};

}  // namespace

std::optional<fs::path> Store::place_of(const std::string& path) const {
  std::error_code error;
  fs::path place = fs::canonical(name() / path, error);
  return error ? std::nullopt : std::optional(std::move(place));
}

std::string Store::read(const char* path, std::size_t limit) const {
  std::string bytes = read_start(path, limit);
  if (bytes.size() <= limit) return bytes;
  throw BadInput(fmt::format("{}: {}", shown(name() / path), too_large(limit)));
}

void Store::for_each_line(const char* path,
                          const std::function<void(std::string_view)>& visit) const {
  std::string pending;
  std::uint64_t number = 1;
  read_pieces(path, [&](std::string_view piece) {
    for (;; ++number) {
      const std::size_t end = piece.find('\n');
      pending += piece.substr(0, end);
      if (pending.size() > max_text_bytes)
        throw BadInput(
            fmt::format("{}:{}: a line is {}", shown(name() / path), number, too_large()));
      if (end == piece.npos) return;
      visit(pending);
      pending.clear();
      piece.remove_prefix(end + 1);
    }
  });
  if (!pending.empty()) visit(pending);
}

// Stdin is called /dev/stdin, because that name also works in the commands that messages advise.
OpenFile::OpenFile(const fs::path& path)
    : name(path == "-" ? "/dev/stdin" : path),
      file(path == "-" ? Descriptor(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0))
                       : open_file(path, O_RDONLY)) {
  if (!file) throw_file_error("read", name);
  start = read_up_to(file.get(), max_text_bytes, name);
}

std::string OpenFile::whole(std::size_t limit) const {
  return start.size() > max_text_bytes ? start + read_up_to(file.get(), limit, name) : start;
}

std::u32string OpenFile::text() const {
  const std::u32string text = decode(std::string_view(start).substr(0, 1 << 14));
  const auto is_space = [](char32_t letter) { return is_blank(letter) || letter == '\n'; };
  return {std::ranges::find_if_not(text, is_space), text.end()};
}

std::vector<fs::path> OpenFile::real_places() const {
  std::error_code pipe;
  const fs::path place = fs::canonical(name, pipe);
  return pipe ? std::vector<fs::path>{} : std::vector{place};
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return path != "-" && fs::is_directory(path, ignored);
}

std::unique_ptr<Store> open_folder(const fs::path& path, const fs::path& skipped) {
  return std::make_unique<FolderStore>(path, skipped);
}

std::unique_ptr<Store> open_part(const fs::path& name, std::map<std::string, StoredFile> files) {
  return std::make_unique<PartStore>(name, std::move(files));
}

}  // namespace fillsquare
