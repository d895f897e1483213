// Which students of a gradebook each submission counts for.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "grade/gradebook.hpp"

namespace fillsquare {

/// Sets the `members` of the submissions of all `downloads`. Throws BadInput if one of them is from
/// the other of the two sites, or fits several students who are no group.
void find_members(const Gradebook& book, std::span<std::vector<Submission>> downloads);

/// Throws BadInput if two submissions count for the same student.
void require_one_submission_each(const Gradebook& book, std::span<const Submission> submissions);

/// The students of the gradebook for whom no submission counts.
[[nodiscard]] std::vector<std::string> students_without_work(
    const Gradebook& book, std::span<const Submission> submissions);

/// What each student of the gradebook has earned, by id. `grades` are those of the `submissions`.
[[nodiscard]] std::map<std::string, Share> shares_of(const Rules& rules,
                                                     std::span<const Submission> submissions,
                                                     std::span<const Grade> grades);

}  // namespace fillsquare
