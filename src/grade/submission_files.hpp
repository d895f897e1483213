// The files of one submission as a single tree: its archives are unpacked, and its later uploads
// lie over the earlier ones.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "grade/entries.hpp"

namespace fillsquare {

/// Limits on the archives of one submission, which are all open at once. Together they may also
/// unpack to no more than one archive may.
inline constexpr std::size_t max_submitted_archive_bytes = 64 << 20;
inline constexpr int max_submitted_archives = 32;
inline constexpr int max_archive_depth = 3;

struct SubmissionFile : StoredFile {
  int upload = 0;
};

struct SubmissionFiles {
  /// By their paths in the submission.
  std::map<std::string, SubmissionFile> files = {};
  /// The paths that an earlier upload had too.
  std::set<std::string> replaced = {};
  /// The folders that were left out, as a tool has made them.
  std::vector<std::string> generated = {};
  /// For each archive that cannot be opened, a printable line that says why.
  std::vector<std::string> unopened = {};
};

/// The files in and below `entries`. An archive is unpacked where it lies or, if that would replace
/// a file, in a folder beside it. Throws BadInput past a limit, or for a link that leads out.
[[nodiscard]] SubmissionFiles files_of_submission(const std::shared_ptr<Store>& store,
                                                  std::span<const Entry> entries,
                                                  const SourceRules& rules);

}  // namespace fillsquare
