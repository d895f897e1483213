// The cases of a corpus that a solver gets in a dialect.
#pragma once

#include <string>
#include <vector>

#include "corpus/corpus.hpp"
#include "text/dialect.hpp"

namespace fillsquare {

/// Our own cases are translated, and those of sizes that the dialect lacks are left out. Any others
/// are read in the dialect. Indices are those of the corpus. Safe to read from many threads.
class TestSet {
 public:
  /// Both must outlive this. With `all_ours`, any case counts as ours. Throws Error if all cases
  /// are left out.
  explicit TestSet(const Corpus& set, const Dialect& text = own_dialect(), bool all_ours = false);

  [[nodiscard]] bool has(std::size_t index) const { return left_out_.empty() || !left_out_[index]; }
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Throws Error if the file is unreadable, or the dialect has no answer for a board.
  [[nodiscard]] Input input(std::size_t index) const;

  /// Whether a case is one board that may share a run with others, rather than a file to be kept
  /// as it is.
  [[nodiscard]] bool is_translated(std::size_t index) const {
    return !dialect.is_own() && (all_ours_ || corpus.is_ours(index));
  }

  /// What the files of a case are written in.
  [[nodiscard]] const Dialect& text_of(std::size_t index) const {
    return is_translated(index) ? own_dialect() : dialect;
  }

  /// What was left out, as a printable line; empty for nothing.
  [[nodiscard]] const std::string& omission() const { return omission_; }

  const Corpus& corpus;
  const Dialect& dialect;

 private:
  bool all_ours_;
  std::vector<bool> left_out_;
  std::size_t size_;
  std::string omission_;
};

}  // namespace fillsquare
