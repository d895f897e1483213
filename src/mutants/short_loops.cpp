// Wrong solvers that minimise over only some of the solutions.
#include <fmt/format.h>

#include "mutants/listing.hpp"

namespace fillsquare::mutants {
namespace {

/// Tries only the solutions for which `tried(choice, nullity)` holds.
template <class Tried>
OnSearch trying_choices(Tried tried) {
  return [tried](const Search& search) {
    return search.best_among([&](auto choice) { return tried(choice, search.all.nullity()); });
  };
}

OnSearch trying_rows_below(Row end) {
  return trying_first_rows([end](Row row, const Solutions&) { return row < end; });
}

OnSearch trying_choices_below(std::uint32_t end) {
  return trying_choices([end](std::uint32_t choice, int) { return choice < end; });
}

/// Flips free variables, one at a time or also in pairs, and keeps each change that saves touches.
OnSearch descending(bool repeats, bool in_pairs) {
  return [=](const Search& search) {
    std::uint32_t now = 0;
    std::uint32_t before = 0;
    do {
      before = now;
      for (int i = 0; i < search.all.nullity(); ++i) {
        for (int j = in_pairs ? 0 : i; j <= i; ++j) {
          const std::uint32_t next = now ^ (1U << i | 1U << j);
          if (search.beats(next, now)) now = next;
        }
      }
    } while (repeats && now != before);
    return search.answer(now);
  };
}

void add_row_loops(Listing& list) {
  list.add("skips-empty-first-row", "never tries the empty first row", {},
           {chasing, by_columns, upwards},
           trying_first_rows([](Row row, const Solutions&) { return row != 0; }));
  list.add("skips-full-first-row", "never tries the full first row", {},
           {chasing, by_columns, upwards}, trying_first_rows([](Row row, const Solutions& all) {
             return row != full_row(all.columns());
           }));
  list.add("half-of-the-first-rows", "tries only the first 2^(N-1) first rows", {},
           {chasing, backtracking, by_columns},
           trying_first_rows(
               [](Row row, const Solutions& all) { return row <= full_row(all.columns() - 1); }));
  list.add("n-squared-first-rows", "tries N*N first rows instead of 2^N", {},
           {chasing, backtracking}, trying_first_rows([](Row row, const Solutions& all) {
             return std::cmp_less(row, all.columns() * all.columns());
           }));
  list.add("gray-rows-one-short", "leaves out the last of its first rows in a Gray code", {},
           {chasing}, trying_first_rows([](Row row, const Solutions& all) {
             return row != Row{1} << (all.columns() - 1);
           }));
  for (const Row end : {256, 1024, 4096, 16384, 32000}) {
    list.add(fmt::format("first-{}-rows", end), fmt::format("tries at most {} first rows", end),
             {.side = static_cast<int>(std::bit_width(end))}, {chasing, backtracking},
             trying_rows_below(end));
  }
  list.add("rows-below-short-max", "keeps its first rows below SHRT_MAX", {.side = 15}, {chasing},
           trying_rows_below(32767));
  for (const int end : {2, 16, 100}) {
    list.add(fmt::format("first-{}-solutions", end),
             fmt::format("has room for only {} solutions", end),
             {.nullity = static_cast<int>(std::bit_width(unsigned(end)))}, {chasing, backtracking},
             trying_choices_below(end));
  }
}

void add_free_variable_loops(Listing& list) {
  const auto add = [&](std::string_view name, std::string_view mistake, int nullity,
                       const OnSearch& finds) {
    list.add(name, mistake, {.nullity = nullity}, {eliminating}, finds);
  };
  add("skips-all-zero", "never tries all free variables at 0", 1,
      trying_choices([](std::uint32_t choice, int) { return choice != 0; }));
  add("skips-all-one", "never tries all free variables at 1", 1,
      trying_choices([](std::uint32_t choice, int k) { return choice != full_row(k); }));
  add("first-variable-unset", "never sets the first free variable", 1,
      trying_choices([](std::uint32_t choice, int) { return choice % 2 == 0; }));
  add("last-variable-unset", "never sets the last free variable", 1,
      trying_choices([](std::uint32_t choice, int k) { return choice <= full_row(k - 1); }));
  add("gray-code-one-short", "leaves out the last step of its Gray code", 1,
      trying_choices([](std::uint32_t choice, int k) { return choice != 1U << (k - 1); }));
  add("twice-k-choices", "tries 2*k values of k free variables instead of 2^k", 3,
      trying_choices([](std::uint32_t choice, int k) { return std::cmp_less(choice, 2 * k); }));
  add("k-squared-choices", "tries k*k values of k free variables instead of 2^k", 1,
      trying_choices([](std::uint32_t choice, int k) { return std::cmp_less(choice, k * k); }));
  for (const int most : {2, 4, 6, 7}) {
    add(fmt::format("varies-{}-variables", most),
        fmt::format("varies at most {} of the free variables", most), most + 1,
        trying_choices_below(1U << most));
  }
  for (const int most : {1, 2, 3}) {
    add(fmt::format("sets-{}-at-once", most),
        fmt::format("sets at most {} of the free variables at once", most), most + 1,
        trying_choices(
            [most](std::uint32_t choice, int) { return std::popcount(choice) <= most; }));
  }
  add("greedy-once", "tries each free variable once, and keeps it if it helps", 2,
      descending(false, false));
  add("greedy", "flips free variables until no single one helps", 2, descending(true, false));
  add("greedy-in-pairs", "flips free variables until no one or two help", 3,
      descending(true, true));
}

}  // namespace

void add_short_loops(Listing& list) {
  list.start_kind("short loops", "solvers whose loops are too short");
  add_row_loops(list);
  add_free_variable_loops(list);
}

}  // namespace fillsquare::mutants
