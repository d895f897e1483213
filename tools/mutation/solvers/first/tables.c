// Looks up the first row in tables, after a shortcut for boards of one touch or none.
#include "solver.h"

// From size 3 on: the first row that clears each cell of the residue, and the quiet first rows.
static const int INVERSE[13][15] = {
    {3, 7, 6},
    {0, 0, 0, 0},
    {0, 0, 2, 7, 3},
    {5, 8, 17, 34, 4, 40},
    {3, 7, 14, 28, 56, 112, 96},
    {20, 34, 65, 128, 1, 130, 68, 40},
    {0, 0, 0, 0, 0, 0, 0, 0, 1},
    {4, 10, 21, 42, 84, 168, 336, 672, 320, 128},
    {0, 0, 0, 0, 0, 0, 8, 28, 11, 7, 6},
    {336, 520, 1092, 2210, 337, 2728, 341, 2216, 1105, 546, 260, 168},
    {3638, 7031, 5475, 6912, 3811, 439, 3414, 7600, 6382, 27, 6357, 7643, 3470},
    {0, 0, 0, 0, 5, 8, 20, 42, 85, 170, 340, 680, 81, 546},
    {3, 7, 14, 28, 56, 112, 224, 448, 896, 1792, 3584, 7168, 14336, 28672, 24576}};
static const int NULLITY[13] = {0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0};
static const int QUIET[13][8] = {{0},
                                 {1, 2, 4, 8},
                                 {14, 21},
                                 {0},
                                 {0},
                                 {0},
                                 {2, 5, 8, 17, 32, 65, 128, 257},
                                 {0},
                                 {53, 69, 157, 260, 535, 1044},
                                 {0},
                                 {0},
                                 {1281, 2178, 4164, 8232},
                                 {0}};

static int dark[15], rows[16];

static int chase(int n, int first) {
  int above = 0, touches = 0;
  rows[0] = first;
  for (int r = 0; r < n; r++) {
    rows[r + 1] = (dark[r] ^ above ^ rows[r] ^ rows[r] << 1 ^ rows[r] >> 1) & ~(-1u << n);
    above = rows[r];
    touches += __builtin_popcount(above);
  }
  return touches;
}

void solve(int n, Text board, Text answer) {
  int unlit = 0;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      answer[r][c] = '.';
      if (board[r][c] == '*') continue;
      dark[r] |= 1 << c;
      unlit++;
    }
  }
  if (unlit == 0) return;
  if (unlit == 5) {
    for (int r = 1; r < n - 1; r++) {
      for (int c = 1; c < n - 1; c++) {
        if (dark[r] == 7 << (c - 1) && dark[r - 1] == 1 << c && dark[r + 1] == 1 << c) {
          answer[r][c] = 'X';
          return;
        }
      }
    }
  }

  int slot = n - 3, base = 0;
  chase(n, 0);
  for (int c = 0; c < n; c++)
    if (rows[n] >> c & 1) base ^= INVERSE[slot][c];
  int best = chase(n, base), best_first = base;
  for (int mask = 1; mask < 1 << NULLITY[slot]; mask++) {
    int first = base;
    for (int k = 0; k < NULLITY[slot]; k++)
      if (mask >> k & 1) first ^= QUIET[slot][k];
    int touches = chase(n, first);
    if (touches < best) {
      best = touches;
      best_first = first;
    }
  }
  chase(n, best_first);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (rows[r] >> c & 1) answer[r][c] = 'X';
}
