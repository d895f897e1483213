// fillsquare grade, as a teacher runs it.
#include "external/zip.hpp"
#include "grade/classroom.hpp"

namespace fillsquare::test {

TEST_CASE("a mixed class is graded by one command, from a folder or a zip", "[grade]") {
  const Classroom room;
  room.write("class/ada.c", chase_after(""));
  room.write("class/bob_123_assignsubmission_file/src/Wrong.c",
             chase_after("if (n == 6) scanf(\"%*s\");"));
  room.write("class/broken.cpp", "int main( {");
  write_zip(room / "class/cy.zip", "cy/",
            {{"a.c", chase_after("if (n > 6) abort();")}, {"README.md", ""}, {"._a.c", ""}}, "");
  room.write("class/pry.c", chase_after(fmt::format(
                                "if (!fopen(\"{}\", \"r\") && !fopen(\"{}\", \"r\")) return 1;",
                                (room / "set/001.out").native(), (room / "class/ada.c").native())));
  room.write("class/slow.c", chase_after("while (n > 7) {}"));
  room.write("class/two/a.c", chase_after(""));
  room.write("class/two/b.c", chase_after(""));
  room.run(
      "cd class; mkdir -p out/outputs __MACOSX; cp ../set/00[1-8].out out/outputs; mv "
      "out/outputs/{00,}1.out;"
      "touch essay.pdf .DS_Store __MACOSX/x.c; echo PK >torn.zip");
  const std::string expected = R"(ada.c AC ................
bob_123_assignsubmission_file WA ....WWWW........
broken.cpp CE CCCCCCCCCCCCCCCC
cy.zip RE ........RRRRRRRR
essay.pdf INVALID ----------------
out MISSING ........????????
pry.c RE RRRRRRRRRRRRRRRR
slow.c TLE ............TTTT
torn.zip INVALID ----------------
two INVALID ----------------
)";
  CHECK(room.rows("class --jobs 3" + Classroom::short_limit) == expected);
  write_zip(room / "class.zip", "class/", room.files("class"), "");
  CHECK(room.rows("class.zip --jobs 1" + Classroom::short_limit) == expected);

  const Outcome table = room.play("fillsquare grade set class" + Classroom::short_limit);
  CHECK_THAT(table.out, contains("10 submissions: 1 AC; 1 source compiled") &&
                            contains("each of which answers the sample: a.c, b.c") &&
                            contains("broken.cpp:1:") &&
                            contains("MISSING       8/16     50         -  ........????????\n"));
}

TEST_CASE("only cases that cannot change the mark are skipped", "[grade]") {
  const Classroom room(8);
  room.write("class/a.c", chase_after("while (n < 8) {}"));
  CHECK(room.rows("class --jobs 4" + Classroom::short_limit) == "a.c TLE TTTTTT..\n");
  const std::string grade =
      "fillsquare grade set class --json --time-limit 0.1 --subtask 3..6:30 --subtask 6..7:30 "
      "--subtask 8:40";
  CHECK_THAT(room.play(grade).out, contains(R"("T-T---..","subtasks":[0,0,40])"));
  CHECK_THAT(room.play(grade + " --all-cases").out, contains("TTTTTT.."));
}

TEST_CASE("Kattis's folders state a verdict, and a broken expectation is exit 1", "[grade]") {
  const Classroom room;
  room.write("all/accepted/a.c", chase_after(""));
  room.write("all/wrong_answer/a.c", chase_after("if (n == 8) return 0;"));
  room.write("all/run_time_error/a.c", chase_after("if (n == 8) return 1;"));
  room.write("all/partially_accepted/a.c", chase_after("if (n == 8) return 1;"));
  const Outcome met = room.play("fillsquare grade set all --json");
  CHECK(met.status == 0);
  CHECK_THAT(
      met.out,
      contains(
          R"({"name":"wrong_answer/a.c","verdict":"PE","passed":12,"total":16,"score":75,"expected":"WA",)"));
  for (const auto& [file, verdicts] : {std::pair{"wrong_answer/b.c", "WA, but got AC"},
                                       {"partially_accepted/b.c", "partial, but got AC"}}) {
    const Outcome broken =
        room.play(fmt::format("cp all/accepted/a.c all/{}; fillsquare grade set all", file));
    CHECK(broken.status == 1);
    CHECK_THAT(broken.out, contains(fmt::format("{} is expected to be {}\n", file, verdicts)));
  }
  CHECK_THAT(room.play("cp all/run_time_error/a.c all/wrong_answer/c.c; fillsquare grade set all "
                       "--json --quiet")
                 .err,
             contains("c.c is expected to be WA, but got AC, RE"));
}

TEST_CASE("in the table for a spreadsheet, every name stays text", "[grade]") {
  const Classroom room;
  room.run(
      "mkdir class; cd class; for n in =1+1 @a -2 007 12345 'a,\"b\"' $'x\\ny' Zoë; do mkdir -- "
      "\"$n\"; cp -- ../set/001.out \"$n\"; done");
  REQUIRE(room.play("fillsquare grade set class --csv marks.csv").status == 0);
  CHECK(room.run("sed 's/,MISSING.*//' marks.csv | tail -n +2").out ==
        "\"'007\"\n\"12345\"\n\"'-2\"\n\"'=1+1\"\n\"'@a\"\n\"Zoë\"\n\"a,\"\"b\"\"\"\n\"x\\ny\"\n");
  CHECK_THAT(room.read("marks.csv"),
             contains("\"12345\",MISSING,1,16,6.25,,0.000,\"'002\",\"there is no 002.out"));
}

