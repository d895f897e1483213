#include "support/destination.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/pipeline.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// Whether `file` is of the kind that git, judges and file managers leave in a folder.
bool is_bookkeeping(const fs::path& file) {
  const std::string name = file.filename();
  return name.starts_with('.') || name == "Thumbs.db" || name == "desktop.ini";
}

/// The real place of `name`. A name that ends in a slash or a dot is refused for a file.
fs::path resolve(const fs::path& name, ResultKind kind) {
  if (kind == ResultKind::file &&
      (name.filename().empty() || name.filename() == "." || name.filename() == "..")) {
    throw Refusal(fmt::format("{} is a folder's name, and this result is a file", shown(name)),
                  Hint::other_destination);
  }
  return real_place(name);
}

EarlierResult unknown_file(const fs::path& place) {
  if (fs::is_directory(place) || fs::is_empty(place)) return {};
  return {.loss = "a file of " + counted(fs::file_size(place), "byte")};
}

/// Describes what a new result with these `entries` would lose: the user's edits, and the entries
/// that only the old result has.
std::string loss_by_record(const fs::path& place, const WrittenFiles& record,
                           const std::set<std::string>& entries) {
  std::vector<std::string> changed;
  if (fs::is_directory(place)) {
    for_each_entry(place, [&](const std::string& path, fs::file_type) {
      if (record.has(path) && record.is_changed(path, place / path)) changed.push_back(path);
      return true;
    });
  } else if (!record.has("") || record.is_changed("", place)) {
    changed.emplace_back("it");
  }
  std::vector<std::string> dropped;
  std::ranges::set_difference(record.entries, entries, std::back_inserter(dropped));
  std::vector<std::string> losses;
  if (!changed.empty()) losses.push_back("the changes that were made to " + some_of(changed));
  if (!dropped.empty()) losses.push_back("the results of " + some_of(dropped, "other"));
  return fmt::to_string(fmt::join(losses, ", and "));
}

EarlierResult inspect_by_record(const fs::path& place, const std::set<std::string>& entries) {
  const auto record = read_written_files(record_path(place, fs::is_directory(place)));
  if (!record) return unknown_file(place);
  const auto is_listed = [record](const std::string& path, fs::file_type) {
    return path == written_files_name || record->has(path);
  };
  return {is_listed, loss_by_record(place, *record, entries), /*keeps_other_files=*/true};
}

}  // namespace

DestinationOptions recorded_result(ResultKind kind, Existing existing, std::vector<fs::path> inputs,
                                   std::set<std::string> entries) {
  const auto inspect = [entries](const fs::path& place) {
    return inspect_by_record(place, entries);
  };
  return {kind, existing, std::move(inputs), inspect, WrittenFiles{.entries = std::move(entries)}};
}

void require_apart(const fs::path& path, std::span<const fs::path> inputs) {
  const fs::path place = real_place(path);
  for (const fs::path& input : inputs) {
    if (!is_within(place, input) && !is_within(input, place)) continue;
    throw Refusal(
        fmt::format("{} overlaps {}, which this command reads", shown(path), shown(input)),
        Hint::other_destination);
  }
}

std::string some_of(const std::vector<std::string>& paths, std::string_view noun) {
  return printable(std::ranges::min(paths)) +
         (paths.size() > 1 ? " and " + counted(paths.size() - 1, noun) : "");
}

Destination::Destination(const fs::path& path, DestinationOptions options)
    : name_(path),
      options_(std::move(options)),
      place_(resolve(name_, options_.kind)),
      staging_(place_, name_) {
  require_replaceable(earlier_result());
}

std::vector<std::string> Destination::other_files() const {
  std::vector<std::string> paths = kept_;
  std::erase_if(
      paths, [](const std::string& path) { return path.ends_with('/') || is_bookkeeping(path); });
  std::ranges::sort(paths);
  return paths;
}

EarlierResult Destination::earlier_result() const {
  if (!fs::exists(place_)) return {};
  if (const bool folder = fs::is_directory(place_);
      folder != (options_.kind == ResultKind::folder)) {
    throw Refusal(fmt::format("{} is {}a folder, and this result is {}", shown(name_),
                              folder ? "" : "not ", folder ? "a file" : "one"),
                  Hint::other_destination);
  }
  return options_.inspect ? options_.inspect(place_) : unknown_file(place_);
}

bool Destination::has_written(const std::string& path) const {
  return options_.record && options_.record->has(path);
}

