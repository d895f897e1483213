// manifest.json: what a corpus holds, and the recipe that made it. See docs/corpus.md.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fillsquare/generate.hpp"
#include "fillsquare/recipe.hpp"
#include "generate/layout.hpp"
#include "support/json.hpp"

namespace fillsquare {

/// The format that this release writes. It reads this one and all earlier ones.
inline constexpr int corpus_format = 3;

inline constexpr std::string_view manifest_name = "manifest.json";
inline constexpr std::string_view records_name = "cases.jsonl";

/// Added boards are stored in the manifest, and so many of the largest fit `max_manifest_bytes`.
inline constexpr std::size_t max_added = 100'000;
/// The largest manifest that is read; the most included and added boards fit well within it.
inline constexpr std::size_t max_manifest_bytes = 256 << 20;

/// A case that was added after the recipe's own. Its strings are printable.
struct Addition {
  /// The board must have just one right answer.
  Board board;
  std::string family;
  /// Where the case came from, such as its name in the set that was repaired.
  std::string source;

  friend bool operator==(const Addition&, const Addition&) = default;
};

struct Manifest {
  Recipe recipe;
  /// The number of cases in the whole recipe, over all shards and with the added ones.
  std::uint64_t total = 0;
  /// This folder holds the cases numbered `first` to `first + count - 1`.
  std::uint64_t first = 1;
  std::uint64_t count = 0;
  std::map<Shape, std::uint64_t> counts_by_size;

  /// The added cases, which come last. A shard has none.
  std::vector<Addition> added = {};
  /// Names are padded to at least this many digits, even if the recipe's count needs fewer.
  std::size_t digits = 0;
  /// The boards of a suite or of the trap family, over all shards. Formats 1 and 2 do not list
  /// them.
  std::vector<Pick> picked = {};
  Dialect dialect = own_dialect();

  /// The number of cases without the added ones.
  [[nodiscard]] std::uint64_t generated() const { return total - added.size(); }
  /// The name of case `number`. All names have one width, except where a number needs more digits,
  /// so adding cases never renames any.
  [[nodiscard]] std::string name_of(std::uint64_t number) const;
  /// Appends a case and updates the counts. Throws BadInput if there are `max_added` already.
  void add(Addition addition);
  /// The name of case `index` of `added`.
  [[nodiscard]] std::string added_name(std::size_t index) const {
    return name_of(generated() + index + 1);
  }
  /// Whether this folder has a case of that name.
  [[nodiscard]] bool holds(std::string_view name) const;

  friend bool operator==(const Manifest&, const Manifest&) = default;
};

/// A number for a square, and otherwise a string such as "5x6".
[[nodiscard]] inline Json to_json(Shape shape) {
  return shape.is_square() ? Json(shape.rows) : Json(to_string(shape));
}

/// The text of manifest.json. Throws BadInput if it would be too large to be read again.
[[nodiscard]] std::string to_json(const Manifest& manifest);

/// Other people's sets have files called manifest.json too. Ours is known by its first keys.
[[nodiscard]] inline bool looks_like_manifest(std::string_view json) {
  return json.find(R"("format")") != json.npos && json.find(R"("recipe")") != json.npos;
}

/// Reads the file at `path` with `parse_manifest`.
[[nodiscard]] Manifest read_manifest(const std::filesystem::path& path);

/// Throws BadInput if the text is no manifest, and Error if a later release wrote it. The message
/// starts with `source`.
[[nodiscard]] Manifest parse_manifest(std::string_view json, std::string_view source);

}  // namespace fillsquare
