// `fillsquare export`, as a setter runs it.
#include <nlohmann/json.hpp>

#include "export/export_bench.hpp"
#include "export/package.hpp"
#include "fillsquare/solve.hpp"
#include "harness/catch.hpp"
#include "harness/grids.hpp"
#include "harness/shell.hpp"
#include "mutants/catalogue.hpp"
#include "support/words.hpp"

namespace fillsquare::test {

TEST_CASE("every format exports, replaces itself with --force, and says how to upload",
          "[export]") {
  const ExportBench bench;
  for (const packages::Format& format : packages::formats()) {
    const std::string words = std::string(format.name) + " --out " + std::string(format.name);
    CAPTURE(words);
    const Outcome outcome = bench.export_as(words);
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, contains("3 cases") && contains("Upload: "));
    bench.refuses(words, "--force");
    CHECK(bench.export_as(words + " --force --title Other").status == 0);
  }
  CHECK_THAT(bench.read("kattis/problem.yaml"), contains("name: \"Other\""));
  CHECK(bench.read("flat/2.in") == bench.read("set/6.in"));
  CHECK(bench.read("codingame").starts_with("{"));
  CHECK(bench.export_as("flat --out kattis/ --force").status == 0);
  CHECK(bench.files("kattis") == bench.files("flat"));
}

TEST_CASE("a package holds only the wrong solutions that its set catches", "[export]") {
  const auto wrong_for = [](std::string_view touches) {
    const Scratch scratch;
    scratch.write("set/1.in", to_text(board_solved_by(grid_of<Pattern>(touches))));
    scratch.write("set/1.out", to_text(grid_of<Pattern>(touches)));
    return scratch
        .run(
            "fillsquare export set --format kattis --out a >&2 && echo $(ls "
            "a/submissions/wrong_answer)")
        .out;
  };
  CHECK(wrong_for("X../.../...") == "all-dark-goal.cpp\n");
  CHECK(wrong_for("..X/.../...") ==
        "all-dark-goal.cpp lower-half-of-rows.cpp transposed-output.cpp\n");
  CHECK(wrong_for("X.../..../..../....") ==
        "all-dark-goal.cpp first-valid-row.cpp last-valid-row.cpp\n");
}

TEST_CASE("export ends with what is still missing", "[export]") {
  const ExportBench bench;
  CHECK_THAT(bench.export_as("kattis --out My-Lights").out,
             contains("--author") && contains("--license") && contains("rename it to mylights"));
  CHECK_THAT(bench.export_as("domjudge --out lights").out, contains("--out lights.zip"));
  CHECK_THAT(bench.export_as("kattis --out lights.zip --author Me --license CC-BY-SA").out,
             contains("Nothing is missing") && !contains("Missing:"));
}

TEST_CASE("a zip has the same bytes on every run, and the files of the folder", "[export]") {
  const ExportBench bench;
  REQUIRE(bench
              .run("TZ=UTC fillsquare export set --format kattis --out a/lights.zip && "
                   "touch -d 2001-02-03 set/* && umask 077 && "
                   "TZ=XYZ-11 fillsquare export set --format kattis --out b/lights.zip && "
                   "fillsquare export set --format kattis --out lights && "
                   "fillsquare export set --format domjudge --out dom.zip")
              .status == 0);
  const std::string zip = bench.read("a/lights.zip");
  CHECK(zip == bench.read("b/lights.zip"));
  CHECK(zip.substr(10, 4) == std::string("\0\0\x21\x28", 4));  // Midnight on 1 January 2000.
  // Entries are stored, so each name is followed by the file itself.
  for (const auto& [path, bytes] : bench.files("lights")) {
    CHECK((zip.find(("lights/" + path).append(bytes)) == zip.npos) ==
          (path == "fillsquare-files.json"));
  }
  CHECK(bench.read("dom.zip").substr(30).starts_with("data/sample/"));
}

TEST_CASE("export refuses a faulty set and names the fault", "[export]") {
  const ExportBench bench;
  bench.write("set/6.out", to_text(Pattern(6)));
  bench.refuses("flat --out tests.zip", "FAULT", 1);
  CHECK(bench.run("mkdir none; fillsquare export none --format flat --out tests.zip").status != 0);
  CHECK_FALSE(std::filesystem::exists(bench / "tests.zip"));
}

