// Where a package goes, and what it may replace there.
#pragma once

#include <filesystem>
#include <string>

#include "export/package.hpp"
#include "support/destination.hpp"

namespace fillsquare::packages {

class PackageWriter {
 public:
  /// Takes the lock on `path`, which is a zip if it ends in .zip. Throws Error if a package cannot
  /// go there: a folder is replaced only if it is a package of this puzzle and holds nothing else,
  /// and none of the real places `inputs` is.
  PackageWriter(const std::filesystem::path& path, const Format& format, Existing existing,
                const Dialect& dialect, std::vector<std::filesystem::path> inputs);

  [[nodiscard]] bool is_zip() const { return zip_; }
  /// The name of the folder, or of the zip less its extension.
  [[nodiscard]] std::string stem() const;
  /// The letters and digits of that, or "fillthesquare" if it has none.
  [[nodiscard]] std::string short_name() const;

  /// The PDF statement in the package that is being replaced; empty if there is none.
  [[nodiscard]] std::string earlier_pdf() const;

  /// Writes the package whole or not at all.
  void write(const Package& package, const RunOptions& options);

 private:
  const Format& format_;
  bool zip_;
  Destination destination_;
};

}  // namespace fillsquare::packages
