// Mock downloads of course sites.
#pragma once

#include "external/zip.hpp"
#include "grade/classroom.hpp"

namespace fillsquare::test {

using Files = std::map<std::string, std::string>;

inline const std::string right_solver = chase_after("");
inline const std::string wrong_solver = chase_after("if (n == 8) return 1;");
inline const std::string with_header =
    "#include \"board.h\"\n" + chase_after("if (!HAS_BOARD) return 1;");
inline const std::string board_header = "#define HAS_BOARD 1\n";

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

}  // namespace fillsquare::test
