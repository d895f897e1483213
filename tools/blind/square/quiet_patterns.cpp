// Finds one solution and a basis of the quiet patterns, the sets of touches that change nothing,
// then walks through their combinations. A set of touches is packed into four 64-bit words.
#include "common.hpp"

namespace {

using namespace blind;

MISTAKE(table_zero_means_missing, "A first row of zero in the table is read as no solution.");
MISTAKE(table_of_14_bits, "The table from leftovers to first rows is indexed modulo 2 to the 14.");
MISTAKE(table_built_on_input, "The table is built on the input board instead of a lit one.");
MISTAKE(correction_not_chased, "The correcting first row is touched but not chased down.");
MISTAKE(basis_takes_first_found,
        "The first k quiet patterns are taken as a basis, dependent or not.");
MISTAKE(basis_of_six, "The basis has room for six patterns.");
MISTAKE(basis_of_two, "The basis has room for two patterns, as in the 5 by 5 game.");
MISTAKE(only_symmetric_patterns, "Quiet patterns are assumed to be symmetric left to right.");
MISTAKE(pattern_omits_last_row, "Quiet patterns are stored without their last row.");
MISTAKE(shift_of_int, "Cells are packed with 1 << bit on an int, whose shift wraps at 32.");
MISTAKE(word_count_rounded_down, "The count covers n * n / 64 words, and at least one.");
MISTAKE(popcount_of_32_bits, "The 32-bit popcount is applied to the 64-bit words.");
MISTAKE(counts_two_words, "Only the first 128 cells are counted.");
MISTAKE(combines_three_words, "Patterns are combined in the first three words only.");
MISTAKE(combines_by_or, "Patterns are combined with OR instead of XOR.");
MISTAKE(one_greedy_pass, "Each basis pattern is applied once if it lowers the count.");
MISTAKE(descends_by_basis, "Basis patterns are applied until none lowers the count.");
MISTAKE(descends_by_pairs, "Basis patterns and pairs of them are applied until none helps.");
MISTAKE(single_patterns_only, "The solution is combined with one basis pattern at a time.");
MISTAKE(at_most_three_patterns, "Three nested loops combine at most three basis patterns.");
MISTAKE(gray_walk_ends_early, "The Gray code walk omits its last step.");
MISTAKE(gray_walk_highest_bit, "The Gray code walk flips by the highest bit of the step.");
MISTAKE(start_not_a_candidate, "With quiet patterns, the starting solution is never a candidate.");
MISTAKE(compares_with_start, "Each candidate is compared with the starting count, not the best.");
MISTAKE(compares_with_previous, "Each candidate is compared with the one before it, not the best.");
MISTAKE(walk_continues_from_best,
        "Each step is applied to the best solution, not the current one.");
MISTAKE(maximises_overlap, "The pattern that cancels most touches wins, whatever it adds.");
MISTAKE(saves_step_not_gray_code,
        "The best step number is replayed without turning it into Gray code.");

using Packed = std::array<std::uint64_t, 4>;
using Patterns = std::vector<Packed>;

Packed pack(const Rows& rows, int n) {
  Packed words{};
  for (int cell = 0; cell < n * n; ++cell) {
    if (!has_bit(rows[cell / n], cell % n)) continue;
    words[cell / 64] |= std::uint64_t{1} << cell % (shift_of_int ? 32 : 64);
  }
  return words;
}

Packed combine(Packed a, const Packed& b) {
  for (int w = 0; w < (combines_three_words ? 3 : 4); ++w) {
    a[w] = combines_by_or ? a[w] | b[w] : a[w] ^ b[w];
  }
  return a;
}

int weight(const Packed& words, int n) {
  int end = counts_two_words ? 2 : 4;
  if (word_count_rounded_down) end = std::max(1, n * n / 64);
  int count = 0;
  for (int w = 0; w < end; ++w) {
    count += std::popcount(popcount_of_32_bits ? words[w] & UINT32_MAX : words[w]);
  }
  return count;
}

// What each first row leaves dark in the last row. The chase is affine in the first row.
std::vector<unsigned> leftovers(const Board& board) {
  const int n = board.n;
  std::vector<unsigned> table(1U << n);
  table[0] = chase(board, 0)[n];
  for (int c = 0; c < n; ++c) {
    const unsigned change = chase(board, 1U << c)[n] ^ table[0];
    for (unsigned low = 0; low < 1U << c; ++low) table[1U << c | low] = table[low] ^ change;
  }
  return table;
}

// Chases once, then looks up the first row that cancels what is left. False if there is none.
bool find_solution(const Board& board, Rows& touches) {
  const int n = board.n;
  const std::vector<unsigned> left = leftovers(table_built_on_input ? board : Board{n, {}});
  const unsigned index_mask = low_bits(table_of_14_bits ? 14 : 15);
  std::vector<int> first_for(left.size(), -1);
  for (int first = low_bits(n); first >= 0; --first) first_for[left[first] & index_mask] = first;
  touches = chase(board, 0);
  const int first = first_for[touches[n] & index_mask];
  if (first < (table_zero_means_missing ? 1 : 0)) return false;
  if (correction_not_chased) {
    touches[0] = first;
  } else {
    touches = chase(board, first);
  }
  return true;
}

bool is_palindrome(unsigned row, int n) {
  for (int c = 0; c < n / 2; ++c) {
    if (has_bit(row, c) != has_bit(row, n - 1 - c)) return false;
  }
  return true;
}

Patterns quiet_basis(int n) {
  const Board lit{n, {}};
  const std::vector<unsigned> left = leftovers(lit);
  std::vector<unsigned> quiet;
  for (unsigned first = 0; first < left.size(); ++first) {
    if (left[first] != 0 || (only_symmetric_patterns && !is_palindrome(first, n))) continue;
    quiet.push_back(first);
  }
  // In a sorted linear space, the entries at the powers of two form a basis.
  Patterns basis;
  for (std::size_t i = 0; std::size_t{1} << i < quiet.size(); ++i) {
    if ((basis_of_six && i == 6) || (basis_of_two && i == 2)) break;
    Rows pattern = chase(lit, quiet[basis_takes_first_found ? i + 1 : std::size_t{1} << i]);
    if (pattern_omits_last_row) pattern[n - 1] = 0;
    basis.push_back(pack(pattern, n));
  }
  return basis;
}

Packed descend(Packed current, const Patterns& basis, int n) {
  Patterns moves = basis;
  if (descends_by_pairs) {
    for (std::size_t i = 0; i < basis.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) moves.push_back(combine(basis[i], basis[j]));
    }
  }
  bool improved = false;
  do {
    improved = false;
    for (const Packed& move : moves) {
      const Packed next = combine(current, move);
      if (weight(next, n) >= weight(current, n)) continue;
      current = next;
      improved = true;
    }
  } while (improved && !one_greedy_pass);
  return current;
}

