// The way back to the course site: its gradebook with the marks, and the pages under its names.
#include <set>

#include "grade/downloads.hpp"
#include "harness/sets.hpp"

namespace fillsquare::test {
namespace {

/// A Moodle worksheet with these grades for Ada, Bob, Cy and Dan.
std::string worksheet(const std::array<std::string, 4>& grades) {
  return fmt::format(
      "\xEF\xBB\xBF"
      R"x(Identifier,"Full name","ID number",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback comments")x"
      "\n\"Participant 11\",\"Ada Byron\",007,Submitted,{},7.50,-,\"Two\nlines, \"\"quoted\"\"\"\n"
      "\"Participant 12\",=Bob,12,Submitted,{},7.50,-,\n"
      "\"Participant 13\",Cy,,Submitted,{},7.50,-,\n"
      "\"Participant 14\",Dan,,\"No submission\",{},7.50,-,\n",
      grades[0], grades[1], grades[2], grades[3]);
}

/// A Canvas gradebook with these marks for Ada, Bob and Cy in its second assignment.
std::string gradebook(const std::array<std::string, 3>& marks) {
  return fmt::format(
      "Student;ID;SIS User ID;SIS Login ID;Section;Essay (7);Lamps (8);Current Score (2025)\r\n"
      ";;;;;;Manual Posting;\r\n"
      "    Points Possible;;;;;5,00;1.000,00;(read only)\r\n"
      "Byron, Ada;101;s1;ada;A;4,00;{};80,00\r\n"
      "Bob;102;s2;bob;A;;{};\r\n"
      "Cy;103;s3;cy;A;;{};\r\n",
      marks[0], marks[1], marks[2]);
}

struct Course : Downloads {
  Course() {
    download("moodle", {{"Ada Byron_11_assignsubmission_file/a.c", right_solver},
                        {"=Bob_12_assignsubmission_file/a.c", wrong_solver},
                        {"Cy_13_assignsubmission_file/essay.pdf", ""},
                        {"Eve_15_assignsubmission_file/a.c", right_solver}});
    download("canvas", {{"byronada_101_5001_a.c", right_solver},
                        {"bob_LATE_102_5002_a.c", wrong_solver},
                        {"cy_103_5003_a.c", right_solver},
                        {"dan_104_text.html", ""}});
  }

  /// Grades with `book` as the gradebook, and writes filled.csv.
  Outcome fill(const std::string& book, const std::string& words) const {
    write("book.csv", book);
    return play("rm -f filled.csv; fillsquare grade set --gradebook book.csv --marks filled.csv " +
                words);
  }

  void refuses(const std::string& book, const std::string& words, const std::string& cause) const {
    const Outcome outcome = fill(book, words + " --csv table.csv --feedback pages.zip");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, contains(cause));
    for (const char* const name : {"filled.csv", "table.csv", "pages.zip"})
      CHECK_FALSE(std::filesystem::exists(*this / name));
  }

  [[nodiscard]] std::set<std::string> names_in_zip() const {
    const ZipReader zip("pages.zip", read("pages.zip"));
    std::set<std::string> names;
    for (std::size_t entry = 0; entry < zip.size(); ++entry) names.insert(zip.name(entry));
    return names;
  }
};

}  // namespace

