// Each call that draws boards takes the next random key, so the order of the calls is frozen, and
// so is every count. The counts were tuned for strength within a few seconds of work.
#include "generate/format2/candidates.hpp"

#include <algorithm>
#include <utility>

#include "generate/families/families.hpp"
#include "generate/format2/solvers.hpp"

namespace fillsquare::format2 {
namespace {

// A candidate adds a few dozen traits at most, so a factor of 64 is a strict priority, and a factor
// of 4 only a preference.

/// Catching every wrong solver comes first, and catching each again second, since a contestant's
/// version of a mistake may survive one board. A third catch ranks between a trait's first and
/// second showing, and a fourth only breaks ties.
constexpr Worth contest_catch = {.in_set = {1 << 24, 1 << 18, 4096, 256},
                                 .at_size = {256, 32, 8, 2}};

/// Traits stand in for the mistakes that nobody listed. A new one is worth four third catches, and
/// sixteen times its repeat. At one size it is worth twice a catch, since a listed mistake is known
/// to be caught at some other size.
constexpr Worth common_trait = {.in_set = {16384, 1024, 256, 64}, .at_size = {512, 64, 16, 4}};

/// In the strong suite, catching a solver again is worth less than a new trait.
constexpr Worth strong_catch = {.in_set = {1 << 24, 8192, 1024, 256}, .at_size = {256, 32, 8, 2}};
/// An easy board shows few other traits, so it has to earn its place by this one alone.
constexpr Worth easy_board = {.in_set = {1 << 16, 1024, 256, 64}, .at_size = {256, 0, 0, 0}};
/// A wrong entry in a table shows only if a board uses it, so each must be used at each size.
constexpr Worth table_entry = {.in_set = {}, .at_size = {1 << 17, 32, 4, 1}};
/// There are hundreds of cell states, so together they only favour a board unlike the others.
constexpr Worth cell_state = {.in_set = {}, .at_size = {32, 2, 0, 0}};

Traits traits_of(StoredSuite suite, const Candidate& candidate, const Solutions& all) {
  const bool is_strong = suite == StoredSuite::strong;
  Traits traits;
  traits.start_group(is_strong ? strong_catch : contest_catch);
  for (const bool is_caught : candidate.catches) traits.add(is_caught);
  traits.start_group(common_trait);
  add_common_traits({"", "", candidate.board, solve(candidate.board).value()}, all, traits);
  if (!is_strong) return traits;
  add_symmetry_traits(all, traits);
  add_rival_traits(all, traits);
  add_border_traits(all, traits);
  traits.start_group(easy_board);
  add_easy_traits(all, traits);
  traits.start_group(table_entry);
  add_table_traits(all, traits);
  traits.start_group(cell_state);
  add_cell_traits(all, traits);
  return traits;
}

/// Gathers the distinct candidates of one size.
class Collector {
 public:
  Collector(StoredSuite suite, Shape shape, std::uint64_t key, BoardSet taken,
            const RunOptions& options)
      : suite_(suite),
        solvers_(suite == StoredSuite::strong ? strong_suite_solvers() : trap_solvers()),
        shape_(shape),
        key_(key),
        seen_(std::move(taken)),
        options_(options) {
    for (const FrozenSolver& solver : solvers_) can_fail_.push_back(solver.can_fail_at(shape));
  }

  /// Takes up to `wanted` boards from each stream of a family.
  void collect(std::string_view family, int wanted, std::optional<TouchRange> touches = {}) {
    const FamilyStreams found = family_streams(family_named(family), shape_, touches, next_key());
    for (const BoardStream& stream : found.streams) take_from(stream, family, wanted);
  }

  /// Takes up to `wanted` boards from `make`, and labels them as of `family`.
  void collect(std::string_view family, int wanted, MakeCandidate make) {
    take_from(random_stream(shape_, next_key(), {}, std::move(make)), family, wanted);
  }

  /// Searches for boards until each solver fails `wanted` candidates, or `attempts` are spent on
  /// it.
  void collect_traps(int wanted, int attempts) {
    for (std::size_t i = 0; i < solvers_.size(); ++i) {
      const FrozenSolver& solver = solvers_[i];
      if (!can_fail_[i]) continue;
      auto found = std::ranges::count_if(candidates_, [&](auto& each) { return each.catches[i]; });
      Draw draw{shape_, Random(next_key())};
      for (int left = attempts; left > 0 && found < wanted; --left) {
        const std::optional<Board> board =
            trap_for([&](const Solutions& all) { return solver.fails(all); }, draw, {});
        if (!board) continue;
        enter(*board, "trap");
        ++found;
      }
    }
  }

  [[nodiscard]] std::vector<Candidate> finish() { return std::move(candidates_); }

