// The keys of a settings file. Each fault is a BadInput that starts with the place of its key.
#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/json.hpp"

namespace fillsquare {

struct Keys {
  Json values;
  /// Such as "lamps.toml:3:1", by the keys that lead to a value, each followed by a newline. The
  /// empty path has the place of the whole, and the key of a list's item is its index.
  std::map<std::string, std::string> places;

  [[nodiscard]] bool has(const std::string& key) const { return values.contains(key); }
  [[nodiscard]] std::string place_of(const std::string& key) const;

  /// Unless `holds`, throws at the first of `keys` that is there.
  void require(bool holds, std::initializer_list<std::string> keys, std::string_view cause) const;
  /// Throws if there is any other.
  void allow_only(std::span<const std::string_view> known) const;

  // A key that is left out leaves `value` as it is.
  void read(const std::string& key, bool& value) const;
  void read(const std::string& key, std::string& value) const;
  void read(const std::string& key, std::vector<std::string>& value) const;

  [[nodiscard]] std::optional<int> number(const std::string& key, int least, int most) const;
  /// Which of `choices` it is; the first by default.
  [[nodiscard]] int choice(const std::string& key,
                           std::initializer_list<std::string_view> choices) const;
  /// Empty if it is left out.
  [[nodiscard]] Keys table(const std::string& key) const;
};

}  // namespace fillsquare
