#include "round/public_names.hpp"

#include <unordered_set>

#include "generate/layout.hpp"
#include "support/words.hpp"

namespace fillsquare {
namespace {

std::string without_folders(std::string_view name) {
  return std::string(name.substr(name.rfind('/') + 1));
}

bool ends_in_distinct_numbers(const TestSet& set) {
  // A longer number could be a seed.
  constexpr std::size_t most_digits = 7;
  std::unordered_set<std::uint64_t> numbers;
  for (std::size_t index = 0; index < set.size(); ++index) {
    const std::string digits = without_folders(set.name(index));
    const std::optional<std::uint64_t> number = parse_decimal(digits);
    if (!number || digits.size() > most_digits || !numbers.insert(*number).second) return false;
  }
  return true;
}

bool has_name_that_starts_with(const TestSet& set, std::string_view prefix) {
  for (std::size_t index = 0; index < set.size(); ++index) {
    if (without_folders(set.name(index)).starts_with(prefix)) return true;
  }
  return false;
}

}  // namespace

PublicNames::PublicNames(const TestSet& set) : set_(set) {
  if (ends_in_distinct_numbers(set)) return;
  // Outputs are matched by the set's own names too, so a counted name must differ from all of them.
  for (prefix_ = "case-"; has_name_that_starts_with(set, prefix_);) prefix_ += "no-";
}

std::string PublicNames::name(std::size_t index) const {
  if (prefix_.empty()) return without_folders(set_.name(index));
  return prefix_ + case_name(index + 1, set_.size());
}

std::optional<std::size_t> PublicNames::counted_case(std::string_view name) const {
  const std::string last = without_folders(name);
  if (prefix_.empty() || !last.starts_with(prefix_)) return std::nullopt;
  const std::uint64_t number = parse_decimal(last.substr(prefix_.size())).value_or(0);
  return number >= 1 && number <= set_.size() ? std::optional(number - 1) : std::nullopt;
}

}  // namespace fillsquare
