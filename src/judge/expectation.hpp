// The verdicts that a submission is expected to get, by the folders of a Kattis package.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "fillsquare/check.hpp"

namespace fillsquare {

/// The mark of each verdict, in the order of `Verdict`. The marks of a submission's cases form its
/// strip.
inline constexpr std::string_view verdict_marks = ".WPTMOR?";

[[nodiscard]] constexpr char mark_of(Verdict verdict) {
  return verdict_marks.at(static_cast<std::size_t>(verdict));
}
[[nodiscard]] constexpr Verdict verdict_of(char mark) {
  return static_cast<Verdict>(verdict_marks.find(mark));
}

inline constexpr char not_run_mark = '-';
/// Every case has this mark if the source does not compile.
inline constexpr char not_compiled_mark = 'C';

/// What a folder such as wrong_answer says of the submissions in it.
enum class Expected {
  accepted,
  wrong_answer,
  presentation_error,
  time_limit,
  runtime_error,
  memory_limit,
  output_limit,
  compile_error,
  rejected,
  brute_force,
  partial,
};

struct Expectation {
  Expected kind;
  std::string_view folder;
  /// What tables and messages call this expectation.
  std::string_view word;
  /// At least one case must have a mark from `required`, and every case one from `required` or
  /// `permitted`.
  std::string_view required;
  std::string_view permitted;

  [[nodiscard]] bool is_met_by(std::string_view marks) const {
    const auto is_allowed = [&](char mark) {
      return mark == not_run_mark || required.find(mark) != marks.npos ||
             permitted.find(mark) != marks.npos;
    };
    const bool whole = marks.find_first_not_of('.') == marks.npos;
    if (whole) return kind == Expected::accepted;
    return marks.find_first_of(required) != marks.npos && std::ranges::all_of(marks, is_allowed);
  }
};

/// Kattis has no PE, MLE or OLE: it counts the first as WA, and the others as RE or WA.
inline constexpr std::array<Expectation, 11> expectations = {{
    {Expected::accepted, "accepted", "AC", ".", ""},
    {Expected::wrong_answer, "wrong_answer", "WA", "WPO?", "."},
    {Expected::presentation_error, "presentation_error", "PE", "P", "."},
    {Expected::time_limit, "time_limit_exceeded", "TLE", "T", ".WP"},
    {Expected::runtime_error, "run_time_error", "RE", "RMO", ".WPT"},
    {Expected::memory_limit, "memory_limit_exceeded", "MLE", "M", ".WPT"},
    {Expected::output_limit, "output_limit_exceeded", "OLE", "O", ".WPT"},
    {Expected::compile_error, "compile_error", "CE", "C", ""},
    {Expected::rejected, "rejected", "rejected", "WPTMOR?", "."},
    {Expected::brute_force, "brute_force", "TLE or RE", "TMR", "."},
    {Expected::partial, "partially_accepted", "partial", ".", "WPTMOR?"},
}};

}  // namespace fillsquare
