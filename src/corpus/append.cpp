// Adding cases to a corpus in place.
#include <fmt/format.h>

#include <fstream>

#include "corpus/write_corpus.hpp"
#include "corpus/write_records.hpp"
#include "support/pipeline.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// The text of `file` up to the end of its first `count` records.
std::string first_records(const fs::path& file, std::uint64_t count) {
  std::ifstream lines(file, std::ios::binary);
  std::string records;
  for (std::string line; count > 0 && std::getline(lines, line);) {
    records.append(line) += '\n';
    if (!line.empty() && line != "\r") --count;
  }
  if (count > 0) throw_file_error("read", file);
  return records;
}

}  // namespace

CorpusAppender::CorpusAppender(const fs::path& folder)
    : folder_(folder), staging_(real_place(folder), folder, Staging::Mode::add) {}

void CorpusAppender::commit(const Manifest& manifest, std::size_t first,
                            const RunOptions& options) {
  make_folders(staging_.draft());
  // Each new file gets the permissions of the existing file `like`, so that a private corpus stays
  // private.
  const auto write = [&](std::string_view name, std::string_view bytes, std::string_view like) {
    if (!create_file(staging_.draft() / name, bytes, 0600))
      throw_file_error("write", folder_ / name);
    copy_access(folder_ / like, staging_.draft() / name);
  };
  std::string records = first_records(folder_ / records_name, manifest.generated() + first);
  for (std::size_t index = first; index < manifest.added.size(); ++index) {
    throw_if_stopped(options);
    const std::string name = manifest.added_name(index);
    const Addition& addition = manifest.added[index];
    for (const auto& [file, bytes] : files_of(name, addition.board, manifest.dialect)) {
      if (fs::exists(fs::symlink_status(folder_ / file))) {
        throw Error(
            fmt::format("{} is in the way of a new case; move it away", shown(folder_ / file)));
      }
      write(file, bytes, manifest.name_of(1) + file.substr(name.size()));
    }
    records += record_of(name, addition, manifest.dialect, RecordForm::facts);
  }
  write(records_name, records, records_name);
  write(manifest_name, to_json(manifest), manifest_name);
  staging_.flush();
  throw_if_stopped(options);
  staging_.add(std::string(manifest_name));
}

}  // namespace fillsquare
