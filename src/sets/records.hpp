// A line of cases.jsonl, or of a stream.
#pragma once

#include <string>

#include "sets/test_set.hpp"

namespace fillsquare {

/// The keys of one line. Its views are valid until the same thread parses another line.
struct JsonLine {
  /// Empty unless the line's "name" is a string or a whole number.
  std::optional<std::string> name = {};
  std::optional<std::string_view> input = {};
  std::optional<std::string_view> output = {};
  std::optional<std::string_view> dialect = {};
  /// Whether the line has a key that only records have.
  bool claims_record = false;
  /// Empty unless the line has all five keys of a record, with valid values.
  std::optional<Record> record = {};
};

/// simdjson reads up to this many bytes past the end of a text.
inline constexpr std::size_t line_padding = 64;

/// Returns nothing unless `text` is a JSON object. `is_padded` promises that `line_padding` bytes
/// past its end may be read, which saves a copy.
[[nodiscard]] std::optional<JsonLine> parse_line(std::string_view text, bool is_padded = false);

/// A file of records with this many faults is probably something else, and is not read further.
inline constexpr std::size_t most_record_faults = 1000;

inline constexpr std::string_view not_a_record =
    "not a record with name, size, family, touches and margin";

}  // namespace fillsquare
