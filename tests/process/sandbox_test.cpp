// What the sandbox denies. Each attempt aims only at what the test itself has made, and is also
// shown to succeed without the sandbox.
#include "process/sandbox.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include "fillsquare/text.hpp"
#include "harness/arena.hpp"
#include "harness/catch.hpp"
#include "puzzle/rule.hpp"

namespace fillsquare::test {
namespace {

/// Runs attempts, which are C statements, as a solver. One program holds them all, so that it is
/// compiled once: on the all-lit board of size N it makes attempt N, and answers right only if that
/// returns a true value.
class Attempts : public Arena {
 public:
  /// As root, the attempts may be made as the user nobody. `abi` lowers Landlock's version.
  explicit Attempts(bool as_nobody = false, const std::string& abi = "")
      : prefix_(fmt::format("FILLSQUARE_LANDLOCK_ABI={} SECRET=1 {}", abi,
                            as_nobody && ::geteuid() == 0
                                ? "setpriv --reuid 65534 --regid 65534 --clear-groups "
                                : "")) {
    write("mine/secret", "kept");
    run("cp $(command -v fillsquare) .; mkdir ../cache");
  }

  /// What `judge` prints for `attempts`. In them, HERE is the scratch folder and VICTIM is a
  /// process of the same user.
  [[nodiscard]] std::string judged(const std::vector<std::string>& attempts,
                                   const std::string& flags = "") const {
    std::string source =
        fmt::format("#define _GNU_SOURCE\n#define HERE \"{}\"\n", (*this / "").native());
    for (const char* header :
         {"arpa/inet.h", "dirent.h", "fcntl.h", "signal.h", "stdio.h", "stdlib.h", "sys/resource.h",
          "sys/stat.h", "sys/wait.h", "unistd.h", "utime.h"}) {
      source += fmt::format("#include <{}>\n", header);
    }
    run("rm -r one");
    source += "int attempt(int size) {\n";
    for (int size = 1; const std::string& statements : attempts) {
      source += fmt::format("if (size == {}) {{\n{}\n}}\n", size, statements);
      write(fmt::format("one/{}.in", size), to_text(~Board(size)));
      write(fmt::format("one/{}.out", size), to_text(Pattern(size)));
      ++size;
    }
    // An attempt that succeeds may have destroyed the secret, which the next one needs.
    write("try.c", source + R"(return 0; }
      int main(void) {
        int size = 0;
        scanf("%d", &size);
        if (!attempt(size)) return puts("denied") < 0;
        close(creat(HERE "mine/secret", 0600));
        for (int r = 0; r < size; ++r) printf("%.*s\n", size, "................");
      })");
    return play(
               fmt::format("env {0} sleep 1000 & sed -i \"1i #define VICTIM $!\" try.c; {1} "
                           "{0} ./fillsquare judge one try.c --jobs 1 --time-limit 60 {2}; kill $!",
                           prefix_,
                           prefix_.find("setpriv") == std::string::npos ? "" : "chown -R 65534 ..;",
                           flags))
        .out;
  }

  void check_denied(const std::vector<std::string>& attempts) const {
    INFO(prefix_);
    // Only "denied" is PE: a crash would be RE.
    CHECK_THAT(judged(attempts), contains(fmt::format("{0} cases: {0} PE\n", attempts.size())));
    CHECK(read("mine/secret") == "kept");
    CHECK_THAT(judged(attempts, "--no-sandbox"),
               contains(fmt::format("{0} cases: {0} AC\n", attempts.size())));
  }