TEST_CASE("Moodle's worksheet gets its marks, and keeps every other byte", "[gradebook]") {
  const Course course;
  const std::string before = worksheet({"", "\"1.00\"", "2.00", "3.00"});
  const Outcome outcome = course.fill(before, "moodle.zip --feedback pages.zip");
  CHECK(outcome.status == 0);
  CHECK(course.read("filled.csv") == worksheet({"7.50", "\"5.62\"", "2.00", "3.00"}));
  CHECK_THAT(outcome.err, contains("Eve (15) handed in, but is not in book.csv") &&
                              contains("Dan (14) is in book.csv, but in no download"));
  CHECK(course.names_in_zip() ==
        std::set<std::string>{"Ada Byron_11_assignsubmission_file/feedback.txt",
                              "=Bob_12_assignsubmission_file/feedback.txt",
                              "Cy_13_assignsubmission_file/feedback.txt", "Eve (15).txt"});
  CHECK_THAT(course.read("pages.zip"), contains("=Bob (12): RE, 3 of 4 cases passed"));

  course.fill(before, "moodle --subtask 3..7:10 --subtask 8:20");
  CHECK(course.read("filled.csv") == worksheet({"7.50", "\"2.50\"", "2.00", "3.00"}));
  CHECK(course.play("fillsquare grade set moodle --gradebook book.csv --marks book.csv --force")
            .status == 2);
  CHECK(course.read("book.csv") == before);
}

TEST_CASE("a worksheet may have any language, separator, decimal mark and encoding",
          "[gradebook]") {
  const Course course;
  const auto [before, after] = GENERATE(table<std::string, std::string>({
      {"ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in12,Bob,Abgegeben,{},\"10,00\"",
       "\"7,50\""},
      {"sep=;\rAufgabe 3;;;\r\rID;Status;Note;Max\rParticipant 12;Remis;{};10,00\r;;;\r", "7,50"},
      {"ID\tName\tPunkte\tMax\r\nDeltaker 12\tB\xF8\t{}\t10\r\n", "7.50"},
  }));
  const auto with = [text = before](const std::string& mark) {
    return fmt::format(fmt::runtime(text), mark);
  };
  CAPTURE(before);
  course.fill(with(""), "moodle");
  CHECK(course.read("filled.csv") == with(after));
  if (before.find('\xF8') != before.npos) return;
  course.fill(as_utf16(with("")), "moodle");
  CHECK(course.read("filled.csv") == as_utf16(with(after)));
}

TEST_CASE("each member of a Moodle group gets its mark and its page", "[gradebook]") {
  const Course course;
  // The ids of the groups are those of other participants.
  course.download("groups", {{"Red Team_13_assignsubmission_file/a.c", right_solver},
                             {"Gone_14_assignsubmission_file/a.c", right_solver},
                             {"Default group_assignsubmission_file/a.c", wrong_solver}});
  const auto sheet = [](const std::string& red, const std::string& rest) {
    return fmt::format(
        "Identifier,Full name,Status,Group,Grade,Maximum Grade\n"
        "Participant 11,Ada,-,Red_Team,{0},8.00\nParticipant 12,Bob,-,Red_Team,{0},8.00\n"
        "Participant 13,Cy,-,Default group,{1},8.00\nParticipant 14,Dan,-,Blue,,8.00\n",
        red, rest);
  };
  CHECK_THAT(course.fill(sheet("", ""), "groups --feedback pages.zip").err,
             contains("Gone (14) handed in"));
  CHECK(course.read("filled.csv") == sheet("8.00", "6.00"));
  CHECK(course.names_in_zip() == std::set<std::string>{"Ada_11_assignsubmission_file/feedback.txt",
                                                       "Bob_12_assignsubmission_file/feedback.txt",
                                                       "Cy_13_assignsubmission_file/feedback.txt",
                                                       "Gone (14).txt"});
  CHECK_THAT(course.play("fillsquare grade set groups --feedback pages.zip").err,
             contains("give --gradebook"));
  CHECK_THAT(course.read("pages.zip"), !contains("assignsubmission"));

  // Without the worksheet, nothing tells the group 13 from the participant 13.
  course.download("one-group", {{"Red Team_13_assignsubmission_file/a.c", right_solver}});
  CHECK_THAT(course.play("fillsquare grade set one-group --feedback pages.zip --force").err,
             contains("give --gradebook"));
  CHECK(course.names_in_zip() == std::set<std::string>{"Red Team (13).txt"});

  // Where no name bears them out, the ids are not taken for those of participants.
  course.run("rm pages.zip");
  course.refuses(replaced(replaced(sheet("", ""), "Red_", "Ro"), "Default", "No"), "groups",
                 "none of the students");

  course.write("groups/Red Team_20_assignsubmission_file/a.c", wrong_solver);
  course.refuses(sheet("", ""), "groups", "fits both Red Team (13) and Red Team (20)");
}

