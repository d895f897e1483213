// The verdicts that a submission is expected to get, by the folders of a Kattis package.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "fillsquare/check.hpp"

namespace fillsquare {

/// Each verdict as one character, of which a submission's cases make a strip.
inline constexpr std::string_view verdict_marks = ".WPTMOR?";

[[nodiscard]] constexpr char mark_of(Verdict verdict) {
  return verdict_marks.at(static_cast<std::size_t>(verdict));
}
[[nodiscard]] constexpr Verdict verdict_of(char mark) {
  return static_cast<Verdict>(verdict_marks.find(mark));
}

inline constexpr char not_run_mark = '-';
/// Each case has this if the source does not compile.
inline constexpr char not_compiled_mark = 'C';

struct Expectation {
  std::string_view folder;
  std::string_view verdict;
  /// Some case must have one of these marks, and every case one of these or of `permitted`.
  std::string_view required;
  std::string_view permitted;

  [[nodiscard]] bool is_met_by(std::string_view marks) const {
    const auto is_allowed = [&](char mark) {
      return mark == not_run_mark || required.find(mark) != marks.npos ||
             permitted.find(mark) != marks.npos;
    };
    const bool whole = marks.find_first_not_of('.') == marks.npos;
    if (whole) return verdict == "AC";
    return marks.find_first_of(required) != marks.npos && std::ranges::all_of(marks, is_allowed);
  }
};

/// Kattis has no PE, MLE or OLE: it counts the first as WA, and the others as RE or WA.
inline constexpr std::array<Expectation, 11> expectations = {{
    {"accepted", "AC", ".", ""},
    {"wrong_answer", "WA", "WPO?", "."},
    {"presentation_error", "PE", "P", "."},
    {"time_limit_exceeded", "TLE", "T", ".WP"},
    {"run_time_error", "RE", "RMO", ".WPT"},
    {"memory_limit_exceeded", "MLE", "M", ".WPT"},
    {"output_limit_exceeded", "OLE", "O", ".WPT"},
    {"compile_error", "CE", "C", ""},
    {"rejected", "rejected", "WPTMOR?", "."},
    {"brute_force", "TLE or RE", "TMR", "."},
    {"partially_accepted", "partial", ".", "WPTMOR?"},
}};

}  // namespace fillsquare
