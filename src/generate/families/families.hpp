// The kinds of board that a recipe can ask for.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "generate/families/stream.hpp"
#include "text/dialect.hpp"

namespace fillsquare {

struct Family {
  std::string_view name;
  std::string_view purpose;
  /// The range of touches, for a family that is defined by nothing else.
  TouchRange (*band)(Shape shape) = nullptr;
  /// Makes a candidate. It is null for `random` and for the families with a `band`.
  std::optional<Board> (*candidate)(Draw&, std::optional<int> touches) = nullptr;
  /// Tells whether a board belongs to the family, where that can be told. Small sizes are then
  /// searched completely.
  bool (*is_member)(const Board&, const std::optional<Solution>&) = nullptr;
  /// The fixed boards that come before the drawn ones.
  std::vector<Board> (*opening)(Shape shape) = nullptr;
  /// Whether the family's boards need a runner-up, and so a singular size.
  bool singular_only = false;
  /// Says why the family has no board of this shape with at most `touches`. The text is empty if it
  /// may have one.
  std::string (*obstacle)(Shape shape, int touches) = nullptr;
};

[[nodiscard]] std::span<const Family> families();

/// Throws Error if there is no family of that name.
[[nodiscard]] const Family& family_named(std::string_view name);

/// What a family has at one size.
struct FamilyStreams {
  /// No board comes from two streams. A range of touches has one stream for each value, in
  /// ascending order.
  std::vector<BoardStream> streams;
  /// The reason, if there are no streams.
  std::string obstacle = {};
  /// Whether boards may exist that no stream looks for.
  bool leaves_some_out = false;
};

[[nodiscard]] FamilyStreams family_streams(const Family& family, Shape shape,
                                           std::optional<TouchRange> touches, std::uint64_t key,
                                           const Dialect& dialect = own_dialect());

struct NamedStream {
  std::string_view family;
  BoardStream stream;
};

/// The kinds of board that only some dialects have.
inline constexpr std::array<std::string_view, 4> dialect_families = {"unsolvable", "limit", "tied",
                                                                     "all-dark"};

/// Which of the `dialect_families` a board belongs to, or "random" if it belongs to none.
[[nodiscard]] std::string_view family_in(const Dialect& dialect, const Board& board,
                                         const std::optional<Solution>& minimum);

/// A stream for each of the `dialect_families` that the dialect has at this shape, and two for
/// "random", which so gets a double share. No board comes from two streams.
[[nodiscard]] std::vector<NamedStream> dialect_streams(const Dialect& dialect, Shape shape,
                                                       std::uint64_t key);

/// The sizes that differ most in what they ask of a solver, with the most important first: the
/// extremes, each nullity in both orientations, and the squares.
[[nodiscard]] Sizes telling_sizes(const Sizes& sizes);

/// The random key from which a group's candidates are drawn.
[[nodiscard]] std::uint64_t group_key(std::uint64_t seed, Shape shape, std::string_view family);

}  // namespace fillsquare
