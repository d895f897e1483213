// CLI11 reads 010 as 8 and -1 as 2^64 - 1, so it hands us text and the numbers are converted here.
#include "cli/options/arguments.hpp"

#include <fmt/format.h>

#include <limits>
#include <random>

#include "fillsquare/run_options.hpp"
#include "support/words.hpp"

namespace fillsquare::cli {

std::optional<std::string> Arguments::text(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  return values.at(name).back();
}

std::vector<std::string> Arguments::texts(const std::string& name) const {
  return has(name) ? values.at(name) : std::vector<std::string>{};
}

std::optional<std::uint64_t> Arguments::number(const std::string& name, std::uint64_t least,
                                               std::uint64_t most) const {
  return converted(name, [&](std::string_view value) { return parse_number(value, least, most); });
}

std::optional<double> Arguments::seconds(const std::string& name, double least, double most) const {
  return converted(name, [&](std::string_view value) { return parse_seconds(value, least, most); });
}

std::optional<Sizes> Arguments::sizes() const { return converted("--size", parse_sizes); }

std::optional<TouchRange> Arguments::touches() const {
  return converted("--touches", [](std::string_view text) {
    return parse_range(text, {0, max_size * max_size}, "12 or 10..20");
  });
}

Shard Arguments::shard() const {
  const auto value = text("--shard");
  if (!value) return {};
  const std::size_t slash = value->find('/');
  const auto index = parse_decimal(value->substr(0, slash));
  const auto count =
      slash == std::string::npos ? std::nullopt : parse_decimal(value->substr(slash + 1));
  if (!index || !count || *index < 1 || *index > *count || *count > max_shards) {
    Typed{*value, "--shard"}.reject(
        fmt::format("write I/N, such as 2/7, with 1 <= I <= N <= {}", max_shards));
  }
  if (!has("--seed")) throw Error("--shard needs --seed, so that all parts share one");
  return {*index, *count};
}

std::uint64_t Arguments::seed() const {
  const auto given = number("--seed", 0, std::numeric_limits<std::uint64_t>::max());
  return given ? *given : drawn_seed();
}

std::uint64_t drawn_seed() {
  // 53 bits survive JSON readers that hold numbers as doubles.
  std::random_device system;
  return (std::uint64_t{system()} << 32 | system()) >> 11;
}

int Arguments::threads(const std::string& name) const {
  return static_cast<int>(number(name, 1, max_threads).value_or(0));
}

std::string Arguments::typed_again(std::initializer_list<const char*> names) const {
  std::string words;
  for (const std::string name : names) {
    for (const std::string& value : texts(name))
      words += " " + name + (value.empty() ? "" : " " + printable(shell_word(value)));
  }
  return words;
}

}  // namespace fillsquare::cli
