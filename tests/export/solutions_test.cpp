// The setter's solutions, and the time limit that they give.
#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

#include "export/export_bench.hpp"
#include "external/zip.hpp"
#include "harness/arena.hpp"
#include "support/files.hpp"

namespace fillsquare::test {
namespace {

/// `mine/` takes solutions in C++ that are right, but for what they do first at size 7.
struct SolutionsBench : ExportBench {
  void add(const std::string& path, const std::string& at_seven = "") const {
    std::string source = read_file(source_path("tools/solvers/chase.cpp"));
    source.insert(source.find("  Rows dark{};"), "if (size == 7) { " + at_seven + " }\n");
    write("mine/" + path, "#include <cstdlib>\n#include <ctime>\n" + source);
  }

  static std::string spin(double seconds) {
    return "while (std::clock() < CLOCKS_PER_SEC * " + std::to_string(seconds) + ") {}";
  }
};

}  // namespace

TEST_CASE("the setter's solutions ship with their verdicts and points, and leave again",
          "[export]") {
  const SolutionsBench bench;
  bench.add("accepted/sol.cpp");
  bench.add("run_time_error/sol.cpp", "std::abort();");
  bench.add("time_limit_exceeded/very slow.cc", SolutionsBench::spin(100));
  bench.write("mine/accepted/README.md", "Not a solution");
  bench.add("accepted/ada/main.cpp");
  const std::string rest =
      " --force --solutions mine --time-limit 0.3 --subtask 3:10 --subtask 3..6:20 --subtask "
      "3..7:70";
  CHECK_THAT(bench.export_as("kattis --out a" + rest).out,
             contains("Kattis derives, 1 s") && !contains("Warning"));
  CHECK_THAT(
      bench.read("a/submissions/verdicts.txt"),
      contains("accepted/ada.cpp AC 100\naccepted/sol.cpp AC 100\npartially_accepted/sol.cpp RE "
               "30\npartially_accepted/very_slow.cc TLE 30 (from very slow.cc)\n"));
  CHECK(bench.read("a/submissions/accepted/sol.cpp") == bench.read("mine/accepted/sol.cpp"));
  CHECK(bench.export_as("polygon --out a" + rest).status == 0);
  CHECK_THAT(bench.read("a/problem.xml"),
             contains("\"rejected\">\n        <source path=\"solutions/sol-2.cpp\""));
  CHECK(bench.export_as("polygon --out a --force").status == 0);
  CHECK_FALSE(bench.files("a").contains("solutions/sol.cpp"));
  bench.refuses("dmoj --out mine/accepted" + rest, "overlaps");
}

TEST_CASE("a broken expectation stops the export", "[export]") {
  const SolutionsBench bench;
  const std::string words = "cms --out a --solutions mine --subtask 3..7:100";
  bench.write("mine/notes.txt", "");
  bench.refuses(words, "holds no solutions");
  bench.add("loose.cpp");
  bench.refuses(words, "mine/loose.cpp has no expected verdict");
  bench.run("rm mine/loose.cpp");
  bench.add("accepted/a.cpp", "std::abort();");
  bench.add("partially_accepted/b.cpp", "std::abort();");
  bench.add("wrong_answer/c.cpp");
  const Outcome outcome = bench.export_as(words);
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err,
             contains("a.cpp is expected to be AC, but got AC, RE and 0 points; on test 7") &&
                 contains("b.cpp is expected to be partial") &&
                 contains("c.cpp is expected to be WA"));
  CHECK_FALSE(std::filesystem::exists(bench / "a"));
}

TEST_CASE("the measured limit is twice the slowest accepted solution, rounded up", "[export]") {
  const SolutionsBench bench;
  CHECK_THAT(bench.export_as("domjudge --out a --time-limit auto").out,
             contains("--time-limit 1 pins it"));
  // These spin for an amount of CPU time, which the load of the machine does not change.
  bench.add("accepted/a.cpp", SolutionsBench::spin(0.6));
  bench.add("time_limit_exceeded/near.cpp", SolutionsBench::spin(2.2));
  CHECK_THAT(bench.export_as("domjudge --out b --time-limit auto --solutions mine").out,
             contains("--time-limit 2 pins it") &&
                 contains("Warning: time_limit_exceeded/near.cpp") &&
                 !contains("Warning: accepted"));
  CHECK(bench.read("b/domjudge-problem.ini") == "timelimit = 2\n");
}