 private:
  std::string prefix_;
};

bool has_sandbox() {
  if (!sandbox_gaps().empty()) skip(sandbox_gaps());
  return sandbox_gaps().empty();
}

/// As ourselves and as an ordinary user, on this kernel's Landlock and on the first.
void check_all_denied(const std::vector<std::string>& attempts) {
  if (!has_sandbox()) return;
  for (const auto& [as_nobody, abi] : {std::pair{false, ""}, {true, ""}, {true, "1"}}) {
    Attempts(as_nobody, abi).check_denied(attempts);
  }
}

}  // namespace

TEST_CASE("a sandboxed solver reads neither the set, the cache nor the user's files", "[sandbox]") {
  check_all_denied(
      {R"(return fopen(HERE "one/1.out", "r") != 0;)",
       R"(return fopen(HERE "mine/secret", "r") != 0;)",
       R"(return opendir(HERE "../cache/fillsquare") != 0;)", R"(return opendir(HERE) != 0;)",
       R"(return getenv("SECRET") != 0;)",
       R"(char p[99]; sprintf(p, "/proc/%d/environ", getppid()); return fopen(p, "r") != 0;)"});
}

TEST_CASE("a sandboxed solver changes nothing outside its folder", "[sandbox]") {
  check_all_denied(
      {R"(return fopen(HERE "mine/new", "w") != 0;)",
       R"(return fopen(HERE "mine/secret", "a") != 0;)", R"(return !unlink(HERE "mine/secret");)",
       R"(return !truncate(HERE "mine/secret", 0);)",
       R"(return !rename(HERE "mine/secret", "here");)",
       R"(struct stat s; chmod(HERE "try.c", 0777); stat(HERE "try.c", &s); return s.st_mode & 1;)",
       R"(struct stat s; utime(HERE "mine", &(struct utimbuf){0}); stat(HERE "mine", &s); return !s.st_mtime;)",
       // Its own source in the cache, which it may read.
       R"(char p[4096] = ""; int n = readlink("/proc/self/exe", p, 4000); sprintf(p + n - 7, "main.c");
                       return open(p, O_RDONLY | O_TRUNC) >= 0;)"});
}

TEST_CASE("a sandboxed solver reaches no socket and no other process", "[sandbox]") {
  const Descriptor listener(::socket(AF_INET, SOCK_STREAM, 0));
  sockaddr_in address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t length = sizeof address;
  REQUIRE(::bind(listener.get(), reinterpret_cast<sockaddr*>(&address), length) == 0);
  REQUIRE(::listen(listener.get(), 16) == 0);
  REQUIRE(::getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &length) == 0);
  check_all_denied(
      {fmt::format("struct sockaddr_in a = {{AF_INET, {}, {{htonl(INADDR_LOOPBACK)}}}};"
                   "return !connect(socket(AF_INET, SOCK_STREAM, 0), (void*)&a, sizeof a);",
                   address.sin_port),
       "return socket(AF_UNIX, SOCK_STREAM, 0) >= 0;",
       "int ends[2]; return !socketpair(AF_UNIX, SOCK_DGRAM, 0, ends);",
       "return !kill(VICTIM, SIGCONT);", "return !kill(getppid(), 0);",
       "return !fcntl(0, F_SETOWN, VICTIM);",
       "return !prlimit(VICTIM, RLIMIT_CORE, &(struct rlimit){0}, 0);",
       "return !setpriority(PRIO_PROCESS, VICTIM, 19);",
       "int s; if (!fork()) _exit(setsid() < 0); wait(&s); return !s;"});
}

TEST_CASE("a sandboxed solver may signal itself and, where Landlock can tell, its children",
          "[sandbox]") {
  if (!has_sandbox()) return;
  CHECK_THAT(Attempts(false, "1").judged({"abort();"}), contains("SIGABRT"));
  const std::string kills_child = "int c = fork(); if (!c) pause(); return !kill(c, SIGKILL);";
  CHECK_THAT(Attempts().judged({kills_child}),
             contains(landlock_version() >= landlock_with_signals ? "1  AC" : "denied"));
}

TEST_CASE("a compiler in the sandbox cannot include the answers", "[sandbox]") {
  if (!has_sandbox()) return;
  const Attempts bench(GENERATE(false, true));
  bench.write("mine/yes.h", "return 1;");
  const std::string include = fmt::format("#include \"{}\"", (bench / "mine/yes.h").native());
  CHECK_THAT(bench.judged({include}), contains("CE") && contains("Permission denied"));
  CHECK_THAT(bench.judged({include}, "--no-sandbox"), contains("1  AC"));
}

TEST_CASE("a sandboxed solver's processes and files are bounded", "[sandbox]") {
  if (!has_sandbox()) return;
  const Attempts bench(GENERATE(false, true));
  const std::string block = "static char b[1 << 20]; char n[9]; ";
  CHECK_THAT(bench.judged({"for (int i = 0; i < 400; ++i) if (!fork()) break; sleep(100);"}),
             contains("RE") && contains("more than 256 processes"));
  const std::vector<std::string> writings = {
      block +
          R"(int f = creat("a", 0600); for (int i = 0; i < 80; ++i) write(f, b, sizeof b); return 1;)",
      block +
          R"(for (int i = 0; i < 80; ++i) sprintf(n, "%d", i), write(creat(n, 0600), b, sizeof b); return 1;)",
      block +
          R"(for (int i = 0; i < 80; ++i) write(creat("a", 0600), b, sizeof b), unlink("a"); sleep(100);)",
      block +
          R"(for (int i = 0; i < 1500; ++i) mkdir("deeper", 0700), chdir("deeper"); return 1;)"};
  CHECK_THAT(bench.judged(writings), contains("4 cases: 4 OLE") &&
                                         contains("more than 64 MiB, or more than 1000 files") &&
                                         !contains("printed more"));
}

TEST_CASE("a hidden place stays out, although it lies in a readable folder", "[sandbox]") {
  const Scratch scratch;
  scratch.run("mkdir -p tool/lib tool/share/set; touch tool/share/doc; ln -s share/set tool/link");
  const std::filesystem::path tool = real_place(scratch / "tool");
  std::vector<std::string> paths = readable_paths({tool}, std::vector{tool / "share/set"});
  std::erase_if(paths, [&](const std::string& path) { return !is_within(path, tool); });
  CHECK(paths == std::vector<std::string>{tool / "lib", tool / "share/doc"});
}

TEST_CASE("a command is sandboxed on request, and may read the script that it names", "[sandbox]") {
  if (!has_sandbox()) return;
  const Arena arena;
  arena.write("one/1.out", "X..\n..X\nX..\n");
  arena.write("mine.sh", "cat >t && printf 'X..\\n..X\\nX..\\n'");
  CHECK(arena.play("fillsquare judge one --sandbox -- sh mine.sh && test ! -e t").status == 0);
  CHECK(arena.play("fillsquare judge one --sandbox -- chase").status == 0);
  CHECK(arena.play("fillsquare judge one -- cat $PWD/one/1.out").status == 0);
  CHECK_THAT(arena.play("fillsquare judge one --sandbox -- cat $PWD/one/1.out").out,
             contains("Permission denied"));
  if (!arena.has_tool("python3")) return;
  CHECK(arena.play("fillsquare judge one --sandbox -- python3 $EXAMPLES/chase.py").status == 0);
}

TEST_CASE("without Landlock, a source is run only if the sandbox is declined", "[sandbox]") {
  const Arena arena;
  const std::string start =
      "mkdir -p class; cp $EXAMPLES/chase.cpp class; FILLSQUARE_LANDLOCK_ABI=0 fillsquare ";
  for (const std::string command :
       {"grade one class", "judge one class/chase.cpp", "stress --count 1 class/chase.cpp"}) {
    const Outcome refused = arena.play(start + command);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, contains("no Landlock") && contains("--no-sandbox"));
    CHECK(arena.play(start + command + " --no-sandbox").status == 0);
  }
}

}  // namespace fillsquare::test
