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
  /// By the option's name. An option that was not given has no entry.
  std::map<std::string, std::vector<std::string>> values;
  /// The words after `--`, untouched.
  std::vector<std::string> solver;

  [[nodiscard]] bool has(const std::string& name) const { return values.contains(name); }
  [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> texts(const std::string& name) const;

  /// What `parse`, which may throw BadInput, makes of the option's value.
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

  /// --size.
  [[nodiscard]] std::optional<Sizes> sizes() const;
  [[nodiscard]] std::optional<TouchRange> touches() const;
  /// --shard, which needs --seed; the whole if it was not given.
  [[nodiscard]] Shard shard() const;
  /// --seed, or else a new one on each call.
  [[nodiscard]] std::uint64_t seed() const;
  /// What --force says.
  [[nodiscard]] Existing existing() const {
    return has("--force") ? Existing::replace : Existing::refuse;
  }
  /// --threads or --jobs, as RunOptions takes it.
  [[nodiscard]] int threads(const std::string& name = "--threads") const;

  /// Those of the options `names` that were given, as they would be typed again: with a space
  /// before each word.
  [[nodiscard]] std::string typed_again(std::initializer_list<const char*> names) const;
};

/// A seed from the system's random numbers.
[[nodiscard]] std::uint64_t drawn_seed();

}  // namespace fillsquare::cli
