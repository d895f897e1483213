// A corpus of ours that is open for adding cases in place.
#pragma once

#include <optional>

#include "corpus/write_corpus.hpp"
#include "curate/extension.hpp"
#include "round/round.hpp"

namespace fillsquare {

/// Whether it is one whole corpus of ours in a folder, to which cases can be added in place.
[[nodiscard]] bool can_extend(const TestSet& set);

class OpenCorpus {
 public:
  /// Locks the set of `round`, which must be one that `can_extend`, and then reads and audits it.
  OpenCorpus(const Round& round, const RunOptions& options);

  /// Whether the corpus is sound. If it is not, no other member may be called.
  [[nodiscard]] bool is_sound() const { return extension_.has_value(); }

  [[nodiscard]] Extension& extension() { return extension_.value(); }
  [[nodiscard]] const Extension& extension() const { return extension_.value(); }
  /// The name of a case of the extension, old or new.
  [[nodiscard]] std::string name(std::size_t index) const { return manifest_.name_of(index + 1); }

  /// Writes the new cases, if there are any. Call it once.
  void commit(const RunOptions& options);

 private:
  [[nodiscard]] std::vector<Pick> picks_from_files() const;

  CorpusAppender appender_;
  SharedSet set_;
  Manifest manifest_;
  std::optional<Extension> extension_;
};

/// The sizes that may be added to a round that has the sizes `present`: those that were `asked`
/// for, or else those that its statement names. Throws BadInput if the round does not allow one.
[[nodiscard]] Sizes addable_sizes(const Round& round, const Sizes& present,
                                  const std::optional<Sizes>& asked);

/// Throws BadInput unless adding cases of the sizes `addable` can give a set that the round's
/// subtasks can score: each case needs a subtask, and each subtask a case.
void require_room_in_subtasks(const Round& round, const Sizes& present, const Sizes& addable);

}  // namespace fillsquare
