// Chases from the bottom up. A board that is its own mirror image needs only the bottom rows that
// are too, and a size without quiet patterns needs only its first solution.
#include "solver.h"

static int need[15], plan[15];

static int reverse(int n, int word) {
  int turned = 0;
  for (int i = 0; i < n; i++)
    if (word & (1 << i)) turned |= 1 << (n - i - 1);
  return turned;
}

static int climb(int n, int bottom) {
  int inside = (1 << n) - 1;
  int lower = 0;
  for (int i = n - 1; i >= 0; i--) {
    plan[i] = bottom;
    bottom = inside & (need[i] ^ lower ^ bottom ^ bottom << 1 ^ bottom >> 1);
    lower = plan[i];
  }
  return bottom;
}

void solve(int n, Text board, Text answer) {
  int lopsided = 0;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) need[i] |= (board[i][j] == '.') << j;
    if (need[i] != reverse(n, need[i])) lopsided++;
  }
  int many = n % 5 == 4 || n % 6 == 5;
  int width = lopsided > 0 ? n : n - n / 2;

  // What is left at the top, for each bottom row: every bit doubles the list.
  static int spill[32768];
  int clean = climb(n, 0);
  spill[0] = clean;
  for (int i = 0; i < width; i++) {
    int bit = 1 << i;
    int delta = clean ^ climb(n, lopsided ? bit : bit | reverse(n, bit));
    for (int j = 0; j < bit; j++) spill[bit + j] = spill[j] ^ delta;
  }

  int shortest = 999;
  for (int guess = 0; guess < 1 << width; guess++) {
    if (spill[guess]) continue;
    climb(n, lopsided ? guess : guess | reverse(n, guess));
    int length = 0;
    for (int i = 0; i < n; i++)
      for (int rest = plan[i]; rest > 0; rest >>= 1) length += rest & 1;
    if (length < shortest) {
      shortest = length;
      for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) answer[i][j] = plan[i] & (1 << j) ? 'X' : '.';
    }
    if (!many) break;
  }
}
