// The boards that the strong suite draws, and what it values in them besides the measures.
#include "generate/families/candidates.hpp"
#include "generate/format2/near_misses.hpp"
#include "generate/suites/suite.hpp"
#include "solve/plan.hpp"

namespace fillsquare {
namespace {

void collect_strong(CandidateCollector& collector, int share) {
  const Shape shape = collector.shape();
  const int k = nullity(shape);
  // Once no case adds anything, the rest are these. Size 3 has only so many boards in all.
  collector.collect("random", shape == 3 ? 512 : share);
  const int unit = collect_from_families(collector);
  const int many = k <= 10 ? 128 : 2;
  collector.collect("symmetric", many, symmetric_candidate);
  collector.collect("symmetric", many, format2::nearly_symmetric_candidate);
  collector.collect("edge", 2 * many, format2::bordered_candidate);
  collector.collect("edge", many / 2, format2::nearly_lit_candidate);
  collector.collect("sparse", many / 4, TouchRange{1, 1});
  if (k == 0) return;
  const int lightest = lightest_near_tie(shape);
  collector.collect("near-tie", 2 * unit, TouchRange{lightest, lightest + 1});
  if (shape.cells() > 128) collector.collect("trap", 4 * unit, format2::heavy_rival_candidate);
}

// A factor of 64 is a strict priority, and a factor of 4 a preference.

/// Catching every wrong solver comes first. Catching one again is worth less than a new trait.
constexpr Worth strong_catch = {.in_set = {1 << 24, 8192, 1024, 256}, .at_size = {256, 32, 8, 2}};
constexpr Worth strong_trait = {.in_set = {16384, 1024, 256, 64}, .at_size = {512, 64, 16, 4}};
/// Such a board shows little else, so it has to earn its place by this alone.
constexpr Worth easy_board = {.in_set = {1 << 16, 1024, 256, 64}, .at_size = {256, 0, 0, 0}};
/// A wrong entry shows only if a board uses it, so each must be used at each size.
constexpr Worth table_entry = {.in_set = {}, .at_size = {1 << 17, 32, 4, 1}};
/// There are hundreds of these, so together they only favour a board that is unlike the others.
constexpr Worth cell_state = {.in_set = {}, .at_size = {32, 2, 0, 0}};

void add_strong_traits(const Case& solved, const Solutions& all, Traits& out) {
  out.start_group(strong_trait);
  format2::add_common_traits(solved, all, out);
  format2::add_symmetry_traits(all, out);
  format2::add_rival_traits(all, out);
  format2::add_border_traits(all, out);
  out.start_group(easy_board);
  format2::add_easy_traits(all, out);
  out.start_group(table_entry);
  format2::add_table_traits(all, out);
  out.start_group(cell_state);
  format2::add_cell_traits(all, out);
}

}  // namespace

constinit const Suite strong_suite = {"strong", collect_strong, strong_catch, add_strong_traits};

}  // namespace fillsquare
