// The downloads of course sites.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "grade/class.hpp"

namespace fillsquare {

inline constexpr std::array all_sites = {Site::moodle, Site::blackboard, Site::brightspace,
                                         Site::gradescope, Site::canvas};

/// Such as "Moodle".
[[nodiscard]] std::string_view site_name(Site site);

/// Empty if `entries` are no site's download. Throws BadInput if the site's list of students is
/// damaged.
[[nodiscard]] std::optional<Class> read_download(const std::shared_ptr<Store>& store,
                                                 std::span<const Entry> entries,
                                                 const SourceRules& rules, const ClassRules& said);

/// The site, if what was taken for one submission is the download of several students.
[[nodiscard]] Site download_within(const Submission& submission);

/// Puts them into the natural order of their students' names.
void sort_by_name(std::vector<Submission>& submissions);

}  // namespace fillsquare
