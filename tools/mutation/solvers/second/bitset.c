// Gauss-Jordan on all cells with bit sets, then the null space in Gray code order.
#include "solver.h"

typedef unsigned long long Word;

static Word equation[225][4], kernel[8][4], now[4], least[4];
static int solved_by[225], taken[225];

static int get(const Word* set, int bit) { return set[bit / 64] >> (bit % 64) & 1; }
static void toggle(Word* set, int bit) { set[bit >> 6] ^= (Word)1 << (bit & 63); }

static void add(Word* set, const Word* other) {
  for (int k = 0; k < 4; k++) set[k] ^= other[k];
}

static int weight(const Word* set) {
  int ones = 0;
  for (int k = 0; k < 4; k++) ones += __builtin_popcountll(set[k]);
  return ones;
}

void solve(int n, Text board, Text answer) {
  int total = n * n;
  for (int i = 0; i < total; i++) {
    int row = i / n, col = i % n;
    toggle(equation[i], i);
    if (col != 0) toggle(equation[i], i - 1);
    if (col != n - 1) toggle(equation[i], i + 1);
    if (i >= n) toggle(equation[i], i - n);
    if (i + n < total) toggle(equation[i], i + n);
    if (board[row][col] == '.') toggle(equation[i], total);
  }

  int loose[8], loose_count = 0;
  for (int j = 0; j < total; j++) {
    int pick = -1;
    for (int i = 0; i < total; i++) {
      if (!taken[i] && get(equation[i], j)) {
        pick = i;
        break;
      }
    }
    solved_by[j] = pick;
    if (pick < 0) {
      loose[loose_count++] = j;
      continue;
    }
    taken[pick] = 1;
    for (int i = 0; i < total; i++)
      if (i != pick && get(equation[i], j)) add(equation[i], equation[pick]);
  }

  for (int k = 0; k < loose_count; k++) toggle(kernel[k], loose[k]);
  for (int j = 0; j < total; j++) {
    if (solved_by[j] < 0) continue;
    if (get(equation[solved_by[j]], total)) toggle(now, j);
    for (int k = 0; k < loose_count; k++)
      if (get(equation[solved_by[j]], loose[k])) toggle(kernel[k], j);
  }

  add(least, now);
  int record = weight(now);
  for (int code = 1; code < 1 << loose_count; code++) {
    add(now, kernel[__builtin_ctz(code)]);
    if (weight(now) < record) {
      record = weight(now);
      memcpy(least, now, sizeof now);
    }
  }
  for (int i = 0; i < total; i++) answer[i / n][i % n] = get(least, i) ? 'X' : '.';
}
