// Who gets a row: mock downloads of course sites, folders that wrap a class, and names in zips.
#include "external/zip.hpp"
#include "grade/classroom.hpp"

namespace fillsquare::test {
namespace {

using Files = std::map<std::string, std::string>;

const std::string right_solver = chase_after("");
const std::string wrong_solver = chase_after("if (n == 8) return 1;");
const std::string with_header = "#include \"board.h\"\n" + chase_after("if (!HAS_BOARD) return 1;");
const std::string board_header = "#define HAS_BOARD 1\n";

/// These tests are about who gets a row, so one case of each size is enough.
struct Downloads : Classroom {
  Downloads() : Classroom(4) {}

  /// As the folder `name`, and as NAME.zip.
  void download(const std::string& name, const Files& files) const {
    for (const auto& [path, bytes] : files) write(name + "/" + path, bytes);
    write_zip(*this / (name + ".zip"), "", files, "");
  }

  /// "NAME|ID|LATE|VERDICT" for each row.
  [[nodiscard]] std::string students(const std::string& words) const {
    const Outcome outcome = play("fillsquare grade set --json " + words);
    std::string text = outcome.status == 0 ? "" : outcome.err;
    std::istringstream lines(outcome.out);
    for (std::string line; std::getline(lines, line);) {
      const auto row = nlohmann::json::parse(line);
      for (const char* const key : {"name", "id", "late", "verdict"}) {
        const auto& value = row.at(key);
        text += value.is_null() ? "" : value.is_string() ? value.get<std::string>() : value.dump();
        text += std::string_view(key) == "verdict" ? '\n' : '|';
      }
    }
    return text;
  }

  void check_site(const std::string& site, const Files& files, const std::string& expected) const {
    download("got", files);
    CHECK(students("got.zip") == expected);
    run("mkdir outer; cp -r got outer; touch outer/notes.txt");
    CHECK(students("outer") == expected);
    CHECK_THAT(play("fillsquare grade set got").err, contains("is a download from " + site));
  }
};

}  // namespace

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

TEST_CASE("a lone folder is the class or a student, or else both readings are named", "[grade]") {
  const Downloads room;
  room.download("stray", {{"hw/ada.c", right_solver},
                          {"hw/target/a.c", wrong_solver},
                          {"hw/venv.pdf", ""},
                          {"notes.txt", ""}});
  room.download("lone", {{"ada/main.c", right_solver}, {"ada/gen.c", "int main(void) {}"}});
  room.download("essays",
                {{"ada/a.c", with_header}, {"ada/board.h", board_header}, {"bob.pdf", ""}});
  room.download("unsure", {{"hw/ada.c", right_solver}, {"hw/bob.pdf", ""}});
  room.download("both", {{"hw/main.c", right_solver}, {"hw/bob.c", right_solver}});
  room.download("beside",
                {{"hw/ada.c", right_solver}, {"hw/bob.c", wrong_solver}, {"mine.c", right_solver}});
  room.download(
      "two",
      {{"ada/main.c", right_solver}, {"ada/brute.c", right_solver}, {"bob.c", wrong_solver}});
  room.download("moodle", {{"Ada_7_assignsubmission_file_a.c", right_solver}, {"mine.c", ""}});
  for (const std::string kind : {"", ".zip"}) {
    CHECK(room.students("two" + kind) == "ada|||AC\nbob.c|||RE\n");
    CHECK(room.students("moodle" + kind) == "Ada|7||AC\nmine.c|||CE\n");
    CHECK(room.students("stray" + kind) == "ada.c|||AC\ntarget|||RE\nvenv.pdf|||INVALID\n");
    CHECK(room.students("lone" + kind) == "ada|||AC\n");
    CHECK(room.students("essays" + kind) == "ada|||AC\nbob.pdf|||INVALID\n");
    for (const std::string name : {"unsure", "both", "beside"}) {
      CHECK_THAT(room.students(name + kind), contains("hw is the class, with ") &&
                                                 contains("or hw is one student") &&
                                                 contains("--class hw") && !contains("|"));
    }
    CHECK(room.students("unsure" + kind + " --class hw/") == "ada.c|||AC\nbob.pdf|||INVALID\n");
    CHECK(room.students("unsure" + kind + " --class .") == "hw|||AC\n");
    CHECK_THAT(room.students("unsure" + kind + " --class hx"), contains("has no folder hx"));
  }
  room.download("single", {{"hw/ada.c", right_solver}});
  CHECK(room.students("single") == "hw|||AC\n");
  CHECK_THAT(room.students("single.zip"), contains("in two ways"));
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
