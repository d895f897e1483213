// Reading the keys of a settings file. A bad key throws a BadInput that starts with the key's place
// in the file.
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
  /// The place of each value, such as "lamps.toml:3:1". The map's key is the path of keys that
  /// leads to the value, each followed by a newline. The empty path has the place of the whole
  /// table, and an item of a list has its index for a key.
  std::map<std::string, std::string> places;

  [[nodiscard]] bool has(const std::string& key) const { return values.contains(key); }
  [[nodiscard]] std::string place_of(const std::string& key) const;

  /// If `holds` is false, throws for the first of `keys` that is present. If none is present,
  /// nothing is thrown.
  void require(bool holds, std::initializer_list<std::string> keys, std::string_view cause) const;
  /// Throws if there is a key that is not among the `known`.
  void allow_only(std::span<const std::string_view> known) const;

  // A key that is left out leaves `value` as it is.
  void read(const std::string& key, bool& value) const;
  void read(const std::string& key, std::string& value) const;
  void read(const std::string& key, std::vector<std::string>& value) const;

  [[nodiscard]] std::optional<int> number(const std::string& key, int least, int most) const;
  /// The index of the key's value among `choices`, or 0 if the key is left out.
  [[nodiscard]] int choice(const std::string& key,
                           std::initializer_list<std::string_view> choices) const;
  /// The table under `key`, which is empty if the key is left out.
  [[nodiscard]] Keys table(const std::string& key) const;
};

}  // namespace fillsquare
