// The speed of writing a folder is limited by the kernel, which creates two files for each case.
#include "corpus/write_corpus.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include "corpus/manifest.hpp"
#include "corpus/write_records.hpp"
#include "fillsquare/text.hpp"
#include "generate/layout.hpp"
#include "support/destination.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

namespace fs = std::filesystem;

/// The manifest of the corpus at `place`, which messages call `name`. Empty if it has none.
std::optional<Manifest> manifest_at(const fs::path& place, const fs::path& name) {
  if (!fs::is_regular_file(place / manifest_name)) return std::nullopt;
  try {
    return parse_manifest(read_file(place / manifest_name, max_manifest_bytes),
                          shown(name / manifest_name));
  } catch (const BadInput& error) {
    throw Refusal(fmt::format("{}; without a sound manifest, nothing in {} is replaced",
                              error.what(), shown(name)),
                  Hint::other_destination);
  }
}

/// Whether `manifest` describes these very contents, in whatever format.
bool describes(const Manifest& manifest, const Contents& contents) {
  const std::vector<Pick>& picked = contents.layout.picked;
  return manifest.recipe == contents.layout.recipe && manifest.dialect == contents.layout.dialect &&
         manifest.added == contents.added &&
         (picked.empty() || picked == contents_of(manifest, {}).layout.picked);
}

/// Describes an existing corpus as something to replace. Only its manifest can tell which files in
/// the folder are ours.
EarlierResult earlier_corpus(const Manifest& manifest) {
  const auto is_ours = [manifest](const std::string& path, fs::file_type type) {
    const bool is_case = (path.ends_with(".in") || path.ends_with(".out")) &&
                         manifest.holds(std::string_view(path).substr(0, path.rfind('.')));
    return type == fs::file_type::regular &&
           (is_case || path == manifest_name || path == records_name);
  };
  const std::size_t added = manifest.added.size();
  return {is_ours, fmt::format("a different corpus: its {}, {}", counted(manifest.count, "case"),
                               added == 0 ? fmt::format("and the seed in its {}", manifest_name)
                                          : fmt::format("{} of them added", added))};
}

/// How the folder at a destination differs from a draft of the same corpus.
struct Differences {
  bool lacks_files = false;
  std::vector<std::string> changed_files;
};

Differences differences_from_draft(const Destination& destination, const RunOptions& options) {
  Differences differences;
  for_each_entry(destination.draft(), [&](const std::string& path, fs::file_type) {
    throw_if_stopped(options);
    const fs::path file = destination.place() / path;
    // A manifest of an earlier format has other bytes, which is no reason to replace it.
    if (!fs::is_regular_file(file)) {
      differences.lacks_files = true;
    } else if (path != manifest_name && !same_bytes(file, destination.draft() / path)) {
      differences.changed_files.push_back(path);
    }
    return true;
  });
  return differences;
}

/// The manifest for `contents`. `summary` counts the recipe's cases, and the added ones are counted
/// into it here.
Manifest manifest_of(const Contents& contents, Summary& summary) {
  const Layout& layout = contents.layout;
  Manifest manifest = {layout.recipe, layout.total, layout.begin + 1, summary.kept,
                       summary.kept_by_size};
  manifest.digits = contents.digits;
  manifest.picked = layout.picked;
  manifest.dialect = layout.dialect;
  for (const Addition& addition : contents.added) manifest.add(addition);
  summary.kept = manifest.count;
  summary.kept_by_size = manifest.counts_by_size;
  return manifest;
}

/// Creates files in the draft of a corpus. Messages name the place that the user chose.
class Draft {
 public:
  Draft(const std::filesystem::path& draft, std::filesystem::path destination)
      : destination_(std::move(destination)) {
    make_folders(draft);
    folder_ = open_file(draft, O_RDONLY | O_DIRECTORY);
  }

