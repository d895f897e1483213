// The grades of a class, and how the teacher and the students read them.
#pragma once

#include <map>
#include <span>
#include <string>

#include "grade/selector.hpp"
#include "judge/grading.hpp"

namespace fillsquare {

/// What each mark stands for.
inline constexpr std::string_view marks_legend =
    ". AC  W WA  P PE  T TLE  M MLE  O OLE  R RE  ? MISSING  - not run";

/// At most `width` marks. One that stands for several cases is that of the first which did not
/// pass.
[[nodiscard]] std::string strip_of(std::string_view marks, std::size_t width);

/// Rounded down, so that only a full score shows as 100. Empty if it has none.
[[nodiscard]] std::string score_text(const Grade& grade);

/// A row for each, under a heading. `paint` is given each padded verdict, and whether it is AC.
[[nodiscard]] std::string grade_table(std::span<const Grade> grades,
                                      std::string (*paint)(std::string_view, bool));

/// One line of JSON.
[[nodiscard]] std::string grade_json(const Grade& grade);

/// A file for a spreadsheet, in which no name is taken for a formula or a number.
[[nodiscard]] std::string grade_csv(std::span<const Grade> grades);

/// A page of text for each grade. None holds a case of the set, a part of one or its answer, nor
/// anything that a solver printed on one. A program that failed is run on a few small boards that
/// the set does not have, and the first that it fails is drawn. No page has an absolute path, nor
/// one of `private_paths`.
[[nodiscard]] std::vector<std::string> feedback_pages(
    const Round& round, std::span<const Grade> grades, ProcessPool& pool,
    std::span<const std::filesystem::path> private_paths);

/// What to grade of a submission that has both.
enum class Work { programs, outputs };

/// In the order of the submissions. Without `work`, a program is graded, but gets no score if the
/// outputs beside it would earn more. Throws Error if a board is unreadable or unsolvable, before
/// any solver is run.
[[nodiscard]] std::vector<Grade> grade_class(const Round& round,
                                             std::span<const Submission> submissions,
                                             const Selector& selector,
                                             const GradingOptions& options,
                                             std::optional<Work> work);

}  // namespace fillsquare
