#include "generate/suites/suite.hpp"

#include <algorithm>

#include "generate/families/candidates.hpp"
#include "generate/families/families.hpp"
#include "generate/suites/climb.hpp"
#include "solve/answers.hpp"
#include "solve/plan.hpp"
#include "support/pipeline.hpp"

namespace fillsquare {

CandidateCollector::CandidateCollector(const SuiteAim& aim, Shape shape, const RunOptions& options)
    : aim_(aim),
      shape_(shape),
      key_(group_key(aim.seed, shape, aim.suite.name)),
      seen_(aim.taken),
      options_(options) {}

void CandidateCollector::collect(std::string_view family, int wanted,
                                 std::optional<TouchRange> touches) {
  const FamilyStreams found = family_streams(family_named(family), shape_, touches, next_key());
  for (const BoardStream& stream : found.streams) collect(stream, family, wanted);
}

void CandidateCollector::collect(std::string_view label, int wanted, MakeCandidate make) {
  collect(random_stream(shape_, next_key(), {}, std::move(make)), label, wanted);
}

void CandidateCollector::collect_traps(int wanted, int attempts) {
  const Catalogue& catalogue = wrong_solvers();
  const MutantSet possible = aim_.known & catalogue.failing_at(shape_);
  for (std::size_t mutant = 0; mutant < catalogue.size(); ++mutant) {
    if (!possible[mutant] || !catalogue[mutant].answer) continue;
    auto found = std::ranges::count_if(candidates_, [&](auto& one) { return one.catches[mutant]; });
    Draw draw{shape_, Random(next_key())};
    for (int left = attempts; left > 0 && found < wanted; --left) {
      const std::optional<Board> board =
          trap_for([&](const Solutions& all) { return catalogue[mutant].misses(all); }, draw, {});
      if (!board) continue;
      enter(*board, "trap");
      ++found;
    }
  }
}

void CandidateCollector::collect(const BoardStream& stream, std::string_view label, int wanted) {
  Chunk found;
  const std::uint64_t chunks = std::min<std::uint64_t>(stream.chunks, 4 + wanted / 4);
  for (std::uint64_t chunk = 0; chunk < chunks && wanted > 0; ++chunk) {
    solve_chunk(stream, chunk, found);
    for (const Board& board : found.boards) {
      if (wanted > 0 && enter(board, label)) --wanted;
    }
  }
}

void CandidateCollector::collect_dialect_boards(int wanted) {
  for (const auto& [family, stream] : dialect_streams(aim_.dialect, shape_, next_key()))
    collect(stream, family, wanted);
}

bool CandidateCollector::enter(const Board& board, std::string_view label) {
  throw_if_stopped(options_);
  if (!seen_.insert(fingerprint(board)).second) return false;
  std::optional<SuiteCandidate> candidate = candidate_of(aim_, board, label);
  if (candidate) candidates_.push_back(std::move(*candidate));
  return candidate.has_value();
}

SuiteAim aim_of(const Recipe& recipe, const Dialect& dialect, const Suite& suite,
                const MutantSet& known) {
  SuiteAim aim = {suite, recipe.seed, known, {}, dialect};
  if (dialect.is_own()) aim.taken.insert(fingerprint(example_board()));
  for (const Board& board : recipe.included) aim.taken.insert(fingerprint(board));
  return aim;
}

std::optional<SuiteCandidate> candidate_of(const SuiteAim& aim, const Board& board,
                                           std::string_view family) {
  // It spreads the boards that show nothing else over the sizes.
  static constexpr Worth without_solution = {.in_set = {}, .at_size = {512, 64, 16, 4}};
  const Dialect& dialect = aim.dialect;
  const std::optional<Solution> minimum = minimum_in(dialect, board);
  if (!has_one_answer(dialect, minimum)) return std::nullopt;
  if (const std::string_view special = family_in(dialect, board, minimum); special != "random")
    family = special;

  const Catalogue& catalogue = wrong_solvers();
  const MutantSet listed = aim.known & ~catalogue.composed();
  SuiteCandidate candidate = {{{board, std::string(family)}}};
  std::optional<Solutions> all;
  if (minimum) all.emplace(board_solved_by(minimum->pattern));
  candidate.catches = dialect.is_own() ? catalogue.caught_by(all.value(), listed)
                                       : catalogue.caught_by(board, listed, dialect);
  candidate.traits.start_group(aim.suite.catch_worth);
  for (std::size_t i = 0; catalogue[i].measure == nullptr; ++i)
    candidate.traits.add(candidate.catches[i]);
  candidate.traits.start_group(without_solution);
  candidate.traits.add(!minimum);
  if (minimum)
    aim.suite.add_traits({"", "", all.value().board(), *minimum}, all.value(), candidate.traits);
  if (listed != aim.known && is_measured(dialect, minimum))
    candidate.levels = levels_of(minimum.value().pattern);
  return candidate;
}

int collect_from_families(CandidateCollector& collector) {
  const int k = nullity(collector.shape());
  const int unit = k == 0 ? 8 : k <= 8 ? 32 : k <= 10 ? 8 : 1;
  const TouchLimits limits = touch_limits(collector.shape());
  collector.collect("edge", k <= 10 ? 128 : 12);
  if (k <= 10) collector.collect("edge", 96, edge_board_candidate);
  collector.collect("random", unit);
  collector.collect("symmetric", unit / 2);
  collector.collect("drawn", unit / 2);
  collector.collect("near-tie", 2 * unit);
  collector.collect("sparse", unit / 2, TouchRange{2, 2});
  collector.collect("dense", unit, TouchRange{limits.reached, limits.reached});
  if (k > 0 && k <= 10) {
    collector.collect("edge", 8 * unit, crowded_edge_candidate);
    collector.collect("near-tie", unit, TouchRange{0, limits.typical - 1});
  }
  return unit;
}

std::vector<std::vector<SuiteCandidate>> suite_candidates(const SuiteAim& aim, const Sizes& sizes,
                                                          std::size_t count,
                                                          const RunOptions& options) {
  // The sizes above 3 have boards enough, and between them can make up the count.
  const auto ample = std::ranges::count_if(sizes, [](Shape shape) { return shape > 3; });
  const int share = static_cast<int>(count / std::max<std::ptrdiff_t>(ample, 1)) + 1;
  std::vector<std::vector<SuiteCandidate>> all;
  examine_in_order(
      sizes.size(), options,
      [&](std::size_t i) {
        const bool is_cheap = nullity(sizes[i]) <= 10;
        CandidateCollector collector(aim, sizes[i], options);
        aim.suite.collect(collector, share);
        if (!aim.dialect.is_own()) collector.collect_dialect_boards(share + (is_cheap ? 64 : 4));
        if (is_cheap) collector.collect_traps(3, 12);
        return collector.finish();
      },
      [&](std::size_t, std::vector<SuiteCandidate>& candidates) {
        all.push_back(std::move(candidates));
      });
  return all;
}

}  // namespace fillsquare
