// How the result of a stress test is described and saved.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "stress/search.hpp"
#include "stress/shrink.hpp"
#include "support/json.hpp"

namespace fillsquare {

/// Such as "size 4, 2 touches", or "3 boards of sizes 3,4".
[[nodiscard]] std::string contents_text(const Dialect& dialect, const Input& input);

/// The object that `stress` prints as JSON. `finding` is null if the search found no failure.
[[nodiscard]] Json to_json(const SearchPlan& plan, const SearchResult& result,
                           const Finding* finding = nullptr);

/// A finding is saved as failure.in, failure.out and failure.got, which is a corpus of one case.
/// Without a folder, findings go to `failures/1`, `failures/2` and so on.
using SaveFolder = std::optional<std::filesystem::path>;

/// Throws Error if a finding could not be saved in `folder`. Creates nothing.
void check_can_save(const SaveFolder& folder);

/// Returns the folder that was used. No file is ever overwritten, not even by searches that run at
/// the same time: if `folder` holds a finding already, this one goes to `folder/2`, `folder/3` and
/// so on.
[[nodiscard]] std::filesystem::path save_finding(const Finding& finding, const SaveFolder& folder);

}  // namespace fillsquare
