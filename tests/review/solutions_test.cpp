// How a round's solutions are found and timed.
#include "round/round_bench.hpp"

namespace fillsquare::test {
namespace {

/// Spins for so much CPU time at size 2, and for so much at size 3.
std::string slow_solution(double at_two, double at_three) {
  std::string source = read_file(source_path("tools/solvers/chase.cpp"));
  source.insert(
      source.find("  Rows dark{};"),
      fmt::format(
          "while (size > 1 && std::clock() < CLOCKS_PER_SEC * (size == 2 ? {} : {})) {{}}\n",
          at_two, at_three));
  return "#include <ctime>\n" + source;
}

}  // namespace

TEST_CASE("a solution is timed on the largest tests of each subtask", "[review]") {
  const RoundBench bench("time_limit = 0.3\nsubtasks = ['1:40', '1..3:60']");
  bench.passes("fillsquare update r");
  bench.write("r/solutions/partially_accepted/slow.cpp", slow_solution(0.36, 9));
  CHECK_THAT(bench.passes("fillsquare verify r"),
             contains("slow.cpp  TLE   40 points  over 0.45 s") && !contains("too near"));
}

TEST_CASE("an accepted solution that is too slow is never told to lower the limit", "[review]") {
  const RoundBench bench("time_limit = 0.3\nsizes = '1..2'");
  bench.passes("fillsquare update r");
  bench.write("r/solutions/accepted/slow.cpp", slow_solution(0.33, 0));
  CHECK_THAT(bench.play("fillsquare verify r").out, contains("slow.cpp is expected to be AC") &&
                                                        !contains("too slow should") &&
                                                        !contains("time_limit = 0."));
}

TEST_CASE("without its solutions a round is ready only as far as it was checked", "[review]") {
  const RoundBench bench("sizes = '1..2'");
  bench.passes("fillsquare update r");
  bench.write("r/solutions/accepted/broken.cpp", "This does not compile.");
  const std::string words = "r is ready but for its solutions, which were not run";
  CHECK_THAT(bench.passes("fillsquare verify r --no-solutions"), contains(words));
  CHECK_THAT(bench.passes("fillsquare report r --no-solutions --out -"), contains(words));
  CHECK(bench.play("fillsquare verify r").status == 1);
  CHECK(bench.play("fillsquare verify r/tests --no-solutions").status == 2);
}

TEST_CASE("a crash on a small test is seen although a large one has timed out", "[review]") {
  const RoundBench bench("time_limit = 0.1\nsizes = '1..2'");
  bench.add_solution("time_limit_exceeded/a.cpp",
                     "for (volatile int i = 0;; i = 1) {} } else if (size == 1) { std::abort();");
  const Outcome outcome = bench.play("fillsquare verify r");
  CHECK_THAT(outcome.out, contains("a.cpp is expected to be TLE, but got TLE, RE"));
}

TEST_CASE("what compilers and editors leave among the solutions is named and passed over",
          "[review]") {
  const RoundBench bench("sizes = '1..2'");
  bench.passes("fillsquare update r");
  bench.add_solution("accepted/chase.cpp");
  const std::vector<std::string> names = {"a.out", "Chase.class", "#chase.py#", "chase.bak",
                                          "chase"};
  for (const std::string& name : names) bench.write("r/solutions/accepted/" + name, "junk");
  bench.write("r/solutions/a.out", "junk");
  const Outcome outcome =
      bench.play("fillsquare verify r && fillsquare export r --format kattis --out a");
  CHECK(outcome.status == 0);
  for (const std::string& name : names)
    CHECK_THAT(outcome.err, contains("r/solutions/accepted/" + name + " is no source"));
  CHECK(bench.files("a/submissions/accepted").size() == 2);

  // This may be a solution, which must not go unchecked.
  bench.write("r/solutions/accepted/chase.hs", "main = return ()");
  CHECK(bench.play("fillsquare verify r").status == 2);
}

TEST_CASE("a problem whose judge has no bound gets ten boards to a test", "[review]") {
  const RoundBench bench;
  for (const auto& [dialect, tests] : std::map<std::string, std::size_t>{{"hdu1882", 3},
                                                                         {"hackercup2011", 3},
                                                                         {"poj1222", 3},
                                                                         {"aoj0131", 3},
                                                                         {"uva10309", 3},
                                                                         {"poj1681", 2},
                                                                         {"batch", 1}}) {
    CAPTURE(dialect);
    const std::string size = dialect == "poj1222" ? "5x6" : "10";
    bench.passes(
        fmt::format("fillsquare generate --count 30 --size {1} --dialect {0} --out {0} && "
                    "fillsquare export {0} --size {1} --format flat --out {0}-flat",
                    dialect, size));
    // Two files for each test, and the record.
    CHECK(bench.files(dialect + "-flat").size() == 2 * tests + 1);
  }
}

TEST_CASE("a test that fails only as a whole is reported as that, and no board is blamed",
          "[review]") {
  const RoundBench bench;
  bench.passes("fillsquare generate --seed 1 --size 3 --count 8 --dialect batch --out set");
  bench.write("class/slow.sh",
              "input=$(cat); ((${input%%[!0-9]*} > 4)) && while :; do :; done\n"
              "fillsquare solve --dialect batch <<<\"$input\"");
  const std::string judge = "fillsquare judge set --time-limit 0.5 ";
  const Outcome outcome = bench.play(judge + "-- bash class/slow.sh");
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out,
             contains("test 1  TLE  0.5") && contains("8 boards fails only as a whole") &&
                 contains("8 cases: 8 TLE") && contains("slowest: test 1, of 8 boards (0.5") &&
                 contains("--boards-per-test"));
  CHECK_THAT(outcome.out,
             !contains("001") && !contains("minimum") && !contains("failures by size"));
  bench.passes(judge + "--boards-per-test 4 -- bash class/slow.sh");
}

}  // namespace fillsquare::test
