// Computes solvable boards from their indices. The innermost loops run over the lanes, which lets
// the compiler vectorise them.
#include <algorithm>

#include "generate/families/stream.hpp"
#include "puzzle/rule.hpp"

namespace fillsquare {
namespace {

constexpr std::uint64_t low_ones(int bits) {
  return bits >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << bits) - 1;
}

}  // namespace

BoardSpace::BoardSpace(Shape shape, std::uint64_t key)
    : shape_(shape),
      free_cells_(shape.cells() - nullity(shape)),
      key_(derive(key, "cells")),
      order_(derive(key, "order"), low_ones(free_cells_)) {}

std::uint64_t BoardSpace::length() const {
  return free_cells_ >= 64 ? low_ones(64) : std::uint64_t{1} << free_cells_;
}

std::optional<std::uint64_t> BoardSpace::index_of(const Board& board) const {
  const Pattern pattern = solve(board).value().pattern;
  std::uint64_t head = 0;
  for (int r = 0; r < shape_.rows && r * shape_.columns < 64; ++r)
    head |= std::uint64_t{pattern.row(r)} << r * shape_.columns;
  const std::uint64_t index = order_.index_of(head);
  Batch& batch = scratch_batch();
  fill(index, 1, batch);
  if (batch.count == 0 || batch.boards.get<Board>(shape_, 0) != board) return std::nullopt;
  return index;
}

void BoardSpace::fill(std::uint64_t first, int count, Batch& batch) const {
  const Shape shape = shape_;
  const int lanes = static_cast<int>(std::min<std::uint64_t>(count, length() - first));
  batch.shape = shape;
  batch.count = lanes;

  // The cells in reading order, 32 to a word.
  using Lanes = std::array<Row, batch_lanes>;
  std::array<Lanes, max_size + 2> cells;
  std::array<std::uint64_t, batch_lanes> head;
  const int words = shape.cells() / 32 + 2;
  order_.fill(first, std::span(head).first(lanes));
  for (int word = 0; word < words; word += 2) {
    const std::uint64_t mask = low_ones(std::max(free_cells_ - 32 * word, 0));
    const std::uint64_t key = derive(key_, word);
    for (int lane = 0; lane < lanes; ++lane) {
      const std::uint64_t bits = mask == 0 ? 0 : word == 0 ? head[lane] : mix(head[lane] ^ key);
      cells[word][lane] = static_cast<Row>(bits & mask);
      cells[word + 1][lane] = static_cast<Row>((bits & mask) >> 32);
    }
  }

  // touches[r % 3] is row r of the pattern; a row of the board needs three of them.
  std::array<Lanes, 3> touches{};
  const Row full = full_row(shape.columns);
  for (int r = -1; r < shape.rows; ++r) {
    const int offset = (r + 1) * shape.columns;
    const int shift = offset % 32;
    const Lanes& low = cells[offset / 32];
    const Lanes& high = cells[offset / 32 + 1];
    Lanes& below = touches[(r + 1) % 3];
    for (int lane = 0; lane < lanes; ++lane) {
      below[lane] = (low[lane] >> shift | high[lane] << 1 << (31 - shift)) & full;
    }
    if (r < 0) continue;
    const Lanes& here = touches[r % 3];
    Lanes& lit = touches[(r + 2) % 3];  // The row above, which is not needed again.
    for (int lane = 0; lane < lanes; ++lane) {
      lit[lane] ^= full ^ spread(here[lane], full) ^ below[lane];
      batch.boards.low[r][lane] = static_cast<std::uint16_t>(lit[lane]);
    }
    if (shape.columns <= 16) continue;
    for (int lane = 0; lane < lanes; ++lane) {
      batch.boards.high[r][lane] = static_cast<std::uint16_t>(lit[lane] >> 16);
    }
  }
}

}  // namespace fillsquare
