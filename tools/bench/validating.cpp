// `verify`, `check`, `report` and `judge`, against bare loops and other commands.
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "measure.hpp"
#include "support/files.hpp"
#include "support/pipeline.hpp"
#include "support/words.hpp"

namespace fillsquare::bench {
namespace {

Job running(const std::string& arguments) {
  return [line = program(arguments)] { shell(line); };
}

std::string corpus_of(int count) {
  std::string folder = fmt::format("set-{}", count);
  shell(program(fmt::format("generate --seed 1 --count {} --out {}", count, folder)));
  return folder;
}

void read_bare(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() != ".jsonl") names.push_back(entry.path().filename());
  }
  const Descriptor place = open_file(folder, O_RDONLY);
  in_parallel(names.size(), thread_count({}), [&](std::size_t i) {
    const Descriptor file(::openat(place.get(), names[i].c_str(), O_RDONLY));
    std::array<char, 4096> bytes;
    if (::read(file.get(), bytes.data(), bytes.size()) <= 0) throw_file_error("read", names[i]);
  });
}

void spawn_and_wait(std::vector<std::string> command, const std::string& input) {
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  ::posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  std::vector<char*> words(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();
  pid_t child = 0;
  int status = ::posix_spawn(&child, words[0], &actions, nullptr, words.data(), environ);
  ::posix_spawn_file_actions_destroy(&actions);
  require(status == 0 && ::waitpid(child, &status, 0) == child && status == 0,
          command[0] + " succeeds");
}

}  // namespace

// Each command exits 0 only if every case passes, so `shell` checks the answers.
void bench_validate() {
  constexpr int few = 100'000;
  constexpr int many = 1'000'000;
  const std::string small = corpus_of(few);
  const std::string large = corpus_of(many);
  for (const std::string& folder : {small, large})
    shell(fmt::format("mkdir {0}-outputs && find {0} -name '*.out' -exec ln -t {0}-outputs {{}} +",
                      folder));
  print_heading(
      "`verify` and folder `check`: sizes 3..15, files cached",
      {"command", "µs a case, 100,000 cases", "times a bare read loop",
       "time for ten times as many", "the same for the bare loop", "bytes for each further case"});
  for (const std::string command : {"verify", "check"}) {
    const auto on = [&](const std::string& folder) {
      return fmt::format("{} {} {}", command, folder,
                         command == "check" ? folder + "-outputs" : "");
    };
    const std::vector<double> seconds = race(7, {[&] { read_bare(small); }, running(on(small))});
    const std::vector<double> longer = race(2, {[&] { read_bare(large); }, running(on(large))});
    const double more_kib = peak_kib(program(on(large))) - peak_kib(program(on(small)));
    print_row({command, rounded(seconds[1] / few * 1e6),
               at_most(seconds[1] / seconds[0], command == "verify" ? 1.5 : 2),
               rounded(longer[1] / seconds[1]), rounded(longer[0] / seconds[0]),
               at_most(more_kib * 1024 / (many - few), 200)});
  }
}

