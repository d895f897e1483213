// Answers white boards and single lines directly, and otherwise ends the search over first rows
// as soon as the shape or the count shows that no better plan can follow.
#include <algorithm>
#include <numeric>

#include "common.hpp"

namespace {

constexpr Mistake mistakes[] = {
    {"white-prints-zero", "Prints a single 0 for a white board."},
    {"white-test-skips-last-row", "Calls a board white without looking at its last row."},
    {"white-test-square", "Calls a board white after looking at M columns."},
    {"single-tile-zero", "Prints 0 for any board of one tile."},
    {"black-board-flips-all", "Flips every tile of a board that is all black."},
    {"lone-black-impossible", "Calls a larger board with one black tile IMPOSSIBLE."},
    {"odd-blacks-impossible", "Calls an odd number of black tiles on a singular shape IMPOSSIBLE."},
    {"line-never-flips-first", "Never flips the first tile of a single line."},
    {"line-first-that-works", "Takes the first of a single line's two starts that works."},
    {"line-tie-flips-first", "Prefers flipping the first tile of a single line on a tie."},
    {"line-start-uncounted", "Does not count the flip of a single line's first tile."},
    {"line-second-unchecked", "Falls back on a single line's second start without testing it."},
    {"line-column-read-as-row", "Takes the tiles of a single column from the first row."},
    {"line-length-impossible", "Calls a line of length 3k + 2 IMPOSSIBLE unless it is white."},
    {"two-rows-same-start", "Tries only an empty and a full first row when there are two rows."},
    {"unique-unless-square", "Assumes that only square boards have several solutions."},
    {"unique-by-square-table", "Calls a shape singular only when a side is 4, 5, 9, 11 or 14."},
    {"unique-table-lacks-14", "Remembers 4, 5, 9 and 11 as the only singular squares."},
    {"unique-if-coprime", "Assumes one solution when M + 1 and N + 1 are coprime."},
    {"unique-by-small-periods", "Knows only the singular shapes that repeat 1 x 2 and 4 x 4."},
    {"unique-if-large", "Takes the first solution on boards of over 100 tiles to save time."},
    {"stop-after-two", "Stops after the second solution."},
    {"stop-after-sixteen", "Stops after the sixteenth solution."},
    {"stop-when-worse", "Stops at the first solution that is worse than the best."},
    {"stop-at-a-third", "Takes a count of a third of the black tiles for unbeatable."},
    {"work-budget", "Gives up after about five million tile visits."},
    {"mirror-board-mirror-plan",
     "Tries only symmetric first rows on a left-right symmetric board."},
    {"mirror-skips-smaller",
     "Tries only the greater of a row and its mirror on a symmetric board."},
    {"white-top-no-flips", "Flips nothing in a first row that is white."},
    {"flips-near-black", "Flips in the first row only on or next to a black tile."},
    {"no-three-flips-in-a-row", "Skips first rows that have three flips side by side."},
    {"trim-white-bottom", "Drops the white rows at the bottom before it solves the board."},
    {"trim-with-margin", "Keeps just one white row below the last black tile."},
};
Switch<mistakes> makes;

bool looks_white(const Grid& board) {
  const int rows = makes("white-test-skips-last-row") ? board.rows - 1 : board.rows;
  const int columns = makes("white-test-square") ? board.rows : board.columns;
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) {
      if (board.at[r][c] != 0) return false;
    }
  }
  return true;
}

// A board of one row or one column, treated as a column.
void solve_line(const Grid& board) {
  const bool is_row = board.rows == 1;
  const int length = board.rows * board.columns;
  Masks tiles{};
  for (int i = 0; i < length; ++i) {
    tiles[i] = is_row || makes("line-column-read-as-row") ? board.at[0][i] : board.at[i][0];
  }
  const Masks without = chase(tiles, length, 1, 0);
  const Masks with = chase(tiles, length, 1, 1);
  const bool without_works = without[length] == 0;
  bool with_works = with[length] == 0 && !makes("line-never-flips-first");
  if (makes("line-second-unchecked") && !without_works) with_works = true;

  int saving = ones(without) - ones(with);
  if (makes("line-start-uncounted")) ++saving;
  bool prefer_with = makes("line-tie-flips-first") ? saving >= 0 : saving > 0;
  if (makes("line-first-that-works")) prefer_with = false;
  const Masks& flips = with_works && (prefer_with || !without_works) ? with : without;

  Grid plan{board.rows, board.columns};
  for (int i = 0; i < length; ++i) (is_row ? plan.at[0][i] : plan.at[i][0]) = flips[i];
  const bool refused = makes("line-length-impossible") && length % 3 == 2;
  print_answer((without_works || with_works) && !refused, plan);
}

// Whether the first row's tiles have independent effects on the last row.
bool is_regular(int rows, int columns) {
  std::vector<int> basis;
  for (int c = 0; c < columns; ++c) {
    int effect = chase(Masks{}, rows, columns, 1 << c)[rows];
    for (const int other : basis) effect = std::min(effect, effect ^ other);
    if (effect == 0) return false;
    basis.push_back(effect);
  }
  return true;
}

