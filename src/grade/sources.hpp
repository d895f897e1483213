// Finds the files that make up a program: its source, its modules and its headers.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "process/source.hpp"
#include "sets/store.hpp"

namespace fillsquare {

/// Limits on the sources and headers of one submission, far above what a solver needs. Each file
/// may have `max_text_bytes`.
inline constexpr std::size_t max_sources = 500;
inline constexpr std::size_t max_source_bytes = 8 << 20;
/// The most programs in one submission. Each is compiled and tried on the sample.
inline constexpr std::size_t max_programs = 32;

/// How submissions are read. It must outlive their sources.
struct SourceRules {
  Languages languages;
  /// Wildcards for the name, the stem or the path of the solver; empty for none.
  std::string main = {};
  /// The encoding of the names in a zip that are not UTF-8. Empty if it is not known.
  std::string zip_encoding = {};
  /// Real paths that are never part of a submission, even if they lie in one, such as the test set.
  std::vector<std::filesystem::path> skipped = {};
  /// The most files of any kind in one submission.
  std::size_t most_files = 10'000;

  [[nodiscard]] bool names_main(const std::filesystem::path& path) const;
  [[nodiscard]] bool skips(const Store& store, const std::string& path) const;
};

/// If `holds` is true of any item, removes the other items and returns true. Otherwise changes
/// nothing.
template <class Item, class Test>
bool keep_if_any(std::vector<Item>& items, const Test& holds) {
  if (std::ranges::none_of(items, std::cref(holds))) return false;
  std::erase_if(items, [&](const Item& item) { return !std::invoke(holds, item); });
  return true;
}

/// Whether the file is called main or solution, in upper or lower case.
[[nodiscard]] bool has_usual_name(const std::filesystem::path& path);

/// The programs among the files `paths` of a submission. If `rules.main` matches any, only those
/// are returned. Throws BadInput past a limit.
[[nodiscard]] std::vector<Source> programs_in(Store& store, std::span<const std::string> paths,
                                              const SourceRules& rules);

/// The source that the user named as `path`, which holds `bytes`. It comes with the headers and
/// modules beside and below it that it uses, and with the headers that it includes from a few
/// folders up, as in "../lib/debug.h". Throws BadInput past a limit.
[[nodiscard]] Source source_with_modules(const std::filesystem::path& path, std::string_view bytes,
                                         const Language& language, const SourceRules& rules);

}  // namespace fillsquare