TEST_CASE("groups and grades each come from one column of a worksheet", "[gradebook]") {
  const Course course;
  course.download("groups", {{"1_7_assignsubmission_file/a.c", right_solver},
                             {"2_8_assignsubmission_file/a.c", wrong_solver}});
  const auto sheet = [](const std::string& first, const std::string& second) {
    return fmt::format(
        "Identifier,Name,ID,Group,Grade,Maximum,Comments,Week\nParticipant 1,Ada,,1,{},8.00,,3\n"
        "Participant 2,Bob,,2,{},8.00,,3\nParticipant 3,Cy,1,3,absent,8.00,,3\n",
        first, second);
  };
  course.fill(sheet("", ""), "groups");
  CHECK(course.read("filled.csv") == sheet("8.00", "6.00"));
}

TEST_CASE("Canvas's gradebook gets its marks in the column that is named", "[gradebook]") {
  const Course course;
  const std::string before = gradebook({"", "1,00", "EX"});
  course.refuses(before, "canvas", "give --column with one of 'Essay (7)', 'Lamps (8)'\n");
  course.refuses(before, "canvas --column Lamp", "called Lamp ");
  for (const std::string title : {"lamps", "'Lamps (8)'"}) {
    const Outcome outcome =
        course.fill(before, "canvas.zip --feedback pages.zip --column " + title);
    CHECK(course.read("filled.csv") == gradebook({"1000,00", "750,00", "EX"}));
    CHECK_THAT(outcome.err,
               contains("Cy (103) is excused") && contains("not take back the page of dan"));
  }
  CHECK(course.names_in_zip() ==
        std::set<std::string>{"byronada_101_5001_feedback.txt", "bob_102_5002_feedback.txt",
                              "cy_103_5003_feedback.txt", "dan (104).txt"});
}

TEST_CASE("work that came by another way counts for the row that has its name", "[gradebook]") {
  const Course course;
  const std::string before = gradebook({"", "", "EX"});
  course.write("mail/bob.c", right_solver);
  CHECK(course.fill(before, "canvas mail --column Lamps").status == 0);
  CHECK(course.read("filled.csv") == gradebook({"1000,00", "1000,00", "EX"}));
  course.write("folder/bob.smith/a.c", right_solver);
  course.write("folder/bob.smith/gen.c", "");
  CHECK_THAT(course.fill(before, "canvas folder --class . --column Lamps").err,
             contains("bob.smith handed in"));
  CHECK(course.read("filled.csv") == gradebook({"1000,00", "750,00", "EX"}));
  course.write("canvas/s2.c", right_solver);
  course.refuses(before, "canvas --column Lamps", "the row of Bob (102) in book.csv fits both");
}

TEST_CASE("a gradebook that does not fit is refused, and nothing is written", "[gradebook]") {
  const Course course;
  const std::string sheet = worksheet({"", "", "", ""});
  course.refuses(sheet, "canvas", "is from Moodle, but the submissions are from Canvas");
  course.refuses(replaced(sheet, "Participant 1", "Participant 9"), "moodle",
                 "none of the students");
  course.refuses(replaced(sheet, "7.50", "\"Poor\nGood\""), "moodle", "grades in points");
  course.refuses(replaced(sheet, "submission\"", "submission"), "moodle",
                 "book.csv:6: a quotation mark");
  course.refuses("", "moodle", "is neither");
  CHECK_THAT(course.play("fillsquare grade set moodle --marks a.csv").err,
             contains("needs --gradebook"));
}

}  // namespace fillsquare::test
