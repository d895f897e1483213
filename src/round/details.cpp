#include "round/details.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/errors.hpp"
#include "support/words.hpp"

namespace fillsquare {

std::string one_line(std::string_view text) {
  constexpr std::size_t max_detail_bytes = 200;
  text = trimmed(text);
  if (text.empty() || text.size() > max_detail_bytes) {
    throw BadInput(
        fmt::format("it takes 1 to {} bytes of text, but has {}", max_detail_bytes, text.size()));
  }
  const auto holds = [&](std::string_view part) { return text.find(part) != text.npos; };
  // The no-break space and the two joiners are invisible, but some languages need them.
  std::string plain(text);
  for (const std::string_view spelling : {"\u00A0", "\u200C", "\u200D"}) {
    for (std::size_t at = 0; (at = plain.find(spelling, at)) != plain.npos;) {
      plain.replace(at, spelling.size(), " ");
    }
  }
  // XML and YAML have no way to hold U+FFFE and U+FFFF.
  if (printable(plain) != plain || holds("\xEF\xBF\xBE") || holds("\xEF\xBF\xBF")) {
    throw BadInput("it must be one line of UTF-8 with no invisible characters");
  }
  return std::string(text);
}

std::string license_named(std::string_view text) {
  constexpr std::array<std::string_view, 7> licenses = {
      "cc0", "cc by", "cc by-sa", "public domain", "educational", "permission", "unknown"};
  for (const std::string_view license : licenses) {
    if (letters_and_digits(license) == letters_and_digits(text)) return std::string(license);
  }
  throw BadInput(fmt::format("judges do not know it; choose {}", license_choices));
}

std::string uuid_from(std::string_view text) {
  std::string uuid = letters_and_digits(text);
  for (const std::size_t place : {20, 16, 12, 8}) uuid.insert(std::min(place, uuid.size()), "-");
  if (uuid.size() == 36 && uuid.find_first_not_of("0123456789abcdef-") == uuid.npos &&
      equals_in_any_case(text, uuid))
    return uuid;
  throw BadInput(
      "it is not a UUID, which has 8-4-4-4-12 hexadecimal digits; copy it from the earlier "
      "problem.yaml");
}

std::string uuid_of(std::uint64_t high, std::uint64_t low) {
  std::string digits = fmt::format("{:016x}{:016x}", high, low);
  digits[12] = '4';  // The version and the variant.
  digits[16] = '8';
  for (const std::size_t place : {20, 16, 12, 8}) digits.insert(place, "-");
  return digits;
}

}  // namespace fillsquare
