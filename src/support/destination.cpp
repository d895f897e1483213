#include "support/destination.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "support/pipeline.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// What git, judges and file managers leave in a folder.
bool is_bookkeeping(const fs::path& file) {
  const std::string name = file.filename();
  return name.starts_with('.') || name == "Thumbs.db" || name == "desktop.ini";
}

bool same_bytes(const fs::path& one, const fs::path& other) {
  const Descriptor first = open_file(one, O_RDONLY);
  const Descriptor second = open_file(other, O_RDONLY);
  for (;;) {
    const std::string piece = read_up_to(first.get(), max_text_bytes, one);
    if (piece != read_up_to(second.get(), max_text_bytes, other)) return false;
    if (piece.size() <= max_text_bytes) return true;
  }
}

/// "a", or "a and 2 other files".
std::string some_of(const std::vector<std::string>& paths) {
  return printable(std::ranges::min(paths)) +
         (paths.size() > 1 ? " and " + counted(paths.size() - 1, "other file") : "");
}

void require_apart(const fs::path& name, const fs::path& place, const OverwritePolicy& policy) {
  for (const fs::path& input : policy.inputs) {
    if (!is_within(place, input) && !is_within(input, place)) continue;
    throw Refusal(
        fmt::format("{} overlaps {}, read from {}", shown(name), policy.inputs_name, shown(input)),
        Remedy::other_destination);
  }
}

/// Refuses what needs no lock to tell, so that not even a lock is left in the wrong place.
fs::path resolve(const fs::path& name, const OverwritePolicy& policy) {
  if (policy.type != fs::file_type::directory &&
      (name.filename().empty() || name.filename() == "." || name.filename() == "..")) {
    throw Refusal(fmt::format("{} is a folder's name, and this result is a file", shown(name)),
                  Remedy::other_destination);
  }
  fs::path place = real_place(name);
  if (!policy.may_lie_in_inputs) require_apart(name, place, policy);
  return place;
}

}  // namespace

void for_each_entry(const fs::path& folder,
                    const std::function<bool(const std::string& path, fs::file_type type)>& visit) {
  for (std::deque<std::string> prefixes = {""}; !prefixes.empty(); prefixes.pop_front()) {
    const std::string prefix = prefixes.front();
    std::error_code error;
    fs::directory_iterator entries(folder / prefix, error);
    if (error) throw_file_error("read", folder / prefix, error.value());
    if (entries == end(entries) && !prefix.empty() && !visit(prefix, fs::file_type::directory)) {
      return;
    }
    for (const fs::directory_entry& entry : entries) {
      const std::string path = prefix + entry.path().filename().native();
      const bool link = entry.is_symlink();
      if (!link && entry.is_directory()) {
        prefixes.push_back(path + '/');
      } else if (!visit(path, !link && entry.is_regular_file() ? fs::file_type::regular
                                                               : fs::file_type::unknown)) {
        return;
      }
    }
  }
}

Destination::Destination(const fs::path& path, OverwritePolicy policy)
    : name_(path),
      policy_(std::move(policy)),
      place_(resolve(name_, policy_)),
      staging_(place_, name_) {
  if (const Occupant found = occupant(); !found.same_job) require_replaceable(found);
}

Occupant Destination::occupant() const {
  if (!fs::exists(place_)) return {};
  if (const bool folder = fs::is_directory(place_); fs::status(place_).type() != policy_.type) {
    throw Refusal(fmt::format("{} is {}a folder, and this result is {}", shown(name_),
                              folder ? "" : "not ", folder ? "a file" : "one"),
                  Remedy::other_destination);
  }
  return policy_.identify(place_);
}

std::vector<std::string> Destination::require_replaceable(const Occupant& found) const {
  // Enough to name the first in most folders, without walking all of a home folder.
  constexpr std::size_t most_foreign = 1000;
  std::vector<std::string> kept;
  std::vector<std::string> foreign;
  if (fs::is_directory(place_)) {
    for_each_entry(place_, [&](const std::string& path, fs::file_type type) {
      const bool regular = type == fs::file_type::regular;
      Fate fate = type == fs::file_type::directory || (regular && is_bookkeeping(path))
                      ? Fate::kept
                      : found.fate(path);
      if (fate == Fate::replaced && !regular) fate = Fate::foreign;
      if (fate == Fate::kept) kept.push_back(path);
      if (fate == Fate::foreign) foreign.push_back(path);
      return foreign.size() < most_foreign;
    });
  }
  if (!foreign.empty()) {
    throw Refusal(fmt::format("{} holds {}{}, which this command did not write and never deletes",
                              shown(name_), some_of(foreign),
                              foreign.size() == most_foreign ? " or more" : ""),
                  Remedy::move_away);
  }
  if (found.loss.empty()) return kept;
  require_apart(name_, place_, policy_);
  if (policy_.existing == Existing::replace) return kept;
  throw Refusal(fmt::format("{} exists, and replacing it would lose {}", shown(name_), found.loss),
                Remedy::allow_replacing);
}

bool Destination::holds_draft(Occupant& found, const RunOptions& options) const {
  bool complete = true;
  std::vector<std::string> changed;
  for_each_entry(draft(), [&](const std::string& path, fs::file_type) {
    throw_if_stopped(options);
    const bool present = fs::is_regular_file(place_ / path);
    complete &= present;
    if (present && !same_bytes(place_ / path, draft() / path)) changed.push_back(path);
    return true;
  });
  if (!changed.empty()) found.loss = "the changes that were made to " + some_of(changed);
  return complete && changed.empty();
}

void Destination::write(const fs::path& path, std::string_view bytes) const {
  const fs::path file = path.empty() ? draft() : draft() / path;
  make_folders(file.parent_path());
  Descriptor out(::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (out && write_all(out.get(), bytes) && out.close()) return;
  const int error = errno;
  throw_file_error("write", path.empty() ? name_ : name_ / path, error);
}

void Destination::link(const fs::path& path, const fs::path& target) const {
  make_folders((draft() / path).parent_path());
  std::error_code error;
  fs::create_symlink(target.lexically_relative(path.parent_path()), draft() / path, error);
  if (error) throw_file_error("link", name_ / path, error.value());
}

// A hard link keeps the owner and the times, which CMS reads from its .itime.
void Destination::keep(const std::string& path) const {
  const fs::path target = draft() / path;
  make_folders(target.parent_path());
  if (!target.has_filename()) return;
  std::error_code error;
  fs::create_hard_link(place_ / path, target, error);
  if (error) fs::copy_file(place_ / path, target, error);
  if (error) throw_file_error("keep", name_ / path, error.value());
}

void Destination::commit(const RunOptions& options) {
  staging_.flush();
  Occupant found = occupant();
  if (found.same_job && holds_draft(found, options)) return;
  for (const std::string& path : require_replaceable(found)) keep(path);
  throw_if_stopped(options);
  staging_.commit();
}

}  // namespace fillsquare
