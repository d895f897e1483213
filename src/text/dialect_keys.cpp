// A dialect from the keys that describe it, in a file or in a manifest.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "support/errors.hpp"
#include "support/keys.hpp"
#include "support/words.hpp"
#include "text/read.hpp"

namespace fillsquare {
namespace {

constexpr std::array<std::string_view, 20> dialect_keys = {
    "sizes",      "boards",        "most_boards", "size_line",  "name_line",
    "last_line",  "blank_between", "blank_after", "lit",        "dark",
    "separator",  "goal",          "answer",      "ties",       "label",
    "count_text", "touch",         "leave",       "unsolvable", "most_touches"};

/// The longest symbol, label or answer word. Real ones are far shorter, and the limit bounds a
/// file's size.
constexpr std::size_t max_word_bytes = 40;

void read_text(const Keys& keys, const std::string& key, std::string& value) {
  keys.read(key, value);
  std::string plain = value;
  if (key == "label" && plain.ends_with('\n')) plain.pop_back();
  std::ranges::replace(plain, '\t', ' ');
  keys.require(printable(plain) == plain, {key},
               "must be on one line, without invisible characters");
  keys.require(value.size() <= max_word_bytes, {key},
               fmt::format("has more than {} bytes", max_word_bytes));
}

/// Reads text that fills a line or a cell. White space around it is refused, since readers would
/// strip that.
void read_word(const Keys& keys, const std::string& key, std::string& value) {
  read_text(keys, key, value);
  const std::u32string text = decode(value);
  keys.require(!text.empty() && !is_blank(text.front()) && !is_blank(text.back()), {key},
               "must not be empty, nor start or end with white space");
}

void read_sizes(const Keys& keys, Dialect& dialect) {
  if (!keys.has("sizes")) return;
  const Json& value = keys.values["sizes"];
  const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  dialect.both_sides = text.find_first_of("xX") != text.npos;
  try {
    dialect.sizes = parse_sizes(text);
  } catch (const BadInput& error) {
    keys.require(false, {"sizes"}, fmt::format("is wrong: {}", error.what()));
  }
}

void read_symbols(const Keys& keys, const std::string& set, const std::string& clear,
                  std::string_view separator, Symbols& symbols) {
  for (const auto& [key, symbol] : {std::pair(set, &symbols.set), {clear, &symbols.clear}}) {
    read_word(keys, key, *symbol);
    const std::u32string text = decode(*symbol);
    keys.require(text.size() == 1 || !separator.empty(), {key},
                 "must be one character, unless there is a separator");
    keys.require(std::ranges::none_of(text, is_blank), {key}, "must not hold white space");
    keys.require(text.find_first_of(decode(separator)) == text.npos, {"separator"},
                 fmt::format("shares a character with {}", key));
  }
  keys.require(symbols.set != symbols.clear, {clear, set},
               fmt::format("makes {} and {} the same, \"{}\"", set, clear, symbols.set));
}

/// Whether `line` could be taken for a row of one of the dialect's sizes.
bool is_row(const Dialect& dialect, const Symbols& symbols, std::string_view line) {
  const std::u32string text = decode(line);
  const auto [row, cells, end] = RowReader(symbols, dialect.separator).read(text, true);
  return end == text.size() && std::ranges::count(dialect.sizes, cells, &Shape::columns) > 0;
}

void read_file_shape(const Keys& keys, Dialect& dialect) {
  using Boards = Dialect::Boards;
  read_sizes(keys, dialect);
  dialect.boards = static_cast<Boards>(keys.choice("boards", {"one", "counted", "until-end"}));
  dialect.most_boards =
      keys.number("most_boards", 1, max_boards_per_file).value_or(dialect.most_boards);
  keys.read("size_line", dialect.size_line);
  keys.read("name_line", dialect.name_line);
  read_word(keys, "last_line", dialect.last_line);
  keys.read("blank_between", dialect.blank_between);
  keys.read("blank_after", dialect.blank_after);
  read_text(keys, "separator", dialect.separator);
  const std::u32string separator = decode(dialect.separator);
  const std::u32string_view marks = after_blanks(separator);
  keys.require(std::ranges::is_partitioned(marks, std::not_fn(is_blank)), {"separator"},
               "may have white space only at its ends");
  read_symbols(keys, "lit", "dark", dialect.separator, dialect.cells);

  keys.require(
      dialect.size_line || dialect.sizes.size() == 1, {"size_line"},
      fmt::format("= false needs a single size, but sizes is {}", sizes_text(dialect.sizes)));
  constexpr std::string_view needs_many = R"(needs boards = "counted" or "until-end")";
  keys.require(dialect.boards != Boards::one || dialect.most_boards == 1, {"most_boards"},
               needs_many);
  keys.require(dialect.boards != Boards::one || !dialect.blank_between, {"blank_between"},
               needs_many);
  keys.require(dialect.boards == Boards::until_end, {"last_line"}, R"(needs boards = "until-end")");
  keys.require(!dialect.blank_after || !dialect.blank_between, {"blank_after"},
               "does not go with blank_between");
  const bool starts_a_board =
      dialect.size_line
          ? std::ranges::any_of(
                dialect.sizes,
                [&](Shape shape) { return size_text(dialect, shape) == dialect.last_line; })
          : is_row(dialect, dialect.cells, dialect.last_line);
  keys.require(dialect.name_line || !starts_a_board, {"last_line"},
               "could be the start of a board");
}

void read_answer_shape(const Keys& keys, Dialect& dialect) {
  dialect.either_goal = keys.choice("goal", {"lit", "either"}) == 1;
  dialect.counts = keys.choice("answer", {"pattern", "count"}) == 1;
  keys.require(!dialect.counts, {"touch", "leave"}, R"(has no use with answer = "count")");
  if (!dialect.counts) read_symbols(keys, "touch", "leave", dialect.separator, dialect.touches);
  dialect.least_of_ties = keys.choice("ties", {"none", "least"}) == 1;
  keys.require(!dialect.counts || !dialect.least_of_ties, {"ties"},
               R"(has no use with answer = "count")");
  read_text(keys, "label", dialect.label);
  const std::u32string label = decode(dialect.label);
  keys.require(label.empty() || (label[0] != '\n' && !is_blank(label[0])), {"label"},
               "must not start with white space");
  std::string count_text = "{count}";
  read_word(keys, "count_text", count_text);
  const std::size_t count_at = count_text.find("{count}");
  keys.require(dialect.counts, {"count_text"}, R"(needs answer = "count")");
  keys.require(count_at != count_text.npos && count_at == count_text.rfind("{count}"),
               {"count_text"}, "must hold {count} once");
  dialect.before_count = count_text.substr(0, count_at);
  dialect.after_count = count_text.substr(count_at + std::string_view("{count}").size());
  read_word(keys, "unsolvable", dialect.unsolvable);
  dialect.most_touches = keys.number("most_touches", 0, max_size * max_size);
  keys.require(keys.has("unsolvable"), {"most_touches"},
               "needs unsolvable, the answer to a longer minimum");
  bool is_a_count = false;
  for (int count = dialect.most_touches.value_or(dialect.sizes.back().cells()); count >= 0; --count)
    is_a_count |= dialect.unsolvable == dialect.count_text(count);
  keys.require(dialect.counts ? !is_a_count : !is_row(dialect, dialect.touches, dialect.unsolvable),
               {"unsolvable"}, "could be the answer to a board that has a solution");
}

/// The value of `Dialect::max_bytes`. Each board is allowed 32 bytes for its size line and its
/// name.
std::size_t longest_file(const Dialect& dialect) {
  constexpr std::size_t mebibyte = 1 << 20;
  const std::size_t cell = dialect.separator.size() +
                           std::max({dialect.cells.set.size(), dialect.cells.clear.size(),
                                     dialect.touches.set.size(), dialect.touches.clear.size()});
  const Shape most = bounds_of(dialect.sizes).second;
  const std::size_t board = most.rows * (most.columns * cell + 1) + 32 +
                            (dialect.label + dialect.count_text(0)).size() - 1;
  return std::min<std::size_t>(2 * board * dialect.boards_per_file() / mebibyte + 1, 64) * mebibyte;
}

}  // namespace

Dialect dialect_from(const Keys& keys, const std::string& name) {
  keys.allow_only(dialect_keys);
  Dialect dialect = {.name = name, .keys = keys.values.dump()};
  read_file_shape(keys, dialect);
  read_answer_shape(keys, dialect);
  dialect.max_bytes = longest_file(dialect);
  return dialect;
}

}  // namespace fillsquare
