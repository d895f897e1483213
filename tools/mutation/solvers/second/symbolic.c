// Writes each touch as a sum of the first row's unknowns and a constant, which is bit n. The row
// past the board gives an N-by-N system.
#include "solver.h"

static int form[17][17];

void solve(int n, Text board, Text answer) {
  int one = 1 << n;
  for (int col = 1; col <= n; col++) form[1][col] = 1 << (col - 1);
  for (int row = 1; row <= n; row++) {
    for (int col = 1; col <= n; col++) {
      int sum = form[row][col - 1] ^ form[row][col] ^ form[row][col + 1] ^ form[row - 1][col];
      form[row + 1][col] = board[row - 1][col - 1] == '*' ? sum : sum ^ one;
    }
  }

  int system[15], lead[15], spare[15];
  int rank = 0, spares = 0;
  for (int i = 0; i < n; i++) system[i] = form[n + 1][i + 1];
  for (int j = 0; j < n; j++) {
    int k = n - 1;
    while (k >= rank && (system[k] & 1 << j) == 0) k--;
    if (k < rank) {
      spare[spares++] = j;
      continue;
    }
    int chosen = system[k];
    system[k] = system[rank];
    for (int i = 0; i < n; i++)
      if (system[i] & 1 << j) system[i] ^= chosen;
    system[rank] = chosen;
    lead[rank++] = j;
  }

  int cheapest = n * n, choice = 0;
  for (int subset = (1 << spares) - 1; subset >= 0; subset--) {
    int values = one;
    for (int i = 0; i < spares; i++) values |= (subset >> i & 1) << spare[i];
    for (int i = 0; i < rank; i++)
      if (__builtin_parity(system[i] & values)) values |= 1 << lead[i];
    int price = 0;
    for (int row = 1; row <= n && price <= cheapest; row++)
      for (int col = 1; col <= n; col++) price += __builtin_parity(form[row][col] & values);
    if (price <= cheapest) {
      cheapest = price;
      choice = values;
    }
  }

  for (int row = 0; row < n; row++)
    for (int col = 0; col < n; col++)
      answer[row][col] = __builtin_parity(form[row + 1][col + 1] & choice) ? 'X' : '.';
}
