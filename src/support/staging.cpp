#include "support/staging.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <vector>

#include "fillsquare/error.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// Throws unless a rename may replace `place`. A rename cannot replace a mount point, and must not
/// replace a device.
void require_renamable(const fs::path& place, const fs::path& name) {
  struct stat own {};
  struct stat above {};
  if (::stat(place.c_str(), &own) != 0 || S_ISREG(own.st_mode)) return;
  if (!S_ISDIR(own.st_mode)) {
    throw Refusal(fmt::format("{} is neither a file nor a folder", shown(name)),
                  Hint::other_destination);
  }
  if (::stat(place.parent_path().c_str(), &above) == 0 &&
      (own.st_dev != above.st_dev || own.st_ino == above.st_ino)) {
    throw Error(
        fmt::format("{} is a mount point, which cannot be replaced in one step; "
                    "name a folder inside it",
                    shown(name)));
  }
  if (::access(place.c_str(), W_OK) != 0) throw_file_error("write", name);
}

[[noreturn]] void refuse_second_run(const fs::path& name) {
  throw Busy(
      fmt::format("another run is writing {}; wait for it, or choose another path", shown(name)));
}

/// Whether `path` still names the open `file`.
bool is_still_at(const Descriptor& file, const fs::path& path) {
  struct stat held {};
  struct stat named {};
  return ::fstat(file.get(), &held) == 0 && ::stat(path.c_str(), &named) == 0 &&
         held.st_ino == named.st_ino;
}

/// Locks the folder at `place`. The descriptor is closed if there is no such folder.
Descriptor lock_folder(const fs::path& place, const fs::path& name) {
  Descriptor folder(::open(place.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (folder && ::flock(folder.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    refuse_second_run(name);
  return folder;
}

constexpr std::string_view partial_suffix = ".fillsquare-partial";

fs::path partial_folder(const fs::path& place, Staging::Mode mode) {
  if (mode == Staging::Mode::add) return place / partial_suffix;
  return place.parent_path() / fmt::format(".{}{}", place.filename().native(), partial_suffix);
}

/// Moves the entries of `source`, if there is such a folder, into `folder`.
void move_entries(const fs::path& source, const fs::path& folder, const fs::path& name) {
  if (!fs::exists(source)) return;
  const std::vector<fs::path> entries(fs::directory_iterator(source), {});
  for (const fs::path& entry : entries) {
    if (std::rename(entry.c_str(), (folder / entry.filename()).c_str()) != 0)
      throw_file_error("write", name / entry.filename());
  }
  const Descriptor target = open_file(folder, O_RDONLY);
  ::fsync(target.get());
}

/// Completes an addition to `folder`, if one is under way. An addition is committed once its draft
/// has been renamed to `ready`; from then on it is always finished, and never undone.
void finish_addition(const fs::path& folder, const fs::path& name) {
  const fs::path partial = folder / partial_suffix;
  if (fs::is_symlink(partial) || !fs::exists(folder / unfinished_addition)) return;
  move_entries(folder / unfinished_addition, folder, name);
  move_entries(partial / "last", folder, name);
  fs::remove(folder / unfinished_addition);
}

}  // namespace

Staging::Staging(fs::path place, fs::path name, Mode mode)
    : name_(std::move(name)),
      destination_(std::move(place)),
      partial_(partial_folder(destination_, mode)),
      draft_(partial_ / "draft") {
  if (mode == Mode::replace) require_renamable(destination_, name_);
  make_folders(partial_.parent_path());
  folder_lock_ = lock_folder(destination_, name_);
  if (folder_lock_) {
    finish_addition(destination_, name_);
    std::error_code ignored;
    fs::remove_all(destination_ / partial_suffix, ignored);
  }
  lock_partial_folder();
  clear();
  copy_access(destination_, partial_);
}

Staging::~Staging() {
  clear();
  ::unlink((partial_ / "lock").c_str());
  partial_lock_.close();
  ::rmdir(partial_.c_str());
}

void Staging::lock_partial_folder() {
  const fs::path file = partial_ / "lock";
  // A run that is just ending can remove the partial folder between any two of these steps, so they
  // are tried again. The limit only guards against an endless loop.
  for (int attempt = 0; attempt < 100; ++attempt) {
    if (::mkdir(partial_.c_str(), 0777) != 0 && errno != EEXIST) throw_file_error("write", name_);
    if (fs::is_symlink(partial_)) throw_file_error("use", partial_, ENOTDIR);
    partial_lock_ =
        Descriptor(::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666));
    if (!partial_lock_ && errno == ENOENT) continue;
    if (!partial_lock_) {
      const int error = errno;
      ::rmdir(partial_.c_str());
      throw_file_error("write", name_, error);
    }
    if (::flock(partial_lock_.get(), LOCK_EX | LOCK_NB) != 0) {
      if (errno == EWOULDBLOCK) break;
      throw_file_error("lock", file);
    }
    if (is_still_at(partial_lock_, file)) return;
  }
  refuse_second_run(name_);
}

void Staging::clear() const {
  std::error_code ignored;
  const fs::path previous = partial_ / "previous";
  // A replacement that stopped between its two renames is undone.
  if (!fs::exists(destination_, ignored)) fs::rename(previous, destination_, ignored);
  if (fs::exists(destination_, ignored)) fs::remove_all(previous, ignored);
  fs::remove_all(draft_, ignored);
  if (!fs::exists(partial_ / "ready", ignored)) fs::remove_all(partial_ / "last", ignored);
}

void Staging::flush() const {
  // One syncfs costs far less than an fsync for each of a million files.
  const Descriptor draft = open_file(draft_, O_RDONLY);
  const int result = fs::is_directory(draft_) ? ::syncfs(draft.get()) : ::fsync(draft.get());
  if (result != 0) throw_file_error("write", name_);
}

fs::path Staging::replace() {
  fs::path old = draft_;
  const char* const draft = draft_.c_str();
  const char* const destination = destination_.c_str();
  std::error_code ignored;
  copy_access(destination_, draft_);
  if (!fs::exists(destination_, ignored)) {
    if (std::rename(draft, destination) != 0) throw_file_error("write", name_);
  } else if (::renameat2(AT_FDCWD, draft, AT_FDCWD, destination, RENAME_EXCHANGE) != 0) {
    // Network file systems cannot exchange two names, so it takes two renames. After a crash
    // between them, `clear` puts the old result back.
    old = partial_ / "previous";
    if (std::rename(destination, old.c_str()) != 0 || std::rename(draft, destination) != 0) {
      throw_file_error("replace", name_);
    }
  }
  const Descriptor above(::open(destination_.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  if (above) ::fsync(above.get());
  return old;
}

void Staging::add(const std::string& last) {
  make_folders(partial_ / "last");
  if (std::rename((draft_ / last).c_str(), (partial_ / "last" / last).c_str()) != 0 ||
      std::rename(draft_.c_str(), (destination_ / unfinished_addition).c_str()) != 0)
    throw_file_error("write", name_);
  finish_addition(destination_, name_);
}

}  // namespace fillsquare
