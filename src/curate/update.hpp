// Bringing the tests of a round in line with its rules: they are repaired, and then strengthened.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "curate/repair.hpp"

namespace fillsquare {

struct Update {
  /// False if the tests were sound and strong, and so were left as they are.
  bool has_changed = false;
  /// Whether they were left as they are until the samples are mended.
  bool awaits_samples = false;
  /// What became of each old case that was not redrawn.
  std::vector<Change> changes = {};
  /// The new cases, each with its name.
  std::vector<std::pair<std::string, Addition>> added = {};
  /// Where the setter's own files were saved that have no place in the new tests.
  std::vector<std::filesystem::path> saved = {};
  /// The cases that a redraw has replaced, the setter's own that it has kept, and the names of
  /// those that had no stand-in.
  std::size_t redrawn = 0;
  std::size_t kept = 0;
  std::vector<std::string> remaining = {};
  std::size_t cases = 0;
  Dialect dialect = {};
  /// Whether the tests were in another text before.
  bool is_translated = false;
  /// Whether samples were in that text too, and have been rewritten.
  bool has_translated_samples = false;
  /// What is wrong with the samples. Those are the setter's to mend.
  std::vector<SampleFault> sample_faults = {};
};

struct UpdateRequest {
  /// It guides the search for new cases.
  std::uint64_t seed = 0;
  /// Whether to replace every case that is not the setter's own, as for a seed that has leaked.
  bool redraws = false;
};

/// Rewrites the tests of the round that has these settings, whole or not at all.
[[nodiscard]] Update update_tests(const Settings& settings, const UpdateRequest& request,
                                  const RunOptions& options);

}  // namespace fillsquare
