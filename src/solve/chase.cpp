#include "solve/chase.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "fillsquare/solve.hpp"
#include "puzzle/rule.hpp"
#include "solve/plan.hpp"

namespace fillsquare {
namespace {

// The Walsh-Hadamard transform turns values[s] into the sum of ±values[r], with a minus where r & s
// has an odd number of bits. Its first stages have strides too short to vectorise. In their place,
// each cell adds a whole row of the Hadamard matrix of this order, which is one 256-bit vector.
constexpr std::size_t hadamard_order = 16;
using HadamardRow = std::array<std::int16_t, hadamard_order>;

constexpr std::array<HadamardRow, hadamard_order> hadamard_times(int factor) {
  std::array<HadamardRow, hadamard_order> rows{};
  for (std::size_t r = 0; r < hadamard_order; ++r) {
    for (std::size_t s = 0; s < hadamard_order; ++s) {
      rows[r][s] = static_cast<std::int16_t>(std::popcount(r & s) % 2 == 0 ? factor : -factor);
    }
  }
  return rows;
}

/// The rows that an untouched cell adds, and the rows that a touched cell adds.
constexpr std::array hadamard = {hadamard_times(1), hadamard_times(-1)};

void add_row(const HadamardRow& row, std::int16_t* __restrict sums) {
  // g++ would unroll this first, and then not vectorise it.
#pragma GCC unroll 2
  for (std::size_t i = 0; i < row.size(); ++i)
    sums[i] = static_cast<std::int16_t>(sums[i] + row[i]);
}

/// Runs the remaining stages of the transform. It takes two at a time, so the number of values must
/// be a power of four. A block that holds no region is all zeros and stays so, and is skipped.
void finish_transform(std::span<std::int16_t> values, const Plan& plan) {
  for (std::size_t stride = hadamard_order; stride < values.size(); stride *= 4) {
    std::size_t done = 0;
    for (const std::uint32_t region : plan.distinct_regions) {
      if (region < done) continue;
      const std::size_t start = region & ~(4 * stride - 1);
      done = start + 4 * stride;
      std::int16_t* const at = &values[start];
      for (std::size_t i = 0; i < stride; ++i) {
        const int low_sum = at[i] + at[i + stride];
        const int low_difference = at[i] - at[i + stride];
        const int high_sum = at[i + 2 * stride] + at[i + 3 * stride];
        const int high_difference = at[i + 2 * stride] - at[i + 3 * stride];
        at[i] = static_cast<std::int16_t>(low_sum + high_sum);
        at[i + stride] = static_cast<std::int16_t>(low_difference + high_difference);
        at[i + 2 * stride] = static_cast<std::int16_t>(low_sum - high_sum);
        at[i + 3 * stride] = static_cast<std::int16_t>(low_difference - high_difference);
      }
    }
  }
}

}  // namespace

Chase chase(const Board& board, Row first_row) {
  const Row full = full_row(board.columns());
  Pattern pattern(board.shape());
  Row above = 0;
  Row touches = first_row;
  for (int r = 0; r < board.rows(); ++r) {
    pattern.set_row(r, touches);
    above = std::exchange(touches, full ^ board.row(r) ^ above ^ spread(touches, full));
  }
  return {pattern, touches};
}

std::optional<Pattern> base_solution(const Board& board) {
  const Plan& plan = plan_for(board.shape());
  Row first_row = 0;
  for (Row residue = chase(board, 0).residue; residue != 0; residue &= residue - 1) {
    first_row ^= plan.correction[std::countr_zero(residue)];
  }
  const Chase second = chase(board, first_row);
  if (second.residue != 0) return std::nullopt;
  return second.pattern;
}

// Give each cell +1 if untouched and -1 if touched; their sum is cells - 2·touches. A choice flips
// the sign of just the cells whose region shares an odd number of bits with it, so the transform of
// the sums per region is that total for every choice at once.
std::vector<std::int16_t> touches_by_choice(const Pattern& pattern, const Pattern& counted_cells,
                                            std::vector<std::int16_t> storage) {
  const Plan& plan = plan_for(pattern.shape());
  std::vector<std::int16_t> sums = std::move(storage);
  if (plan.nullity() == 0) {
    int touches = 0;
    for (int r = 0; r < pattern.rows(); ++r)
      touches += cells_in(pattern.row(r) & counted_cells.row(r));
    sums.assign(1, static_cast<std::int16_t>(touches));
    return sums;
  }
  sums.assign(std::max<std::size_t>(plan.choices() << plan.nullity() % 2, hadamard_order), 0);
  for (int r = 0; r < pattern.rows(); ++r) {
    for (Row cells = counted_cells.row(r); cells != 0; cells &= cells - 1) {
      const int c = std::countr_zero(cells);
      const std::uint32_t region = plan.region[r * pattern.columns() + c];
      add_row(hadamard[pattern.at(r, c) ? 1 : 0][region % hadamard_order],
              &sums[region - region % hadamard_order]);
    }
  }
  finish_transform(sums, plan);
  sums.resize(plan.choices());
  const int cells = counted_cells.count();
  // The difference is narrowed before the shift, so that the loop stays in 16-bit lanes.
  for (std::int16_t& sum : sums) sum = static_cast<std::uint16_t>(cells - sum) >> 1;
  return sums;
}

std::vector<std::int16_t> touches_by_choice(const Pattern& pattern) {
  return touches_by_choice(pattern, ~Pattern(pattern.shape()));
}

// A search that stops early does not vectorise, but the minimum of a chunk does.
std::uint32_t first_below(std::span<const std::int16_t> touches, int bound) {
  constexpr std::uint32_t chunk = 128;
  std::uint32_t at = 0;
  while (at + chunk <= touches.size() && std::ranges::min(touches.subspan(at, chunk)) >= bound) {
    at += chunk;
  }
  while (at < touches.size() && touches[at] >= bound) ++at;
  return at;
}

std::uint32_t first_minimum(std::span<const std::int16_t> touches) {
  return first_below(touches, std::ranges::min(touches) + 1);
}

std::optional<Solution> solve(const Board& board) {
  const std::optional<Pattern> base = base_solution(board);
  if (!base) return std::nullopt;
  const Plan& plan = plan_for(board.shape());
  if (plan.nullity() == 0) return Solution{*base, std::nullopt};

  std::vector<std::int16_t> touches = touches_by_choice(*base);
  const std::uint32_t choice = first_minimum(touches);
  const int fewest = std::exchange(touches[choice], std::numeric_limits<std::int16_t>::max());
  return Solution{*base ^ plan.quiet_pattern(choice), std::ranges::min(touches) - fewest};
}

// The touch matrix is symmetric, so a board is solvable exactly when its dark cells are orthogonal
// to every quiet pattern. It is enough to test the basis.
std::optional<Pattern> unsolvability_proof(const Board& board) {
  for (const Pattern& quiet : plan_for(board.shape()).quiet) {
    Row parity = 0;
    for (int r = 0; r < board.rows(); ++r) parity ^= quiet.row(r) & ~board.row(r);
    if (std::popcount(parity) % 2 == 1) return quiet;
  }
  return std::nullopt;
}

}  // namespace fillsquare
