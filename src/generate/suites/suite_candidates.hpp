// The cases among which a suite chooses.
#pragma once

#include <string_view>
#include <vector>

#include "generate/families/stream.hpp"
#include "generate/pool.hpp"
#include "generate/suites/suite.hpp"
#include "generate/suites/traits.hpp"

namespace fillsquare {

struct SuiteCandidate : Case {
  MutantSet catches;
  /// The catches are among them.
  Traits traits;
};

/// What a suite is built for.
struct SuiteAim {
  const Suite& suite;
  std::uint64_t seed;
  /// Only these of the suite's wrong solvers count, so that the others can measure it.
  MutantSet known = ~MutantSet();
  /// The fingerprints of boards to pass over.
  BoardSet taken = {};
};

/// Gathers distinct cases of one size.
class CandidateCollector {
 public:
  CandidateCollector(const SuiteAim& aim, int size, const RunOptions& options);

  [[nodiscard]] int size() const { return size_; }

  /// From a family, with the given touches.
  void collect(std::string_view family, int wanted, std::optional<TouchRange> touches = {});
  /// `label` is the family that they are counted to.
  void collect(std::string_view label, int wanted, MakeCandidate make);
  /// For each known wrong solver, until `wanted` candidates catch it.
  void collect_traps(int wanted, int attempts);

  [[nodiscard]] std::vector<SuiteCandidate> finish() { return std::move(candidates_); }

 private:
  std::uint64_t next_key() { return derive(key_, keys_used_++); }
  void collect(const BoardStream& stream, std::string_view label, int wanted);
  bool enter(const Case& solved, std::string_view label);

  const SuiteAim& aim_;
  int size_;
  std::uint64_t key_;
  std::uint64_t keys_used_ = 0;
  BoardSet seen_;
  const RunOptions& options_;
  std::vector<SuiteCandidate> candidates_;
};

/// Some cases from every family. Returns the unit in which it counts them, which is smaller where
/// a board has more solutions to go through.
int collect_from_families(CandidateCollector& collector);

/// The suite's candidates of one size, for a quota of about `share` cases.
[[nodiscard]] std::vector<SuiteCandidate> suite_candidates(const SuiteAim& aim, int size,
                                                           int share = 0,
                                                           const RunOptions& options = {});

}  // namespace fillsquare
