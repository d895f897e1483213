// Reading and writing whole files. Every failure is an Error that names the file and the cause.
#pragma once

#include <cerrno>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "support/errors.hpp"

namespace fillsquare {

/// The largest board file or output file that is read. A real one has about 1 KiB at most.
inline constexpr std::size_t max_text_bytes = 1 << 20;

/// Throws "cannot ACTION PATH: CAUSE". The exception is a BadInput if the path leads to nothing
/// that could be read. Otherwise the trouble is the machine's, and it is an Error with advice.
[[noreturn]] void throw_file_error(std::string_view action, const std::filesystem::path& path,
                                   int error = errno);

/// Whether an errno means that a path leads nowhere.
[[nodiscard]] inline bool leads_nowhere(int error) {
  return error == ENOENT || error == ENOTDIR || error == ELOOP;
}

/// A phrase for messages, such as "larger than the limit of 1 MiB".
[[nodiscard]] std::string too_large(std::size_t limit = max_text_bytes);

/// Owns a file descriptor; a negative one means none.
class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor() { close(); }

  [[nodiscard]] int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

  /// Closes the file. Returns false, with errno set, if the system reports a delayed write error.
  bool close();

 private:
  int fd_;
};

/// Calls `open` with O_CLOEXEC, and throws if it fails. New files get mode 0666 less the umask.
[[nodiscard]] Descriptor open_file(const std::filesystem::path& path, int flags);

/// Reads into `room`, and returns the number of bytes read. Only at the end of the file is that
/// less than the size of `room`.
[[nodiscard]] std::size_t read_into(int fd, std::span<char> room,
                                    const std::filesystem::path& name);

/// Reads to end of file, but never more than limit + 1 bytes: a longer result means "too long".
/// `name` is for messages.
[[nodiscard]] std::string read_up_to(int fd, std::size_t limit, const std::filesystem::path& name);

/// Reads a whole file. Throws BadInput, without reading on, once it proves longer than `limit`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path,
                                    std::size_t limit = max_text_bytes);

/// Writes all of `bytes`. Returns false, with errno set, if that fails.
[[nodiscard]] bool write_all(int fd, std::string_view bytes);

/// Creates or overwrites a file, and creates the folders above it.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Writes a file that must not exist yet. Returns false, with errno set, if that fails.
[[nodiscard]] bool create_file(const std::filesystem::path& path, std::string_view bytes,
                               unsigned mode = 0666);

/// Gives `to` the mode, group and owner of `from`, as far as we are allowed to: what is private
/// stays private, and what is a team's stays the team's.
void copy_access(const std::filesystem::path& from, const std::filesystem::path& to);

/// The *real place* of `path`: the absolute path, without links or dots, that it leads to once its
/// missing folders are made.
[[nodiscard]] std::filesystem::path real_place(const std::filesystem::path& path);

/// Whether `inner` is `outer` or lies below it. Both are real places.
[[nodiscard]] bool is_within(const std::filesystem::path& inner,
                             const std::filesystem::path& outer);

/// Whether two files have the same contents.
[[nodiscard]] bool same_bytes(const std::filesystem::path& one, const std::filesystem::path& other);

/// Calls `visit` with the relative path of each file and each empty folder under `folder`, until it
/// returns false. A folder's own files come before those below it. Links are not followed, and have
/// the type `unknown`.
void for_each_entry(
    const std::filesystem::path& folder,
    const std::function<bool(const std::string& path, std::filesystem::file_type type)>& visit);

/// Creates `path` and the folders above it, where they are missing.
void make_folders(const std::filesystem::path& path);

}  // namespace fillsquare
