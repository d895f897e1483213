// The statistics of a set, and the HTML that is made of them.
#include <fmt/format.h>

#include <set>

#include "corpus/manifest.hpp"
#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "harness/shell.hpp"
#include "report/page.hpp"
#include "report/sections.hpp"
#include "support/markup.hpp"

namespace fillsquare::test {
namespace {

void write_solved_case(const Scratch& scratch, const std::string& path, const Board& board) {
  scratch.write(path + ".in", to_text(board));
  if (const auto solution = solve(board)) scratch.write(path + ".out", to_text(solution->pattern));
}

Round round_in(const Scratch& scratch) { return Round(*open_set(scratch / "set/")); }

/// The page for statistics that a test has made up.
std::string page_of(const report::Statistics& statistics) {
  const Scratch scratch;
  write_solved_case(scratch, "set/" + std::string(200, '"'), example_board());
  return report::page(round_in(scratch), statistics, {});
}

template <class Cells>
Cells chequered(int size) {
  return grid_where<Cells>(size, [](int r, int c) { return (r + c) % 2 == 0; });
}

}  // namespace

TEST_CASE("any bytes become text that HTML cannot take for markup", "[report]") {
  const auto html_text = [](std::string_view bytes, std::size_t limit = 80) {
    return xml_text(report::shortened(bytes, limit));
  };
  CHECK(html_text("O'Neil & Sons: 100% <b>\"#1\"</b>") ==
        "O'Neil &amp; Sons: 100% &lt;b&gt;&quot;#1&quot;&lt;/b&gt;");
  CHECK(html_text("café\xff\n") == "café\\xff\\n");
  CHECK(html_text("abcdefghijklmnopq", 16) == "abcde…jklmnopq");
  CHECK(html_text("ééééééééééx", 16) == "ééé…éééx");
  CHECK(html_text(std::string(5000, '"'), 80).size() <= 6 * 80 + 3);
  CHECK(report::amount(1, "touch") == "1 touch");
  CHECK(report::amount(1'234'000, "case") == "1,234,000 cases");
  CHECK(report::amount(100'000, "case") == "100,000 cases");
}

TEST_CASE("a report counts the boards and names the faults of anyone's set", "[report]") {
  const Scratch scratch;
  write_solved_case(scratch, "set/a", example_board());
  write_solved_case(scratch, "set/b", ~Board(3));
  write_solved_case(scratch, "set/c", Board(3));
  write_solved_case(scratch, "set/tied", Board(4));
  write_solved_case(scratch, "set/unsolvable", grid_of<Board>(".***/****/****/****"));
  scratch.write("set/b.out", "X..\n...\n...\n");
  scratch.write("set/z.in", "no board\n");

  const Round round = round_in(scratch);
  const report::Statistics statistics = report::statistics_of(round);
  CHECK(statistics.name == "set");
  CHECK(statistics.boards == 5);
  CHECK_FALSE(statistics.is_sampled());
  CHECK(statistics.sizes.at(3).by_touches == std::map<int, std::uint64_t>{{0, 1}, {3, 1}, {5, 1}});
  CHECK(statistics.sizes.at(3).median() == 3);
  CHECK(statistics.sizes.at(4).cases() == 2);
  CHECK(statistics.sizes.at(4).by_touches == std::map<int, std::uint64_t>{{4, 1}});
  SolverSet caught;
  for (const Board& board : {example_board(), Board(3)}) {
    caught |= caught_by(board);
  }
  CHECK(statistics.strength().caught == caught);
  std::string faulty;
  for (const report::ShownCase& item : statistics.shown)
    faulty += item.faulty ? item.name + " " : "";
  CHECK(faulty == "b tied unsolvable ");

  const std::string page = report::page(round, statistics, {});
  for (const char* part : {"<b>6</b> cases", "<li>b: the answer", "<li>tied: ", "<li>unsolvable: ",
                           "<li>z: ", "Tied at 4 touches", "Unsolvable", "no manifest"}) {
    CHECK_THAT(page, contains(part));
  }
  CHECK_THAT(page, !contains("No faults"));
  CHECK_THAT(page, contains("<b>✗ Faulty</b> the answer"));
  CHECK_THAT(page, contains(R"(<a href="#case-1">Show</a>)") && !contains("#case-5"));
  // The sound cases are of size 3, and the witnesses there are all of its boards.
  SolverSet reachable;
  for (std::uint64_t bits = 0; bits < 512; ++bits)
    reachable |= caught_by(grid_from_bits<Board>(3, bits));
  CHECK_THAT(page, contains(fmt::format(" {}, as the set lacks the right boards",
                                        report::amount((reachable & ~caught).count(), "solver"))));
  const SolverSet others = solvers_tried_at(Recipe().sizes) & ~reachable;
  CHECK_THAT(page, contains(fmt::format(" {}, as the set lacks their sizes",
                                        report::amount(others.count(), "solver"))));
  // No solver of this kind fails at size 3.
  CHECK_THAT(page, contains("<b>early exits</b> 0 of "));
}

TEST_CASE("a set of unsolvable boards has a report without a plot", "[report]") {
  const Scratch scratch;
  write_solved_case(scratch, "set/1", grid_of<Board>(".***/****/****/****"));
  CHECK_THAT(page_of(report::statistics_of(round_in(scratch))), contains("nothing to plot"));
}

TEST_CASE("a sample holds every size, the faulty cases and each solver's first catcher",
          "[report]") {
  const Scratch scratch;
  REQUIRE(scratch
              .run("fillsquare generate --count 2600 --size 6..8 --seed 3 --out set && "
                   "rm set/manifest.json set/cases.jsonl && cp set/2599.out set/2600.out")
              .status == 0);
  write_solved_case(scratch, "set/2598", ~Board(8));  // No random board needs no touch.
  const SharedSet opened_corpus = open_set(scratch / "set");
  const TestSet& set = *opened_corpus;
  const report::Statistics statistics = report::statistics_of(Round(set), {.run = {.threads = 3}});
  CHECK(statistics.boards == 2600);
  REQUIRE(statistics.shown.size() == report::max_shown_cases);
  CHECK(statistics.shown.back().name == "2600");
  CHECK(statistics.shown.back().faulty);
  CHECK(statistics.shown[statistics.shown.size() - 2].name == "2598");

  std::set<std::size_t> shown;
  std::map<int, int> by_size;
  for (const report::ShownCase& item : statistics.shown) {
    shown.insert(item.index);
    ++by_size[item.board.size()];
  }
  for (const int size : {6, 7, 8}) CHECK(by_size[size] > 600);
  SolverSet caught;
  for (std::size_t index = 0; index + 1 < set.size(); ++index) {
    const SolverSet fresh = caught_by(set.input(index, own_dialect()).boards[0],
                                      solvers_tried_at(Recipe().sizes) & ~caught);
    if (fresh.any()) CHECK(shown.contains(index));
    caught |= fresh;
  }
  CHECK(statistics.strength().caught == caught);

  const std::string page = report::page(Round(set), statistics, {});
  CHECK(page.find("A sample of 2,000 of the 2,600 cases") != std::string::npos);
  CHECK((page ==
         report::page(Round(set), report::statistics_of(Round(set), {.run = {.threads = 1}}), {})));
}

TEST_CASE("families past the limit are counted as one", "[report]") {
  const Scratch scratch;
  std::string records;
  for (int i = 1; i <= 20; ++i) {
    write_solved_case(scratch, fmt::format("set/{:03}", i), grid_from_bits<Board>(3, i));
    records +=
        fmt::format(R"({{"name":"{0:03}","size":3,"family":"f{0}","touches":0,"margin":null}})"
                    "\n",
                    i);
  }
  scratch.write("set/cases.jsonl", records);
  scratch.write("set/manifest.json", to_json(Manifest{.total = 20, .count = 20}));
  const report::Statistics statistics = report::statistics_of(round_in(scratch));
  CHECK(statistics.families.size() == report::max_families + 1);
  CHECK(statistics.families.back() == "all others");
  CHECK(statistics.sizes.at(3).by_family.at(report::max_families) == 4);
}

TEST_CASE("the longest of everything fits in the page's limit", "[report]") {
  const std::string text(5000, '"');
  const int size = GENERATE(1, 15, 32);
  report::Statistics statistics{
      .review = {.audit = {.faulty_cases = 1,
                           .strength = {Recipe().sizes, {}, solvers_tried_at(Recipe().sizes)}},
                 .case_faults = std::vector(max_listed_faults, CaseFault{0, text}),
                 .case_fault_count = 1'000'000'000},
      .name = text,
      .boards = 1'000'000'000,
      .families = std::vector(report::max_families + 1, text)};
  for (int n = 1; n <= max_size; ++n) {
    for (std::size_t f = 0; f <= report::max_families; ++f)
      statistics.sizes[n].by_family[f] = 1'000'000;
    for (int touches = 0; touches <= n * n; ++touches) statistics.sizes[n].by_touches[touches] = 1;
  }
  const report::ShownCase item{999'999'999,
                               0,
                               text,
                               report::max_families,
                               true,
                               chequered<Board>(size),
                               Solution{chequered<Pattern>(size), 100},
                               solvers_tried_at(Recipe().sizes),
                               text};
  const std::size_t each = report::max_case_bytes(statistics, item);
  statistics.shown.assign(std::min(report::max_shown_cases, report::max_shown_bytes / each), item);

  CHECK(statistics.shown.size() >= 300);
  const std::string page = page_of(statistics);
  const std::size_t cards = page.rfind("</article>") - page.find("<article");
  CHECK(cards <= each * statistics.shown.size());
  CHECK(page.size() - cards <= report::max_page_bytes - report::max_shown_bytes);
}

TEST_CASE("a board is drawn as runs of cells, up to the last column of the largest", "[report]") {
  Board board(max_size);
  board.set_row(0, 0x8000'000D);
  board.set_row(31, full_row(max_size));
  CHECK(report::runs_path(board) == "M0 0h1M2 0h2M31 0h1M0 31h32");
}

TEST_CASE("the plot puts each size's median at its height", "[report]") {
  report::Statistics statistics{};
  statistics.sizes[3].by_touches = {{1, 1}, {4, 1}};
  statistics.sizes[6].by_touches = {{5, 1}, {15, 1}, {20, 1}};
  const std::string plot = page_of(statistics);
  CHECK_THAT(plot, contains("Size 3: 1 to 4 touches, median 2.5"));
  CHECK_THAT(plot, contains("Size 6: 5 to 20 touches, median 15"));
  CHECK_THAT(plot, contains(R"(<svg x="25.00%" y="87.50%">)"));
  CHECK_THAT(plot, contains(R"(<svg x="75.00%" y="25.00%">)"));
}

}  // namespace fillsquare::test
