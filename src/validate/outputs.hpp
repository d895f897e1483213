// Submitted outputs, matched by name to the cases of a round.
#pragma once

#include <string>
#include <vector>

#include "check/attempt.hpp"
#include "round/round.hpp"

namespace fillsquare {

/// Finds the output file of each case.
///
/// The output for case "secret/7" is secret/7.out, .ans or .txt, in that order of preference. An
/// output may leave out leading folders if it then fits just one case. The names that a handout
/// gives the cases are understood too. Outputs that are still unmatched are tried again without
/// leading zeros, and without any leading folders that the set does not have.
class Outputs {
 public:
  /// `files` must have been listed with `Role::answer`, and `round` must outlive this. Throws
  /// BadInput if `files` is a copy of a set, whose answers are the jury's own.
  Outputs(const Round& round, SharedSet files);

  /// Judges the output of one case. Throws Error if its board is unreadable or unsolvable, which is
  /// the jury's fault. Safe to call from any thread.
  [[nodiscard]] Attempt check(std::size_t index) const;

  /// How many cases have an output.
  [[nodiscard]] std::size_t matched() const;
  /// The path of a case's output; empty for none.
  [[nodiscard]] std::string file(std::size_t index) const;
  /// The files that are the output for no case, in natural order.
  [[nodiscard]] std::vector<std::string> strays() const;

 private:
  static constexpr std::uint32_t none = -1;

  void choose(std::size_t index, std::size_t output);
  [[nodiscard]] bool is_left_over(std::size_t output) const;
  void match_counted_names();
  void match_left_over(bool forgiving);

  const Round& round_;
  SharedSet files_;
  /// For each case: the index of its output, and whether an output fits it but was not taken
  /// because the match is ambiguous.
  std::vector<std::uint32_t> chosen_;
  std::vector<bool> ambiguous_;
  /// For each output: whether a case has taken it.
  std::vector<bool> used_;
};

}  // namespace fillsquare
