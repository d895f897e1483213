// Where a command writes its result, and what it may replace there.
//
// The path is resolved once. Then the lock is taken, and every decision is made on what is really
// at that place: first before the work begins, and again just before the draft is swapped in.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "fillsquare/generate.hpp"
#include "support/staging.hpp"

namespace fillsquare {

/// What becomes of a file in a folder that is replaced.
enum class Fate {
  replaced,
  /// The same for a link that the command knows. Any other link is foreign.
  replaced_link,
  /// It moves into the new folder. So do all hidden files, such as .gitkeep, and empty folders.
  kept,
  /// It is someone else's, and the folder cannot be replaced.
  foreign,
};

/// What a command makes of the file or folder at its destination.
struct Occupant {
  /// The fate of each file in a folder, by its relative path.
  std::function<Fate(const std::string& path)> fate = [](const std::string&) {
    return Fate::foreign;
  };
  /// What replacing it would lose, such as "a corpus of 60 cases"; empty for nothing.
  std::string loss = {};
  /// It was written by this very job: it is left alone if it has all of the draft's files, and only
  /// a file that differs is a loss.
  bool same_job = false;
};

struct OverwritePolicy {
  std::filesystem::file_type type = std::filesystem::file_type::directory;
  /// Whether a loss is accepted.
  Existing existing = Existing::refuse;
  /// The resolved files and folders that the job reads. None of them is ever replaced.
  std::vector<std::filesystem::path> inputs = {};
  /// Whether the result may lie in one of those folders, where nothing is lost by it.
  bool may_lie_in_inputs = false;
  /// Called with the resolved place, if something of the right type is there.
  std::function<Occupant(const std::filesystem::path& place)> identify;
  /// What messages call the inputs.
  std::string_view inputs_name = "the test set";
};

class Destination {
 public:
  /// Takes the lock. Throws Error if it is already clear that the result cannot go there.
  Destination(const std::filesystem::path& path, OverwritePolicy policy);

  /// As the user gave it, for messages.
  [[nodiscard]] const std::filesystem::path& name() const { return name_; }
  /// Where it leads.
  [[nodiscard]] const std::filesystem::path& place() const { return place_; }
  /// Where to build the result. Nothing is there at first.
  [[nodiscard]] const std::filesystem::path& draft() const { return staging_.draft(); }

  /// Writes a file of the draft or, for an empty `path`, the draft itself. Safe from any thread.
  void write(const std::filesystem::path& path, std::string_view bytes) const;

  /// Makes `path` a symbolic link to `target`. Both are relative to the draft.
  void link(const std::filesystem::path& path, const std::filesystem::path& target) const;

  /// Puts the draft in place, whole or not at all. Throws Error if the policy now forbids that.
  void commit(const RunOptions& options);

 private:
  [[nodiscard]] Occupant occupant() const;
  /// Throws Error unless `found` may be replaced. Returns the paths in it that are kept.
  std::vector<std::string> require_replaceable(const Occupant& found) const;
  /// Whether the place has all of the draft's files. Names the changed ones in `found.loss`.
  [[nodiscard]] bool holds_draft(Occupant& found, const RunOptions& options) const;
  void keep(const std::string& path) const;

  std::filesystem::path name_;
  OverwritePolicy policy_;
  std::filesystem::path place_;
  Staging staging_;
};

/// Calls `visit` with the relative path of each file and empty folder under `folder`, a folder's
/// own before those below it, until that returns false. Links are not followed.
void for_each_entry(
    const std::filesystem::path& folder,
    const std::function<bool(const std::string& path, std::filesystem::file_type type)>& visit);

}  // namespace fillsquare
