// A right solver for sizes 1 to 32 that needs no library: g++ -O2 -o chase chase.cpp
// With -DBATCH it speaks the dialect "batch": a number, and then that many boards.
//
// The first row of touches forces all the others, and what stays dark in the last row is an affine
// function of it. Elimination gives one first row that leaves nothing dark, and the quiet ones.
#include <array>
#include <cstdint>
#include <cstdio>

namespace {

using Row = std::uint64_t;
using Rows = std::array<Row, 33>;

/// The touches that follow from `first`. Row `size` is the residue, zero for a solution.
Rows chase(const Rows& dark, int size, Row first) {
  const Row full = (Row{1} << size) - 1;
  Rows touches{first};
  for (int r = 0; r < size; ++r) {
    const Row row = touches[r];
    touches[r + 1] = (dark[r] ^ row ^ row << 1 ^ row >> 1 ^ (r > 0 ? touches[r - 1] : 0)) & full;
  }
  return touches;
}

/// Without a -march flag the compiler's own calls into a shared library, which slows every start.
int ones(Row row) {
  row -= row >> 1 & 0x55555555;
  row = (row & 0x33333333) + (row >> 2 & 0x33333333);
  return static_cast<int>(((row + (row >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24 & 0xFF);
}

/// A first row in the low half, and the residue that it leaves in the high half.
using Equation = std::uint64_t;

/// Clears what it can of the residue. `pivots[c]` is zero, or has c as its lowest residue bit.
Equation reduce(Equation equation, const Rows& pivots) {
  for (int c = 0; c < 32; ++c) {
    if ((equation >> (32 + c) & 1) != 0) equation ^= pivots[c];
  }
  return equation;
}

bool answer_board() {
  int size = 0;
  if (std::scanf("%d", &size) != 1 || size < 1 || size > 32) return false;
  Rows dark{};
  for (int r = 0; r < size; ++r) {
    std::array<char, 33> line{};
    if (std::scanf("%32s", line.data()) != 1) return false;
    for (int c = 0; c < size; ++c) dark[r] |= Row{line[c] == '.'} << c;
  }

  Rows pivots{};
  Rows quiet{};
  int nullity = 0;
  for (int c = 0; c < size; ++c) {
    const Equation equation =
        reduce(chase({}, size, Row{1} << c)[size] << 32 | Row{1} << c, pivots);
    (equation >> 32 == 0 ? quiet[nullity++] : pivots[__builtin_ctzll(equation >> 32)]) = equation;
  }
  Row first = reduce(chase(dark, size, 0)[size] << 32, pivots);
  if (first >> 32 != 0) return false;

  Rows best{};
  int fewest = size * size + 1;
  for (Row choice = 1; choice <= Row{1} << nullity; ++choice) {
    const Rows touches = chase(dark, size, first);
    int count = 0;
    for (int r = 0; r < size; ++r) count += ones(touches[r]);
    if (count < fewest) {
      fewest = count;
      best = touches;
    }
    first ^= quiet[__builtin_ctzll(choice)];  // A Gray code visits every combination.
  }
  for (int r = 0; r < size; ++r) {
    for (int c = 0; c < size; ++c) std::putchar((best[r] >> c & 1) != 0 ? 'X' : '.');
    std::putchar('\n');
  }
  return true;
}

}  // namespace

int main() {
  int boards = 1;
#ifdef BATCH
  if (std::scanf("%d", &boards) != 1) return 1;
#endif
  while (boards-- > 0) {
    if (!answer_board()) return 1;
  }
}
