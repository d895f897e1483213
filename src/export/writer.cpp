#include "export/writer.hpp"

#include "export/earlier_package.hpp"
#include "support/pipeline.hpp"
#include "support/zip.hpp"

namespace fillsquare::packages {

namespace fs = std::filesystem;

PackageWriter::PackageWriter(const fs::path& path, const Format& format, Existing existing,
                             const Dialect& dialect, std::vector<fs::path> inputs)
    : format_(format),
      zip_(path.extension().native().size() == 4 &&
           letters_and_digits(path.extension().native()) == "zip"),
      destination_(path, {.type = zip_ || format.shape == Shape::file ? fs::file_type::regular
                                                                      : fs::file_type::directory,
                          .existing = existing,
                          .inputs = std::move(inputs),
                          .identify =
                              [&format, dialect](const fs::path& place) {
                                return package_at(place, format, dialect);
                              },
                          .inputs_name = "the test set or another input"}) {}

std::string PackageWriter::stem() const {
  return zip_ ? destination_.name().stem() : destination_.place().filename();
}

std::string PackageWriter::short_name() const {
  const std::string name = letters_and_digits(stem());
  return name.empty() ? "fillthesquare" : name;
}

std::string PackageWriter::earlier_pdf() const {
  const fs::path file = destination_.place() / format_.place_of(StatementKind::pdf);
  std::error_code absent;
  return fs::is_regular_file(file, absent) ? read_file(file, max_statement_bytes) : "";
}

void PackageWriter::write(const Package& package, const RunOptions& options) {
  if (zip_) {
    write_zip(destination_.draft(), format_.shape == Shape::named_folder ? short_name() + "/" : "",
              package.files, destination_.name());
  } else {
    for (const auto& [path, bytes] : package.files) {
      throw_if_stopped(options);
      if (package.links.contains(path)) {
        destination_.link(path, package.links.at(path));
      } else {
        destination_.write(format_.shape == Shape::file ? "" : path, bytes);
      }
    }
  }
  destination_.commit(options);
}

}  // namespace fillsquare::packages
