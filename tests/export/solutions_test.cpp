// The setter's solutions, and the time limit that they give.
#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

#include "export/export_bench.hpp"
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
  CHECK(scores.size() > 3);
}

}  // namespace fillsquare::test
