// The command line and the plain input and output that the Fliptile programs share.
//
//   NAME           solves the board on stdin correctly
//   NAME MISTAKE   solves it with that one mistake
//   NAME --list    prints each mistake and a sentence about it
#pragma once

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

struct Mistake {
  const char* name;
  const char* sentence;
};

// Holds the one mistake of `Table` that this run makes, if any.
template <const auto& Table>
class Switch {
 public:
  // A name turned into its index while compiling; a name outside the table does not compile.
  struct Id {
    consteval Id(const char* name) {
      while (std::string_view(Table[index].name) != name) ++index;
    }
    int index = 0;
  };

  bool operator()(Id id) const { return chosen_ == id.index; }

  // Follows the command line and returns the exit status.
  int run(int argc, char** argv, void (*solve)()) {
    const std::string_view argument = argc > 1 ? argv[1] : "";
    if (argument == "--list") {
      for (const Mistake& mistake : Table) std::printf("%s\t%s\n", mistake.name, mistake.sentence);
      return 0;
    }
    chosen_ = -1;
    for (int i = 0; i < static_cast<int>(std::size(Table)); ++i) {
      if (argument == Table[i].name) chosen_ = i;
    }
    if (argc > 2 || (argc == 2 && chosen_ < 0)) {
      std::fprintf(stderr, "usage: %s [--list | MISTAKE]\n", argv[0]);
      return 2;
    }
    solve();
    return 0;
  }

 private:
  int chosen_ = -1;
};

constexpr int max_side = 15;
constexpr int infinity = 1000000;

// A board or a plan of flips. Cells outside rows x columns are 0.
struct Grid {
  int rows = 0;
  int columns = 0;
  std::array<std::array<int, max_side + 1>, max_side + 1> at{};
};

// One bit mask for each row, with a spare row below the largest board.
using Masks = std::array<int, max_side + 1>;

// Returns the next number, or 0 at the end of the input.
inline int read_int() {
  int value = 0;
  return std::scanf("%d", &value) == 1 ? value : 0;
}

inline Grid read_cells(int rows, int columns) {
  Grid grid{rows, columns};
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) grid.at[r][c] = read_int();
  }
  return grid;
}

inline Grid read_board() {
  const int rows = read_int();
  const int columns = read_int();
  return read_cells(rows, columns);
}

inline void print_grid(const Grid& grid) {
  for (int r = 0; r < grid.rows; ++r) {
    for (int c = 0; c < grid.columns; ++c) {
      std::printf("%d%c", grid.at[r][c], c + 1 < grid.columns ? ' ' : '\n');
    }
  }
}

inline void print_impossible() { std::puts("IMPOSSIBLE"); }

inline void print_answer(bool solvable, const Grid& plan) {
  if (solvable) {
    print_grid(plan);
  } else {
    print_impossible();
  }
}

// Counts the set bits among the low 16.
inline int ones(int mask) {
  mask = (mask & 0x5555) + (mask >> 1 & 0x5555);
  mask = (mask & 0x3333) + (mask >> 2 & 0x3333);
  mask = (mask & 0x0f0f) + (mask >> 4 & 0x0f0f);
  return (mask & 0xff) + (mask >> 8);
}

inline int ones(const Masks& masks) {
  int total = 0;
  for (const int mask : masks) total += ones(mask);
  return total;
}

// Packs each row with its leftmost tile in the highest bit, so masks compare as rows do.
inline Masks pack(const Grid& grid) {
  Masks masks{};
  for (int r = 0; r < grid.rows; ++r) {
    for (int c = 0; c < grid.columns; ++c) masks[r] = masks[r] << 1 | grid.at[r][c];
  }
  return masks;
}

inline Grid unpack(const Masks& masks, int rows, int columns) {
  Grid grid{rows, columns};
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) grid.at[r][c] = masks[r] >> (columns - 1 - c) & 1;
  }
  return grid;
}

// The tiles that a row of flips toggles within that row.
inline int spread(int flips, int columns) {
  return (flips ^ flips << 1 ^ flips >> 1) & ((1 << columns) - 1);
}

// Extends a first row by flipping under every black tile. Entry `rows` of the result holds the
// tiles left black in the last row, so it is 0 exactly when the plan clears the board.
inline Masks chase(const Masks& board, int rows, int columns, int first_row) {
  Masks flips{first_row};
  for (int r = 0; r < rows; ++r) {
    flips[r + 1] = board[r] ^ spread(flips[r], columns) ^ (r > 0 ? flips[r - 1] : 0);
  }
  return flips;
}
