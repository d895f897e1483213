// What `verify`, `report` and `export` share: the options of a review, and the request that they
// make up.
#pragma once

#include "cli/options/command.hpp"
#include "cli/terminal/console.hpp"
#include "review/review.hpp"

namespace fillsquare::cli {

/// The flags of the keys that decide whether a round is ready, and of how its solutions are run.
[[nodiscard]] Options review_options();

/// `export` does not take this one, since a package needs the verdicts of its solutions.
[[nodiscard]] Option no_solutions_option();

/// The round or set CORPUS, to be reviewed. What is wrong with its cases is left for the review.
[[nodiscard]] Round round_to_review(const Arguments& arguments);

/// The request of `verify` and `report`. For a round, it includes the statements and solutions.
[[nodiscard]] ReviewRequest review_request(const Arguments& arguments, const Round& round,
                                           ProgressBar& bar);

/// The request of `export`, which takes statements and solutions for a bare set too. `judge` is the
/// format.
[[nodiscard]] ReviewRequest package_review_request(const Arguments& arguments, const Round& round,
                                                   const std::string& judge, ProgressBar& bar);

/// The real places of all that the review reads.
[[nodiscard]] std::vector<std::filesystem::path> places_read(const Arguments& arguments,
                                                             const Round& round,
                                                             const ReviewRequest& request = {});

/// The round or set CORPUS, to judge solvers by. If its time limit is auto, that is measured, and
/// printed on stderr.
[[nodiscard]] Round round_to_judge_by(const Arguments& arguments);

/// The round's time limit, measured if it is auto.
[[nodiscard]] double time_limit_of(const Arguments& arguments, const Round& round);

}  // namespace fillsquare::cli