bool is_singular_square(int side) {
  return side == 4 || side == 5 || side == 9 || side == 11 || side == 14;
}

bool has_one_solution(int rows, int columns) {
  const auto repeats = [&](int height, int width) {
    return (rows + 1) % (height + 1) == 0 && (columns + 1) % (width + 1) == 0;
  };
  if (makes("unique-unless-square") && rows != columns) return true;
  if (makes("unique-by-square-table")) {
    return !is_singular_square(rows) && !is_singular_square(columns);
  }
  if (makes("unique-table-lacks-14") && rows == columns)
    return !is_singular_square(rows) || rows == 14;
  if (makes("unique-if-coprime")) return std::gcd(rows + 1, columns + 1) == 1;
  if (makes("unique-by-small-periods")) return !repeats(1, 2) && !repeats(2, 1) && !repeats(4, 4);
  if (makes("unique-if-large") && rows * columns > 100) return true;
  return is_regular(rows, columns);
}

int mirror(int row, int columns) {
  int result = 0;
  for (int c = 0; c < columns; ++c) result = result << 1 | (row >> c & 1);
  return result;
}

bool is_symmetric(const Masks& tiles, int columns) {
  return std::all_of(tiles.begin(), tiles.end(),
                     [&](int row) { return row == mirror(row, columns); });
}

// A plan and its mirror image both clear a symmetric board, so the smaller first row is enough.
bool worth_trying(int first, const Masks& tiles, int rows, int columns, bool symmetric) {
  if (makes("two-rows-same-start") && rows == 2) return first == 0 || ones(first) == columns;
  if (makes("white-top-no-flips") && tiles[0] == 0) return first == 0;
  if (makes("flips-near-black")) {
    return (first & ~(tiles[0] | tiles[0] << 1 | tiles[0] >> 1 | tiles[1])) == 0;
  }
  if (makes("no-three-flips-in-a-row")) return (first & first >> 1 & first >> 2) == 0;
  if (!symmetric) return true;
  const int image = mirror(first, columns);
  if (makes("mirror-board-mirror-plan")) return first == image;
  if (makes("mirror-skips-smaller")) return first >= image;
  return first <= image;
}

// A flip whitens at most five tiles.
int unbeatable_count(int blacks) {
  if (makes("stop-at-a-third")) return (blacks + 2) / 3;
  return (blacks + 4) / 5;
}

int rows_to_solve(const Masks& tiles, int rows) {
  int used = rows;
  while (used > 1 && tiles[used - 1] == 0) --used;
  if (makes("trim-white-bottom")) return used;
  if (makes("trim-with-margin")) return std::min(rows, used + 1);
  return rows;
}

void search(const Grid& board) {
  const Masks tiles = pack(board);
  const int rows = rows_to_solve(tiles, board.rows);
  const int columns = board.columns;
  const bool symmetric = is_symmetric(tiles, columns);
  const int enough = unbeatable_count(ones(tiles));
  int solutions_left = infinity;
  if (makes("stop-after-two")) solutions_left = 2;
  if (makes("stop-after-sixteen")) solutions_left = 16;
  if (has_one_solution(rows, columns)) solutions_left = 1;
  int limit = 1 << columns;
  if (makes("work-budget")) limit = std::min(limit, 5000000 / (rows * columns));

  int best = infinity;
  Masks answer{};
  for (int first = 0; first < limit && solutions_left > 0 && best > enough; ++first) {
    if (!worth_trying(first, tiles, rows, columns, symmetric)) continue;
    const Masks flips = chase(tiles, rows, columns, first);
    if (flips[rows] != 0) continue;
    --solutions_left;
    const int count = ones(flips);
    if (count > best && makes("stop-when-worse")) break;
    if (count < best) {
      best = count;
      answer = flips;
    }
  }
  print_answer(best != infinity, unpack(answer, board.rows, columns));
}

bool looks_impossible(const Grid& board, int blacks) {
  if (makes("lone-black-impossible")) return blacks == 1 && board.rows * board.columns > 1;
  if (makes("odd-blacks-impossible"))
    return blacks % 2 == 1 && !is_regular(board.rows, board.columns);
  return false;
}

void solve() {
  const Grid board = read_board();
  const int area = board.rows * board.columns;
  const int blacks = ones(pack(board));
  if (looks_white(board) || (makes("single-tile-zero") && area == 1)) {
    print_grid(makes("white-prints-zero") ? Grid{1, 1} : Grid{board.rows, board.columns});
  } else if (makes("black-board-flips-all") && blacks == area) {
    print_grid(board);
  } else if (looks_impossible(board, blacks)) {
    print_impossible();
  } else if (board.rows == 1 || board.columns == 1) {
    solve_line(board);
  } else {
    search(board);
  }
}

}  // namespace

int main(int argc, char** argv) { return makes.run(argc, argv, solve); }
