#include "support/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <deque>
#include <system_error>

#include "support/words.hpp"

namespace fillsquare {
namespace {

std::string_view advice_on(int error) {
  switch (error) {
    case EACCES:
    case EPERM:
      return "; change its permissions, or run as a user who has them";
    case EMFILE:
    case ENFILE:
      return "; raise ulimit -n, or use fewer threads or jobs";
    case ENOMEM:
      return "; raise ulimit -v, or use fewer threads or jobs";
    case EAGAIN:
      return "; raise ulimit -u, or use fewer threads or jobs";
    case ENOSPC:
    case EDQUOT:
      return "; free some space, or write elsewhere";
    default:
      return "";
  }
}

}  // namespace

void throw_file_error(std::string_view action, const std::filesystem::path& path, int error) {
  const std::string message = fmt::format("cannot {} {}: {}{}", action, shown(path),
                                          std::generic_category().message(error), advice_on(error));
  if (leads_nowhere(error) || error == EISDIR || error == ENXIO) throw BadInput(message);
  throw Error(message);
}

std::string too_large(std::size_t limit) {
  return fmt::format("larger than the limit of {} MiB", limit >> 20);
}

bool Descriptor::close() { return fd_ < 0 || ::close(std::exchange(fd_, -1)) == 0; }

Descriptor open_file(const std::filesystem::path& path, int flags) {
  Descriptor file(::open(path.c_str(), flags | O_CLOEXEC, 0666));
  if (!file) throw_file_error((flags & O_ACCMODE) == O_RDONLY ? "read" : "write", path);
  return file;
}

std::size_t read_into(int fd, std::span<char> room, const std::filesystem::path& name) {
  std::size_t filled = 0;
  while (filled < room.size()) {
    const ssize_t got = ::read(fd, room.data() + filled, room.size() - filled);
    if (got == 0) break;
    if (got > 0) {
      filled += got;
    } else if (errno != EINTR) {
      throw_file_error("read", name);
    }
  }
  return filled;
}

std::string read_up_to(int fd, std::size_t limit, const std::filesystem::path& name) {
  std::string bytes;
  std::array<char, 16384> chunk;
  for (std::size_t got = chunk.size(); got == chunk.size() && bytes.size() <= limit;) {
    got = read_into(
        fd, std::span(chunk).first(std::min(chunk.size() - 1, limit - bytes.size()) + 1), name);
    bytes.append(chunk.data(), got);
  }
  return bytes;
}

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  std::string bytes = read_up_to(open_file(path, O_RDONLY).get(), limit, path);
  if (bytes.size() > limit) throw BadInput(fmt::format("{}: {}", shown(path), too_large(limit)));
  return bytes;
}

bool write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(fd, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  if (path.has_parent_path()) make_folders(path.parent_path());
  Descriptor file = open_file(path, O_WRONLY | O_CREAT | O_TRUNC);
  if (!write_all(file.get(), bytes) || !file.close()) throw_file_error("write", path);
}

bool create_file(const std::filesystem::path& path, std::string_view bytes, unsigned mode) {
  Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  return file && write_all(file.get(), bytes) && file.close();
}

void copy_access(const std::filesystem::path& from, const std::filesystem::path& to) {
  struct stat model {};
  struct stat own {};
  if (::stat(from.c_str(), &model) != 0 || ::lstat(to.c_str(), &own) != 0) return;
  if ((model.st_mode & S_IFMT) != (own.st_mode & S_IFMT)) return;
  if (::chown(to.c_str(), model.st_uid, model.st_gid) != 0) {
    [[maybe_unused]] const int denied = ::chown(to.c_str(), -1, model.st_gid);
  }
  ::chmod(to.c_str(), model.st_mode & 07777);
}

// std::filesystem::weakly_canonical stops following links at the first missing folder, although a
// later ".." can lead back out of it.
std::filesystem::path real_place(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  if (path.empty()) throw Error("a path is empty");
  std::error_code error;
  const fs::path whole = fs::absolute(path, error);
  if (error) throw_file_error("use", path, error.value());
  fs::path place;
  int links = 0;
  for (std::deque<fs::path> steps(whole.begin(), whole.end()); !steps.empty();) {
    const fs::path step = steps.front();
    steps.pop_front();
    if (step == "..") place = place.parent_path();
    if (step == ".." || step == "." || step.empty()) continue;
    place /= step;
    const fs::file_status status = fs::symlink_status(place, error);
    if (error && error.value() != ENOENT) throw_file_error("use", path, error.value());
    if (fs::is_symlink(status)) {
      // Linux, too, gives up after 40 links.
      if (++links > 40) throw_file_error("use", path, ELOOP);
      const fs::path target = fs::read_symlink(place);
      steps.insert(steps.begin(), target.begin(), target.end());
      place = place.parent_path();
    } else if (fs::exists(status) && !fs::is_directory(status) && !steps.empty()) {
      throw_file_error("use", path, ENOTDIR);
    }
  }
  return place;
}

bool is_within(const std::filesystem::path& inner, const std::filesystem::path& outer) {
  return std::ranges::mismatch(outer, inner).in1 == outer.end();
}

bool same_bytes(const std::filesystem::path& one, const std::filesystem::path& other) {
  const Descriptor first = open_file(one, O_RDONLY);
  const Descriptor second = open_file(other, O_RDONLY);
  for (;;) {
    const std::string piece = read_up_to(first.get(), max_text_bytes, one);
    if (piece != read_up_to(second.get(), max_text_bytes, other)) return false;
    if (piece.size() <= max_text_bytes) return true;
  }
}

void for_each_entry(
    const std::filesystem::path& folder,
    const std::function<bool(const std::string& path, std::filesystem::file_type type)>& visit) {
  for (std::deque<std::string> prefixes = {""}; !prefixes.empty(); prefixes.pop_front()) {
    const std::string prefix = prefixes.front();
    std::error_code error;
    std::filesystem::directory_iterator entries(folder / prefix, error);
    if (error) throw_file_error("read", folder / prefix, error.value());
    if (entries == end(entries) && !prefix.empty() &&
        !visit(prefix, std::filesystem::file_type::directory)) {
      return;
    }
    for (const std::filesystem::directory_entry& entry : entries) {
      const std::string path = prefix + entry.path().filename().native();
      const bool link = entry.is_symlink();
      if (!link && entry.is_directory()) {
        prefixes.push_back(path + '/');
      } else if (!visit(path, !link && entry.is_regular_file()
                                  ? std::filesystem::file_type::regular
                                  : std::filesystem::file_type::unknown)) {
        return;
      }
    }
  }
}

void make_folders(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw_file_error("create the folder", path, error.value());
}

}  // namespace fillsquare
