// Which of some files make up a program.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "process/source.hpp"
#include "sets/store.hpp"

namespace fillsquare {

/// Of the sources and headers of one submission. Each may have `max_text_bytes`.
inline constexpr std::size_t max_sources = 500;
inline constexpr std::size_t max_source_bytes = 8 << 20;
/// The most that are tried on the sample.
inline constexpr std::size_t max_programs = 32;

/// How submissions are read. It must outlive their sources.
struct SourceRules {
  Languages languages;
  /// Wildcards for the name, the stem or the path of the solver; empty for none.
  std::string main = {};
  /// That of the names in a zip which are not UTF-8; empty if it is not known.
  std::string zip_encoding = {};
  /// Real places that are no part of any submission, although they may lie in one.
  std::vector<std::filesystem::path> skipped = {};
  /// Of any kind, in one submission.
  std::size_t most_files = 10'000;

  [[nodiscard]] bool names_main(const std::filesystem::path& path) const;
  [[nodiscard]] bool skips(const Store& store, const std::string& path) const;
};

/// Keeps only those that `holds` for, if there are any, and says whether there are.
template <class Item, class Test>
bool keep_if_any(std::vector<Item>& items, const Test& holds) {
  if (std::ranges::none_of(items, std::cref(holds))) return false;
  std::erase_if(items, [&](const Item& item) { return !std::invoke(holds, item); });
  return true;
}

/// Whether it is called main or solution, in any case.
[[nodiscard]] bool has_usual_name(const std::filesystem::path& path);

/// Each program among the files `paths` of a submission, or those of them that `rules` name. Throws
/// BadInput past a limit.
[[nodiscard]] std::vector<Source> programs_in(Store& store, std::span<const std::string> paths,
                                              const SourceRules& rules);

/// The file `path`, which holds `bytes` as an editor saved them, with the headers and modules
/// beside and below it that it uses. Throws BadInput past a limit.
[[nodiscard]] Source source_with_modules(const std::filesystem::path& path, std::string_view bytes,
                                         const Language& language, const SourceRules& rules);

}  // namespace fillsquare
