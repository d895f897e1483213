// A round is a set with the rules that it is judged by. Every command that judges takes one, also
// for a bare set, whose rules come from flags and defaults.
#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "round/samples.hpp"
#include "round/settings.hpp"
#include "sets/test_set.hpp"

namespace fillsquare {

/// The sizes of a bare set's problem: the dialect's or, for our own puzzle, the contest's together
/// with those that are `present`.
[[nodiscard]] Sizes problem_sizes(const Dialect& dialect, const Sizes& present);

/// Cases are known by their indices in the set. Those that are stored in another text than the
/// round's dialect are translated, and left out if the dialect has no place for them. Safe to read
/// from many threads.
class Round : public Rules {
 public:
  /// Settings without a dialect get that of the set. Throws BadInput if they contradict each other.
  explicit Round(const TestSet& cases, Settings chosen = {});

  /// False for a case that is left out.
  [[nodiscard]] bool has(std::size_t index) const { return left_out_.empty() || !left_out_[index]; }
  /// The number of cases that are not left out.
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Whether a case is one that someone else's package shows as a sample. It is no secret test,
  /// and so makes no set stronger.
  [[nodiscard]] bool is_sample(std::size_t index) const {
    return std::ranges::binary_search(sample_cases_, index);
  }
  /// Leaves those cases out, as for a mark, to which they add nothing. Returns how many they are.
  std::size_t leave_out_samples();

  /// Throws Error if the file is unreadable, or the dialect has no answer for one of its boards.
  [[nodiscard]] Input input(std::size_t index) const;

  /// The text that the files of a case are written in.
  [[nodiscard]] const Dialect& text_of(std::size_t index) const;
  /// Whether a case is one board that may share a test with others. Otherwise it is someone else's
  /// input file in the round's dialect, which stays one test.
  [[nodiscard]] bool may_share_test(std::size_t index) const {
    return set.is_ours(index) || text_of(index) != dialect;
  }

  /// The sizes that a case may have; empty for any.
  [[nodiscard]] Sizes allowed_sizes() const;
  /// The sizes that a statement names, for a set that has the sizes `present`: those that are
  /// promised, or else all from the least to the greatest.
  [[nodiscard]] Sizes stated_sizes(const Sizes& present) const;
  /// The sizes at which the set should be strong. For a round's folder these are the stated ones.
  /// A bare set that promises none is held to its whole problem.
  [[nodiscard]] Sizes sizes_to_cover(const Sizes& present) const;

  /// The subtasks that hold a case. The round must have subtasks.
  [[nodiscard]] SubtaskSet subtasks_of(std::size_t index) const { return subtasks_of_[index]; }

  /// Why no solver can be scored: every case is left out, a case has a size that is not promised,
  /// or a subtask has no case. One printable line; empty if all is well.
  [[nodiscard]] const std::string& misfit() const { return misfit_; }

  /// Printable lines on what was translated or left out, and on settings that may be slips.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

  /// The real places of all that makes up the round: the set, the dialect's file and, for a folder,
  /// its round.toml, samples, statements and solutions.
  [[nodiscard]] std::vector<std::filesystem::path> places() const;

  const TestSet& set;
  const Settings settings;
  /// Those in the round's folder.
  const OwnSamples samples;

 private:
  void find_cases_in_own_text();
  void leave_out_untranslatable();
  void sort_into_subtasks();
  /// The input of a case; empty if it cannot be read. That fault is reported later, when the case
  /// is audited or run.
  [[nodiscard]] Input readable_input(std::size_t index) const;

  /// Keeps `set` alive.
  SharedSet owner_;
  /// The text of the cases that we wrote.
  Dialect stored_;
  // Each of the next three has an element for each case, or is empty if no case needs one.
  /// Whether a case that we did not write is in the puzzle's own text, despite the dialect.
  std::vector<bool> in_own_text_;
  std::vector<bool> left_out_;
  std::vector<SubtaskSet> subtasks_of_;
  /// Ascending.
  std::vector<std::size_t> sample_cases_;
  std::size_t size_;
  std::string misfit_;
  std::vector<std::string> notes_;
};

}  // namespace fillsquare
