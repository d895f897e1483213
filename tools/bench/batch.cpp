// `stress` with many boards to a run, against one process for each.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "measure.hpp"
#include "support/files.hpp"
#include "support/words.hpp"

namespace fillsquare::bench {
namespace {

std::string stress_of(int boards, const std::string& solver) {
  return program(fmt::format("stress --size 6..8 --seed 1 --jobs 2 --count {} {}", boards, solver));
}

/// The solver, but with one more touch on about one board in 100,000.
std::string with_rare_bug(std::string source) {
  const std::size_t place = source.rfind("  for (int r = 0; r < size; ++r) {");
  require(place != std::string::npos, "the solver ends by printing its rows");
  return "#define BATCH\n" + source.insert(place, R"(
  Row hash = 1;
  for (int r = 0; r < size; ++r) hash = (hash ^ hash >> 29 ^ dark[r]) * 0x9E3779B97F4A7C15;
  if ((hash >> 20) % 100000 == 0) best[0] ^= 1;
)");
}

}  // namespace

void bench_batch() {
  constexpr int few = 5'000;
  constexpr int many = 1'000'000;
  const std::string batch = "--dialect batch -- " + shell_word(BENCH_BATCH_SOLVER);
  const std::vector<double> seconds =
      race(3, {[] { shell(stress_of(few, "-- " + shell_word(BENCH_SOLVER))); },
               [&] { shell(stress_of(many, batch)); }});

  shell(fmt::format(
      R"(echo {0} >ready; {1} generate --quiet --size 6..8 --count {0} --out - | sed -E 's/.*"input":"([^"]*)\\n".*/\1/; s/\\n/\n/g' >>ready)",
      many, shell_word(FILLSQUARE_PROGRAM)));
  const Job alone = [] { shell(shell_word(BENCH_BATCH_SOLVER) + " <ready >/dev/null"); };
  const std::vector<double> bare =
      race(3, {alone, [&] { in_parallel(2, 2, [&](std::size_t) { alone(); }); }});
  ::setenv("XDG_CACHE_HOME", std::filesystem::absolute("cache").c_str(), 1);
  write_file("rare.cpp", with_rare_bug(read_file(BENCH_SOLVER_SOURCE)));
  int found = 0;
  double longest = 0;
  for (int seed = 1; seed <= 10; ++seed) {
    longest = std::max(
        longest, seconds_for([&] {
          shell(
              program(fmt::format(
                  "stress --size 6..8 --jobs 2 --dialect batch --seed {0} --save found{0} rare.cpp",
                  seed)) +
              " || true");
        }));
    found += std::filesystem::exists(fmt::format("found{}/failure.in", seed)) ? 1 : 0;
  }

  print_heading("`stress --dialect batch`: a small C++ solver, sizes 6..8, two jobs",
                {"measure", "result"});
  print_row({"boards a second", rounded(many / seconds[1])});
  print_row(
      {"times those of one process each", at_least(many / seconds[1] / (few / seconds[0]), 50)});
  print_row(
      {"% of the solver alone on a ready file, on one core", rounded(100 * bare[0] / seconds[1])});
  print_row({"the same on both cores", at_least(50 * bare[1] / seconds[1], 70)});
  print_row({"peak MiB after one and five million boards",
             fmt::format("{} and {}", rounded(peak_kib(stress_of(many, batch)) / 1024),
                         rounded(peak_kib(stress_of(5 * many, batch)) / 1024))});
  print_row({"of ten seeds, those that find a bug on one board in 100,000", at_least(found, 10)});
  print_row({"the most seconds that this took, with shrinking", rounded(longest)});
}

}  // namespace fillsquare::bench
