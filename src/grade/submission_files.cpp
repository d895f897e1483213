#include "grade/submission_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

using FilesByPath = std::map<std::string, StoredFile>;

/// Whether a folder within a submission is a virtual environment, or was made by a build.
bool is_generated(const Entry& folder, std::span<const Entry> entries) {
  const std::string name = fs::path(folder.name).filename();
  return name == "venv" || std::ranges::any_of(entries, [&](const Entry& entry) {
           return entry.name == "pyvenv.cfg" || entry.name == "CACHEDIR.TAG" ||
                  entry.name == "project.assets.json";
         });
}

/// Files that are too long to be sources or outputs count as different.
bool have_same_bytes(const StoredFile& one, const StoredFile& other) {
  const std::string bytes = one.store->read_start(one.path.c_str(), max_text_bytes);
  return bytes.size() <= max_text_bytes &&
         bytes == other.store->read_start(other.path.c_str(), max_text_bytes);
}

class FileGatherer {
 public:
  explicit FileGatherer(const SourceRules& rules) : rules_(rules) {}

  /// The files of one upload, or of an archive that lies `depth` archives deep.
  FilesByPath gather(const std::shared_ptr<Store>& store, std::span<const Entry> entries,
                     int depth = 0) {
    FilesByPath files = walk(store, entries);
    const FilesByPath loose = files;
    for (const auto& [path, file] : loose) {
      if (!has_archive_name(path)) continue;
      try {
        const FilesByPath inner = gather(open(file, depth), whole_store(), depth + 1);
        // Beside other files the archive stays, since a program may read it by itself.
        if (loose.size() == 1) files.clear();
        add_unpacked(inner, path, files);
      } catch (const BadInput& error) {
        unopened.emplace_back(error.what());
      }
    }
    return files;
  }

  std::vector<std::string> generated;
  std::vector<std::string> unopened;

 private:
  FilesByPath walk(const std::shared_ptr<Store>& store, std::span<const Entry> entries) {
    store->forget_listed();
    FilesByPath files;
    for (const Entry& top : entries) {
      const std::optional<fs::path> place = store->place_of(top.path);
      for (std::vector<Entry> left = {top}; !left.empty();) {
        const Entry entry = std::move(left.back());
        left.pop_back();
        // We would read the jury's answers, another's work or our user's files on its behalf.
        if (const auto target = store->place_of(entry.path); target && !is_within(*target, *place))
          throw BadInput("holds a link that leads out of it, " + printable(entry.name));
        if (!entry.is_folder) {
          if (!is_junk(entry.name) &&
              !files.emplace(entry.name, StoredFile{store, entry.path}).second)
            throw BadInput("holds two files called " + printable(entry.name));
          continue;
        }
        std::vector<Entry> inner =
            entries_of(*store, entry.path.empty() ? "" : entry.path + '/', rules_);
        if (is_generated(entry, inner) && !entry.name.empty()) {
          generated.push_back(entry.name);
          continue;
        }
        file_count_ += inner.size();
        if (file_count_ > rules_.most_files)
          throw BadInput(fmt::format("holds more than the limit of {} files", rules_.most_files));
        for (Entry& each : inner)
          left.push_back({each.path, each.is_folder, fs::path(entry.name) / each.name});
      }
    }
    return files;
  }

  std::shared_ptr<Store> open(const StoredFile& file, int depth) {
    const fs::path name = file.store->name() / file.path;
    const auto refuse = [&](std::string_view cause) {
      return BadInput(fmt::format("cannot read {}: {}", shown(name), cause));
    };
    if (depth == max_archive_depth)
      throw refuse(fmt::format("it lies within {} other archives", max_archive_depth));
    if (++archive_count_ > max_submitted_archives)
      throw refuse(fmt::format("a submission may have {} archives", max_submitted_archives));
    const auto require_room = [&] {
      if (unpacked_ > max_unpacked_bytes)
        throw refuse("the files of the submission's archives are " + too_large(max_unpacked_bytes));
    };
    require_room();
    std::shared_ptr<Store> store =
        open_archive(name, file.store->read(file.path.c_str(), max_submitted_archive_bytes),
                     rules_.zip_encoding);
    unpacked_ += store->unpacked_bytes();
    require_room();
    return store;
  }

  static void add_unpacked(const FilesByPath& inner, const fs::path& archive, FilesByPath& files) {
    const auto would_replace = [&](const auto& each) {
      const auto there = files.find(archive.parent_path() / each.first);
      return there != files.end() && !have_same_bytes(there->second, each.second);
    };
    const fs::path folder = std::ranges::any_of(inner, would_replace)
                                ? fs::path(archive.native() + "-files")
                                : archive.parent_path();
    for (const auto& [path, file] : inner) files.emplace(folder / path, file);
  }

  const SourceRules& rules_;
  std::size_t file_count_ = 0;
  int archive_count_ = 0;
  std::uint64_t unpacked_ = 0;
};

/// A site takes no folders, so a file of a project is uploaded again by itself. This returns the
/// path of the one `earlier` file that has its name, or else `path`.
std::string place_among(const std::map<std::string, SubmissionFile>& earlier,
                        const std::string& path) {
  if (earlier.contains(path) || path.find('/') != path.npos) return path;
  const auto has_its_name = [&](const auto& each) { return each.first.ends_with('/' + path); };
  return std::ranges::count_if(earlier, has_its_name) == 1
             ? std::ranges::find_if(earlier, has_its_name)->first
             : path;
}

}  // namespace

SubmissionFiles files_of_submission(const std::shared_ptr<Store>& store,
                                    std::span<const Entry> entries, const SourceRules& rules) {
  std::map<int, std::vector<Entry>> by_upload;
  for (const Entry& entry : entries) by_upload[entry.upload].push_back(entry);
  FileGatherer gatherer(rules);
  SubmissionFiles found;
  for (const auto& [upload, own] : by_upload) {
    const std::map<std::string, SubmissionFile> earlier = found.files;
    const FilesByPath files = gatherer.gather(store, own);
    for (const auto& [own_path, file] : files) {
      // A file that came within an archive has its place already.
      const std::string path = file.store == store ? place_among(earlier, own_path) : own_path;
      found.files[path] = {file, upload};
      if (earlier.contains(path)) found.replaced.insert(path);
    }
  }
  found.generated = std::move(gatherer.generated);
  found.unopened = std::move(gatherer.unopened);
  return found;
}

}  // namespace fillsquare