  [[nodiscard]] Descriptor create(const std::string& name) const {
    Descriptor file(
        ::openat(folder_.get(), name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    require(static_cast<bool>(file), name);
    return file;
  }

  void write(const std::string& name, std::string_view bytes) const {
    Descriptor file = create(name);
    require(write_all(file.get(), bytes) && file.close(), name);
  }

  void require(bool succeeded, const std::string& name) const {
    const int error = errno;
    if (!succeeded) throw_file_error("write", destination_ / name, error);
  }

  void write_pair(const std::string& name, const Board& board, const Dialect& dialect) const {
    for (const auto& [file, bytes] : files_of(name, board, dialect)) write(file, bytes);
  }

  void write_pairs(LaneCases cases, const Dialect& dialect) const {
    for (const int lane : cases.lanes) {
      const auto board = cases.batch.boards.get<Board>(cases.batch.shape, lane);
      if (dialect.is_own()) {
        write(cases.name + ".in", to_text(board));
        write(cases.name + ".out", to_text(cases.batch.patterns.get<Pattern>(board.shape(), lane)));
      } else {
        write_pair(cases.name, board, dialect);
      }
      advance_name(cases.name);
    }
  }

  /// Writes the added cases, closes `records`, and writes the manifest.
  void finish(const Manifest& manifest, Descriptor& records, const RunOptions& options) const {
    for (std::size_t index = 0; index < manifest.added.size(); ++index) {
      throw_if_stopped(options);
      write_pair(manifest.added_name(index), manifest.added[index].board, manifest.dialect);
      append(records, record_of(manifest.added_name(index), manifest.added[index], manifest.dialect,
                                RecordForm::facts));
    }
    require(records.close(), std::string(records_name));
    write(std::string(manifest_name), to_json(manifest));
  }

  void append(const Descriptor& records, std::string_view lines) const {
    require(write_all(records.get(), lines), std::string(records_name));
  }

 private:
  std::filesystem::path destination_;
  Descriptor folder_;
};

}  // namespace

Contents contents_of(const Manifest& manifest, const RunOptions& options) {
  Contents contents = {
      manifest.generated() == 0 && !manifest.added.empty()
          ? Layout{manifest.recipe, manifest.dialect}
          : layout_of(manifest.recipe, options, manifest.dialect, &manifest.picked),
      manifest.added, manifest.digits};
  if (contents.layout.total != manifest.generated()) {
    throw BadInput(fmt::format("the manifest's recipe gives {}, but it counts {}",
                               counted(contents.layout.total, "case"), manifest.generated()));
  }
  for (std::size_t i = 0; i < manifest.added.size(); ++i)
    require_includable(manifest.added[i].board, "added case " + manifest.added_name(i),
                       manifest.dialect);
  return contents;
}

Manifest write_draft(const Contents& contents, const Destination& destination,
                     const RunOptions& options, Summary* summary) {
  const Draft draft(destination.draft(), destination.name());
  Descriptor records = draft.create(std::string(records_name));
  Summary made = run_blocks<TextBuffer>(
      contents.layout, options,
      [&](const LaneCases& cases, TextBuffer& buffer) {
        draft.write_pairs(cases, contents.layout.dialect);
        append_records(cases, contents.layout.dialect, RecordForm::facts, buffer);
      },
      [&](const TextBuffer& buffer) { draft.append(records, buffer.text()); });
  Manifest manifest = manifest_of(contents, made);
  draft.finish(manifest, records, options);
  if (summary != nullptr) *summary = made;
  return manifest;
}

Summary write_corpus(const Recipe& recipe, const std::filesystem::path& folder, Existing existing,
                     const RunOptions& options) {
  return write_corpus(Contents{layout_of(recipe, options)}, folder, existing, options);
}

Summary write_corpus(const Contents& contents, const std::filesystem::path& folder,
                     Existing existing, const RunOptions& options,
                     std::span<const fs::path> inputs) {
  require_apart(folder, inputs);
  // If the folder has this very corpus, only edits to its files can be lost.
  bool is_same_corpus = false;
  std::string edits;
  const auto inspect = [&](const fs::path& place) -> EarlierResult {
    const std::optional<Manifest> manifest = manifest_at(place, folder);
    if (!manifest) return {};
    is_same_corpus = is_same_corpus || describes(*manifest, contents);
    EarlierResult earlier = earlier_corpus(*manifest);
    if (is_same_corpus) earlier.loss = edits;
    return earlier;
  };
  Destination destination(folder, {.existing = existing, .inspect = inspect});
  Summary summary;
  write_draft(contents, destination, options, &summary);
  if (is_same_corpus) {
    const auto [lacks_files, changed] = differences_from_draft(destination, options);
    if (!lacks_files && changed.empty()) return summary;
    if (!changed.empty()) edits = "the changes that were made to " + some_of(changed);
  }
  destination.commit(options);
  return summary;
}

Summary stream_corpus(const Contents& contents, const std::function<void(std::string_view)>& write,
                      const RunOptions& options) {
  Summary summary = run_blocks<TextBuffer>(
      contents.layout, options,
      [&](const LaneCases& cases, TextBuffer& buffer) {
        append_records(cases, contents.layout.dialect, RecordForm::facts_and_texts, buffer);
      },
      [&](const TextBuffer& buffer) { write(buffer.text()); });
  const Manifest manifest = manifest_of(contents, summary);
  for (std::size_t index = 0; index < manifest.added.size(); ++index)
    write(record_of(manifest.added_name(index), manifest.added[index], manifest.dialect,
                    RecordForm::facts_and_texts));
  return summary;
}

}  // namespace fillsquare