TEST_CASE("our solutions get the points that the package gives them", "[export]") {
  const Arena scratch;
  scratch.write("my.toml", "boards = 'counted'\nanswer = 'count'");
  const std::string rest =
      " --dialect my.toml --subtask 3:10 --subtask 4:20 --subtask 5:30 --subtask 6:40";
  REQUIRE(scratch
              .run("fillsquare generate --seed 1 --size 3..6 --count 8 --out set && fillsquare "
                   "export set --format dmoj --boards-per-test 1 --out a" +
                   rest)
              .status == 0);
  std::istringstream lines(
      scratch
          .play("fillsquare grade set a/solutions --json --boards-per-test 1 --time-limit 1" + rest)
          .out);
  std::set<int> scores;
  for (std::string line; std::getline(lines, line);) {
    const auto grade = nlohmann::json::parse(line);
    const int score = grade["score"];
    scores.insert(score);
    CHECK_THAT(scratch.read("a/solutions/verdicts.txt"),
               contains(grade["name"].get<std::string>() + " " +
                        grade["verdict"].get<std::string>() + " " + std::to_string(score) + "\n"));
  }
  CHECK(scores.size() > 2);
}

TEST_CASE("solutions are built as their judge builds them", "[export]") {
  const SolutionsBench bench;
  bench.add("accepted/a.cpp", "\n#ifndef ONLINE_JUDGE\nstd::abort();\n#endif\n");
  CHECK(bench.export_as("dmoj --out a --solutions mine").status == 0);
  for (const std::string format : {"kattis", "icpc", "domjudge", "cms"})
    bench.refuses(format + " --out b --solutions mine", "expected to be AC", 1);
  if (!bench.has_tool("node")) return;
  bench.run("rm mine/accepted/a.cpp");
  bench.write("mine/run_time_error/a.js", "readline();");
  CHECK(bench.export_as("kattis --out c --solutions mine").status == 0);
}

TEST_CASE("the judge's Python is used where it is installed, and named", "[export]") {
  const SolutionsBench bench;
  if (!bench.has_tool("pypy3") || !bench.has_tool("python3")) return;
  bench.write("mine/accepted/a.py", read_file(source_path("tools/solvers/chase.py")) +
                                        "import sys\nassert 'PyPy' in sys.version\n");
  const Outcome kattis = bench.export_as("kattis --out a --solutions mine");
  CHECK(kattis.status == 0);
  CHECK_THAT(kattis.out, contains("as pypy: pypy3\n"));
  const Outcome dmoj = bench.export_as("dmoj --out b --solutions mine");
  CHECK(dmoj.status == 1);
  CHECK_THAT(dmoj.out, contains("as python: python3\n"));
  bench.write("own.toml", "pypy.run = 'no-such-pypy {file}'");
  CHECK_THAT(bench.export_as("kattis --out c --solutions mine --languages own.toml").out,
             contains("python3, since pypy, which it uses, is not installed"));
}

TEST_CASE("a solution of several files ships as a folder, without its tools", "[export]") {
  const SolutionsBench bench;
  bench.add("accepted/two/src/sol.cpp", "\n#include \"nothing.inc\"\n");
  bench.write("mine/accepted/two/src/nothing.inc", ";");
  bench.write("mine/accepted/two/gen.cpp", "int main() {}");
  CHECK_THAT(bench.export_as("cms --out a --solutions mine").out,
             contains("c++: g++ -O2 -std=gnu++20 -DEVAL"));
  CHECK(bench.run("cd a/sol; echo two/*").out == "two/nothing.inc two/sol.cpp\n");
  CHECK_THAT(bench.export_as("polygon --out b --solutions mine").out,
             contains("problem.xml leaves out two.cpp"));
  CHECK_THAT(bench.read("b/problem.xml"), !contains("two"));
}

TEST_CASE("in format 2025-09 a wrong solution bounds the time limit too", "[export]") {
  const SolutionsBench bench;
  bench.add("wrong_answer/a.cpp", SolutionsBench::spin(0.6) + " std::exit(0);");
  CHECK_THAT(bench.export_as("icpc --out a --time-limit auto --solutions mine").out,
             contains("--time-limit 2 pins it"));
  CHECK_THAT(bench.export_as("icpc --out b --time-limit 1 --solutions mine").out,
             contains("Missing: a time limit of twice"));
}

TEST_CASE("DOMjudge's zip lists the folder of a solution in Java", "[export]") {
  const SolutionsBench bench;
  if (!bench.has_tool("javac")) return;
  bench.write("mine/accepted/ada.java", read_file(source_path("tools/solvers/Chase.java")));
  REQUIRE(bench.export_as("domjudge --out a.zip --solutions mine").status == 0);
  const ZipReader zip("a.zip", bench.read("a.zip"));
  std::set<std::string> names;
  for (std::size_t entry = 0; entry < zip.size(); ++entry) names.insert(zip.name(entry));
  CHECK((names.contains("submissions/accepted/ada/") &&
         names.contains("submissions/accepted/ada/Chase.java")));
}

TEST_CASE("CMS gets its checker as a program", "[export]") {
  const ExportBench bench;
  REQUIRE(bench.export_as("cms --out a").status == 0);
  CHECK(bench.run("sed G set/6.out > spaced; a/check/checker set/6.in set/6.out spaced").out ==
        "1.0\n");
  CHECK_THAT(bench.run("PATH=${PATH%%:*} fillsquare export set --format cms --out b").out,
             contains("Missing: check/checker"));
}

}  // namespace fillsquare::test
