#include "process/build_cache.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <sstream>

#include "support/files.hpp"
#include "support/random.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// Long enough to last from one assignment of a course to the next.
constexpr std::chrono::days kept_unused(30);

/// The user's cache folder, which is created if need be. Empty if it cannot be written.
fs::path users_cache() {
  const char* const given = std::getenv("XDG_CACHE_HOME");
  const char* const home = std::getenv("HOME");
  const fs::path above = given != nullptr && *given == '/' ? given
                         : home != nullptr                 ? fs::path(home) / ".cache"
                                                           : "";
  if (!above.is_absolute()) return {};
  const fs::path cache = above / "fillsquare";
  std::error_code error;
  fs::create_directories(above, error);
  ::mkdir(cache.c_str(), 0700);
  return ::access((cache / "").c_str(), W_OK) == 0 ? cache : fs::path();
}

/// When `path` was last changed in any way, in nanoseconds, and its inode number. Both are zero if
/// it does not exist.
std::pair<std::int64_t, std::uint64_t> state_of(const std::string& path) {
  struct stat status {};
  ::stat(path.c_str(), &status);
  return {status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec, status.st_ino};
}

/// Reads inputs.d, in which the compiler listed the files that it read, and returns a line with the
/// state of each that lies outside `folder`. Empty if one has changed since `start`, because the
/// compiler may have read the older version.
std::optional<std::string> inputs_of(const fs::path& folder, std::int64_t start) {
  std::string lines;
  std::istringstream rule(read_file(folder / "inputs.d"));
  for (std::string path, more; rule >> path;) {
    while (path.size() > 1 && path.ends_with('\\') && rule >> more)
      path.replace(path.size() - 1, 1, " " + more);
    if (path.ends_with(':')) continue;
    const fs::path file = (folder / path).lexically_normal();
    if (is_within(file, folder)) continue;
    const auto [changed, number] = state_of(file);
    if (number == 0 || changed >= start) return std::nullopt;
    lines += fmt::format("{} {} {}\n", changed, number, file.native());
  }
  return lines;
}

bool is_up_to_date(const fs::path& entry, const std::string& recipe) {
  if (!fs::exists(entry / "recipe") || !fs::exists(entry / "inputs") ||
      read_file(entry / "recipe", SIZE_MAX - 1) != recipe)
    return false;
  std::istringstream lines(read_file(entry / "inputs", SIZE_MAX - 1));
  std::pair<std::int64_t, std::uint64_t> state;
  for (std::string path;
       lines >> state.first >> state.second && std::getline(lines.ignore(), path);) {
    if (state_of(path) != state) return false;
  }
  return true;
}

}  // namespace

std::int64_t time_of_change(const fs::path& path) { return state_of(path).first; }

BuildCache::BuildCache() : path_(users_cache()) {
  path_ = real_place(path_.empty() ? temporary_.emplace().path() : path_);
}

fs::path BuildCache::entry_for(const std::string& recipe) const {
  for (std::uint64_t key = derive(0, recipe);; ++key) {
    fs::path entry = path_ / fmt::format("{:016x}", key);
    if (!fs::exists(entry) || is_up_to_date(entry, recipe)) return entry;
  }
}

fs::path BuildCache::store(std::unique_ptr<TemporaryFolder> draft, const std::string& recipe,
                           std::int64_t start, bool sandboxed) {
  const fs::path folder = draft->path();
  // A sandboxed compiler can read only the draft and its own installation, so it need not list its
  // inputs. Outside the sandbox, a build without that list cannot be cached.
  std::optional<std::string> inputs;
  if (sandboxed) inputs = "";
  if (fs::exists(folder / "build/inputs.d")) inputs = inputs_of(folder / "build", start);
  if (!inputs) return uncached_.emplace_back(std::move(draft))->path();
  write_file(folder / "inputs", *inputs);
  write_file(folder / "recipe", recipe);
  // Another fillsquare process may have stored the same build meanwhile.
  for (std::error_code error;;) {
    fs::path entry = entry_for(recipe);
    if (!fs::exists(entry)) fs::rename(folder, entry, error);
    if (!fs::exists(entry)) throw_file_error("write", entry, error.value());
    if (read_file(entry / "recipe", SIZE_MAX - 1) == recipe) return entry;
  }
}

void BuildCache::forget_unused() const {
  const auto limit = fs::file_time_type::clock::now() - kept_unused;
  for (const fs::directory_entry& entry : fs::directory_iterator(path_)) {
    std::error_code gone;
    // The recipe goes first, so that an entry which is only partly removed is never used.
    if (fs::last_write_time(entry, gone) >= limit || gone) continue;
    fs::remove(entry.path() / "recipe", gone);
    fs::remove_all(entry, gone);
  }
}

}  // namespace fillsquare
