#include "sets/records.hpp"

#include <simdjson.h>

#include "support/words.hpp"

namespace fillsquare {
namespace {

std::optional<std::string_view> text_in(simdjson::dom::element value) {
  std::string_view text;
  return value.get(text) == simdjson::SUCCESS ? std::optional(text) : std::nullopt;
}

std::optional<int> count_in(simdjson::dom::element value) {
  std::uint64_t number = 0;
  if (value.get(number) != simdjson::SUCCESS || number > max_size * max_size) return std::nullopt;
  return static_cast<int>(number);
}

std::optional<Shape> shape_in(simdjson::dom::element value) {
  const std::string_view text = text_in(value).value_or("");
  const std::size_t times = text.find('x');
  if (times == text.npos) return count_in(value);
  const auto rows = parse_decimal(text.substr(0, times));
  const auto columns = parse_decimal(text.substr(times + 1));
  if (rows < 1 || rows > max_size || columns < 1 || columns > max_size) return std::nullopt;
  return Shape(static_cast<int>(*rows), static_cast<int>(*columns));
}

}  // namespace

std::optional<JsonLine> parse_line(std::string_view text, bool is_padded) {
  static_assert(line_padding >= simdjson::SIMDJSON_PADDING);
  thread_local simdjson::dom::parser parser;
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  simdjson::dom::object object;
  const simdjson::error_code error =
      text.empty() ? simdjson::EMPTY
                   : parser.parse(text.data(), text.size(), !is_padded).get(object);
  if (error == simdjson::MEMALLOC) throw std::bad_alloc();
  if (error != simdjson::SUCCESS) return std::nullopt;
  JsonLine line;
  std::optional<std::string_view> family;
  std::optional<Shape> size;
  std::optional<int> touches;
  std::optional<int> margin;
  bool is_named = false;
  bool has_touches = false;
  bool has_margin = false;
  for (const auto [key, value] : object) {
    if (key == "name") {
      is_named = value.is_string();
      line.name = is_named || !value.is_uint64() ? std::optional<std::string>(text_in(value))
                                                 : simdjson::minify(value);
    } else if (key == "input") {
      line.input = text_in(value);
    } else if (key == "output") {
      line.output = text_in(value);
    } else if (key == "family") {
      family = text_in(value);
    } else if (key == "size") {
      size = shape_in(value);
    } else if (key == "touches") {
      has_touches = (touches = count_in(value)) || value.is_null();
      line.claims_record = true;
    } else if (key == "margin") {
      has_margin = (margin = count_in(value)) || value.is_null();
      line.claims_record = true;
    } else if (key == "dialect") {
      line.dialect = text_in(value);
    }
  }
  if (is_named && size && family && has_touches && has_margin)
    line.record = {*size, *family, touches, margin};
  return line;
}

}  // namespace fillsquare