TEST_CASE("force never deletes the set or a file that export did not write", "[export]") {
  const ExportBench bench;
  REQUIRE(bench.run("ln -s set link && fillsquare export set --format cms --out task").status == 0);
  for (const char* place : {"set", "set/", ".", "link", "set/inner", "link/../set"}) {
    bench.refuses(std::string("dmoj --force --out ") + place, "overlaps");
  }
  bench.refuses("codingame --force --out set/3.in", "overlaps");

  bench.write("sums/1.in", "1 2\n");
  bench.write("sums/1.out", "3\n");
  bench.refuses("flat --force --out sums", "holds 1.in");
  bench.run("cp -r set mine");
  bench.refuses("kattis --force --out mine", "holds 3.in");
  bench.refuses("flat --out -", "stdout");
  bench.write("other/problem.yaml", "name: Another problem\n");
  bench.refuses("kattis --force --out other", "holds problem.yaml");
  bench.refuses("codingame --force --out other", "is a folder");
  bench.refuses("flat --force --out other/problem.yaml", "is not a folder");

  bench.write("task/statement/statement.pdf", "%PDF-1.4");
  bench.refuses("cms --force --out task --statement task/statement/statement.pdf", "overlaps");
  bench.write("task/sol/mine.cpp", "int main() {}");
  CHECK_THAT(bench.export_as("cms --force --out task").out, contains("sol/mine.cpp"));
  CHECK(bench.read("task/sol/mine.cpp") == "int main() {}");
  bench.write("task/input/input3.txt", to_text(Board(8)));
  bench.refuses("cms --force --out task", "holds input/input3.txt");
  bench.write("typed/1.in", to_text(Board(3)));
  bench.write("typed/1.out", to_text(solve(Board(3))->pattern));
  bench.refuses("flat --force --out typed", "holds 1.in");
  // That of an earlier release has no record.
  bench.export_as("dmoj --out old; rm old/fillsquare-files.json");
  bench.refuses("dmoj --force --out old", "did not write");
  CHECK(bench.export_as("flat --out private; chmod 600 private/1.out").status == 0);
  CHECK(bench.export_as("flat --out private --force >&2; stat -c %a private/1.out").out == "600\n");
}

TEST_CASE("a package that cannot be written leaves the old one as it was", "[export]") {
  const ExportBench bench;
  for (const std::string out : {"lights", "lights.zip"}) {
    REQUIRE(bench.export_as("kattis --out " + out).status == 0);
    const auto before = bench.files(".");
    const Outcome outcome = bench.run(
        "trap '' XFSZ; ulimit -f 2; fillsquare export set --format icpc --force --out " + out);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, contains("cannot write"));
    CHECK(bench.files(".") == before);
  }
}

TEST_CASE("export names the option whose value it cannot use", "[export]") {
  const ExportBench bench;
  const std::string start = "cms --out task ";
  bench.refuses(start + "--title ' '", "--title");
  bench.refuses(start + "--title $'two\\nlines'", "--title");
  bench.refuses(start + "--title " + std::string(201, 'a'), "200 bytes");
  bench.refuses(start + "--author $'Ren\\xe9'", "UTF-8");
  bench.refuses(start + "--author Me --license MIT", "cc-by-sa");
  bench.refuses(start + "--license cc0", "--author");
  bench.refuses(start + "--time-limit 0", "--time-limit");
  bench.refuses(start + "--memory-limit 1", "--memory-limit");
  bench.refuses(start + "--statement set/3.in", "not a PDF");
  bench.refuses(start + "--statement absent.pdf", "absent.pdf");
  bench.write("latin.tex", "a\nRen\xE9\n");
  bench.write("a.md", "a");
  bench.write("blank.md", "\n");
  bench.refuses(start + "--statement latin.tex", "latin.tex:2: this line is not UTF-8");
  bench.refuses(start + "--statement blank.md", "is empty");
  bench.refuses(start + "--statement a.md --statement a.md", "second statement");
  bench.refuses(start + "--uuid 1234", "not a UUID");
  bench.refuses(start + "--subtask 3..6:100", "case 7 has size 7, and so is in no subtask");
  bench.refuses(start + "--subtask 3..7:90 --subtask 4:10", "subtask 2 (size 4) is empty");
  bench.refuses(start + "--dialect poj1753", "has only size 4");
  bench.refuses("handout --out task --dialect batch --boards-per-test 2", "one board");
  bench.refuses("moodle --out task", "kattis");
  bench.refuses("cms --out ''", "--out");
}

