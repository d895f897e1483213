// A round's folder: `init`, its keys in each command, and `verify`.
#include <nlohmann/json.hpp>

#include "round/round_bench.hpp"

namespace fillsquare::test {
namespace {

const std::string two_subtasks = "subtasks = ['1:40', '1..2:60']\n";
const std::string spin_for_a_while = "while (std::clock() < CLOCKS_PER_SEC * 0.6) {}";

}  // namespace

TEST_CASE("three commands lead from nothing to an upload", "[round]") {
  const RoundBench bench;
  bench.write("my.toml", "sizes = '1..2'\nboards = 'counted'\nlit = '#'");
  bench.passes(R"(fillsquare init a --title 'A "B" \' --author Me --license cc0 --count 2 )"
               "--subtask 1:40 --subtask 1..2:60 --dialect my.toml --boards-per-test 03 "
               "--time-limit .5 && rm my.toml");
  CHECK_THAT(bench.read("a/round.toml"),
             contains("\ntitle = \"A \\\"B\\\" \\\\\"\n") && contains("\nboards_per_test = 3\n") &&
                 contains("\n# MiB per test (default: 256)\n# memory_limit = 256\n"));
  CHECK_THAT(bench.read("a/statement/statement.en.md"), contains("`#` for a lit"));
  CHECK_THAT(bench.passes("fillsquare verify a"),
             contains("accepted/accepted.cpp  AC   100 points") && contains("a is ready.") &&
                 !contains("Warning"));
  CHECK_THAT(bench.passes("fillsquare export a --format domjudge --out b"), !contains("uuid"));
  const std::string keys = bench.read("a/round.toml");
  CHECK_THAT(bench.read("b/problem.yaml"), contains(R"(name: "A \"B\" \\")") &&
                                               contains("type: scoring") && contains("cc0") &&
                                               contains(keys.substr(keys.find("uuid = ") + 8, 36)));
  CHECK(bench.read("b/domjudge-problem.ini") == "timelimit = 0.5\n");
  CHECK(bench.files("b/submissions/accepted").size() == 1);

  CHECK_THAT(bench.passes("fillsquare export a --format dmoj --out c"), !contains("uuid"));
  CHECK_THAT(bench.read("c/statement.md"),
             contains("| 2 | 60 |") && contains("## Sample Input") && !contains("<!--"));
  bench.passes("fillsquare export a --format dmoj --out d --boards-per-test 4");
  CHECK_THAT(bench.read("d/statement.md"), contains("at least 1 and at most 4."));
}

TEST_CASE("init overwrites nothing, and leaves nothing when it fails", "[round]") {
  const RoundBench bench;
  bench.write("git/.git/HEAD", "mine");
  bench.write("half/statement/notes.md", "mine");
  const auto before = bench.files(".");
  for (const std::string words :
       {"r", "half", "git/.git/HEAD", "new --license cc0", "new --subtask 3:100 --size 4",
        "new --dialect poj1753 --subtask 3:100", "new --size 2 --count 99", "new --time-limit 0",
        "new --count 1 --subtask 2:100 --include one/1.in"}) {
    CAPTURE(words);
    CHECK(bench.play("fillsquare init " + words).status == 2);
    CHECK((bench.files(".") == before && !std::filesystem::exists(bench / "new")));
  }
  CHECK(bench.passes(
            "cd git; fillsquare init . --size 1 --count 1 --seed 1 >&2; "
            "fillsquare init ../other --size 1 --count 1 --seed 1 >&2; echo $(LC_ALL=C ls -A)") ==
        ".git round.toml solutions statement tests\n");
  CHECK(bench.files("git/tests") == bench.files("other/tests"));
  CHECK(bench.read("git/round.toml") != bench.read("other/round.toml"));
}

TEST_CASE("a slip in round.toml is an error with its line", "[round]") {
  const RoundBench bench;
  bench.add_solution("accepted/a.cpp");
  for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
           {"titel = 'A'", "2:1: unknown key 'titel'"},
           {"title = 5", "2:1: title must be text"},
           {"title = ", "2:"},
           {"[title]\ngerman = 'A'", "3:1: german is not the code"},
           {"[title]\nde = ' '", "3:1: de ' '"},
           {"license = 'MIT'", "2:1: license 'MIT'"},
           {"license = 'cc0'", "2:1: license 'cc0': a licence needs"},
           {"uuid = '1'", "2:1: uuid '1'"},
           {"dialect = 'my.toml'", "2:1: dialect 'r/my.toml' is no file"},
           {"boards_per_test = 2", "2:1: boards_per_test needs a dialect"},
           {"time_limit = 'fast'", "2:1: time_limit 'fast'"},
           {"memory_limit = true", "2:1: memory_limit 'true'"},
           {"subtasks = '1..2:100'", "2:1: subtasks must be a list"},
           {"subtasks = [\n'1:40',\n'2']", "4:1: subtasks '2'"},
           {"[points]\n'accepted/b.cpp' = 1", "3:1: accepted/b.cpp does not exist"},
           {"[points]\n'accepted/a.cpp' = 1", "3:1: accepted/a.cpp can earn no points"},
           {two_subtasks + "[points]\n'accepted/a.cpp' = 101", "4:1: accepted/a.cpp '101'"}}) {
    bench.write("r/round.toml", "# Mine\n" + keys);
    for (const std::string command : {"verify r", "judge r -- chase", "report r --out -"}) {
      CAPTURE(keys, command);
      const Outcome outcome = bench.play("fillsquare " + command);
      CHECK(outcome.status == 2);
      CHECK_THAT(outcome.err, contains("r/round.toml:" + cause));
    }
  }
}

