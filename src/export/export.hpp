// A round becomes a package: it is reviewed, and then the files are written.
#pragma once

#include "export/package.hpp"
#include "fillsquare/generate.hpp"
#include "review/review.hpp"

namespace fillsquare::packages {

/// A package is built in memory, and no judge takes nearly as many.
inline constexpr std::size_t max_cases = 100'000;

struct ExportRequest {
  const Format& format;
  /// A zip if it ends in .zip.
  std::filesystem::path out;
  Existing existing = Existing::refuse;
  /// It must ask for the solutions to be run.
  ReviewRequest review = {};
  /// The resolved paths that the export reads. The package may neither replace one nor lie in one.
  std::vector<std::filesystem::path> inputs = {};
};

/// Unless `review.can_be_exported()`, nothing was written and the other fields are empty.
struct Exported {
  Review review;
  std::size_t cases = 0;
  std::size_t tests = 0;
  std::vector<Remark> notes = {};
  std::vector<Remark> missing = {};
  /// What to do with the package.
  std::string upload = {};
};

/// Writes the package whole or not at all. Throws Error if it cannot go there.
[[nodiscard]] Exported export_round(const Round& round, const ExportRequest& request);

}  // namespace fillsquare::packages
