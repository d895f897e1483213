// Each touch of the top row is the parity of some cells of the residue, which a table names. A
// solution of few touches is taken at once, since no quiet pattern can shorten it.
#include "solver.h"

// The sizes from 3 on, one after another.
static const int PARITY[117] = {
    0x3,    0x7,    0x6,    0x0,    0x0,    0x0,    0x0,    0x0,    0x0,    0xc,    0x1c,   0x18,
    0x5,    0x8,    0x11,   0x22,   0x4,    0x28,   0x3,    0x7,    0xe,    0x1c,   0x38,   0x70,
    0x60,   0x14,   0x22,   0x41,   0x80,   0x1,    0x82,   0x44,   0x28,   0x0,    0x0,    0x0,
    0x0,    0x0,    0x0,    0x0,    0x0,    0x100,  0x4,    0xa,    0x15,   0x2a,   0x54,   0xa8,
    0x150,  0x2a0,  0x140,  0x80,   0x0,    0x0,    0x0,    0x0,    0x0,    0x0,    0x5c0,  0x1c0,
    0x3c0,  0x700,  0x640,  0x150,  0x208,  0x444,  0x8a2,  0x151,  0xaa8,  0x155,  0x8a8,  0x451,
    0x222,  0x104,  0xa8,   0xe36,  0x1b77, 0x1563, 0x1b00, 0xee3,  0x1b7,  0xd56,  0x1db0, 0x18ee,
    0x1b,   0x18d5, 0x1ddb, 0xd8e,  0x0,    0x0,    0x0,    0x0,    0x1540, 0x2020, 0x1050, 0x2880,
    0x1510, 0x2800, 0x1110, 0x2280, 0x550,  0xaa0,  0x3,    0x7,    0xe,    0x1c,   0x38,   0x70,
    0xe0,   0x1c0,  0x380,  0x700,  0xe00,  0x1c00, 0x3800, 0x7000, 0x6000};
// By size: where its quiet top rows start in SILENT, and half its lightest quiet pattern.
static const int FROM[17] = {0, 0, 0, 0, 0, 4, 6, 6, 6, 6, 14, 14, 20, 20, 20, 24, 24};
static const int SILENT[24] = {0x8,   0x4,   0x2,   0x1,   0xe,    0x15,   0x80,  0x140,
                               0x20,  0x110, 0x8,   0x104, 0x2,    0x101,  0x560, 0x510,
                               0x5c8, 0x104, 0x742, 0x141, 0x2028, 0x1044, 0x882, 0x501};
static const int SURE[16] = {0, 0, 0, 0, 4, 6, 0, 0, 0, 14, 0, 24, 0, 0, 36, 0};

static int side, target[15], move[17];
static int lowest = 256, lowest_top;

static int follow(int top) {
  int count = 0;
  move[1] = top;
  for (int y = 1; y <= side; y++) {
    int wide = move[y] ^ (move[y] >> 1) ^ (move[y] + move[y]);
    move[y + 1] = (target[y - 1] ^ move[y - 1] ^ wide) & ((1 << side) - 1);
    count += __builtin_popcount(move[y]);
  }
  return count;
}

static void explore(int next, int top) {
  if (lowest < SURE[side]) return;
  int count = follow(top);
  if (count < lowest) {
    lowest = count;
    lowest_top = top;
  }
  for (int i = next; i < FROM[side + 1]; i++) explore(i + 1, top ^ SILENT[i]);
}

void solve(int n, Text board, Text answer) {
  side = n;
  for (int y = 0; y < n; y++)
    for (int x = 0; board[y][x]; x++)
      if (board[y][x] == '.') target[y] ^= 1 << x;

  follow(0);
  int offset = n * (n - 1) / 2 - 3;
  int top = 0;
  for (int x = 0; x < n; x++) top += __builtin_parity(PARITY[offset + x] & move[n + 1]) << x;
  explore(FROM[n], top);

  follow(lowest_top);
  for (int y = 0; y < n; y++)
    for (int x = 0; x < n; x++) answer[y][x] = (move[y + 1] >> x) % 2 ? 'X' : '.';
}
