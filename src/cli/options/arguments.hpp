// What the user typed for one command.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fillsquare/generate.hpp"
#include "puzzle/sizes.hpp"
#include "round/settings.hpp"
#include "support/errors.hpp"

namespace fillsquare::cli {

/// Each conversion throws a one-line Error for a bad value.
struct Arguments {
  /// The values by the name of their option. An option that was not given has no entry.
  std::map<std::string, std::vector<std::string>> values;
  /// The words after `--`, untouched.
  std::vector<std::string> solver;

  [[nodiscard]] bool has(const std::string& name) const { return values.contains(name); }
  [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> texts(const std::string& name) const;

  /// The option's value as `parse` reads it. A BadInput from `parse` gets the option's name.
  template <class Parse>
  [[nodiscard]] auto converted(const std::string& name, Parse parse) const
      -> std::optional<decltype(parse(name))> {
    const std::optional<std::string> value = text(name);
    try {
      return value ? std::optional(parse(*value)) : std::nullopt;
    } catch (const BadInput& error) {
      Typed{*value, name}.reject(error.what());
    }
  }

  /// A decimal whole number from `least` to `most`.
  [[nodiscard]] std::optional<std::uint64_t> number(const std::string& name, std::uint64_t least,
                                                    std::uint64_t most) const;
  /// A decimal number of seconds, such as 0.5, from `least` to `most`.
  [[nodiscard]] std::optional<double> seconds(const std::string& name, double least,
                                              double most) const;

  /// The value of --size.
  [[nodiscard]] std::optional<Sizes> sizes() const;
  [[nodiscard]] std::optional<TouchRange> touches() const;
  /// The value of --shard, which needs --seed. Without it, the one shard that is the whole recipe.
  [[nodiscard]] Shard shard() const;
  /// The value of --seed. Without it, each call draws a new seed.
  [[nodiscard]] std::uint64_t seed() const;
  /// Whether an earlier result may be replaced, which --force allows.
  [[nodiscard]] Existing existing() const {
    return has("--force") ? Existing::replace : Existing::refuse;
  }
  /// The value of --threads or --jobs; 0, which means one per core, if it was not given.
  [[nodiscard]] int threads(const std::string& name = "--threads") const;

  /// Those of the options `names` that were given, as they would be typed again: with a space
  /// before each word.
  [[nodiscard]] std::string typed_again(std::initializer_list<const char*> names) const;
};

/// A seed from the system's random numbers.
[[nodiscard]] std::uint64_t drawn_seed();

}  // namespace fillsquare::cli
