// Where a command writes its result, and what it may replace there.
//
// The path is resolved once, and then locked. Every decision is made on what is really at that
// place: first before the work begins, and again just before the draft is renamed into it.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "fillsquare/generate.hpp"
#include "support/staging.hpp"
#include "support/written_files.hpp"

namespace fillsquare {

enum class ResultKind { file, folder };

/// The earlier result that lies at a destination.
struct EarlierResult {
  /// Tells whether we wrote the file with this relative path. No other file is ever deleted.
  std::function<bool(const std::string& path, std::filesystem::file_type type)> is_ours =
      [](const std::string&, std::filesystem::file_type) { return false; };
  /// What would be lost by replacing the result, such as "a corpus of 60 cases". Empty if nothing
  /// would.
  std::string loss = {};
  /// Whether the user's own files in the folder move into the new result. Otherwise they block it,
  /// except for hidden files and empty folders, which always move.
  bool keeps_other_files = false;
};

struct DestinationOptions {
  ResultKind kind = ResultKind::folder;
  /// Whether the result may replace an earlier one even though something would be lost.
  Existing existing = Existing::refuse;
  /// The real places of what the job reads. They are never replaced, whatever `existing` says.
  std::vector<std::filesystem::path> inputs = {};
  /// Called if something is already at the destination, to say what it is. Without this function,
  /// nothing there counts as ours.
  std::function<EarlierResult(const std::filesystem::path& place)> inspect = {};
  /// If set, each file that is written is added to this record, which is saved with the result.
  std::optional<WrittenFiles> record = {};
};

/// The options for a result that keeps a record of its files, such as a report. A later run
/// replaces such a result without asking, unless someone has edited it, or the later result lacks
/// one of its `entries`.
[[nodiscard]] DestinationOptions recorded_result(ResultKind kind, Existing existing,
                                                 std::vector<std::filesystem::path> inputs,
                                                 std::set<std::string> entries = {});

/// Throws a Refusal if `path` lies in one of the real places `inputs`, or holds one.
void require_apart(const std::filesystem::path& path,
                   std::span<const std::filesystem::path> inputs);

/// Names the first of `paths` and counts the rest, as in "a and 2 other files". `paths` must not be
/// empty.
[[nodiscard]] std::string some_of(const std::vector<std::string>& paths,
                                  std::string_view noun = "other file");

class Destination {
 public:
  /// Takes the lock. Throws Error if it is already clear that the result cannot go there.
  Destination(const std::filesystem::path& path, DestinationOptions options);

  /// The path as the user gave it, for messages.
  [[nodiscard]] const std::filesystem::path& name() const { return name_; }
  /// The real place that the path leads to.
  [[nodiscard]] const std::filesystem::path& place() const { return place_; }
  /// Where to build the result. Nothing is there at first.
  [[nodiscard]] const std::filesystem::path& draft() const { return staging_.draft(); }
  /// The user's own files in the folder, which will be kept. Hidden ones are not listed.
  [[nodiscard]] std::vector<std::string> other_files() const;

  /// Writes a file of the draft or, for an empty `path`, the draft itself.
  void write(const std::string& path, std::string_view bytes, bool executable = false);
  /// Makes `path` a symbolic link to `target`. Both are relative to the draft.
  void link(const std::filesystem::path& path, const std::filesystem::path& target);

  /// Puts the draft in place, whole or not at all. Throws Error if that is no longer allowed.
  void commit(const RunOptions& options);

 private:
  [[nodiscard]] EarlierResult earlier_result() const;
  [[nodiscard]] bool has_written(const std::string& path) const;
  /// Throws Error unless `earlier` may be replaced. Also notes in `kept_` which files must move
  /// over.
  void require_replaceable(const EarlierResult& earlier);
  void keep(const std::string& path) const;
  void replace_folder(const EarlierResult& earlier);

  std::filesystem::path name_;
  DestinationOptions options_;
  std::filesystem::path place_;
  Staging staging_;
  /// The files and empty folders that move into the new folder.
  std::vector<std::string> kept_;
};

}  // namespace fillsquare
