// A linear basis of the residues gives one solution and the quiet patterns.
#include "solver.h"

static int basis[15], source[15];
static int quiet[8][16];

static int chase(int n, const int* dark, int first, int* rows) {
  rows[0] = first;
  for (int i = 0; i < n; i++) {
    int next = dark[i] ^ rows[i] ^ (rows[i] << 1) ^ (rows[i] >> 1);
    if (i >= 1) next ^= rows[i - 1];
    rows[i + 1] = next & ((1 << n) - 1);
  }
  return rows[n];
}

void solve(int n, Text board, Text answer) {
  int dark[15] = {0}, none[15] = {0}, rows[16];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      if (board[i][j] != '*') dark[i] += 1 << j;

  int nullity = 0;
  for (int i = 0; i < n; i++) {
    int first = 1 << i;
    int residue = chase(n, none, first, rows);
    for (int j = n - 1; j >= 0; j--) {
      if (!(residue >> j & 1)) continue;
      if (basis[j] == 0) {
        basis[j] = residue;
        source[j] = first;
        break;
      }
      residue ^= basis[j];
      first ^= source[j];
    }
    if (residue == 0) chase(n, none, first, quiet[nullity++]);
  }

  int top = 0;
  int left = chase(n, dark, 0, rows);
  for (int j = n - 1; j >= 0 && left != 0; j--) {
    if (left >> j & 1) {
      left ^= basis[j];
      top ^= source[j];
    }
  }
  chase(n, dark, top, rows);

  int best = 1000;
  for (int mask = 0; mask < 1 << nullity; mask++) {
    int trial[15], cost = 0;
    for (int i = 0; i < n; i++) {
      trial[i] = rows[i];
      for (int k = 0; k < nullity; k++)
        if (mask >> k & 1) trial[i] ^= quiet[k][i];
      cost += __builtin_popcount(trial[i]);
    }
    if (cost >= best) continue;
    best = cost;
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) answer[i][j] = trial[i] >> j & 1 ? 'X' : '.';
  }
}
