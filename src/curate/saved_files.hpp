// What an update would otherwise lose of the setter's, and where it is kept.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "curate/repair.hpp"

namespace fillsquare {

/// The folder of a round that holds what updates have saved, in a numbered folder for each.
inline constexpr std::string_view dropped_folder = "dropped";

/// Whether a reader of the folder would take this file for an input or an answer.
[[nodiscard]] bool is_test_file(const std::filesystem::path& path);

/// The paths of the inputs and answers of a set.
[[nodiscard]] std::set<std::string> files_of_cases(const TestSet& set);

/// The bytes, by path, of what the setter has put into the tests and the repaired tests will not
/// have.
[[nodiscard]] std::map<std::string, std::string> files_to_save(const Round& round,
                                                               const Repair& repair,
                                                               const ManifestCases& listed);

/// Writes `files` into the next numbered folder of the round, and returns their paths.
[[nodiscard]] std::vector<std::filesystem::path> save_files(
    const std::filesystem::path& round, const std::map<std::string, std::string>& files);

}  // namespace fillsquare
