// A line of cases.jsonl, or of a stream.
#pragma once

#include <string>

#include "sets/test_set.hpp"

namespace fillsquare {

/// Its views last until the thread reads the next line.
struct JsonLine {
  /// Empty unless it is a string or a whole number.
  std::optional<std::string> name = {};
  std::optional<std::string_view> input = {};
  std::optional<std::string_view> output = {};
  std::optional<std::string_view> dialect = {};
  /// Whether it has a key that only records have.
  bool claims_record = false;
  /// Empty unless it has the five keys of a record, and values that fit them.
  std::optional<Record> record = {};
};

inline constexpr std::size_t line_padding = 64;

/// Empty unless `text` is a JSON object. If `line_padding` bytes may be read past its end, it is
/// not copied.
[[nodiscard]] std::optional<JsonLine> parse_line(std::string_view text, bool is_padded = false);

/// After so many faults in one file of records, the rest of it is not worth reading.
inline constexpr std::size_t most_record_faults = 1000;

inline constexpr std::string_view not_a_record =
    "not a record with name, size, family, touches and margin";

}  // namespace fillsquare
