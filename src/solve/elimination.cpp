#include "solve/elimination.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "puzzle/rule.hpp"

namespace fillsquare {
namespace {

/// A set of cells: (r, c) is bit r·columns + c. Small shapes take few words, which makes them fast.
template <std::size_t Words>
struct CellSet {
  std::array<std::uint64_t, Words> words{};

  [[nodiscard]] bool has(int cell) const { return (words[cell / 64] >> cell % 64 & 1) != 0; }
  void add(int cell) { words[cell / 64] |= std::uint64_t{1} << cell % 64; }
  /// Whether this set lacks the first cell in which the two differ.
  [[nodiscard]] bool is_before(const CellSet& other) const {
    const auto [own, others] = std::ranges::mismatch(words, other.words);
    return own != words.end() && (*own >> std::countr_zero(*own ^ *others) & 1) == 0;
  }
  void operator^=(const CellSet& other) {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < Words; ++i) words[i] ^= other.words[i];
  }
};

/// A set of touches, and the cells that they toggle.
template <std::size_t Words>
struct Combination {
  CellSet<Words> touches;
  CellSet<Words> toggled;

  void operator^=(const Combination& other) {
    touches ^= other.touches;
    toggled ^= other.toggled;
  }
};

template <std::size_t Words>
struct ReducedMatrix {
  /// A table for each group of four cells. The entry for a subset of the group toggles the pivot
  /// cells in that subset, and no other pivot cell.
  std::vector<std::array<Combination<Words>, 16>> by_cells;
  /// The quiet patterns. `first_sums` has every sum of the first few basis vectors, and
  /// `other_basis` has the remaining basis vectors.
  std::vector<CellSet<Words>> first_sums = {CellSet<Words>()};
  std::vector<CellSet<Words>> other_basis;
};

template <std::size_t Words>
ReducedMatrix<Words> reduce_touch_matrix(Shape shape) {
  const int cells = shape.cells();
  const int columns = shape.columns;
  std::vector<Combination<Words>> rows(cells);
  for (int cell = 0; cell < cells; ++cell) {
    rows[cell].touches.add(cell);
    for (int led = 0; led < cells; ++led) {
      const int distance =
          std::abs(led / columns - cell / columns) + std::abs(led % columns - cell % columns);
      if (distance <= 1) rows[cell].toggled.add(led);
    }
  }

  std::vector<int> pivot_cells;
  auto unused = rows.begin();
  for (int cell = 0; cell < cells; ++cell) {
    const auto pivot =
        std::find_if(unused, rows.end(), [&](const auto& row) { return row.toggled.has(cell); });
    if (pivot == rows.end()) continue;
    std::iter_swap(unused, pivot);
    for (auto row = rows.begin(); row != rows.end(); ++row) {
      if (row != unused && row->toggled.has(cell)) *row ^= *unused;
    }
    pivot_cells.push_back(cell);
    ++unused;
  }

  ReducedMatrix<Words> matrix;
  matrix.by_cells.resize((cells + 3) / 4);
  for (std::size_t i = 0; i < pivot_cells.size(); ++i) {
    for (int subset = 0; subset < 16; ++subset) {
      if ((subset >> pivot_cells[i] % 4 & 1) != 0)
        matrix.by_cells[pivot_cells[i] / 4][subset] ^= rows[i];
    }
  }
  // So many sums make a long enough inner loop, and take at most 8 KiB of the cache.
  constexpr std::size_t most_sums = 64;
  for (; unused != rows.end() && matrix.first_sums.size() < most_sums; ++unused) {
    for (CellSet<Words> sum : std::vector(matrix.first_sums)) {
      sum ^= unused->touches;
      matrix.first_sums.push_back(sum);
    }
  }
  for (; unused != rows.end(); ++unused) matrix.other_basis.push_back(unused->touches);
  return matrix;
}

template <std::size_t Words>
struct LeastTouches {
  CellSet<Words> touches;
  int fewest = std::numeric_limits<int>::max();
  int runner_up = std::numeric_limits<int>::max();
};

/// Counts the touches of every solution, which is `touches` plus a quiet pattern. The sums of the
/// other basis vectors come in Gray code order, each one vector away from the last. The population
/// counts limit the speed.
template <std::size_t Words>
[[gnu::always_inline]] inline LeastTouches<Words> find_minimum(CellSet<Words> touches,
                                                               const ReducedMatrix<Words>& matrix) {
  LeastTouches<Words> best;
  for (std::uint32_t step = 0; step >> matrix.other_basis.size() == 0; ++step) {
    if (step > 0) touches ^= matrix.other_basis[std::countr_zero(step)];
    for (const CellSet<Words>& sum : matrix.first_sums) {
      int count = 0;
#pragma GCC unroll 16
      for (std::size_t i = 0; i < Words; ++i)
        count += std::popcount(touches.words[i] ^ sum.words[i]);
      if (count > best.runner_up) continue;
      best.runner_up = std::max(count, best.fewest);
      CellSet<Words> found = touches;
      found ^= sum;
      if (count > best.fewest || (count == best.fewest && !found.is_before(best.touches))) continue;
      best.fewest = count;
      best.touches = found;
    }
  }
  return best;
}

/// Runs `find_minimum` with the population count instruction, which x86-64 does not guarantee.
template <std::size_t Words>
LeastTouches<Words> find_minimum_natively(const CellSet<Words>& touches,
                                          const ReducedMatrix<Words>& matrix) {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("popcnt")) {
    return [&]() __attribute__((target("popcnt"))) { return find_minimum(touches, matrix); }
    ();
  }
#endif
  return find_minimum(touches, matrix);
}

template <std::size_t Words>
std::optional<Solution> eliminate(const Board& board) {
  const int columns = board.columns();
  const ReducedMatrix<Words>& matrix = once_per_shape<reduce_touch_matrix<Words>>(board.shape());
  Combination<Words> sum;
  CellSet<Words> dark;
  for (int r = 0; r < board.rows(); ++r) {
    const std::uint64_t row = ~board.row(r) & full_row(columns);
    const int shift = r * columns % 64;
    dark.words[r * columns / 64] |= row << shift;
    if (shift + columns > 64) dark.words[(r * columns / 64 + 1) % Words] |= row >> (64 - shift);
  }
  for (std::size_t i = 0; i < matrix.by_cells.size(); ++i)
    sum ^= matrix.by_cells[i][dark.words[i / 16] >> i % 16 * 4 & 15];
  // No other combination agrees with the dark cells on every pivot.
  if (sum.toggled.words != dark.words) return std::nullopt;

  const auto [best, fewest, runner_up] = find_minimum_natively(sum.touches, matrix);
  Solution solution{Pattern(board.shape()), std::nullopt};
  if (matrix.first_sums.size() > 1) solution.margin = runner_up - fewest;
  for (int r = 0; r < board.rows(); ++r) {
    const int word = r * columns / 64;
    const int shift = r * columns % 64;
    std::uint64_t row = best.words[word] >> shift;
    if (shift + columns > 64) row |= best.words[(word + 1) % Words] << (64 - shift);
    solution.pattern.set_row(r, static_cast<Row>(row));
  }
  return solution;
}

}  // namespace

std::optional<Solution> solve_by_elimination(const Board& board) {
  const int cells = board.shape().cells();
  // These widths hold the squares up to 11, 16, 25 and 32. Each further one would lengthen the
  // build.
  if (cells <= 2 * 64) return eliminate<2>(board);
  if (cells <= 4 * 64) return eliminate<4>(board);
  if (cells <= 10 * 64) return eliminate<10>(board);
  return eliminate<16>(board);
}

}  // namespace fillsquare
