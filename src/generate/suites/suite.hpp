// Suites: small sets that wrong solvers do not survive, listed or not. All are picked in one way,
// and differ only in the data here.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "fillsquare/generate.hpp"
#include "fillsquare/run_options.hpp"
#include "generate/suites/traits.hpp"
#include "mutants/catalogue.hpp"

namespace fillsquare {

inline constexpr int largest_contest_size = 15;

class CandidateCollector;

struct Suite {
  std::string_view name;
  std::string_view purpose;
  const Catalogue& (*catalogue)();
  /// Whether a recipe gives the number of cases, up to `most_cases`. Otherwise the suite has as
  /// many of those as it can, and is refused if one of its wrong solvers would get through.
  bool takes_count;
  int most_cases;
  int most_per_size;
  /// A size's share of the cases. `sizes` are all of them, ascending.
  int (*size_weight)(int size, const std::vector<int>& sizes);
  /// Gathers the candidates of one size: at least `share`, if so many exist. Of equally good ones,
  /// the first is picked.
  void (*collect)(CandidateCollector& collector, int share);
  Worth catch_worth;
  void (*add_traits)(const Case& solved, const Solutions& all, Traits& out);
};

extern const Suite contest_suite;
extern const Suite strong_suite;
inline constexpr std::array all_suites = {&strong_suite, &contest_suite};

/// Throws BadInput if there is none of that name.
[[nodiscard]] const Suite& suite_named(std::string_view name);

/// Whether the count of `recipe` means something: it has no suite, or one that takes a count.
[[nodiscard]] bool has_count(const Recipe& recipe);

/// The cases for a valid `recipe` with a suite and ascending sizes, none but the example among its
/// included boards. Only the wrong solvers in `known` guide the choice, so that the others can
/// measure it. Throws Error if they cannot be had.
[[nodiscard]] std::vector<Case> suite_cases(const Recipe& recipe, const RunOptions& options,
                                            const MutantSet& known = ~MutantSet());

}  // namespace fillsquare