TEST_CASE("a round brings its rules to each command, and a flag overrides its key", "[round]") {
  const RoundBench bench(two_subtasks + "time_limit = 0.3\ntitle = { en = 'A', de = 'B' }");
  bench.add_solution("partially_accepted/slow.cpp", spin_for_a_while);
  const std::string judge = "fillsquare judge r r/solutions/partially_accepted/slow.cpp";
  CHECK_THAT(bench.play(judge).out, contains("score: 40 of 100"));
  CHECK_THAT(bench.passes("fillsquare report r --out -"), contains("review of r</title>"));
  CHECK_THAT(bench.play("zip -qr r.zip r; fillsquare verify r.zip").err, contains("holds a round"));
  CHECK_THAT(bench.passes(judge + " --time-limit 2 --subtask 1..2:7"), contains("score: 7 of 7"));
  CHECK(nlohmann::json::parse(bench.passes("fillsquare grade r r/solutions --json"))["score"] ==
        40);
  bench.passes("fillsquare export r --format kattis --out a --title C");
  CHECK_THAT(bench.read("a/problem.yaml"), contains("name: \"C\""));
  CHECK_THAT(bench.play("fillsquare export r --format codingame --out r/round.toml --force").err,
             contains("overlaps"));

  bench.write("r/round.toml", "dialect = 'my.toml'");
  bench.write("r/my.toml", "sizes = '1..2'\nanswer = 'count'");
  bench.passes(
      "mkdir out; for f in r/tests/*.in; do fillsquare solve --dialect r/my.toml $f > "
      "out/$(basename $f .in).out; done; fillsquare check r out");
  CHECK(bench.play("fillsquare judge r -- chase").status == 1);
}

TEST_CASE("a limit that is auto is measured before a solver is judged", "[round]") {
  const RoundBench bench("time_limit = 'auto'");
  CHECK_THAT(bench.play("fillsquare judge r -- chase").err, contains("time_limit = 1 pins it"));
  bench.add_solution("accepted/a.cpp", spin_for_a_while);
  CHECK_THAT(bench.play("fillsquare judge r -- chase").err, contains("time_limit = 2 pins it"));
  bench.add_solution("accepted/a.cpp", "std::abort();");
  const Outcome broken = bench.play("fillsquare judge r -- chase");
  CHECK(broken.status == 2);
  CHECK_THAT(broken.err, contains("cannot be measured, as accepted/a.cpp"));
}

