// Tries every first row, from the highest down, on masks of the lit cells.
#include "solver.h"

static int lamps[16], all;

static int last_row(int n, int top, int* presses) {
  int press = top;
  int state = lamps[0];
  for (int y = 0; y < n; y++) {
    presses[y] = press;
    state ^= press ^ (press >> 1) ^ ((press << 1) & all);
    if (y == n - 1) break;
    int under = lamps[y + 1] ^ press;
    press = ~state & all;
    state = under;
  }
  return state;
}

void solve(int n, Text board, Text answer) {
  for (int y = 0; y < n; y++) {
    all = all * 2 + 1;
    for (int x = 0; x < n; x++) lamps[y] = lamps[y] * 2 + (board[y][x] == '*');
  }

  int presses[16];
  int found = 0, fewest = 0, winner = 0;
  for (int top = all; top >= 0; top--) {
    if (last_row(n, top, presses) == all) {
      int count = 0;
      for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) count += (presses[y] >> x) & 1;
      if (!found || count <= fewest) {
        found = 1;
        fewest = count;
        winner = top;
      }
    }
  }

  last_row(n, winner, presses);
  for (int y = 0; y < n; y++) {
    for (int x = n - 1; x >= 0; x--) {
      answer[y][x] = presses[y] % 2 == 1 ? 'X' : '.';
      presses[y] /= 2;
    }
  }
}
