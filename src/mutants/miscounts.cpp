// Wrong solvers that see every solution, but count or compare their touches wrongly.
#include <fmt/format.h>

#include "mutants/listing.hpp"
#include "solve/chase.hpp"

namespace fillsquare::mutants {
namespace {

/// Compares `seen(touches)` instead of the touches.
OnSearch comparing(int (*seen)(int touches)) {
  std::vector<int> table;
  for (int touches = 0; touches <= max_size * max_size; ++touches) table.push_back(seen(touches));
  return [table](const Search& search) {
    return search.best_by([&](auto choice) { return table[search.all.touches(choice)]; });
  };
}

/// Numbers below 10000 compare by this as their digits do as text.
int rank_as_text(int number) {
  const int digits = number < 10 ? 1 : number < 100 ? 2 : number < 1000 ? 3 : 4;
  for (int padded = digits; padded < 4; ++padded) number *= 10;
  return number * 8 + digits;
}

int in_signed_byte(int touches) { return static_cast<std::int8_t>(touches); }

/// Keeps its best count in a signed byte. If `negative_is_none`, it counts in one too, and any
/// solution replaces a best that is negative.
OnSearch keeping_a_byte(bool negative_is_none) {
  return [negative_is_none](const Search& search) {
    const Solutions& all = search.all;
    std::uint32_t best = 0;
    for (std::uint32_t choice = 1; choice < all.count(); ++choice) {
      const int lowest = in_signed_byte(all.touches(best));
      const int count =
          negative_is_none ? in_signed_byte(all.touches(choice)) : all.touches(choice);
      if ((negative_is_none && lowest < 0) || search.beats(choice, count, best, lowest))
        best = choice;
    }
    return search.answer(best);
  };
}

/// Whether the first solution of the chase, or that of elimination, has 128 touches or more. If
/// not, no best so far has.
bool starts_heavy(const SolvedBoard& solved) {
  const auto is_heavy = [](const Board& board) {
    return base_solution(board).value().count() > 127;
  };
  return is_heavy(solved.board) || is_heavy(into(eliminating.order, solved.board));
}

bool is_free_variable(int r, int c, Shape shape) {
  return r == 0 && c >= shape.columns - nullity(shape);
}

void add_cells_left_out(Listing& list) {
  list.add("first-row-uncounted", "leaves the first row out of the count", singular,
           {chasing, by_columns}, counting_only([](int r, int, Shape) { return r > 0; }));
  list.add("last-row-uncounted", "leaves the last row out of the count", singular,
           {chasing, by_columns},
           counting_only([](int r, int, Shape shape) { return r < shape.rows - 1; }));
  list.add("only-first-row-counted", "counts only the touches of the first row", singular,
           {chasing}, counting_only([](int r, int, Shape) { return r == 0; }));
  list.add("first-row-counted-twice", "counts the first row again in the chase", singular,
           {chasing, backtracking}, [](const Search& search) {
             const Solutions& all = search.all;
             // A longer solution than this loses to the minimum, whatever its first row is.
             const int most = all.touches(all.best_choice()) + all.columns();
             return search.best_by([&](auto choice) {
               const int touches = all.touches(choice);
               return touches > most ? touches : touches + cells_in(all.first_row(choice));
             });
           });
  list.add("free-variables-uncounted", "counts the pivot variables, but not the free ones",
           singular, {eliminating},
           counting_only([](int r, int c, Shape shape) { return !is_free_variable(r, c, shape); }));
  list.add("low-byte-counted", "counts only the low 8 bits of each row", {.nullity = 1, .side = 9},
           {chasing, backtracking}, counting_only([](int, int c, Shape) { return c < 8; }));
  for (const int bits : {32, 64, 128}) {
    list.add(
        fmt::format("first-{}-cells-counted", bits),
        fmt::format("packs the pattern and counts only its low {} bits", bits),
        {.nullity = 1, .cells = bits + 1}, {chasing},
        counting_only([bits](int r, int c, Shape shape) { return r * shape.columns + c < bits; }));
  }
}

void add_narrow_counters(Listing& list) {
  const Exposure heavy = {.nullity = 1, .cells = 128};
  list.add("signed-byte-count", "counts in a signed byte, where 128 is negative", heavy, {chasing},
           comparing(in_signed_byte));
  list.add("signed-byte-best", "keeps its best count in a signed byte, where 128 is negative",
           {.nullity = 1, .cells = 128, .boards = starts_heavy}, {chasing, eliminating},
           keeping_a_byte(false));
  list.add("negative-means-none", "counts in a signed byte, and takes a negative best for none yet",
           heavy, {chasing}, keeping_a_byte(true));
  list.add("unsigned-byte-count", "counts in an unsigned byte, where 256 is 0",
           {.nullity = 1, .cells = 256}, {chasing},
           comparing([](int touches) { return touches % 256; }));
  list.add("counts-compared-as-text", "sorts the counts as strings, so that 10 comes before 9",
           {.nullity = 1, .cells = 10}, {chasing}, comparing(rank_as_text));
}

}  // namespace

OnSearch counting_only(const std::function<bool(int, int, Shape)>& counted) {
  return [counted](const Search& search) {
    const Shape shape = search.all.shape();
    const std::vector<std::int16_t> counts = touches_by_choice(
        search.all.pattern(0),
        grid_where<Pattern>(shape, [&](int r, int c) { return counted(r, c, shape); }));
    return search.best_by([&](auto choice) { return counts[choice]; });
  };
}

void add_miscounts(Listing& list) {
  list.start_kind("miscounting", "solvers that miscount");
  add_cells_left_out(list);
  add_narrow_counters(list);
}

}  // namespace fillsquare::mutants
