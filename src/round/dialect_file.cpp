#include "round/dialect_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "embedded/dialect_files.hpp"
#include "external/toml.hpp"
#include "support/files.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

constexpr bool no_bound = false;

constexpr std::array<BuiltInDialect, 16> dialect_table = {{
    {"acwing95", "AcWing 95"},
    {"aoj0131", "Aizu 0131", no_bound},
    {"bailian2811", "Bailian 2811"},
    {"batch", "Fill the Square!, with many boards to a file"},
    {"boj14927", "Baekjoon 14927"},
    {"boj14939", "Baekjoon 14939"},
    {"flipfive", "Kattis, Flip Five"},
    // Contestants ran their programs themselves, and had minutes for the 60 boards.
    {"hackercup2011", "Facebook Hacker Cup 2011, Turn on the Lights", no_bound},
    {"hdu1882", "HDU 1882 and CERC 2007, Strange Billboard", no_bound},
    {"luogu2040", "Luogu P2040"},
    {"poj1222", "POJ 1222, Extended Lights Out", no_bound},
    {"poj1681", "POJ 1681, Painter's Problem"},
    {"poj1753", "POJ 1753 and Timus 1060, Flip Game"},
    {"poj3185", "POJ 3185, The Water Bowls"},
    {"poj3279", "POJ 3279 and Luogu P1985, Fliptile"},
    {"uva10309", "UVa 10309, Turn the Lights Off", no_bound},
}};

/// The built-in names that `typed` is part of, or whose problem it is part of; or else the one that
/// it is a misspelling of.
std::vector<std::string> dialects_like(const std::string& typed) {
  const std::string wanted = letters_and_digits(typed);
  std::vector<std::string> names;
  std::vector<std::string> similar;
  for (const BuiltInDialect& each : dialect_table) {
    names.emplace_back(each.name);
    const std::string known = names.back() + ' ' + letters_and_digits(each.problem);
    if (wanted.size() >= 3 && known.find(wanted) != known.npos) similar.push_back(names.back());
  }
  if (const auto name = closest_word(wanted, names); name && similar.empty()) return {*name};
  return similar;
}

}  // namespace

Dialect parse_dialect(std::string_view bytes, const std::string& source) {
  // The name goes into manifests, which must not tell where the file lay.
  return dialect_from(read_toml(bytes, source), source.substr(source.rfind('/') + 1));
}

Dialect read_dialect_file(const std::filesystem::path& file, const std::string& place) {
  std::error_code error;
  const bool is_missing = !std::filesystem::exists(file, error) && !error;
  if (!is_missing && !std::filesystem::is_directory(file, error))
    return parse_dialect(read_file(file), shown(file));
  const std::vector<std::string> similar = dialects_like(file.filename());
  throw BadInput(fmt::format("{} '{}' is no file and no built-in dialect; {}", place, shown(file),
                             similar.empty()
                                 ? "`fillsquare help dialects` lists those"
                                 : fmt::format("did you mean {}?", fmt::join(similar, " or "))));
}

std::span<const BuiltInDialect> built_in_dialects() { return dialect_table; }

std::optional<Dialect> built_in_dialect(std::string_view name) {
  if (std::ranges::count(dialect_table, name, &BuiltInDialect::name) == 0) return std::nullopt;
  return parse_dialect(embedded::dialect_files(std::string(name) + ".toml"), std::string(name));
}

std::size_t default_boards_per_test(const Dialect& dialect) {
  // The slowest right solvers that were tried take 0.1 s for a board, so ten use half of 2 s.
  constexpr std::size_t few_boards = 10;
  const auto* const found = std::ranges::find(dialect_table, dialect.name, &BuiltInDialect::name);
  const bool is_unbounded = found != dialect_table.end() && !found->has_bound_per_test;
  return std::min(dialect.boards_per_file(), is_unbounded ? few_boards : SIZE_MAX);
}

}  // namespace fillsquare
