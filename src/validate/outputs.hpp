// Submitted outputs, matched by name to the cases of a round.
#pragma once

#include <string>
#include <vector>

#include "check/attempt.hpp"
#include "round/round.hpp"

namespace fillsquare {

/// The output for case "secret/7" is secret/7.out, .ans or .txt, in that order of preference.
/// Leading folders may be left out where that fits just one case. What is left over is matched
/// again, without leading zeros and without leading folders whose names the set does not have.
/// The names that a handout gives the cases are understood too.
class Outputs {
 public:
  /// `files` were listed as answers, and `round` must outlive this. Throws BadInput if they are a
  /// copy of a set, whose answers are the jury's own.
  Outputs(const Round& round, SharedSet files);

  /// Throws Error for the jury's faults: an unreadable or unsolvable board. Safe from any thread.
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
  /// By case: its output, and whether one fits it but was not taken because the match is ambiguous.
  std::vector<std::uint32_t> chosen_;
  std::vector<bool> ambiguous_;
  /// By output.
  std::vector<bool> used_;
};

}  // namespace fillsquare
