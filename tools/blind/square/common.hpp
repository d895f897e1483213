// Mistake switches, the command line, and board helpers that the programs share.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

namespace blind {

// One switch. It enters itself in `all()` and is true once the command line has chosen it.
class Mistake {
 public:
  Mistake(const char* identifier, const char* sentence) : sentence_(sentence) {
    std::snprintf(name_.data(), name_.size(), "%s", identifier);
    std::replace(name_.begin(), name_.end(), '_', '-');
    all().push_back(this);
  }

  static std::vector<Mistake*>& all() {
    static std::vector<Mistake*> mistakes;
    return mistakes;
  }

  const char* name() const { return name_.data(); }
  const char* sentence() const { return sentence_; }
  void set(bool made) { made_ = made; }
  explicit operator bool() const { return made_; }

 private:
  std::array<char, 64> name_{};
  const char* sentence_;
  bool made_ = false;
};

#define MISTAKE(name, sentence) blind::Mistake name(#name, sentence)

// Handles `--list` or the name of a mistake, then solves the board on standard input.
inline int run(int argc, char** argv, void (*solve)()) {
  if (argc == 1) {
    solve();
    return 0;
  }
  if (argc == 2 && std::strcmp(argv[1], "--list") == 0) {
    for (const Mistake* mistake : Mistake::all()) {
      std::printf("%s\t%s\n", mistake->name(), mistake->sentence());
    }
    return 0;
  }
  for (Mistake* mistake : Mistake::all()) {
    if (argc == 2 && std::strcmp(argv[1], mistake->name()) == 0) {
      mistake->set(true);
      solve();
      return 0;
    }
  }
  std::fprintf(stderr, "usage: %s [--list | MISTAKE]\n", argv[0]);
  return 2;
}

constexpr int max_size = 15;
constexpr int infinity = 1'000'000;

// Bit c of entry r stands for the cell in row r, column c. One spare row lies below the board.
using Rows = std::array<unsigned, max_size + 1>;

struct Board {
  int n = 0;
  Rows dark{};
};

inline unsigned low_bits(int count) { return (1U << count) - 1; }

inline bool has_bit(unsigned mask, int bit) { return (mask >> bit & 1) != 0; }

// The cells of a row that its own touches toggle.
inline unsigned spread(unsigned touches, int n) {
  return (touches ^ touches << 1 ^ touches >> 1) & low_bits(n);
}

inline int count_cells(const Rows& rows) {
  int count = 0;
  for (unsigned row : rows) count += std::popcount(row);
  return count;
}

// Touches `first` in the top row, then the cell below each dark cell. Entry n of the result holds
// the cells of the last row that stay dark, so it is zero for a solution.
inline Rows chase(const Board& board, unsigned first) {
  Rows touches{first};
  for (int r = 0; r < board.n; ++r) {
    touches[r + 1] = board.dark[r] ^ spread(touches[r], board.n) ^ (r > 0 ? touches[r - 1] : 0);
  }
  return touches;
}

inline Board read_board() {
  Board board;
  if (std::scanf("%d", &board.n) != 1 || board.n < 1 || board.n > max_size) return {};
  for (int r = 0; r < board.n; ++r) {
    for (int c = 0; c < board.n; ++c) {
      char cell = 0;
      if (std::scanf(" %c", &cell) == 1 && cell == '.') board.dark[r] |= 1U << c;
    }
  }
  return board;
}

// Prints an n by n answer, with an X wherever `touched(row, column)` holds.
template <typename Predicate>
void print_cells(int n, Predicate touched) {
  for (int r = 0; r < n; ++r) {
    for (int c = 0; c < n; ++c) std::putchar(touched(r, c) ? 'X' : '.');
    std::putchar('\n');
  }
}

inline void print_rows(int n, const Rows& touches) {
  print_cells(n, [&](int r, int c) { return has_bit(touches[r], c); });
}

}  // namespace blind
