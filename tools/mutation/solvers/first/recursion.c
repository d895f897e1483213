// Plays the game on arrays. Recursion picks the top row, and a bound cuts the search short.
#include "solver.h"

static int size, best, moves;
static int start[15][15], lit[15][15], pressed[15][15], result[15][15];
static int effect[15];

static void press(int r, int c) {
  pressed[r][c] = 1;
  moves++;
  lit[r][c] ^= 1;
  if (r > 0) lit[r - 1][c] ^= 1;
  if (r < size - 1) lit[r + 1][c] ^= 1;
  if (c > 0) lit[r][c - 1] ^= 1;
  if (c < size - 1) lit[r][c + 1] ^= 1;
}

// Returns the dark cells of the last row, or -1 once the bound is reached.
static int play(int top) {
  memcpy(lit, start, sizeof lit);
  memset(pressed, 0, sizeof pressed);
  moves = 0;
  for (int c = 0; c < size; c++)
    if (top & (1 << c)) press(0, c);
  for (int r = 1; r < size; r++) {
    for (int c = 0; c < size; c++)
      if (!lit[r - 1][c]) press(r, c);
    if (moves >= best) return -1;
  }
  int left = 0;
  for (int c = 0; c < size; c++)
    if (!lit[size - 1][c]) left |= 1 << c;
  return left;
}

static void search(int c, int top, int used, int left) {
  if (used >= best) return;
  if (c == size) {
    if (left == 0 && play(top) == 0) {
      best = moves;
      memcpy(result, pressed, sizeof result);
    }
    return;
  }
  search(c + 1, top, used, left);
  search(c + 1, top | (1 << c), used + 1, left ^ effect[c]);
}

void solve(int n, Text board, Text answer) {
  size = n;
  best = 255;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) start[r][c] = board[r][c] == '*';
  int left = play(0);
  for (int c = 0; c < n; c++) effect[c] = play(1 << c) ^ left;
  search(0, 0, 0, left);
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++) answer[r][c] = result[r][c] ? 'X' : '.';
}