TEST_CASE("export notes a weak set, and the details that a format cannot hold", "[export]") {
  const ExportBench bench;
  CHECK_THAT(bench.export_as("dmoj --out a --title Lamps --author Me").out,
             contains("wrong solvers through") && contains("Missing: the title") &&
                 contains("Missing: the author"));
  CHECK_THAT(bench.export_as("kattis --out b --title 'Über\u00A0– Łódź' --author Me").out,
             contains("Wrote") && !contains("no place") && !contains("Latin"));
  bench.write("a.pdf", "%PDF-1.4");
  CHECK_THAT(bench.export_as("flat --out d --statement a.pdf").out, contains("no place for a PDF"));
  CHECK_THAT(bench.export_as("kattis --out c --title Свет").out, contains("Latin script"));
}

TEST_CASE("CodinGame's hidden validators alone catch nearly all, and a note counts the rest",
          "[export]") {
  const Scratch scratch;
  const std::string set = shell_word(source_path("corpus/strong").native());
  const Outcome run = scratch.run("fillsquare export " + set + " --format codingame --out a.json");
  SolverSet caught;
  const auto puzzle = nlohmann::json::parse(scratch.read("a.json"));
  for (const auto& each : puzzle["testCases"]) {
    if (!each["isValidator"].get<bool>()) continue;
    caught |= caught_by(parse_board(each["testIn"].get<std::string>()));
  }
  const std::size_t missed = (solvers_tried_at(Recipe().sizes) & ~caught).count();
  CHECK(missed * 100 < wrong_solvers().size());
  CHECK_THAT(run.out, contains(fmt::format("the validators let {} built-in wrong solver", missed)));
}

TEST_CASE("a package of one shard lacks the others", "[export]") {
  const Outcome outcome = Scratch().run(
      "fillsquare generate --seed 1 --shard 2/7 --out set; "
      "fillsquare export set --format dmoj --out a");
  CHECK_THAT(outcome.out, contains("Missing: the other shards") && !contains("Nothing is"));
}

TEST_CASE("a title in square brackets stays as it is", "[export]") {
  const ExportBench bench;
  for (const std::string title : {"[[aabb]]", "[a,b]", "[]"}) {
    bench.export_as("kattis --force --out a --author=" + shell_word(title) + " --title " +
                    shell_word(title));
    CHECK_THAT(bench.read("a/problem.yaml"),
               contains("name: \"" + title + "\"") && contains("author: \"" + title + "\""));
  }
}

TEST_CASE("a package with subtasks and a dialect replaces itself, and reads back as a sound set",
          "[export]") {
  const ExportBench bench;
  bench.write("my.toml", "boards = 'counted'\nlit = '#'");
  bench.write("my.tex", "\xEF\xBB\xBFStory\r\n");
  const std::string subtasks = " --subtask 3:20 --subtask 3..7:80";
  for (const packages::Format& format : packages::formats()) {
    const std::string name(format.name);
    CAPTURE(name);
    const std::string start = name + " --force --out " + name;
    const std::string words = start + subtasks + " --dialect my.toml --statement my.tex";
    REQUIRE(bench.export_as(words).status == 0);
    const auto before = bench.files(".");
    CHECK(bench.export_as(words).status == 0);
    CHECK(bench.files(".") == before);
    if (name == "kattis") {
      CHECK(bench.read("kattis/problem_statement/problem.en.tex") == "Story\n");
      CHECK(std::filesystem::is_symlink(bench / "kattis/data/secret/subtask2/001.in"));
      CHECK(bench.run("fillsquare verify kattis --dialect my.toml").status == 0);
    }
    CHECK(bench.export_as(start + " --dialect my.toml").status == 0);
  }
  bench.run("ln -s ../../../set/3.in kattis/data/secret/9.in");
  bench.refuses("kattis --force --out kattis", "holds data/secret/9.in");
}

TEST_CASE("what a judge's tools built in a package stays, and is named", "[export]") {
  const ExportBench bench;
  REQUIRE(bench.export_as("icpc --out lamps").status == 0);
  // BAPCtools links the PDF from its temporary folder, which may be gone by now.
  std::filesystem::create_symlink(bench / "gone.pdf", bench / "lamps/problem.en.pdf");
  bench.write("lamps/lamps.zip", "built by bt zip");
  CHECK_THAT(bench.export_as("icpc --force --out lamps/").out,
             contains("out of date: lamps.zip, problem.en.pdf"));
  CHECK(std::filesystem::is_symlink(bench / "lamps/problem.en.pdf"));
}

