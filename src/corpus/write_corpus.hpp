// Writing a corpus: as a folder or as a stream.
#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "corpus/manifest.hpp"
#include "generate/layout.hpp"
#include "support/destination.hpp"
#include "support/files.hpp"

namespace fillsquare {

/// What a corpus holds: the cases of a recipe, and then those that were added.
struct Contents {
  Layout layout;
  std::vector<Addition> added = {};
  /// As in a Manifest.
  std::size_t digits = 0;
};

/// Throws BadInput if its recipe no longer fits its counts.
[[nodiscard]] Contents contents_of(const Manifest& manifest, const RunOptions& options);

/// Writes the corpus into the draft of `destination`, which is left for the caller to commit.
Manifest write_draft(const Contents& contents, const Destination& destination,
                     const RunOptions& options, Summary* summary = nullptr);

/// As for a recipe. The real places `inputs` are never replaced.
Summary write_corpus(const Contents& contents, const std::filesystem::path& folder,
                     Existing existing, const RunOptions& options,
                     std::span<const std::filesystem::path> inputs = {});

/// The records with their texts: `write` gets whole lines, in order, from one thread at a time.
Summary stream_corpus(const Contents& contents, const std::function<void(std::string_view)>& write,
                      const RunOptions& options);

/// Adds cases to a corpus in place. It locks the folder from construction on, so that the corpus
/// can be read first without another run changing it.
class CorpusAppender {
 public:
  explicit CorpusAppender(const std::filesystem::path& folder);

  /// `manifest` is the folder's own with further additions, which start at index `first`. Only
  /// their files, the records and the manifest are written.
  void commit(const Manifest& manifest, std::size_t first, const RunOptions& options);

 private:
  std::filesystem::path folder_;
  Staging staging_;
};

}  // namespace fillsquare
