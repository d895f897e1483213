// Other judges' texts for the same puzzle. docs/dialects.md describes each key.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fillsquare/grid.hpp"
#include "fillsquare/recipe.hpp"
#include "puzzle/sizes.hpp"

namespace fillsquare {

/// How a cell is written when it is set, and when it is clear.
struct Symbols {
  std::string set;
  std::string clear;

  friend bool operator==(const Symbols&, const Symbols&) = default;
};

inline constexpr std::size_t max_boards_per_file = 1'000'000;

/// The text and the rules of one judge's problem. The strings are UTF-8, and the defaults are those
/// of "Fill the Square!".
struct Dialect {
  enum class Boards { one, counted, until_end };

  /// The name is printable. It is empty only for `own_dialect`.
  std::string name = {};
  /// The keys that the dialect was made from, as JSON. A manifest stores these.
  std::string keys = {};
  Sizes sizes = Recipe().sizes;
  /// Whether a size line has the rows and the columns even of a square.
  bool both_sides = false;
  Boards boards = Boards::one;
  std::size_t most_boards = 10'000;
  bool size_line = true;
  bool name_line = false;
  /// The line that ends an input file, or empty if there is none.
  std::string last_line = {};
  bool blank_between = false;
  bool blank_after = false;
  /// The symbols of a lit and a dark cell.
  Symbols cells = {"*", "."};
  std::string separator = {};
  /// Whether making every cell dark solves a board too.
  bool either_goal = false;
  /// Whether an answer is only the number of touches.
  bool counts = false;
  /// Whether only the lexicographically smallest of tied minima is right.
  bool least_of_ties = false;
  std::string label = {};
  std::string before_count = {};
  std::string after_count = {};
  /// The symbols of a touched and an untouched cell.
  Symbols touches = {"X", "."};
  /// The answer to an unsolvable board, or empty if the problem has no such boards.
  std::string unsolvable = {};
  /// A board whose minimum has more touches than this is answered as unsolvable.
  std::optional<int> most_touches = {};
  /// The largest input or output that is read. It is twice the longest exact text, which leaves
  /// room for stray white space, but at least 1 MiB and at most 64 MiB.
  std::size_t max_bytes = 1 << 20;

  [[nodiscard]] bool is_own() const { return name.empty(); }
  [[nodiscard]] std::size_t boards_per_file() const {
    return boards == Boards::one ? 1 : most_boards;
  }
  [[nodiscard]] std::string count_text(long long count) const {
    return before_count + std::to_string(count) + after_count;
  }

  /// Whether both describe the same text, however their keys are spelled and whatever their names.
  friend bool operator==(const Dialect& a, const Dialect& b);
};

struct Keys;

/// Throws BadInput for an unknown key, a bad value, or keys that contradict each other.
[[nodiscard]] Dialect dialect_from(const Keys& keys, const std::string& name);

/// The puzzle's own dialect. It allows every size, and its boards are read as people type them.
[[nodiscard]] const Dialect& own_dialect();

/// The longest name of a board, as in UVa 10309.
inline constexpr std::size_t max_name_characters = 100;

/// What one input file holds.
struct Input {
  std::vector<Board> boards = {};
  /// A name for each board. If this is empty, a dialect with names numbers the boards.
  std::vector<std::string> names = {};

  [[nodiscard]] std::size_t size() const { return boards.size(); }
  [[nodiscard]] std::string name(std::size_t place, const Dialect& dialect) const;
  [[nodiscard]] Sizes sizes() const;
  /// What stands before the answer to a board: its label and its name.
  [[nodiscard]] std::string heading(std::size_t place, const Dialect& dialect) const;
  /// `count` of the boards, from `first` on and without their names.
  [[nodiscard]] Input part(std::size_t first, std::size_t count) const;
};

/// What an output says about one board.
struct BoardAnswer {
  /// The number of touches, or empty if the output says that there is no solution.
  std::optional<long long> touches = {};
  /// The touches themselves, if the dialect asks for them.
  std::optional<Pattern> pattern = {};

  friend bool operator==(const BoardAnswer&, const BoardAnswer&) = default;
};

/// The line that gives a board's size, without its line end.
[[nodiscard]] std::string size_text(const Dialect& dialect, Shape shape);

/// The exact input file.
[[nodiscard]] std::string input_text(const Dialect& dialect, const Input& input);

/// The exact output for `answers`, which are those of the boards from `first` on.
[[nodiscard]] std::string output_text(const Dialect& dialect, const Input& input,
                                      std::span<const BoardAnswer> answers, std::size_t first = 0);

/// The start of a message about one board, such as "board 17 of 20: " for `place` 16. It is empty
/// if there is only one board.
[[nodiscard]] std::string board_label(std::size_t place, std::size_t count);

}  // namespace fillsquare
