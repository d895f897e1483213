#include "generate/format2/answer_rules.hpp"

#include <bitset>
#include <utility>
#include <vector>

#include "fillsquare/solve.hpp"

namespace fillsquare::format2 {
namespace {

/// The least count that is negative in a signed byte.
constexpr int negative_in_a_byte = 128;

/// A row with room for a bit that a shift pushes out of it.
using WideRow = std::uint64_t;

WideRow wrong_spread(WrongSpread wrong, WideRow touches, int size) {
  if (wrong == WrongSpread::mask_one_short)
    return touches ^ (touches << 1 & full_row(size - 1)) ^ touches >> 1;
  const WideRow unmasked = touches ^ touches << 1 ^ touches >> 1;
  if (wrong == WrongSpread::unmasked) return unmasked;
  return (unmasked ^ touches >> (size - 1) ^ touches << (size - 1)) & full_row(size);
}

/// The residue of a wrong chase is still affine in the first row, so elimination finds the first
/// rows that the solver would accept. Up to 1024 of them are compared, which bounds the time.
Answer wrong_chase(const Board& board, WrongSpread wrong) {
  const int size = board.columns();
  Pattern pattern(board.shape());
  const auto residue = [&](WideRow touches) {
    WideRow above = 0;
    for (int r = 0; r < board.rows(); ++r) {
      pattern.set_row(r, static_cast<Row>(touches));
      above = std::exchange(
          touches, full_row(size) ^ board.row(r) ^ above ^ wrong_spread(wrong, touches, size));
    }
    return touches & full_row(size);
  };
  // Each entry has a first row in its low half, and that row's effect on the residue in its high
  // half. The entries are kept in descending order.
  std::vector<WideRow> basis;
  const auto reduce = [&](WideRow both) {
    for (const WideRow pivot : basis) both = std::min(both, both ^ pivot);
    return both;
  };
  const WideRow offset = residue(0);
  for (int c = 0; c < size; ++c) {
    const WideRow unit = WideRow{1} << c;
    basis.push_back(reduce((residue(unit) ^ offset) << 32 | unit));
    std::ranges::sort(basis, std::greater());
  }
  std::vector<WideRow> accepted = {reduce(offset << 32)};
  if (accepted[0] >> 32 != 0) return std::nullopt;
  for (const WideRow quiet : basis) {
    if (quiet >> 32 != 0 || accepted.size() == 1024) continue;
    for (std::size_t i = 0, known = accepted.size(); i < known; ++i)
      accepted.push_back(accepted[i] ^ quiet);
  }
  Answer best;
  for (const WideRow first_row : accepted) {
    residue(first_row);
    if (!best || pattern.count() < best->count()) best = pattern;
  }
  return best;
}

using MatrixRow = std::bitset<max_size * max_size>;

MatrixRow dark_cell_bits(const Board& board) {
  MatrixRow bits;
  for (int r = board.rows() - 1; r >= 0; --r) {
    bits <<= board.columns();
    bits |= board.row(r) ^ full_row(board.columns());
  }
  return bits;
}

struct WrongInverse {
  /// A cell is touched if its row shares an odd number of cells with the dark ones.
  std::vector<MatrixRow> rows;
  bool found_every_pivot = true;
};

/// Gauss-Jordan elimination for a square board, with a wrong search for pivots.
template <PivotSearch Way>
WrongInverse invert_wrongly(Shape shape) {
  const int size = shape.rows;
  const int cells = shape.cells();
  std::vector<MatrixRow> matrix;
  WrongInverse inverse;
  for (int cell = 0; cell < cells; ++cell) {
    Pattern touch(size);
    touch.set(cell / size, cell % size);
    matrix.push_back(dark_cell_bits(board_solved_by(touch)));
    inverse.rows.push_back(MatrixRow().set(cell));
  }
  for (int i = 0; i < cells; ++i) {
    const int end = Way == PivotSearch::narrow_band ? std::min(cells, i + size) : cells;
    for (int j = i; j < end; ++j) {
      const bool looks_like_pivot = Way == PivotSearch::swapped_index ? matrix[i][j]
                                    : Way == PivotSearch::diagonal    ? matrix[j][j]
                                                                      : matrix[j][i];
      if (!looks_like_pivot) continue;
      std::swap(matrix[i], matrix[j]);
      std::swap(inverse.rows[i], inverse.rows[j]);
      break;
    }
    inverse.found_every_pivot &= matrix[i][i];
    for (int j = 0; j < cells && matrix[i][i]; ++j) {
      if (j == i || !matrix[j][i]) continue;
      matrix[j] ^= matrix[i];
      inverse.rows[j] ^= inverse.rows[i];
    }
  }
  return inverse;
}

const WrongInverse& wrong_inverse(PivotSearch search, Shape shape) {
  if (search == PivotSearch::swapped_index)
    return once_per_shape<invert_wrongly<PivotSearch::swapped_index>>(shape);
  if (search == PivotSearch::diagonal)
    return once_per_shape<invert_wrongly<PivotSearch::diagonal>>(shape);
  return once_per_shape<invert_wrongly<PivotSearch::narrow_band>>(shape);
}

}  // namespace

AnswerRule descending(int passes, bool pairs) {
  return [passes, pairs](const Solutions& all) {
    std::uint32_t current = 0;
    for (int pass = 0; pass < passes; ++pass) {
      const std::uint32_t before = current;
      for (int i = 0; i < all.nullity(); ++i) {
        for (int j = pairs ? 0 : i; j <= i; ++j) {
          const std::uint32_t next = current ^ (1U << i | 1U << j);
          if (all.touches(next) < all.touches(current)) current = next;
        }
      }
      if (current == before) break;
    }
    return all.pattern(current);
  };
}

// A choice is the high end of its first row, so a choice with too many bits cannot be lighter. Nor
// can the choices that follow it, up to the next carry out of its lowest bit.
Answer lightest_first_row(const Solutions& all) {
  std::uint32_t best = 0;
  int lightest = std::popcount(all.first_row(0));
  for (std::uint32_t choice = 1; choice < all.count();) {
    if (const int weight = std::popcount(all.first_row(choice)); weight < lightest) {
      lightest = weight;
      best = choice;
    }
    choice += std::popcount(choice) < lightest ? 1 : choice & -choice;
  }
  return all.pattern(best);
}

AnswerRule halving_if(std::function<bool(const Board&)> seems_mirrored) {
  return [seems_mirrored = std::move(seems_mirrored)](const Solutions& all) -> Answer {
    if (all.columns() < least_halved_size || !seems_mirrored(all.board())) return all.minimum();
    return all.best_among([&](auto choice) {
      return all.first_row(choice) == reversed(all.first_row(choice), all.columns());
    });
  };
}

AnswerRule halving_by_cells(bool (*compared)(int r, int c, Shape shape)) {
  return halving_if([compared](const Board& board) {
    if (nullity(board.shape()) > 0) return false;
    const int size = board.columns();
    for (int r = 0; r < board.rows(); ++r) {
      for (int c = 0; c < size / 2; ++c) {
        if (compared(r, c, board.shape()) && board.at(r, c) != board.at(r, size - 1 - c))
          return false;
      }
    }
    return true;
  });
}

AnswerRule overlooking(int column) {
  return [column](const Solutions& all) {
    const auto seen = [&](std::uint32_t choice) {
      return all.touches(choice) - static_cast<int>(all.first_row(choice) >> column & 1);
    };
    std::uint32_t best = 0;
    for (std::uint32_t choice = 1; choice < all.count(); ++choice) {
      if (seen(choice) <= seen(best) + 1) best = choice;
    }
    return all.pattern(best);
  };
}

Answer stuck_at_negative(const Solutions& all) {
  return all.touches(0) >= negative_in_a_byte ? all.pattern(0) : all.minimum();
}

Answer restarting_at_negative(const Solutions& all) {
  std::uint32_t start = all.count() - 1;
  if (all.touches(start) >= negative_in_a_byte) return all.pattern(start);
  while (start > 0 && all.touches(start - 1) < negative_in_a_byte) --start;
  return all.best_among([&](auto choice) { return choice >= start; });
}

AnswerRule ending_at(bool (*is_end)(const Solutions& all, int r)) {
  return [is_end](const Solutions& all) {
    Pattern pattern = all.minimum();
    bool ended = false;
    for (int r = 0; r < all.rows(); ++r) {
      if (ended) pattern.set_row(r, 0);
      ended = ended || is_end(all, r);
    }
    return pattern;
  };
}

AnswerRule chasing_with(WrongSpread wrong) {
  return [wrong](const Solutions& all) { return wrong_chase(all.board(), wrong); };
}

FrozenSolver inverting(std::string_view name, PivotSearch search) {
  const auto can_fail_at = [search](Shape shape) {
    return shape.is_square() && nullity(shape) == 0 &&
           !wrong_inverse(search, shape).found_every_pivot;
  };
  const auto rule = [search](const Solutions& all) {
    if (all.nullity() > 0) return all.minimum();
    const std::vector<MatrixRow>& rows = wrong_inverse(search, all.shape()).rows;
    const MatrixRow dark = dark_cell_bits(all.board());
    return grid_where<Pattern>(all.shape(), [&](int r, int c) {
      return (rows[r * all.columns() + c] & dark).count() % 2 == 1;
    });
  };
  return {name, can_fail_at, rule};
}

}  // namespace fillsquare::format2
