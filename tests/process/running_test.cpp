// Solvers that misbehave, through the real program.
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <nlohmann/json.hpp>

#include "harness/arena.hpp"
#include "harness/catch.hpp"
#include "process/descendants.hpp"

namespace fillsquare::test {
namespace {

struct Judged {
  std::string verdict;
  std::string reason;
  std::string errors;
  double cpu_seconds;
  double memory_mib;
};

/// What `judge` says of the example board. `rest` is the limits, `--` and the solver. With one job,
/// a failure is not run a second time.
Judged judged(const std::string& rest, const Arena& arena = {}) {
  const Outcome outcome = arena.play("fillsquare judge one --json --jobs 1 " + rest);
  INFO(outcome.err);
  const auto json = nlohmann::json::parse(outcome.out);
  CHECK(outcome.status == (json.at("verdict") == "AC" ? 0 : 1));
  return {json.at("verdict"), json.at("reason"), json.value("stderr", ""), json.at("cpu_seconds"),
          json.at("memory_mib")};
}

/// Checks that `solver` passes a size of each kind within the default memory limit.
void check_runtime(const std::string& tool, const std::string& prepare, const std::string& solver) {
  const Arena arena;
  if (!arena.has_tool(tool)) return;
  const Outcome outcome =
      arena.play(fmt::format("{} && fillsquare generate --quiet --seed 1 --size 3,5,9,15 --count 4 "
                             "--out four && fillsquare judge four --time-limit 60 -- {}",
                             prepare, solver));
  INFO(outcome.err);
  CHECK_THAT(outcome.out, contains("4 cases: 4 AC"));
}

}  // namespace

TEST_CASE("endless output is OLE, and 1 MiB is still allowed", "[judge]") {
  CHECK(judged("-- yes").verdict == "OLE");
  // The answer has 12 bytes.
  CHECK(judged(R"(-- sh -c 'chase; yes "" | head -c 1048564')").verdict == "AC");
  CHECK(judged(R"(-- sh -c 'chase; yes "" | head -c 1048565')").verdict == "OLE");
}

TEST_CASE("3 MB on stderr do not harm a right answer, and only their end is kept", "[judge]") {
  CHECK(judged("-- sh -c 'yes | head -c 3000000 >&2; chase'").verdict == "AC");
  const Judged crash = judged(R"(-- sh -c 'seq 400000 >&2; printf "\033[2Jlast" >&2; exit 1')");
  CHECK(crash.reason == R"(exit status 1; stderr ends: 399999 | 400000 | \x1b[2Jlast)");
  CHECK(crash.errors.size() < 3000);
}

TEST_CASE("a solver may ignore stdin, read it to its end, or open it by name", "[judge]") {
  CHECK(judged(R"(-- printf 'X..\n..X\nX..\n')").verdict == "AC");
  CHECK(judged("-- sh -c 'cat | chase'").verdict == "AC");
  CHECK(judged("-- sh -c 'chase </dev/stdin >/dev/stdout'").verdict == "AC");
  CHECK(judged("-- true").verdict == "PE");
}

TEST_CASE("a right answer with a bad ending is RE", "[judge]") {
  const Judged status = judged("-- sh -c 'chase; exit 3'");
  CHECK(status.verdict == "RE");
  CHECK(status.reason == "exit status 3");
  CHECK(judged("-- sh -c 'chase; kill -SEGV $$'").reason == "killed by signal 11 (SIGSEGV)");
  // Its process group holds nothing of ours.
  CHECK(judged("-- sh -c 'kill 0'").reason == "killed by signal 15 (SIGTERM)");
}

TEST_CASE("the reason for RE skips stack frames", "[judge]") {
  CHECK(judged(R"(-- sh -c 'printf "Index 3\n\tat a\n\tat b\n\tat c\n" >&2; exit 1')").reason ==
        "exit status 1; stderr ends: Index 3");
}

TEST_CASE("a busy solver is TLE though it ignores SIGTERM, and its CPU time is told", "[judge]") {
  const std::string solver = GENERATE(R"(sh -c 'trap "" TERM; while :; do :; done')",
                                      "sh -c 'sh -c \"while :; do :; done\"; chase'");
  const Judged busy = judged("--time-limit 0.1 -- " + solver);
  CHECK(busy.verdict == "TLE");
  CHECK(busy.reason == "used more than 0.1 s of CPU");
  CHECK(busy.cpu_seconds > 0.1);
}

TEST_CASE("sleeping is not CPU time", "[judge]") {
  CHECK(judged("--time-limit 0.2 -- sh -c 'sleep 0.3; chase'").verdict == "AC");
}

TEST_CASE("sleepers are TLE and are all ended, in another session too", "[judge]") {
  const Arena arena;
  const Judged asleep =
      judged("--time-limit 0.1 -- sh -c 'setsid sleep 100 & echo $$ $! >pids; sleep 100'", arena);
  CHECK(asleep.verdict == "TLE");
  CHECK_THAT(asleep.reason, contains("1.2 s on the wall clock"));
  CHECK_FALSE(arena.read("pids").empty());
  CHECK(arena.survivors().empty());
}

TEST_CASE("a right answer may leave children behind, which are ended", "[judge]") {
  const Arena arena;
  CHECK(judged("-- sh -c 'sleep 100 & a=$!; setsid sleep 100 & echo $a $! >pids; chase'", arena)
            .verdict == "AC");
  CHECK_FALSE(arena.read("pids").empty());
  CHECK(arena.survivors().empty());
}

TEST_CASE("400 MB under a limit of 128 MiB is MLE, also behind a shell", "[judge]") {
  const std::string solver = GENERATE("quirky hold 400 100", "sh -c 'quirky spike 400; chase'");
  const Judged hog = judged("--time-limit 30 --memory-limit 128 -- " + solver);
  CHECK(hog.verdict == "MLE");
  CHECK(hog.memory_mib > 128);
}

TEST_CASE("memory counts over all processes, shared pages once and brief peaks too", "[judge]") {
  const std::string limits = "--time-limit 30 --memory-limit ";
  CHECK(judged(limits + "48 -- sh -c 'quirky hold 32 100 & quirky hold 32 100'").verdict == "MLE");
  CHECK(judged(limits + "48 -- sh -c 'quirky share 32; chase'").verdict == "AC");
  CHECK(judged(limits + "4 -- quirky spike 4").verdict == "MLE");
}

TEST_CASE("one run's flood of output is not the next run's memory", "[judge]") {
  const Arena arena;
  arena.write("long.toml", "boards = 'counted'\nmost_boards = 1000000\n");
  const Outcome outcome = arena.play(
      "fillsquare generate --seed 1 --size 5 --count 3 --out set && "
      "fillsquare judge set --dialect long.toml --boards-per-test 1 --jobs 1 --time-limit 30 -- "
      "sh -c 'mkdir flooded && exec yes; exec judges batch'");
  CHECK_THAT(outcome.out, contains("3 cases: 2 AC, 1 OLE"));
}

TEST_CASE("the reported memory is the solver's, not ours", "[judge]") {
  const Judged large = judged("-- sh -c 'quirky spike 40; chase'");
  CHECK(large.memory_mib > 40);
  CHECK(large.memory_mib < 46);

  // $$ is the shell that becomes the program, and the solver notes how large that is.
  const Arena arena;
  const Outcome small =
      arena.play("exec fillsquare judge one --json -- sh -c \"grep VmRSS /proc/$$/status >ours\"");
  const double ours_mib = std::stod(arena.read("ours").substr(std::strlen("VmRSS:"))) / 1024;
  CHECK(nlohmann::json::parse(small.out).at("memory_mib").get<double>() < 0.8 * ours_mib);
}

TEST_CASE("nothing outlives the program, however it is ended", "[judge]") {
  const auto [signal, target] = GENERATE(table<int, std::string>(
      {{SIGINT, "-$!"}, {SIGTERM, "$!"}, {SIGKILL, "$!"}, {SIGKILL, "-$!"}}));
  const std::string command = GENERATE("judge one", "stress --jobs 1");
  const Arena arena;
  const Outcome outcome = arena.play(fmt::format(
      "set -m; env --default-signal fillsquare {} --time-limit 100 -- sh -c "
      "'setsid sleep 300 & echo $$ $! $PPID >new; mv new pids; sleep 300' & "
      "until [ -e pids ]; do kill -0 $! || exit; sleep 0.01; done; set +m; kill -{} -- {}; wait $!",
      command, signal, target));
  CHECK(outcome.status == 128 + signal);
  // Only after SIGKILL may the program be gone before its keepers have done their work.
  for (int wait = 0; signal == SIGKILL && wait < 30'000 && !arena.survivors().empty(); ++wait) {
    ::usleep(10'000);
  }
  CHECK(arena.survivors().empty());
}

TEST_CASE("a keeper that is killed is an error, and leaves nothing behind", "[judge]") {
  const Arena arena;
  const Outcome outcome = arena.play(
      "fillsquare judge one -- sh -c 'setsid sleep 100 & echo $$ $! >pids; kill -9 $PPID; wait'");
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.err, contains("the process that watches the solver was killed"));
  CHECK(arena.survivors().empty());
}

TEST_CASE("a solver starts alike, whatever our caller ignored or closed", "[judge]") {
  const Outcome outcome = Arena().play(
      "trap '' PIPE CHLD TERM; "
      "exec fillsquare judge one -- sh -c 'kill -PIPE $$; chase' <&- 2>&-");
  CHECK_THAT(outcome.out, contains("SIGPIPE"));
}

TEST_CASE("both ways to list children find a child", "[judge]") {
  const pid_t child = ::fork();
  if (child == 0) ::_exit(0);
  CHECK(children_of(::getpid()) == std::vector{child});
  CHECK(children_by_scan(::getpid()) == std::vector{child});
  ::waitpid(child, nullptr, 0);
  CHECK(children_of(::getpid()).empty());
}

TEST_CASE("the example solver in C++ is right up to the largest size", "[judge]") {
  CHECK_THAT(
      Arena()
          .play("fillsquare generate --quiet --seed 1 --size 1..20,31,32 --count 22 --out all && "
                "fillsquare judge all --time-limit 60 -- chase")
          .out,
      contains("22 cases: 22 AC"));
}

TEST_CASE("a right solver in Python passes", "[judge]") {
  check_runtime("python3", "true", R"(python3 "$EXAMPLES/chase.py")");
}

TEST_CASE("a right solver in Node passes", "[judge]") {
  check_runtime("node", "true", R"(node "$EXAMPLES/chase.js")");
}

TEST_CASE("a right solver in Java passes", "[judge]") {
  check_runtime("javac", R"(javac -d . "$EXAMPLES/Chase.java")", "java Chase");
}

TEST_CASE("the stack is as large as the memory limit, and threads still start", "[judge]") {
  const std::string solver = " -- sh -c 'quirky recurse 60 && chase'";
  CHECK(judged(solver).verdict == "AC");
  CHECK(judged("--memory-limit 1048576" + solver).verdict == "AC");
  CHECK(judged("--memory-limit 32" + solver).verdict != "AC");
  CHECK(judged("-- sh -c 'ulimit -s | grep -x 262144 >&2 && chase'").verdict == "AC");
  const Outcome held = Arena().play("ulimit -s 8192; fillsquare judge one" + solver);
  CHECK_THAT(held.err, contains("ulimit -Hs keeps the solver's stack to 8192 KiB"));
}

TEST_CASE("a solver gets none of our caller's other descriptors", "[judge]") {
  const Outcome outcome = Arena().play(
      "fillsquare judge one -- sh -c '[ ! -e /dev/fd/7 ] && [ ! -e /dev/fd/300 ] && chase' "
      "7>seven 300>more");
  CHECK(outcome.status == 0);
}

TEST_CASE("the reason for RE quotes a sanitizer's summary, and not its legend", "[judge]") {
  const Arena arena;
  const std::string summary = "SUMMARY: AddressSanitizer: heap-buffer-overflow a.cpp:3 in main";
  std::string report = "==1==ERROR: AddressSanitizer\n" + summary + "\n";
  for (int line = 0; line < 100; ++line) report += "  Right alloca redzone:    cb\n";
  arena.write("report", report + "==1==ABORTING\n");
  const Judged crash = judged("-- sh -c 'cat report >&2; exit 1'", arena);
  CHECK(crash.reason == "exit status 1; " + summary);
  CHECK(crash.errors.ends_with(summary));
}

TEST_CASE("CodinGame's readline under plain Node is named as the cause", "[judge]") {
  const Arena arena;
  if (!arena.has_tool("node")) return;
  arena.write("mine.js", "const size = parseInt(readline());\n");
  CHECK_THAT(judged("-- node mine.js", arena).reason, contains("readline() is CodinGame's"));
}

TEST_CASE("Java's garbage is MLE with a flag that cures it, also behind a shell", "[judge]") {
  const Arena arena;
  if (!arena.has_tool("javac")) return;
  arena.write("Litter.java", R"(public class Litter {
    static volatile int[] last;
    public static void main(String[] words) {
      for (int i = 0; i < 1000000; i++) last = new int[256];
      System.out.println("X..\n..X\nX..");
    }
  })");
  REQUIRE(arena.run("javac Litter.java").status == 0);
  CHECK_THAT(judged("--time-limit 30 -- sh -c 'java -Xmn600m Litter; true'", arena).reason,
             contains("java -Xmx128m"));
  CHECK(judged("--time-limit 30 -- java -Xmx128m Litter", arena).verdict == "AC");
}

TEST_CASE("threads still start where the caller's shell limits memory", "[judge]") {
  const Arena arena;
  for (const std::string limit : {"ulimit -v 2000000; ", "ulimit -d 2000000; "}) {
    if (arena.run(limit + "fillsquare --version").status != 0) {
      skip("a sanitized program cannot start under ulimit -v");
      return;
    }
    CHECK(arena.play(limit + "fillsquare judge one -- sh -c 'quirky recurse 60 && chase'").status ==
          0);
  }
}

}  // namespace fillsquare::test