TEST_CASE("a revised set keeps the uuid that it is given", "[export]") {
  const ExportBench bench;
  bench.export_as("icpc --out a --uuid 0A1B2C3D-0000-4000-8000-123456789ABC");
  CHECK_THAT(bench.read("a/problem.yaml"),
             contains("uuid: 0a1b2c3d-0000-4000-8000-123456789abc\n"));
}

TEST_CASE("a handout has no answer but the sample's, and what comes back can be graded",
          "[export]") {
  const Scratch scratch;
  REQUIRE(scratch
              .run("fillsquare generate --seed 987654321 --size 6,7 --count 4 --out set && "
                   "fillsquare export set --format handout --dialect batch --out ada")
              .status == 0);
  const auto files = scratch.files("ada");
  CHECK(files.size() == 9);
  for (const auto& [path, bytes] : files) {
    CHECK_THAT(bytes, !contains("987654321"));
    CHECK(path.ends_with(".out") == (path == "sample.out"));
  }
  const Outcome graded = scratch.run(
      "for f in ada/inputs/*.in; do fillsquare solve --dialect batch $f > ${f%.in}.out; done; "
      "mkdir class; mv ada class; fillsquare grade set class --dialect batch --json");
  CHECK(nlohmann::json::parse(graded.out)["score"] == 100);
}

TEST_CASE("export warns of a judge's limits, with what to type", "[export]") {
  const Scratch scratch;
  const auto notes = [&](const std::string& words) {
    return scratch
        .run("fillsquare export " + shell_word(source_path("corpus/contest").native()) +
             " --force --out a.zip --format " + words)
        .out;
  };
  CHECK_THAT(notes("hydro"), contains("--count 30") && contains("15 with Java"));
  CHECK_THAT(notes("hydro --dialect batch --boards-per-test 4"),
             contains("in 15 tests") && !contains("Hydro"));
  CHECK_THAT(notes("domjudge --memory-limit 128"), contains("--memory-limit 256"));
  CHECK_THAT(notes("domjudge --memory-limit 129"), !contains("Java"));
  CHECK_THAT(notes("cms --subtask 3..15:40 --subtask 3..30:60"),
             contains("the same tests as subtask 1") && contains("no case of sizes 16..30"));
  CHECK_THAT(notes("dmoj"), contains("262144 kilobytes"));
  CHECK_THAT(notes("hackerrank"), contains("--format hackerrank-contest"));
  CHECK_THAT(notes("kattis --dialect batch"), contains("--boards-per-test 60"));
  CHECK_THAT(notes("cms --subtask 3..4:20 --subtask 3..15:80"),
             contains("subtask 1 (sizes 3,4) lets") && contains("--strengthen --subtask 3,4:20"));
}

TEST_CASE("exporting again loses no statement, picture or look-alike of the setter's", "[export]") {
  const ExportBench bench;
  bench.write("a.pdf", "%PDF-1.4");
  bench.write("a.tex", "Story");
  REQUIRE(bench.export_as("kattis --out k").status == 0);
  bench.refuses("domjudge --out k --force --statement k/problem_statement/problem.en.tex",
                "overlaps");
  bench.write("k/problem_statement/board.png", "picture");
  CHECK(bench.export_as("kattis --out k --force --statement a.tex").status == 0);
  CHECK(bench.read("k/problem_statement/board.png") == "picture");

  REQUIRE(bench.export_as("cms --out c; cp a.pdf c/statement/statement.pdf").status == 0);
  CHECK_THAT(bench.export_as("cms --out c --force").out,
             contains("out of date: statement/statement.pdf") && contains("Missing: statement/"));
  bench.write("b.pdf", "%PDF-1.5");
  bench.refuses("cms --out c --force --statement b.pdf", "holds statement/statement.pdf");
  bench.run("mkdir w; cp set/3.in w/001.in; cp a.tex w/statement.md; cp a.tex w/checker.cpp");
  bench.refuses("dmoj --out w --force", "did not write");
  REQUIRE(bench.export_as("hydro --out y --dialect flipfive").status == 0);
  CHECK(bench.export_as("hydro --out y --force").status == 0);
}

TEST_CASE("the time limit is 2 s unless it is given", "[export]") {
  const ExportBench bench;
  bench.export_as("domjudge --out a");
  CHECK(bench.read("a/domjudge-problem.ini") == "timelimit = 2\n");
}

}  // namespace fillsquare::test