void bench_validate_stream() {
  constexpr int count = 4'000'000;
  const auto recipe = [](int cases) {
    return fmt::format("generate --seed 1 --count {} --threads 1 --out -", cases);
  };
  shell(fmt::format("{0} {1} >stream && {0} {2} >short", shell_word(FILLSQUARE_PROGRAM),
                    recipe(count) + " --quiet", recipe(count / 10) + " --quiet"));
  shell(R"(sed 's/"size.*"output"/"output"/' stream >outputs)");
  print_heading(
      "`verify` and `check` on JSON Lines: 4,000,000 cases of sizes 3..15",
      {"command", "µs a case, one thread", "times `generate`", "two threads, % of two processes"});
  for (const std::string command : {"verify stream", "check stream outputs"}) {
    const Job alone = running(command + " --threads 1");
    const std::vector<double> seconds =
        race(2, {running(recipe(count)), alone, running(command + " --threads 2"),
                 [&] { in_parallel(2, 2, [&](std::size_t) { alone(); }); }});
    print_row({command, rounded(seconds[1] / count * 1e6),
               at_most(seconds[1] / seconds[0], command.starts_with("verify") ? 25 : 20),
               at_least(50 * seconds[3] / seconds[2], 85)});
  }
  print_heading("`verify` on JSON Lines, one thread", {"measure", "result"});
  const double more_kib = peak_kib(program("verify stream --threads 1")) -
                          peak_kib(program("verify short --threads 1"));
  print_row({"bytes for each further case", at_most(more_kib * 1024 / (count * 0.9), 64)});
  shell(fmt::format(
      "{} generate --quiet --seed 1 --count 100000 --size 9 --touches 4 --out - >narrow",
      shell_word(FILLSQUARE_PROGRAM)));
  print_row({"µs a case for 100,000 of `--size 9 --touches 4`",
             rounded(seconds_for(running("verify narrow --threads 1")) * 10)});
}

void bench_start_up() {
  shell(program("generate --seed 1 --size 15 --count 1 --out one"));
  const Job empty = [] { spawn_and_wait({BENCH_EMPTY}, "/dev/null"); };
  const Job check = [] {
    spawn_and_wait({FILLSQUARE_PROGRAM, "check", "--quiet", "one/001.in", "one/001.out"},
                   "/dev/null");
  };
  const std::vector<double> seconds = race(500, {empty, check});
  print_heading("Start-up: `check` on one board of size 15",
                {"ms", "an empty C++ program, ms", "times that"});
  print_row(
      {rounded(seconds[1] * 1e3), rounded(seconds[0] * 1e3), rounded(seconds[1] / seconds[0])});
}

void bench_size_32() {
  constexpr int count = 200;
  const std::string generate =
      fmt::format("generate --seed 1 --size 32 --count {} --threads 1 --out ", count);
  shell(program(generate + "large"));
  const std::vector<double> seconds =
      race(5,
           {running(generate + "-"), running("verify large --threads 1"),
            running("report large --threads 1 --force --out large.html")},
           {}, child_cpu_seconds_for);
  print_heading(fmt::format("Size 32: {} cases on one thread", count),
                {"command", "CPU ms a case", "times `generate`"});
  const auto each = [&](int job) { return rounded(seconds[job] / count * 1e3); };
  print_row({"generate", each(0), "1"});
  print_row({"verify", each(1), at_most(seconds[1] / seconds[0], 15)});
  print_row({"report", each(2), at_most(seconds[2] / seconds[0], 60)});
}

void bench_judge() {
  constexpr int count = 2000;
  const std::string folder = corpus_of(count);
  const std::string solver = shell_word(BENCH_SOLVER);
  const Job loop = [&] {
    shell(fmt::format(R"(for input in {}/*.in; do timeout 2 {} <"$input" >got &&
                         cmp -s got "${{input%.in}}.out" || exit 1; done)",
                      folder, solver));
  };
  const Job bare = [&] {
    in_parallel(count, 2, [&](std::size_t i) {
      spawn_and_wait({BENCH_SOLVER}, fmt::format("{}/{:04}.in", folder, i + 1));
    });
  };
  const std::vector<double> seconds =
      race(5, {loop, bare, running(fmt::format("judge {} --jobs 2 -- {}", folder, solver))});
  const auto stress_kib = [&](int runs) {
    return peak_kib(program(
        fmt::format("stress --seed 1 --count {} --duration 3600 --jobs 2 -- {}", runs, solver)));
  };
  print_heading("`judge` and `stress`: a small C++ solver, two jobs", {"measure", "result"});
  print_row({"runs a second", rounded(count / seconds[2])});
  print_row({"times a shell loop of `timeout` and `cmp`", at_least(seconds[0] / seconds[2], 5)});
  print_row({"the same for bare spawning on two threads", rounded(seconds[0] / seconds[1])});
  print_row({"peak MiB after 10,000 and 100,000 runs",
             fmt::format("{} and {}", rounded(stress_kib(10'000) / 1024),
                         rounded(stress_kib(100'000) / 1024))});
}

void bench_grade() {
  constexpr int count = 2000;
  constexpr int class_size = 30;
  ::setenv("XDG_CACHE_HOME", std::filesystem::absolute("cache").c_str(), 1);
  const std::string source = read_file(BENCH_SOLVER_SOURCE);
  write_file("solver.cpp", source);
  const std::string judge = fmt::format("judge {} --jobs 2 ", corpus_of(count));
  const std::vector<double> seconds =
      race(7, {running(judge + "-- " + shell_word(BENCH_SOLVER)),
               running(judge + "solver.cpp --no-sandbox"), running(judge + "solver.cpp")});

  // Each differs from the others, so that each is compiled. In accepted/, a failure is exit 1.
  for (int i = 0; i < class_size; ++i) {
    write_file(fmt::format("class/accepted/{}.cpp", i), fmt::format("// {}\n{}", i, source));
  }
  shell(program("generate --seed 1 --suite contest --out contest"));
  const Job grade = running("grade contest class --jobs 2");
  double cpu = 0;
  const double wall = seconds_for([&] { cpu = child_cpu_seconds_for(grade); });
  const auto last_written = std::filesystem::last_write_time("cache/fillsquare");
  const double again = seconds_for(grade);
  require(last_written == std::filesystem::last_write_time("cache/fillsquare"),
          "a second grading compiles nothing");

  // These are all alike, so that they are compiled once and the time is that of the rest.
  const auto class_of = [&](int students) {
    for (int i = 0; i < students; ++i)
      write_file(fmt::format("class-{}/accepted/{}.cpp", students, i), source);
    return running(fmt::format("grade contest class-{} --jobs 2", students));
  };
  const std::vector<double> by_size = race(2, {class_of(class_size), class_of(10 * class_size)});

  print_heading("The sandbox and `grade`: a small C++ solver, two jobs", {"measure", "result"});
  print_row({"sandboxed runs a second", rounded(count / seconds[2])});
  print_row(
      {"their time over that of the source without the sandbox", rounded(seconds[2] / seconds[1])});
  print_row({"their time over that of a plain command", rounded(seconds[2] / seconds[0])});
  print_row({"seconds to grade 30 submissions on 60 cases", rounded(wall)});
  print_row({"% of two cores busy meanwhile", at_least(50 * cpu / wall, 85)});
  print_row({"seconds to grade them again, compiling nothing", rounded(again)});
  print_row({"time for 300 submissions over that for 30", at_most(by_size[1] / by_size[0], 11)});
}

}  // namespace fillsquare::bench
