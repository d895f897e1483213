// Who gets a row: mock downloads of course sites, folders that wrap a class, and names in zips.
#include "grade/downloads.hpp"

namespace fillsquare::test {

TEST_CASE("each layout of Moodle's gives a row to a student", "[grade]") {
  const std::string joint = GENERATE("/", "_/", "_");
  const auto of = [&](const std::string& who, const std::string& file) {
    return who + "_assignsubmission_file" + joint + file;
  };
  Downloads().check_site("Moodle",
                         {{of("Ada Byron_11", "lights.c"), with_header},
                          {of("Ada Byron_11", "board.h"), board_header},
                          {"Ada Byron_11_assignsubmission_onlinetext/onlinetext.html", ""},
                          {of("Ada Byron_12", "my_lights.c"), wrong_solver},
                          {of("Cy Zoë_13", "essay.pdf"), ""},
                          {"Dan_14_assignsubmission_onlinetext/onlinetext.html", ""},
                          {of("Eve_15", "001.out"), "..."}},
                         "Ada Byron|11||AC\nAda Byron|12||RE\nCy Zoë|13||INVALID\n"
                         "Dan|14||INVALID\nEve|15||PE\n");
}

TEST_CASE("Canvas's files get their names back, and its lateness is kept", "[grade]") {
  const Downloads room;
  room.check_site("Canvas",
                  {{"byronada_101_5001_main-2.c", with_header},
                   {"byronada_101_5002_board-0a1b2c3d-0000-4000-8000-0123456789ab.h", board_header},
                   {"de_la_cruz_LATE_102_5003_1_lights.c", wrong_solver},
                   {"team_3_103_5004_main.c", "#include \"part-1.h\"\n" + with_header},
                   {"team_3_103_5005_part-1.h", ""},
                   {"team_3_103_5006_board-1.h", board_header},
                   {"dan_104_text.html", ""},
                   {"LATE_anon_x7Kq2_5007_a.c", right_solver}},
                  "anon|x7Kq2|true|AC\nbyronada|101|false|AC\ndan|104|false|INVALID\n"
                  "de_la_cruz|102|true|RE\nteam_3|103|false|AC\n");
  const Outcome outcome = room.play("fillsquare grade set got --csv marks.csv --feedback pages");
  CHECK_THAT(outcome.out, contains("de_la_cruz  102     late  RE"));
  CHECK_THAT(room.read("marks.csv"), contains(R"("reason","id","late")") &&
                                         contains(R"("exit status 1","102",true)") &&
                                         contains(R"("dan",INVALID,0,4,,)"));
  CHECK(room.read("pages/dan (104).txt") == "dan (104): INVALID, no score\n\nhanded in no file\n");

  room.download("dated", {{"ada_2025_03_01.c", right_solver}, {"bob_2025_03_02.c", right_solver}});
  CHECK(room.students("dated") == "ada_2025_03_01.c|||AC\nbob_2025_03_02.c|||AC\n");
}

TEST_CASE("names that may be Canvas's or the teacher's own merge nobody on a guess", "[grade]") {
  const Downloads room;
  room.download("own",
                {{"hw_101_2024001_ada.c", right_solver}, {"hw_101_2024002_bob.c", wrong_solver}});
  CHECK_THAT(room.students("own"), contains("1 student on Canvas; or each is a student") &&
                                       contains("--site canvas") && contains("--site none"));
  CHECK(room.students("own --site none") ==
        "hw_101_2024001_ada.c|||AC\nhw_101_2024002_bob.c|||RE\n");
  CHECK(room.students("own --site canvas") == "hw|101|false|INVALID\n");
  CHECK_THAT(room.students("own --site moodle"), contains("no file that is named as Moodle"));

  room.download("few", {{"ada_101_5001_a.c", with_header},
                        {"ada_101_5002_board.h", board_header},
                        {"bob.c", right_solver},
                        {"cy.c", right_solver}});
  CHECK_THAT(room.students("few"), contains("in two ways"));
  CHECK(room.students("few --site canvas") == "ada|101|false|AC\nbob.c|||AC\ncy.c|||AC\n");
}

TEST_CASE("on Canvas a group's name may end in a number, and a file's may start with one",
          "[grade]") {
  const Downloads room;
  const Files plain = {
      {"ada_7_900001_1_lights.c", right_solver},
      {"team_102_4103_900003_main.c", "#include \"board.impl.h\"\n" + right_solver},
      {"team_102_4103_900004_board-1.impl.h", ""}};
  room.download("got", plain);
  const std::string ada = "ada|7|false|AC\n";
  const std::string second = "team_102|4103|false|AC\n";
  CHECK(room.students("got") == ada + second);

  room.write("got/team_101_4102_900002_main.c", wrong_solver);
  for (const std::string flag : {"", " --site canvas"}) {
    CHECK_THAT(
        room.students("got" + flag),
        contains("from team (101) on Canvas; or from team_101 (4102)") && contains("--gradebook"));
  }
  room.write(
      "book.csv",
      "Student,ID,Section,Lamps (5)\n    Points Possible,,,10\nAda,7,A,\nBob,101,A,\nCy,4102,A,\n");
  CHECK(room.students("got --gradebook book.csv") == ada + "team_101|4102|false|RE\n" + second);
}

TEST_CASE("Blackboard's latest attempt is graded, under the name of its receipt", "[grade]") {
  const std::string first = "HW_3_a_byron_attempt_2025-03-03-09-00-00";
  const std::string last = "HW_3_a_byron_attempt_2025-03-10-08-00-00";
  const std::string other = "HW_3_bob_attempt_2025-03-04-09-00-00";
  Downloads().check_site("Blackboard",
                         {{first + ".txt", "Name: Ada (Augusta) Byron (a_byron)\r\n"},
                          {first + "_old.c", wrong_solver},
                          {last + ".txt", "\xEF\xBB\xBFName: Ada (Augusta) Byron (a_byron)\r\n"},
                          {last + "_lights.c", with_header},
                          {last + "_board.h", board_header},
                          {last + "_notes.txt", "Name: Not Me (nobody)"},
                          {other + "_a.c", wrong_solver}},
                         "Ada (Augusta) Byron|a_byron||AC\nbob|bob||RE\n");
}

TEST_CASE("Brightspace's attempts are ordered by their times, not their texts", "[grade]") {
  const std::string joint = GENERATE("/", " - ");
  Files files = {{"index.html", ""}};
  for (const std::string time : {"Feb 28, 2025 1159 PM", "Apr 9, 2025 905 PM", "Dec 1, 2024 100 AM",
                                 "Apr 10, 2025 1230 PM", "Apr 10, 2025 1130 AM"}) {
    files["21-900 - Ada - Byron - " + time + joint + "a.c"] = wrong_solver;
  }
  files["21-900 - Ada - Byron - Apr 10, 2025 205 PM" + joint + "a.c"] = with_header;
  files["21-900 - Ada - Byron - Apr 10, 2025 205 PM" + joint + "board.h"] = board_header;
  Downloads().check_site("Brightspace", files, "Ada - Byron|21||AC\n");
}

TEST_CASE("later uploads lie over earlier ones, and the newest solver counts", "[grade]") {
  const Downloads room;
  const auto upload = [](int id, const std::string& time, const std::string& file) {
    return fmt::format("{0}-900 - S{0} - {1}/{2}", id, time, file);
  };
  const std::string first = "28 February, 2025 1159 PM";
  const std::string second = "3 March, 2025 205 PM";
  room.download("got", {{upload(1, first, "main.c"), with_header},
                        {upload(1, second, "board.h"), board_header},
                        {upload(2, first, "main.c"), right_solver},
                        {upload(2, second, "final.c"), wrong_solver},
                        {upload(3, first, "lights.c"), right_solver},
                        {upload(3, second, "gen.c"), "int main(void) {}"},
                        {upload(4, first, "a.c"), right_solver},
                        {upload(4, second, "a.c"), "int main("},
                        {upload(5, first, "a.c"), right_solver},
                        {upload(5, second, "b.c"), "int main("},
                        {upload(6, "3 mars 2025 14h05", "a.c"), right_solver},
                        {upload(6, "4 mars 2025 9h05", "a.c"), right_solver}});
  CHECK(room.students("got") ==
        "S1|1||AC\nS2|2||RE\nS3|3||AC\nS4|4||CE\nS5|5||INVALID\nS6|6||INVALID\n");
  CHECK_THAT(room.play("fillsquare grade set got").out,
             contains("passed over: main.c\n") && contains("passed over: gen.c\n") &&
                 contains("passed over: an earlier a.c\n") && contains("a later b.c") &&
                 contains("cannot be read; keep only the latest"));
}

TEST_CASE("a file that is uploaded again finds its place in a project", "[grade]") {
  const Downloads room;
  room.download("project", {{"src/a.c", with_header}, {"src/board.h", "#define HAS_BOARD 0\n"}});
  room.download("got",
                {{"Lab_ada_attempt_2025-03-03-09-00-00_project.zip", room.read("project.zip")},
                 {"Lab_ada_attempt_2025-03-03-10-00-00_board.h", board_header},
                 {"Lab_bob_attempt_2025-03-03-10-00-00_a.c", wrong_solver}});
  room.download("late", {{"Lab late_bob_attempt_2025-03-09-10-00-00_a.c", right_solver}});
  CHECK(room.students("got late") == "ada|ada||AC\nbob|bob||AC\n");
  CHECK_THAT(room.play("mkdir all; cp got.zip all; fillsquare grade set all").out,
             contains("INVALID") && contains("is a download from Blackboard"));
}

TEST_CASE("a student's work in a later download replaces that in an earlier", "[grade]") {
  const Downloads room;
  room.download("first", {{"ada_101_5001_a.c", wrong_solver}, {"bob_102_5002_a.c", wrong_solver}});
  room.download("late",
                {{"ada_101_5003_b.c", with_header}, {"ada_101_5004_board.h", board_header}});
  room.download("mail", {{"amy.c", right_solver}});
  const std::string rows = "ada|101|false|AC\namy.c|||AC\nbob|102|false|RE\n";
  REQUIRE(room.play("fillsquare grade set first.zip --csv marks.csv --feedback pages").status == 0);
  CHECK(room.students("first.zip late.zip --csv marks.csv mail --feedback pages") == rows);
  CHECK_THAT(room.read("marks.csv"), contains(R"(false,"the work in an earlier download")"));
}

TEST_CASE("Gradescope's students are those of its list, with a row for each partner", "[grade]") {
  const Downloads room;
  const std::string top = "assignment_7_export/";
  room.check_site("Gradescope",
                  {{top + "submission_metadata.yml", R"(---
submission_1:
  :submitters:
  - :name: Ada Byron
    :sid: '007'
    :email: ada@example.org
  - :name: Cy
    :sid:
    :email: cy@example.org
submission_2:
  :submitters:
  - :name: Bob
    :sid: 12
)"},
                   {top + "submission_1/src/a.c", right_solver},
                   {top + "submission_2/a.c", wrong_solver}},
                  "Ada Byron|007||AC\nBob|12||RE\nCy|cy@example.org||AC\n");
  room.write("got/" + top + "submission_metadata.yml", "a: [");
  CHECK_THAT(room.students("got"), contains("submission_metadata.yml: ") && contains("line 1"));
}

TEST_CASE("a lone folder is a student or the class by its names, or else both are named",
          "[grade]") {
  const Downloads room;
  room.download("named", {{"ada/main.c", right_solver}, {"ada/gen.c", "int main(void) {}"}});
  room.download("single", {{"ada/src/a.c", right_solver}, {"bob.pdf", ""}});
  room.download("two", {{"ada/a.c", right_solver}, {"ada/gen.c", ""}, {"bob.c", wrong_solver}});
  room.download("moodle", {{"Ada_7_assignsubmission_file_a.c", right_solver}, {"mine.c", ""}});
  const Files pair = {
      {"hw/ada.c", right_solver}, {"hw/target/a.c", wrong_solver}, {"notes.txt", ""}};
  room.download("unsure", pair);
  room.download("deep", {{"all/hw/ada.c", right_solver}, {"all/hw/bob.c", right_solver}});
  room.download("beside", {{"hw/a.c", ""}, {"hw/b.c", ""}, {"hw/c.c", ""}, {"mine.c", ""}});
  room.download("starter", {{"hw/main.c", ""}, {"hw/ada.c", ""}, {"hw/bob.c", ""}});
  const std::string as_class = "ada.c|||AC\ntarget|||RE\n";
  for (const std::string kind : {"", ".zip"}) {
    CHECK(room.students("named" + kind) == "ada|||AC\n");
    CHECK(room.students("single" + kind) == "ada|||AC\nbob.pdf|||INVALID\n");
    CHECK(room.students("two" + kind) == "ada|||AC\nbob.c|||RE\n");
    CHECK(room.students("moodle" + kind) == "Ada|7||AC\nmine.c|||CE\n");
    for (const std::string name : {"unsure", "beside", "starter"}) {
      CHECK_THAT(room.students(name + kind), contains("hw is the class, with ") &&
                                                 contains("or hw is one student") &&
                                                 contains("--class hw") && !contains("|"));
    }
    CHECK_THAT(room.students("deep" + kind), contains("--class all/hw for the first"));
    CHECK(room.students("unsure" + kind + " --class hw/") == as_class);
    CHECK(room.students("unsure" + kind + " --class .") == "hw|||INVALID\nnotes.txt|||INVALID\n");
    CHECK_THAT(room.students("unsure" + kind + " --class hx"), contains("has no folder hx"));
  }
  // The refusal comes before any program is built.
  CHECK_THAT(room.play("PATH=$(dirname $(command -v fillsquare)) fillsquare grade set unsure").err,
             contains("in two ways"));
  write_zip(room / "hw.zip", "", pair, "");
  CHECK(room.students("hw.zip") == as_class);
}

TEST_CASE("names in a zip merge nobody, and are read in the encoding that is given", "[grade]") {
  const Downloads room;
  // In Big5, the second byte of the first character is a backslash.
  room.download("big5", {{"\xB3\\\xA5\xD2.c", right_solver},
                         {"\xB3\\\xA4\x41.c", wrong_solver},
                         {"Zoë\\a.c", right_solver}});
  CHECK(room.students("big5.zip --zip-encoding Big5") == "Zoë|||AC\n許乙.c|||RE\n許甲.c|||AC\n");
  for (const std::string flag : {"", " --zip-encoding ASCII"}) {
    const Outcome raw = room.play("fillsquare grade set big5.zip" + flag);
    CHECK_THAT(raw.out, contains("3 submissions: 2 AC"));
    CHECK_THAT(raw.err, contains("--zip-encoding"));
  }
  CHECK_THAT(room.students("big5.zip --zip-encoding Big6"), contains("name an encoding"));
}

}  // namespace fillsquare::test
