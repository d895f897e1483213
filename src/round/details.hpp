// The title, author, licence and uuid of a problem, checked so that every judge can take them.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace fillsquare {

struct Details {
  /// The title and the author are one line each, without control characters.
  std::string title = "Fill the Square!";
  std::string author = {};
  /// The licence as Kattis spells it.
  std::string license = "unknown";
  /// If it is empty, a package gets one that follows from the title and the boards.
  std::string uuid = {};
  /// The titles of those languages that have their own, by language code.
  std::map<std::string, std::string> titles = {};

  [[nodiscard]] const std::string& title_in(const std::string& language) const {
    return titles.contains(language) ? titles.at(language) : title;
  }
};

inline constexpr std::string_view license_choices =
    "cc0, cc-by, cc-by-sa, public-domain, educational or permission";

// The next three read a detail as it was typed, or throw BadInput.

/// `text` without the spaces around it, if it is one short line of printable UTF-8.
[[nodiscard]] std::string one_line(std::string_view text);
/// Kattis's spelling of a licence such as "CC-BY-SA".
[[nodiscard]] std::string license_named(std::string_view text);
/// A UUID in lower case, which is how judges compare them.
[[nodiscard]] std::string uuid_from(std::string_view text);

/// The UUID of version 4 that has these random bits.
[[nodiscard]] std::string uuid_of(std::uint64_t high, std::uint64_t low);

}  // namespace fillsquare