TEST_CASE("feedback shows no case of the set, but another board that fails", "[grade]") {
  const Classroom room;
  room.write("class/broken.c", "int main(void) { return nothing; }");
  room.write(
      "class/echo.c",
      chase_after("if (n == 6) { while (scanf(\"%s\", row) == 1) fputs(row, stderr); return 3; }"));
  REQUIRE(room.play("fillsquare grade set class --feedback pages").status == 0);
  CHECK_THAT(room.read("pages/broken.c.txt"),
             contains("broken.c: CE, 0 of 16") && contains("return nothing;"));
  const std::string page = room.read("pages/echo.c.txt");
  CHECK_THAT(page, contains("12 of 16 cases passed, score 75") && contains("case 005: RE") &&
                       contains("fails too: RE") && contains("board    minimum"));
  for (const std::string name : {"005", "006", "007", "008"}) {
    std::string cells = room.read("set/" + name + ".in").substr(2);
    CHECK_THAT(page, !contains(cells.substr(0, 6) + "   " +
                               room.read("set/" + name + ".out").substr(0, 6)));
    std::erase(cells, '\n');
    CHECK_THAT(page, !contains(cells));
  }
}

TEST_CASE("grading again loses no edit, row or page unless it is forced", "[grade]") {
  const Classroom room;
  room.run("mkdir -p class/{ann,bob} late/cy; for d in class/* late/*; do cp set/001.out $d; done");
  const std::string files = GENERATE("--csv marks.csv", "--feedback pages");
  const std::string grade = "fillsquare grade set " + files;
  REQUIRE(room.play(grade + " class && " + grade + " class").status == 0);
  const auto refuses = [&](const std::string& folder, const std::string& loss) {
    const auto before = room.files(".");
    CHECK_THAT(room.play(grade + " " + folder).err, contains(loss) && contains("--force"));
    CHECK(room.files(".") == before);
  };
  refuses("late", "the results of ann and 1 other");
  CHECK(room.play("cp -r late/cy class; " + grade + " class").status == 0);
  room.run("sed -i s/6.25/50/ marks.csv pages/bob.txt");
  refuses("class", "the changes that were made");
  CHECK(room.play(grade + " late --force").status == 0);
  CHECK(room.play("fillsquare grade set class --csv class/ann/001.out --force").status == 2);
}

TEST_CASE("a copy of the set is nobody's outputs", "[grade]") {
  const Classroom room;
  room.run(
      "mkdir class; cp -r set class/a; cp -r set class/b; rm class/b/manifest.json; mkdir theirs; "
      "cp set/*.{in,out} theirs");
  CHECK(room.rows("class") == "a INVALID ----------------\nb INVALID ----------------\n");
  for (const std::string words :
       {"set set", "set class/a", "set class/b", "theirs theirs",
        "set <(fillsquare generate --manifest set/manifest.json --out -)"}) {
    const Outcome outcome = room.play("fillsquare check " + words);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, contains("empty folder"));
  }
  CHECK(room.play("fillsquare check set theirs").status == 0);
}

TEST_CASE("a submission cannot hand in a link to the jury's answers", "[grade]") {
  const Classroom room;
  room.run(
      "mkdir -p class/{a,b}; ln -s ../../set/001.out class/a; ln -s ../../set class/b/outputs");
  CHECK(room.rows("class") == "a INVALID ----------------\nb INVALID ----------------\n");
  CHECK(room.rows(". --feedback class/../pages") ==
        "class INVALID ----------------\none INVALID ----------------\n");
}

TEST_CASE("a source whose program cannot start fails alone", "[grade]") {
  const Classroom room;
  room.write("class/a.c", chase_after(""));
  room.write(
      "class/b.c",
      "const char loader[4] __attribute__((section(\".interp\"))) = \"junk\";\n" + chase_after(""));
  CHECK(room.rows("class") == "a.c AC ................\nb.c RE RRRRRRRRRRRRRRRR\n");
}

TEST_CASE("what a project's tools leave beside a source is no second source", "[grade]") {
  const Classroom room;
  room.write("class/a/main.c", chase_after(""));
  for (const char* const file : {"__init__.py", "env/pyvenv.cfg", "env/lib/site.py"})
    room.write(std::string("class/a/") + file, "");
  write_zip(room / "class/b.Zip", "", {{"b.c", chase_after("")}}, "");
  CHECK(room.rows("class") == "a AC ................\nb.Zip AC ................\n");
  if (!room.has_tool("tsc")) return;
  room.write("typed/c/main.ts", "}");
  room.write("typed/c/main.js", "");
  room.write("typed/d.pdf", "");
  CHECK(room.rows("typed").starts_with("c CE"));
}

}  // namespace fillsquare::test