TEST_CASE("what verify says to type mends a round's tests", "[round]") {
  const RoundBench bench(two_subtasks);
  const auto mends = [&](const std::string& advice) {
    const Outcome outcome = bench.play("fillsquare verify r");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.out, contains("r is not ready.\n") && contains(advice));
    CHECK(bench.run("grep '^  fillsquare' | bash -e", outcome.out).status == 0);
    CHECK_THAT(bench.passes("fillsquare verify r"), contains("r is ready."));
  };
  mends("\n  fillsquare update r\n");
  bench.write("r/tests/003.out", "");
  mends("\n  fillsquare update r\n");
}

TEST_CASE("verify names each fault of a solution or a picture, and ends with the mending",
          "[round]") {
  const RoundBench bench(two_subtasks + "time_limit = 1\n[points]\n'run_time_error/b.cpp' = 60");
  bench.add_solution("accepted/a.cpp", "std::abort();");
  bench.add_solution("run_time_error/b.cpp", "std::abort();");
  bench.add_solution("wrong_answer/c.cpp");
  bench.add_solution("accepted/d.cpp", spin_for_a_while);
  bench.write("r/statement/statement.de.md", "Text\n\n![Bild](lamps.png)");
  const Outcome outcome = bench.play("fillsquare extend r --strengthen >&2; fillsquare verify r");
  CHECK(outcome.status == 1);
  const std::size_t end = outcome.out.find("r is not ready.");
  REQUIRE(end != std::string::npos);
  CHECK_THAT(
      outcome.out.substr(0, end),
      contains("FAULT  accepted/a.cpp is expected to be AC") &&
          contains("FAULT  run_time_error/b.cpp is expected to earn 60 points, but got 40") &&
          contains("FAULT  wrong_answer/c.cpp is expected to be WA") &&
          contains("FAULT  accepted/d.cpp takes 0.6") &&
          contains("FAULT  r/statement/statement.de.md:3: the picture lamps.png does not exist"));
  CHECK_THAT(outcome.out.substr(end),
             contains("  fillsquare judge r r/solutions/accepted/a.cpp\n") &&
                 contains("  \"run_time_error/b.cpp\" = 40\n") &&
                 contains("  fillsquare extend r --against r/solutions/wrong_answer/c.cpp\n") &&
                 contains("set time_limit = 2\n") &&
                 contains("Copy the file to r/statement/lamps.png"));
  bench.run("rm -r r/solutions/accepted r/solutions/wrong_answer");
  CHECK(bench.play("fillsquare export r --format flat --out a.zip").status == 1);
}

TEST_CASE("a stored round opens whole, with its dialect, its languages and a stream", "[round]") {
  const RoundBench bench;
  bench.passes("cp -r " + shell_word(source_path("tests/data/round-1").native()) + " old");
  CHECK_THAT(bench.play("fillsquare verify old").out,
             contains("subtask 2 (sizes 1,2)") && contains("7 cases: 7 OK") && !contains("FAULT"));
  bench.write("mine.shell", "exec " + shell_word(FILLSQUARE_PROGRAM) + " solve --dialect " +
                                shell_word((bench / "old/dialect.toml").native()));
  CHECK_THAT(
      bench.passes("fillsquare judge old mine.shell --languages old/languages.toml --no-sandbox"),
      contains("score: 100 of 100"));
  CHECK_THAT(bench.passes("fillsquare verify old/stream.jsonl"), contains("3 cases: 3 OK"));
}

TEST_CASE("the example round is ready, and exports", "[round]") {
  const RoundBench bench;
  if (!bench.has_tool("python3") || !bench.has_tool("pandoc")) return;
  const std::string round = shell_word(source_path("corpus/lamps").native());
  CHECK_THAT(bench.passes("fillsquare verify " + round), contains("first_row.py  WA    40 points"));
  CHECK_THAT(bench.passes("fillsquare export " + round + " --format kattis --out lamps"),
             contains("Nothing is missing"));
  CHECK_THAT(bench.read("lamps/problem_statement/problem.de.tex"),
             contains("\\problemname{Lampen}") && contains("Teilaufgabe & Punkte") &&
                 contains("2 & 60 & \\(3 \\le N \\le 4\\)") &&
                 contains("[width=0.4\\textwidth]{lamps.png}"));
}

}  // namespace fillsquare::test
