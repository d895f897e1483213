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
  /// Names are padded to at least this many digits.
  std::size_t digits = 0;
};

/// The contents that a manifest describes. Throws BadInput if its recipe does not give as many
/// cases as it counts.
[[nodiscard]] Contents contents_of(const Manifest& manifest, const RunOptions& options);

/// Writes the corpus into the draft of `destination`, which is left for the caller to commit.
Manifest write_draft(const Contents& contents, const Destination& destination,
                     const RunOptions& options, Summary* summary = nullptr);

/// Writes `contents` as the public `write_corpus` writes a recipe. The real places `inputs` are
/// never replaced.
Summary write_corpus(const Contents& contents, const std::filesystem::path& folder,
                     Existing existing, const RunOptions& options,
                     std::span<const std::filesystem::path> inputs = {});

/// Writes the corpus as JSON Lines. `write` gets whole lines, in order, from one thread at a time.
Summary stream_corpus(const Contents& contents, const std::function<void(std::string_view)>& write,
                      const RunOptions& options);

/// Adds cases to a corpus in place. It locks the folder from construction on, so that the corpus
/// can be read first without another run changing it.
class CorpusAppender {
 public:
  explicit CorpusAppender(const std::filesystem::path& folder);

  /// Writes the cases of `manifest.added` from index `first` on, and updates the records and the
  /// manifest. Apart from those cases, `manifest` must be the folder's own.
  void commit(const Manifest& manifest, std::size_t first, const RunOptions& options);

 private:
  std::filesystem::path folder_;
  Staging staging_;
};

}  // namespace fillsquare
