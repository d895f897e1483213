// Chases by columns, with the first column in Gray code order. A board that is the same upside
// down has an answer that is too, so half of that column is enough.
#include "solver.h"

static int height, dark[15], touch[16];

static int sweep(int first) {
  int before = 0;
  touch[0] = first;
  for (int x = 0; x < height; x++) {
    int spread = touch[x] ^ (touch[x] * 2) ^ (touch[x] / 2);
    touch[x + 1] = (spread ^ before ^ dark[x]) % (1 << height);
    before = touch[x];
  }
  return touch[height];
}

void solve(int n, Text board, Text answer) {
  height = n;
  int mirrored = 1;
  for (int y = 0; y < n; y++) {
    for (int x = 0; x < n; x++) {
      if (board[y][x] == '.') dark[x] |= 1 << y;
      if (board[y][x] != board[n - 1 - y][x]) mirrored = 0;
    }
  }

  int choices = mirrored ? (n + 1) / 2 : n;
  int residue = sweep(0);
  int flip[15], change[15];
  for (int y = 0; y < choices; y++) {
    flip[y] = 1 << y;
    if (mirrored) flip[y] |= 1 << (n - 1 - y);
    change[y] = sweep(flip[y]) ^ residue;
  }

  int first = 0, best = -1, best_first = 0;
  for (int step = 1;; step++) {
    if (residue == 0) {
      sweep(first);
      int cost = 0;
      for (int x = 0; x < n; x++) cost += __builtin_popcount(touch[x]);
      if (best < 0 || cost < best) {
        best = cost;
        best_first = first;
      }
      if (best <= 1) break;
    }
    if (step == 1 << choices) break;
    int y = __builtin_ctz(step);
    first ^= flip[y];
    residue ^= change[y];
  }

  sweep(best_first);
  for (int y = 0; y < n; y++)
    for (int x = 0; x < n; x++) answer[y][x] = touch[x] & (1 << y) ? 'X' : '.';
}
