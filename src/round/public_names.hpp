// The names by which contestants know the cases. The set's own names may hold a seed, a folder of
// the jury's, or a hint at what a case tests, so contestants only ever get numbers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sets/test_set.hpp"

namespace fillsquare {

/// If the names of the set end in distinct numbers, as "seed-12/007" does, a case is known by its
/// number, "007". Otherwise the cases are counted in order, as "case-001" and so on.
class PublicNames {
 public:
  /// `set` must outlive this.
  explicit PublicNames(const TestSet& set);

  [[nodiscard]] std::string name(std::size_t index) const;

  /// The case that a counted name such as "outputs/case-7" stands for. Empty for any other name.
  [[nodiscard]] std::optional<std::size_t> counted_case(std::string_view name) const;

 private:
  const TestSet& set_;
  /// What counted names start with; empty if the cases keep their numbers.
  std::string prefix_;
};

}  // namespace fillsquare
