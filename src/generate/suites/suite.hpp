// Suites: small sets that wrong solvers do not survive, listed or not.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "fillsquare/generate.hpp"
#include "fillsquare/run_options.hpp"
#include "generate/families/stream.hpp"
#include "generate/format2/traits.hpp"
#include "generate/layout.hpp"
#include "generate/pool.hpp"
#include "mutants/catalogue.hpp"

namespace fillsquare {

// The traits are borrowed from the frozen suites. To change one, write a new one in this folder.
using format2::Coverage;
using format2::Traits;
using format2::Worth;

class CandidateCollector;

/// Where a suite's candidates come from, and the traits that it looks for.
struct Suite {
  /// The key of its random numbers.
  std::string_view name;
  /// Gathers the candidates of one size: at least `share`, if so many exist. Of equally good ones,
  /// the first is picked.
  void (*collect)(CandidateCollector& collector, int share);
  Worth catch_worth;
  /// For a board that can be lit.
  void (*add_traits)(const Case& solved, const Solutions& all, Traits& out);
};

extern const Suite strong_suite;

/// The suite "contest" is the strong one with this many cases, or all that its sizes have.
inline constexpr std::uint64_t contest_cases = 60;

[[nodiscard]] inline std::size_t suite_count(const Recipe& recipe) {
  return has_count(recipe) ? recipe.count : contest_cases;
}

/// The sizes of which a strong set has a case, and which the default suite takes: every square and,
/// of many rectangles, those that differ most in what they ask of a solver.
[[nodiscard]] Sizes sizes_needing_a_case(const Sizes& allowed);

/// The cases for a valid `recipe` with a suite and ascending sizes, none but the example among its
/// included boards. Only the wrong solvers in `known` guide the choice, so that the others can
/// measure it. `search_percent` scales the hill climbing, which takes most of the time; with less,
/// the suite keeps its counts and sizes but is weaker. Throws Error if the cases cannot be had.
[[nodiscard]] std::vector<Pick> suite_cases(const Recipe& recipe, const Dialect& dialect,
                                            const RunOptions& options,
                                            const MutantSet& known = ~MutantSet(),
                                            int search_percent = 100);

struct Catcher : Pick {
  MutantSet catches;
};

/// Boards of `sizes` that between them catch each of `wanted` that is `known_wrong`.
[[nodiscard]] std::vector<Catcher> find_catchers(const MutantSet& wanted, const Dialect& dialect,
                                                 const Sizes& sizes, std::uint64_t seed,
                                                 const RunOptions& options);

/// Those of `wanted` that fail some board of `sizes`, as far as a search of fixed length shows.
[[nodiscard]] MutantSet known_wrong(const MutantSet& wanted, const Dialect& dialect,
                                    const Sizes& sizes, const RunOptions& options);

struct SuiteCandidate : Catcher {
  /// The catches of listed solvers are among them.
  Traits traits;
  /// Its level in each of `all_measures`; none unless its minimum is unique.
  std::vector<std::uint8_t> levels = {};
};

/// What a suite is built for.
struct SuiteAim {
  const Suite& suite;
  std::uint64_t seed;
  /// Only these of the suite's wrong solvers count, so that the others can measure it.
  MutantSet known = ~MutantSet();
  /// The fingerprints of boards to pass over.
  BoardSet taken = {};
  const Dialect& dialect = own_dialect();
};

[[nodiscard]] SuiteAim aim_of(const Recipe& recipe, const Dialect& dialect, const Suite& suite,
                              const MutantSet& known);

/// Empty unless the board has just one right answer.
[[nodiscard]] std::optional<SuiteCandidate> candidate_of(const SuiteAim& aim, const Board& board,
                                                         std::string_view family);

/// Gathers distinct cases of one size.
class CandidateCollector {
 public:
  CandidateCollector(const SuiteAim& aim, Shape shape, const RunOptions& options);

  [[nodiscard]] Shape shape() const { return shape_; }

  /// From a family, with the given touches.
  void collect(std::string_view family, int wanted, std::optional<TouchRange> touches = {});
  /// `label` is the family that they are counted to.
  void collect(std::string_view label, int wanted, MakeCandidate make);
  /// Of each kind of board that the dialect has besides unique minima.
  void collect_dialect_boards(int wanted);
  /// For each known wrong solver, until `wanted` candidates catch it.
  void collect_traps(int wanted, int attempts);

  [[nodiscard]] std::vector<SuiteCandidate> finish() { return std::move(candidates_); }

 private:
  std::uint64_t next_key() { return derive(key_, keys_used_++); }
  void collect(const BoardStream& stream, std::string_view label, int wanted);
  bool enter(const Board& board, std::string_view label);

  const SuiteAim& aim_;
  Shape shape_;
  std::uint64_t key_;
  std::uint64_t keys_used_ = 0;
  BoardSet seen_;
  const RunOptions& options_;
  std::vector<SuiteCandidate> candidates_;
};

/// Some cases from every family. Returns the unit in which it counts them, which is smaller where
/// a board has more solutions to go through.
int collect_from_families(CandidateCollector& collector);

/// The candidates of each size, for a suite of `count` cases.
[[nodiscard]] std::vector<std::vector<SuiteCandidate>> suite_candidates(
    const SuiteAim& aim, const Sizes& sizes, std::size_t count, const RunOptions& options = {});

}  // namespace fillsquare
