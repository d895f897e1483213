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
  /// Whether we wrote the file with this relative path. No other file is ever deleted.
  std::function<bool(const std::string& path, std::filesystem::file_type type)> is_ours =
      [](const std::string&, std::filesystem::file_type) { return false; };
  /// What replacing it would lose, such as "a corpus of 60 cases"; empty for nothing.
  std::string loss = {};
  /// Whether the user's own files in the folder move into the new result. Otherwise they block it,
  /// except for hidden files and empty folders, which always move.
  bool keeps_other_files = false;
};

struct DestinationOptions {
  ResultKind kind = ResultKind::folder;
  /// Whether the user accepts a loss.
  Existing existing = Existing::refuse;
  /// The real places that the job reads. Nothing in them is lost, even if the user accepts a loss.
  std::vector<std::filesystem::path> inputs = {};
  /// Tells what lies at the real place, if something does. Without it, nothing there is ours.
  std::function<EarlierResult(const std::filesystem::path& place)> inspect = {};
  /// If set, each file that is written is added to this record, which is saved with the result.
  std::optional<WrittenFiles> record = {};
};

/// The options for a result that keeps a record of its files, such as a report. A later run
/// replaces it without asking, unless someone has edited it or it has one of `entries` that the
/// later result lacks.
[[nodiscard]] DestinationOptions recorded_result(ResultKind kind, Existing existing,
                                                 std::vector<std::filesystem::path> inputs,
                                                 std::set<std::string> entries = {});

/// Throws a Refusal if `path` lies in one of the real places `inputs`, or holds one.
void require_apart(const std::filesystem::path& path,
                   std::span<const std::filesystem::path> inputs);

/// "a", or "a and 2 other files". There must be a path.
[[nodiscard]] std::string some_of(const std::vector<std::string>& paths,
                                  std::string_view noun = "other file");

class Destination {
 public:
  /// Takes the lock. Throws Error if it is already clear that the result cannot go there.
  Destination(const std::filesystem::path& path, DestinationOptions options);

  /// As the user gave it, for messages.
  [[nodiscard]] const std::filesystem::path& name() const { return name_; }
  /// Where it leads.
  [[nodiscard]] const std::filesystem::path& place() const { return place_; }
  /// Where to build the result. Nothing is there at first.
  [[nodiscard]] const std::filesystem::path& draft() const { return staging_.draft(); }
  /// The user's files in the folder, which will stay. Hidden ones are not listed.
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
  /// Throws Error unless `earlier` may be replaced, and notes the files to keep.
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
