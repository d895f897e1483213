// Gaussian elimination on all cells, then recursion over the free variables.
#include "solver.h"

static char matrix[225][226];
static int pivot_row[225], value[225], kept[225];
static int cells, best;

static void assign(int j, int used) {
  if (used >= best) return;
  if (j < 0) {
    best = used;
    for (int i = 0; i < cells; i++) kept[i] = value[i];
    return;
  }
  int i = pivot_row[j];
  if (i == -1) {
    value[j] = 0;
    assign(j - 1, used);
    value[j] = 1;
    assign(j - 1, used + 1);
  } else {
    int sum = matrix[i][cells];
    for (int k = j + 1; k < cells; k++) sum += matrix[i][k] * value[k];
    value[j] = sum % 2;
    assign(j - 1, used + value[j]);
  }
}

void solve(int n, Text board, Text answer) {
  cells = n * n;
  for (int r = 0; r < n; r++) {
    for (int c = 0; c < n; c++) {
      int i = r * n + c;
      matrix[i][i] = 1;
      if (r > 0) matrix[i][i - n] = 1;
      if (r + 1 < n) matrix[i][i + n] = 1;
      if (c > 0) matrix[i][i - 1] = 1;
      if (c + 1 < n) matrix[i][i + 1] = 1;
      matrix[i][cells] = board[r][c] == '.';
    }
  }

  int rank = 0;
  for (int j = 0; j < cells; j++) {
    int i = rank;
    while (i < cells && !matrix[i][j]) i++;
    if (i == cells) {
      pivot_row[j] = -1;
      continue;
    }
    for (int k = j; k <= cells; k++) {
      char held = matrix[i][k];
      matrix[i][k] = matrix[rank][k];
      matrix[rank][k] = held;
    }
    for (i = rank + 1; i < cells; i++)
      if (matrix[i][j])
        for (int k = j; k <= cells; k++) matrix[i][k] ^= matrix[rank][k];
    pivot_row[j] = rank++;
  }

  best = cells + 1;
  assign(cells - 1, 0);
  for (int i = 0; i < cells; i++) answer[i / n][i % n] = kept[i] ? 'X' : '.';
}