void Destination::require_replaceable(const EarlierResult& earlier) {
  // The walk stops at this many files that are not ours, so that naming a home folder by mistake is
  // refused at once.
  constexpr std::size_t most_foreign = 1000;
  kept_.clear();
  std::vector<std::string> foreign;
  if (fs::is_directory(place_)) {
    for_each_entry(place_, [&](const std::string& path, fs::file_type type) {
      if (earlier.is_ours(path, type)) return true;
      const bool stays = type == fs::file_type::directory ||
                         (type == fs::file_type::regular && is_bookkeeping(path)) ||
                         (earlier.keeps_other_files && !has_written(path));
      (stays ? kept_ : foreign).push_back(path);
      return foreign.size() < most_foreign;
    });
  }
  if (!foreign.empty()) {
    throw Refusal(fmt::format("{} holds {}{}, which this command did not write and never deletes",
                              shown(name_), some_of(foreign),
                              foreign.size() == most_foreign ? " or more" : ""),
                  Hint::move_away);
  }
  if (earlier.loss.empty()) return;
  require_apart(name_, options_.inputs);
  if (options_.existing == Existing::replace) return;
  throw Refusal(
      fmt::format("{} exists, and replacing it would lose {}", shown(name_), earlier.loss),
      Hint::allow_replacing);
}

void Destination::write(const std::string& path, std::string_view bytes, bool executable) {
  const fs::path file = path.empty() ? draft() : draft() / path;
  make_folders(file.parent_path());
  if (options_.record) options_.record->add_file(path, bytes);
  if (!create_file(file, bytes, executable ? 0777 : 0666))
    throw_file_error("write", path.empty() ? name_ : name_ / path, errno);
}

void Destination::link(const fs::path& path, const fs::path& target) {
  make_folders((draft() / path).parent_path());
  const fs::path relative = target.lexically_relative(path.parent_path());
  if (options_.record) options_.record->add_link(path, relative);
  std::error_code error;
  fs::create_symlink(relative, draft() / path, error);
  if (error) throw_file_error("link", name_ / path, error.value());
}

// Carries one of the user's files over into the draft. A hard link keeps its owner and its times,
// and the CMS judge reads the time of the file .itime that it leaves in a package.
void Destination::keep(const std::string& path) const {
  const fs::path target = draft() / path;
  make_folders(target.parent_path());
  if (!target.has_filename()) return;
  std::error_code error;
  fs::create_hard_link(place_ / path, target, error);
  // A file on another device is mounted within the old folder. It is not copied, since removing
  // the old folder would then empty that mount.
  if (error && error != std::errc::cross_device_link)
    fs::copy(place_ / path, target, fs::copy_options::copy_symlinks, error);
  if (error) throw_file_error("keep", name_ / path, error.value());
}

void Destination::replace_folder(const EarlierResult& earlier) {
  for (const std::string& path : kept_) keep(path);
  std::set<fs::path> folders = {""};
  for_each_entry(place_, [&](const std::string& path, fs::file_type type) {
    if (earlier.is_ours(path, type)) copy_access(place_ / path, draft() / path);
    for (fs::path above = path; folders.insert(above = above.parent_path()).second;)
      copy_access(place_ / above, draft() / above);
    return true;
  });
  const fs::path old = staging_.replace();
  // A file that someone saved in the old folder since it was inspected moves over too.
  for_each_entry(old, [&](const std::string& path, fs::file_type type) {
    std::error_code ignored;
    if (earlier.is_ours(path, type) || has_written(path)) return true;
    fs::create_directories((place_ / path).parent_path(), ignored);
    fs::rename(old / path, place_ / path, ignored);
    return true;
  });
}

void Destination::commit(const RunOptions& options) {
  const bool is_folder = options_.kind == ResultKind::folder;
  if (options_.record && is_folder)
    write(std::string(written_files_name), options_.record->to_json());
  staging_.flush();
  const EarlierResult earlier = earlier_result();
  require_replaceable(earlier);
  throw_if_stopped(options);
  if (fs::is_directory(place_)) return replace_folder(earlier);
  staging_.replace();
  if (!options_.record || is_folder) return;
  // The record of a single file lies beside it. If the record cannot be written, the only harm is
  // that a later run takes the file for the user's own.
  const fs::path path = record_path(place_, false);
  Staging record(path, path);
  write_file(record.draft(), options_.record->to_json());
  copy_access(place_, record.draft());
  record.flush();
  record.replace();
}

}  // namespace fillsquare