 private:
  std::uint64_t next_key() { return derive(key_, keys_used_++); }

  void take_from(const BoardStream& stream, std::string_view family, int wanted) {
    Chunk found;
    const std::uint64_t chunks = std::min<std::uint64_t>(stream.chunks, 4 + wanted / 4);
    for (std::uint64_t chunk = 0; chunk < chunks && wanted > 0; ++chunk) {
      solve_chunk(stream, chunk, found);
      for (const Board& board : found.boards) {
        if (wanted > 0 && enter(board, family)) --wanted;
      }
    }
  }

  /// Adds a board with a unique minimum. Returns false if it was seen before.
  bool enter(const Board& board, std::string_view family) {
    throw_if_stopped(options_);
    if (!seen_.insert(fingerprint(board)).second) return false;
    const Solutions all(board);
    Candidate candidate = {{board, std::string(family)}, {}, {}};
    for (std::size_t i = 0; i < solvers_.size(); ++i)
      candidate.catches.push_back(can_fail_[i] && solvers_[i].fails(all));
    candidate.traits = traits_of(suite_, candidate, all);
    candidates_.push_back(std::move(candidate));
    return true;
  }

  StoredSuite suite_;
  std::span<const FrozenSolver> solvers_;
  /// For each solver, whether it can fail at this size.
  std::vector<bool> can_fail_;
  Shape shape_;
  std::uint64_t key_;
  std::uint64_t keys_used_ = 0;
  BoardSet seen_;
  const RunOptions& options_;
  std::vector<Candidate> candidates_;
};

/// Up to this nullity a board has few enough solutions to try every solver on many boards.
constexpr int most_cheap_nullity = 10;

/// The number in which boards are drawn. It is small where a board has one solution, and so shows
/// few mistakes, and where it has so many that trying the solvers is slow.
int drawing_unit(Shape shape) {
  const int k = nullity(shape);
  return k == 0 ? 8 : k <= 8 ? 32 : k <= most_cheap_nullity ? 8 : 1;
}

void collect_families(Collector& collector, Shape shape) {
  const bool is_cheap = nullity(shape) <= most_cheap_nullity;
  const int unit = drawing_unit(shape);
  const TouchLimits limits = touch_limits(shape);
  collector.collect("edge", is_cheap ? 128 : 12);
  if (is_cheap) collector.collect("edge", 96, edge_board_candidate);
  collector.collect("random", unit);
  collector.collect("symmetric", unit / 2);
  collector.collect("drawn", unit / 2);
  collector.collect("near-tie", 2 * unit);
  collector.collect("sparse", unit / 2, TouchRange{2, 2});
  collector.collect("dense", unit, TouchRange{limits.reached, limits.reached});
  if (nullity(shape) > 0 && is_cheap) {
    collector.collect("edge", 8 * unit, crowded_edge_candidate);
    collector.collect("near-tie", unit, TouchRange{0, limits.typical - 1});
  }
}

void collect_near_misses(Collector& collector, Shape shape) {
  const int many = nullity(shape) <= most_cheap_nullity ? 128 : 2;
  collector.collect("symmetric", many, symmetric_candidate);
  collector.collect("symmetric", many, nearly_symmetric_candidate);
  collector.collect("edge", 2 * many, bordered_candidate);
  collector.collect("edge", many / 2, nearly_lit_candidate);
  collector.collect("sparse", many / 4, TouchRange{1, 1});
  if (nullity(shape) == 0) return;
  const int unit = drawing_unit(shape);
  const int lightest = lightest_near_tie(shape);
  collector.collect("near-tie", 2 * unit, TouchRange{lightest, lightest + 1});
  if (shape.cells() > 128) collector.collect("trap", 4 * unit, heavy_rival_candidate);
}

}  // namespace

std::vector<Candidate> draw_candidates(StoredSuite suite, const Recipe& recipe, Shape shape,
                                       int share, const RunOptions& options) {
  const bool is_strong = suite == StoredSuite::strong;
  BoardSet taken = boards_of_size(recipe.included, shape);
  taken.insert(fingerprint(example_board()));
  Collector collector(suite, shape, group_key(recipe.seed, shape, is_strong ? "strong" : "contest"),
                      std::move(taken), options);
  // Uniform boards fill the places that are left once no board adds anything. Size 3 has only 512
  // boards, and all are candidates.
  if (is_strong) collector.collect("random", shape == 3 ? 512 : share);
  collect_families(collector, shape);
  if (is_strong) collect_near_misses(collector, shape);
  if (nullity(shape) <= most_cheap_nullity) collector.collect_traps(/*wanted=*/3, /*attempts=*/12);
  return collector.finish();
}

}  // namespace fillsquare::format2
