// The textbook chase: every first row, with rows as bit masks.
#include "solver.h"

static int count_bits(int word) {
  int bits = 0;
  while (word != 0) {
    word &= word - 1;
    bits++;
  }
  return bits;
}

void solve(int n, Text board, Text answer) {
  int full = (1 << n) - 1;
  int dark[15];
  for (int r = 0; r < n; r++) {
    dark[r] = 0;
    for (int c = 0; c < n; c++)
      if (board[r][c] == '.') dark[r] |= 1 << c;
  }

  int best = n * n + 1;
  int touch[15], kept[15];
  for (int first = 0; first <= full; first++) {
    int above = 0, here = first;
    for (int r = 0; r < n; r++) {
      touch[r] = here;
      int below = (dark[r] ^ above ^ here ^ (here << 1) ^ (here >> 1)) & full;
      above = here;
      here = below;
    }
    if (here != 0) continue;
    int total = 0;
    for (int r = 0; r < n; r++) total += count_bits(touch[r]);
    if (total < best) {
      best = total;
      for (int r = 0; r < n; r++) kept[r] = touch[r];
    }
  }

  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) answer[r][c] = (kept[r] >> c) & 1 ? 'X' : '.';
}