int score(const Packed& start, Packed candidate, int n) {
  if (maximises_overlap) {
    for (int w = 0; w < 4; ++w) candidate[w] &= start[w];
  }
  return weight(candidate, n);
}

// Visits every combination of the basis in Gray code order.
Packed walk(const Packed& start, const Patterns& basis, int n) {
  const unsigned end = (1U << basis.size()) - (gray_walk_ends_early ? 1 : 0);
  Packed current = start;
  Packed best = start;
  unsigned best_step = 0;
  int to_beat = start_not_a_candidate ? infinity : weight(start, n);
  for (unsigned step = 1; step < end; ++step) {
    const int flipped =
        gray_walk_highest_bit ? 31 - std::countl_zero(step) : std::countr_zero(step);
    current = combine(walk_continues_from_best ? best : current, basis[flipped]);
    const int used = std::popcount(step ^ step >> 1);
    if ((single_patterns_only && used > 1) || (at_most_three_patterns && used > 3)) continue;
    const int count = score(start, current, n);
    if (count < to_beat) {
      best = current;
      best_step = step;
      if (!compares_with_start) to_beat = count;
    }
    if (compares_with_previous) to_beat = count;
  }
  if (saves_step_not_gray_code) {
    best = start;
    for (; best_step != 0; best_step &= best_step - 1) {
      best = combine(best, basis[std::countr_zero(best_step)]);
    }
  }
  return best;
}

void solve() {
  const Board board = read_board();
  const int n = board.n;
  Rows touches{};
  if (!find_solution(board, touches)) {
    std::puts("-1");
    return;
  }
  const Packed start = pack(touches, n);
  const Patterns basis = quiet_basis(n);
  const bool local = one_greedy_pass || descends_by_basis || descends_by_pairs;
  const Packed best = local ? descend(start, basis, n) : walk(start, basis, n);
  print_cells(n, [&](int r, int c) {
    const int cell = r * n + c;
    return (best[cell / 64] >> cell % 64 & 1) != 0;
  });
}

}  // namespace

int main(int argc, char** argv) { return blind::run(argc, argv, solve); }
