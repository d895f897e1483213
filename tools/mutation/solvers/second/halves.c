// Chases on a padded grid. The two halves of the top row meet in the middle, and a chase stops
// as soon as it costs too much.
#include "solver.h"

static const int DY[5] = {0, 0, 0, 1, -1};
static const int DX[5] = {0, 1, -1, 0, 0};

static char off[17][17], hit[17][17];
static int side, limit = 226;
static int leftover, high_part[256];

static int run(Text board, int top) {
  int spent = 0;
  for (int y = 1; y <= side; y++)
    for (int x = 1; x <= side; x++) off[y][x] = board[y - 1][x - 1] == '.';
  for (int y = 1; y <= side; y++) {
    for (int x = 1; x <= side; x++) {
      hit[y][x] = y == 1 ? (top >> (x - 1)) & 1 : off[y - 1][x];
      if (hit[y][x] == 0) continue;
      if (++spent > limit) return spent;
      for (int k = 0; k < 5; k++) off[y + DY[k]][x + DX[k]] ^= 1;
    }
  }
  leftover = 0;
  for (int x = 1; x <= side; x++) leftover = leftover << 1 | off[side][x];
  return spent;
}

static void fill(int* sums, const int* units, int count, int index, int sum) {
  if (count == 0) {
    sums[index] = sum;
    return;
  }
  fill(sums, units, count - 1, index * 2, sum);
  fill(sums, units, count - 1, index * 2 + 1, sum ^ units[count - 1]);
}

void solve(int n, Text board, Text answer) {
  side = n;
  int units[15], low_part[128];
  run(board, 0);
  int plain = leftover;
  for (int i = 0; i < n; i++) {
    run(board, 1 << i);
    units[i] = leftover ^ plain;
  }
  int low = n / 2, high = n - low;
  fill(low_part, units, low, 0, plain);
  fill(high_part, units + low, high, 0, 0);
  for (int i = 0; i < 1 << high; i++) {
    for (int j = 0; j < 1 << low; j++) {
      if (high_part[i] != low_part[j]) continue;
      int spent = run(board, (i << low) + j);
      if (spent > limit) continue;
      limit = spent - 1;
      for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) answer[y][x] = hit[y + 1][x + 1] ? 'X' : '.';
    }
  }
}
