// `generate` as users run it: to a stream, to a folder and in shards.
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "fillsquare/generate.hpp"
#include "fillsquare/text.hpp"
#include "measure.hpp"
#include "peers.hpp"
#include "support/files.hpp"
#include "support/pipeline.hpp"
#include "support/words.hpp"

namespace fillsquare::bench {
namespace {

Job generating(const std::string& arguments) {
  return [line = program("generate --seed 1 " + arguments)] { shell(line); };
}

void stream_row(int size, double goal) {
  constexpr int count = 4'000'000;
  const auto on = [&](int threads) {
    return generating(
        fmt::format("--size {} --count {} --threads {} --out -", size, count, threads));
  };
  // Two separate processes measure the speed-up that the machine allows during this run.
  const Job two_processes = [&] { in_parallel(2, 2, [&](std::size_t) { on(1)(); }); };
  const std::vector<double> seconds = race(15, {on(1), on(2), two_processes});
  const double each = seconds[0] / count;
  shell(fmt::format("test $({} generate --quiet --size {} --count 10000 --out - | wc -l) = 10000",
                    shell_word(FILLSQUARE_PROGRAM), size));
  print_row({std::to_string(size), rounded(each * 1e9),
             at_least(baseline_seconds(size) / each, goal), at_least(seconds[0] / seconds[1], 1.6),
             rounded(2 * seconds[0] / seconds[2])});
}

struct NamedText {
  std::string name;
  std::string text;
};

void write_bare(const std::vector<NamedText>& files, const std::string& folder, int threads) {
  make_folders(folder);
  const Descriptor place = open_file(folder, O_RDONLY);
  in_parallel(files.size(), threads, [&](std::size_t i) {
    const Descriptor file(::openat(place.get(), files[i].name.c_str(), O_WRONLY | O_CREAT, 0666));
    if (!write_all(file.get(), files[i].text)) throw_file_error("write", files[i].name);
  });
  require(::syncfs(place.get()) == 0, "the files are flushed");
}

}  // namespace

void bench_stream() {
  print_heading("`generate --out -`: whole cases, to /dev/null",
                {"size", "ns a case, one thread", "times the baseline's solving",
                 "two threads over one", "two processes over one"});
  stream_row(9, 25);
  stream_row(15, 3000);

  print_heading("`generate --out -`: sizes 3..15", {"measure", "result"});
  const std::string many = "--count 20000000 --out -";
  print_row({"peak MiB for 20 million cases",
             at_most(peak_kib(program("generate --seed 1 " + many)) / 1024, 16)});
  print_row(
      {"ns a case, one thread", rounded(race(2, {generating(many + " --threads 1")})[0] * 50)});
}

void bench_suite() {
  constexpr int millions = 10;
  std::string subtasks;
  for (int i = 0; i < 99; ++i) subtasks += fmt::format(" --subtask 3..{}:1", 3 + i % 13);
  int run = 0;
  const std::vector<double> seconds =
      race(5,
           {generating(fmt::format("--count {} --threads 1 --out -", millions * 1'000'000)),
            generating("--suite contest --out -"),
            generating("--suite contest --dialect poj3279 --out -"),
            [&] { shell(program(fmt::format("init round-{} --seed 1{}", ++run, subtasks))); }},
           {}, child_cpu_seconds_for);
  print_heading("Suites", {"job", "CPU seconds", "as long as"});
  const auto in_cases = [&](int job) {
    return at_most(millions * seconds[job] / seconds[0], 15) + " million plain cases";
  };
  print_row({"`--suite contest`", rounded(seconds[1]), in_cases(1)});
  print_row({"the same for `poj3279`", rounded(seconds[2]), in_cases(2)});
  print_row({"`init` with 99 subtasks over 13 ranges", rounded(seconds[3]),
             at_most(seconds[3] / seconds[1], 3) + " times `--suite contest`"});
}

// Nothing is deleted between the runs: ext4 creates files far more slowly just after many were.
void bench_folder() {
  constexpr int count = 50'000;
  const int threads = thread_count({});
  std::vector<NamedText> files;
  generate({.seed = 1, .count = count}, [&](const Case& each) {
    files.push_back({each.name + ".in", to_text(each.board)});
    files.push_back({each.name + ".out", to_text(each.solution.pattern)});
  });
  int run = 0;
  const std::vector<double> seconds =
      race(5,
           {[&] { write_bare(files, fmt::format("bare-{}", ++run), threads); },
            [&] { generating(fmt::format("--count {} --out ours-{}", count, run))(); }},
           ::sync);
  for (const NamedText& file : files) {
    require(read_file("ours-1/" + file.name) == file.text, "the folder holds the recipe's cases");
  }
  print_heading("`generate` to a folder", {"measure", "result"});
  print_row({"µs a case, 50,000 cases", rounded(seconds[1] / count * 1e6)});
  print_row(
      {"times a bare open/write/close loop, flushed", at_most(seconds[1] / seconds[0], 1.25)});

  const double whole = seconds_for(generating("--count 1000000 --out whole"));
  double slowest = 0;
  for (const int shard : {1, 9, 40, 55, 85, 100}) {
    const Job part = [&] {
      generating(fmt::format("--count 1000000 --shard {}/100 --out shard-{}", shard, ++run))();
    };
    slowest = std::max(slowest, race(2, {part})[0]);
  }
  print_row({"seconds for a million cases", rounded(whole)});
  print_row({"slowest of six of its 100 shards, % of that", at_most(100 * slowest / whole, 3)});
}

}  // namespace fillsquare::bench
