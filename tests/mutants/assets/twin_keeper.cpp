// How a twin counts touches, compares solutions, and decides to stop.
#include <algorithm>
#include <cstdint>

#include "twin.hpp"

namespace fillsquare::twin {
namespace {

int in_signed_byte(int count) { return static_cast<std::int8_t>(count); }

int first_best(const Program& program, Shape shape, int dark_cells) {
  if (program.makes("zero-means-none")) return 0;
  if (program.makes("best-starts-at-#")) return program.number;
  if (program.makes("best-starts-at-all-cells")) return shape.cells();
  if (program.makes("best-starts-at-half")) return shape.cells() / 2 + 1;
  if (program.makes("best-starts-at-dark-cells")) return dark_cells + 1;
  if (program.makes("best-starts-at-rows-squared")) return shape.rows * shape.rows + 1;
  if (program.makes("best-starts-at-columns-squared")) return shape.columns * shape.columns + 1;
  return 1'000'000;
}

Pattern counted_cells(const Program& program, Shape shape) {
  const auto where = [&](auto counts) { return grid_where<Pattern>(shape, counts); };
  const int side = std::min(shape.rows, shape.columns);
  if (program.makes("first-row-uncounted")) return where([](int r, int) { return r > 0; });
  if (program.makes("last-row-uncounted"))
    return where([&](int r, int) { return r < shape.rows - 1; });
  if (program.makes("only-first-row-counted")) return where([](int r, int) { return r == 0; });
  if (program.makes("low-byte-counted")) return where([](int, int c) { return c < 8; });
  if (program.makes("first-#-cells-counted"))
    return where([&](int r, int c) { return r * shape.columns + c < program.number; });
  if (program.makes(side == shape.rows ? "wide-board-counted-as-a-square"
                                       : "tall-board-counted-as-a-square"))
    return where([&](int r, int c) { return r < side && c < side; });
  return ~Pattern(shape);
}

/// The cells from `first` to before `end` in reading order, as a text of 0 and 1.
std::string cells_as_text(const Pattern& pattern, int first, int end) {
  std::string text;
  for (int cell = first; cell < end; ++cell)
    text += pattern.at(cell / pattern.columns(), cell % pattern.columns()) ? '1' : '0';
  return text;
}

}  // namespace

bool reads_less(const Pattern& one, const Pattern& other) {
  return cells_as_text(one, 0, one.shape().cells()) <
         cells_as_text(other, 0, other.shape().cells());
}

Keeper::Keeper(const Program& program, const Board& board)
    : counted(counted_cells(program, board.shape())),
      fewest(first_best(program, board.shape(), (~board).count())),
      program_(program),
      shape_(board.shape()),
      dark_cells_((~board).count()) {}

int Keeper::cost_of(const Pattern& pattern) const {
  int count = 0;
  for (int r = 0; r < pattern.rows(); ++r) count += std::popcount(pattern.row(r) & counted.row(r));
  if (program_.makes("first-row-counted-twice")) return count + std::popcount(pattern.row(0));
  if (program_.makes("most-touches")) return -count;
  if (program_.makes("unsigned-byte-count")) return static_cast<std::uint8_t>(count);
  if (program_.makes("signed-byte-count") || program_.makes("negative-means-none"))
    return in_signed_byte(count);
  return count;
}

bool Keeper::wins_tie(const Pattern& later, const Pattern& kept) const {
  const auto is_less_in = [&](int first, int end) {
    return cells_as_text(later, first, end) < cells_as_text(kept, first, end);
  };
  if (!program_.dialect.least_of_ties || program_.makes("first-of-ties")) return false;
  if (program_.makes("last-of-ties")) return true;
  if (program_.makes("ties-column-first")) return reads_less(transposed(later), transposed(kept));
  if (program_.makes("ties-from-the-last-row"))
    return reads_less(upside_down(later), upside_down(kept));
  if (program_.makes("ties-by-lighter-first-row"))
    return std::popcount(later.row(0)) < std::popcount(kept.row(0));
  if (program_.makes("ties-by-first-cell")) return is_less_in(0, 1);
  if (program_.makes("ties-by-half-a-row")) return is_less_in(0, later.columns() / 2);
  if (program_.makes("ties-without-first-cell")) return is_less_in(1, later.columns());
  return reads_less(later, kept);
}

bool Keeper::takes(const Pattern& pattern, int cost) const {
  if (program_.makes("last-solution")) return true;
  if (program_.makes("zero-means-none") && fewest == 0) return true;
  if (program_.makes("negative-means-none") && fewest < 0) return true;
  if (program_.makes("empty-row-means-none") && best && best->row(0) == 0) return true;
  if (program_.makes("counts-compared-as-text") && best && cost != fewest)
    return std::to_string(cost) < std::to_string(fewest);
  return cost < fewest ||
         (cost == fewest && best && wins_tie(program_.turned(pattern), program_.turned(*best)));
}

bool Keeper::has_seen_enough() const {
  const int side = std::max(shape_.rows, shape_.columns);
  const int number = program_.number;
  return program_.makes("first-solution") ||
         (program_.makes("forgets-size-#") && shape_ == number) ||
         (program_.makes("minimises-up-to-#") && side > number) ||
         (program_.makes("minimises-only-squares") && !shape_.is_square()) ||
         (program_.makes("first-#-solutions") && offers_ == number) ||
         (program_.makes("content-with-#n") && fewest <= shape_.rows + shape_.columns) ||
         (program_.makes("content-with-a-half") && 2 * fewest <= shape_.cells()) ||
         (program_.makes("content-with-a-third") && 3 * fewest <= shape_.cells()) ||
         (program_.makes("content-with-a-quarter") && 4 * fewest <= shape_.cells()) ||
         (program_.makes("content-with-half-the-dark") && 2 * fewest <= dark_cells_ + 1) ||
         (program_.makes("stops-at-first-gain") && takes_ == 2) ||
         (program_.makes("stops-at-first-loss") && losses_ == 1) ||
         (program_.makes("stops-after-#-losses") && losses_ == number);
}

void Keeper::offer(const Pattern& pattern) {
  const int cost = cost_of(pattern);
  ++offers_;
  ++losses_;
  if (takes(pattern, cost)) {
    if (!best || !program_.makes("compares-with-first")) fewest = cost;
    best = pattern;
    ++takes_;
    losses_ = 0;
  }
  if (program_.makes("compares-with-previous")) fewest = cost;
  if (program_.makes("signed-byte-best")) fewest = in_signed_byte(fewest);
  is_content = has_seen_enough();
}

}  // namespace fillsquare::twin
