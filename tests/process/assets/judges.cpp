// judges DIALECT [BUG]: a naive solver for each built-in dialect. Each was written from its
// problem's description, and shares nothing with the product.
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>

namespace {

using Cells = std::vector<std::vector<int>>;
constexpr int impossible = 9999;

std::string bug;
int boards_read = 0;
int fewest = impossible;
Cells best;

/// 1 for each cell that is not `done`.
Cells read_cells(int size, char done, int columns = 0) {
  Cells cells(size, std::vector<int>(columns > 0 ? columns : size));
  for (auto& row : cells) {
    for (int& cell : row) {
      char letter = 0;
      if (!(std::cin >> letter)) std::exit(9);
      cell = letter != done ? 1 : 0;
    }
  }
  ++boards_read;
  while (bug == "busy" && std::clock() < boards_read * CLOCKS_PER_SEC / 50) {
  }
  if (bug == "holds-five" && boards_read > 5) std::abort();
  if ((bug == "crashes-at-4" && size == 4) || (bug == "hangs-at-4" && size == 4) ||
      (bug == "hangs-on-second" && boards_read > 1)) {
    if (bug == "crashes-at-4") std::abort();
    while (std::chrono::steady_clock::now().time_since_epoch().count() != 0) {
    }
  }
  while (bug == "spews-on-second" && boards_read > 1) std::cout << "again and again\n";

  if (bug != "stale") fewest = impossible;
  return cells;
}

int read_number() {
  int number = 0;
  if (!(std::cin >> number)) std::exit(9);
  return number;
}

/// Tries every first row, and lowers `fewest`.
int search(const Cells& cells) {
  const int rows = static_cast<int>(cells.size());
  const int size = static_cast<int>(cells[0].size());
  Cells touches = cells;
  const auto at = [&](int r, int c) { return r < 0 || c < 0 || c >= size ? 0 : touches[r][c]; };
  const auto is_left = [&](int r, int c) {
    return cells[r][c] ^ at(r, c) ^ at(r - 1, c) ^ at(r, c - 1) ^ at(r, c + 1);
  };
  int ties = 0;
  for (int first = 0; first < 1 << size; ++first) {
    int count = 0;
    for (int r = 0; r < rows; ++r) {
      for (int c = 0; c < size; ++c)
        count += touches[r][c] = r == 0 ? first >> c & 1 : is_left(r - 1, c);
    }
    int left = 0;
    for (int c = bug == "skips-a-cell" ? 1 : 0; c < size; ++c) left += is_left(rows - 1, c);
    if (left > 0 || count > fewest) continue;
    ties = count == fewest ? ties + 1 : 0;
    fewest = count;
    if (ties == 0 || (bug != "ties-from-right" && touches < best)) best = touches;
  }
  return fewest + (bug == "adds-ties" && ties > 0 ? 1 : 0);
}

void print_best(const char* touch, const char* leave, const char* between) {
  for (const auto& row : best) {
    for (std::size_t c = 0; c < row.size(); ++c)
      std::cout << (c > 0 ? between : "") << (row[c] != 0 ? touch : leave);
    std::cout << '\n';
  }
}

void print_count(int count, const char* otherwise) {
  if (count == impossible && bug == "silent") return;
  std::cout << (count == impossible ? otherwise : std::to_string(count)) << '\n';
}

Cells read_rectangle(int rows, char done) { return read_cells(rows, done, read_number()); }

void answer_one_of_many(const std::string& judge) {
  if (judge == "poj1222") {
    search(read_cells(5, '0', 6));
    std::cout << "PUZZLE #" << boards_read << '\n';
    print_best("1", "0", " ");
  } else if (judge == "hackercup2011") {
    const int count = search(read_rectangle(read_number(), 'X'));
    std::cout << "Case #" << boards_read << ": ";
    print_count(count, "-1");
  } else if (judge == "batch") {
    search(read_cells(read_number(), '*'));
    print_best("X", ".", "");
  } else if (judge == "poj1681") {
    print_count(search(read_cells(read_number(), 'y')), "inf");
  } else if (judge == "acwing95") {
    const int count = search(read_cells(5, '1'));
    print_count(count > (bug == "one-less"   ? 5
                         : bug == "one-more" ? 7
                                             : 6)
                    ? impossible
                    : count,
                "-1");
  } else if (judge == "flipfive") {
    std::cout << search(read_cells(3, '.')) << '\n';
  } else if (judge == "aoj0131") {
    search(read_cells(10, '0'));
    print_best("1", "0", " ");
  }
}

void flip_game() {
  Cells cells = read_cells(4, 'w');
  search(cells);
  for (auto& row : cells) {
    for (int& cell : row) cell ^= bug == "one-goal" ? 0 : 1;
  }
  print_count(search(cells), "Impossible");
}

}  // namespace

int main(int argc, char** argv) {
  const std::string judge = argc > 1 ? argv[1] : "";
  bug = argc > 2 ? argv[2] : "";
  if (judge == "poj1753") {
    flip_game();
  } else if (judge == "poj3279" || judge == "bailian2811") {
    const Cells cells =
        judge == "poj3279" ? read_rectangle(read_number(), '0') : read_cells(5, '0', 6);
    if (search(cells) == impossible) std::cout << "IMPOSSIBLE\n";
    print_best("1", "0", " ");
  } else if (judge == "poj3185") {
    std::cout << search(read_cells(20, '0', 1)) << '\n';
  } else if (judge == "hdu1882") {
    for (int rows = 0; (rows = read_number()) != 0;) {
      const int count = search(read_rectangle(rows, '.'));
      std::cout << (count == impossible ? "Damaged billboard.\n"
                                        : "You have to tap " + std::to_string(count) + " tiles.\n");
    }
  } else if (judge == "boj14927") {
    print_count(search(read_cells(read_number(), '0')), "-1");
  } else if (judge == "boj14939") {
    std::cout << search(read_cells(10, '#')) << '\n';
  } else if (judge == "luogu2040") {
    std::cout << search(read_cells(3, '1')) << '\n';
  } else if (judge == "uva10309") {
    for (std::string name; std::cin >> name && name != "end";)
      std::cout << name << ' ' << search(read_cells(10, '#')) << '\n';
  } else {
    for (int left = read_number(); left > 0; --left) answer_one_of_many(judge);
  }
}
